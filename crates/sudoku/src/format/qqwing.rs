//! What qqwing prints between its grids.

/// Whether a line is a statistic, a step or a total. Their numbers could pass for a damaged row.
pub fn is_remark(line: &str) -> bool {
    const OPENINGS: [&str; 5] = [
        ". Round: ",
        "Round: ",
        "Number of Givens: ",
        "The solution to the puzzle",
        "Time: ",
    ];
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_total = rest.starts_with(" puzzle") && rest.ends_with(" seconds.");
    let is_count = line.starts_with("There are ") && line.ends_with(" solutions to the puzzle.");
    OPENINGS.iter().any(|it| rest.starts_with(it)) && super::line::puzzle_field(line).is_none()
        || is_total
        || is_count
}

/// Whether a line stands in place of a solution.
pub fn is_answer(line: &str) -> bool {
    matches!(line, "Puzzle has no solution." | "Puzzle is not possible.")
}

//! Boards from a spreadsheet or a table, in which water or the unknown is an empty cell. An empty
//! row may then be part of a board, or the gap between two; it takes all the rows to tell which.

use kletka_core::read::text;

/// A row of just `width` cells, some of them empty, written out with `.` for those. It may have a
/// label before it.
pub fn filled(line: &str, width: usize) -> Option<String> {
    let fields = text::table_fields(line)?;
    let (label, cells) = fields.split_at(fields.len().checked_sub(width)?);
    let is_label =
        |label: &str| (1..=2).contains(&label.len()) && label.chars().all(char::is_alphanumeric);
    let is_labelled = matches!(label, [label] if is_label(label));
    (label.is_empty() || is_labelled).then_some(())?;
    let cells = text::fill_empty(cells)?;
    Some(
        label
            .iter()
            .map(|label| format!("{label} "))
            .collect::<String>()
            + &cells,
    )
}

/// Which of a run of such rows are gaps, given which are empty. `None` if two readings fit.
pub fn gaps(is_empty: &[bool], height: usize, may_have_header: bool) -> Option<Vec<bool>> {
    let count = is_empty.len();
    let is_between = |row: usize| row % (height + 1) == height;
    let is_spaced = count > height && (0..count).all(|row| is_empty[row] || !is_between(row));
    let rows = 0..count;
    if may_have_header && count == height + 1 && is_empty[0] {
        Some(rows.map(|row| row == 0).collect())
    } else if !is_spaced {
        Some(vec![false; count])
    } else if count == height + 1 && is_empty[0] || (count + 1) % (height + 1) > 1 {
        None
    } else {
        Some(rows.map(is_between).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `e` is an empty row, and `g` one that turns out to be a gap.
    fn judged(rows: &str) -> Option<String> {
        let is_empty = Vec::from_iter(rows.chars().map(|row| row == 'e'));
        let rows = rows.chars().zip(gaps(&is_empty, 3, false)?);
        Some(
            rows.map(|(row, is_gap)| if is_gap { 'g' } else { row })
                .collect(),
        )
    }

    #[test]
    fn an_empty_row_is_a_gap_only_where_the_boards_come_out_whole() {
        assert_eq!(judged("ererrr").unwrap(), "ererrr");
        assert_eq!(judged("rereerr").unwrap(), "rergerr");
        assert_eq!(judged("rrrerr"), None);
        assert_eq!(judged("erre"), None);
    }

    #[test]
    fn a_label_is_kept_and_empty_cells_are_filled() {
        assert_eq!(filled("10,,X,", 3).unwrap(), "10 . X .");
        assert_eq!(filled("X,.,", 3), None);
    }
}

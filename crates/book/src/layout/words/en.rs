//! English.

use super::{Example, Sort, Words, signs};

pub const WORDS: Words = Words {
    puzzles: "Puzzles",
    contents: "Contents",
    answers: "Answers",
    example: "An example",
    puzzle: "The puzzle",
    solution: "Its solution",
    name: "Name",
    date: "Date",
    levels: ["Easy", "Medium", "Hard", "Diabolical"],
    tally: |count| match count {
        1 => "1 puzzle with its answer".into(),
        _ => format!("{count} puzzles with answers"),
    },
    numbers: |first, last| match first == last {
        true => format!("puzzle {first}"),
        false => format!("puzzles {first}–{last}"),
    },
    answer_on: |page| format!("Answer on page {page}"),
    page: |page| format!("page {page}"),
    numbers_and_sum: |greatest, sum| format!("1–{greatest}, sum {sum}"),
    rules_of: |name| format!("{name}: the rules"),
    sort,
    basics,
    rule,
    worked,
};

fn sort(sort: Sort) -> &'static str {
    match sort {
        Sort::Classic => "Sudoku",
        Sort::Diagonal => "Diagonal Sudoku",
        Sort::Jigsaw => "Jigsaw Sudoku",
        Sort::Windoku => "Windoku",
        Sort::Killer => "Killer Sudoku",
        Sort::Variant => "Variant Sudoku",
        Sort::Bimaru => "Bimaru",
        Sort::Magic => "Magic Squares",
        Sort::Pentamagic => "Pentamagic",
    }
}

fn basics(sort: Sort, side: Option<usize>) -> String {
    let digits = side.map_or("from 1 up to the side of the grid".into(), signs);
    let sudoku = format!(
        "Fill the empty cells so that every row, every column and every heavily outlined box holds \
         each of the digits {digits} exactly once."
    );
    match sort {
        Sort::Bimaru => "A fleet is hidden in the grid; its ships are drawn below. They lie across \
            or down, and never touch, not even at a corner. Each number tells how many cells of its \
            row or column are ship. Waves are water, and the pieces shown are parts of ships: a \
            circle is a whole ship, a rounded piece an end, a square a middle. Find the fleet."
            .into(),
        Sort::Magic => "Fill the empty cells so that every row, every column and both long \
            diagonals have the same sum. Use each number once. The numbers and the sum are printed \
            under each square."
            .into(),
        Sort::Pentamagic => "A magic square of the numbers 1–25 has been cut into five pieces. Fit \
            them into the empty board so that every row, every column and both long diagonals add \
            up to 65. Pieces may be turned, but not flipped over. The whole square may end up \
            turned too."
            .into(),
        Sort::Variant => sudoku + " Under each puzzle stand the names of its further rules:",
        _ => sudoku,
    }
}

#[rustfmt::skip]
fn rule(rule: &'static str) -> (&'static str, &'static str) {
    match rule {
        "jigsaw" => ("Jigsaw", "The boxes are irregular: follow the heavy lines."),
        "no-boxes" => ("No boxes", "This grid has no boxes, so only rows and columns count."),
        "diagonal" => ("Diagonal", "No digit repeats along a marked diagonal."),
        "region" => ("Extra regions", "No digit repeats in a shaded region."),
        "windoku" => ("Windoku", "Each shaded window also holds every digit once."),
        "disjoint-groups" => ("Disjoint groups", "Cells at the same place in different boxes hold different digits."),
        "cage" => ("Cages", "The digits in a dashed cage add up to the small number in its corner, and none repeats within the cage."),
        "little-killer" => ("Little killer", "A number with an arrow outside the grid is the sum of the diagonal that it points along. Digits there may repeat."),
        "arrow" => ("Arrows", "The digits along an arrow add up to the number in its circle."),
        "sandwich" => ("Sandwich", "A number outside a row or column is the sum of the digits between its 1 and its greatest digit."),
        "white-dot" => ("White dots", "Digits with a white dot between them differ by 1, or by the number in the dot."),
        "black-dot" => ("Black dots", "Of digits with a black dot between them, one is twice the other, or as many times as the dot says."),
        "x" => ("X", "Digits with an X between them add up to 10."),
        "v" => ("V", "Digits with a V between them add up to 5."),
        "greater-than" => ("Greater than", "A wedge between two cells points at the smaller digit."),
        "negative-white" => ("All white dots given", "Neighbours with no dot between them do not differ by 1."),
        "negative-black" => ("All black dots given", "Of neighbours with no dot between them, neither is twice the other."),
        "negative-xv" => ("All X and V given", "Neighbours with no X or V between them add up to neither 10 nor 5."),
        "odd" => ("Odd", "A grey circle holds an odd digit."),
        "even" => ("Even", "A grey square holds an even digit."),
        "candidates" => ("Candidates", "A cell with small digits holds one of them."),
        "quadruple" => ("Quadruples", "Each digit in a circle at a corner is in one of the cells round it."),
        "minimum" => ("Minimum", "A cell with inward arrows is less than its neighbours, apart from others of its kind."),
        "maximum" => ("Maximum", "A cell with outward arrows is greater than its neighbours, apart from others of its kind."),
        "anti-knight" => ("Anti-knight", "Cells a chess knight’s move apart hold different digits."),
        "anti-king" => ("Anti-king", "Cells that touch at a corner hold different digits."),
        "non-consecutive" => ("Non-consecutive", "Cells that share an edge never hold consecutive digits."),
        "thermometer" => ("Thermometers", "The digits rise along a thermometer, from its bulb."),
        "whisper" => ("Whispers", "Neighbours on a plain line differ by at least half the side of the grid (5 on 9×9), or by at least the number on the line."),
        "renban" => ("Renban", "A hollow line holds a run of consecutive digits, in any order."),
        "palindrome" => ("Palindromes", "A dashed line reads the same from both ends."),
        "between" => ("Between lines", "The digits on a line that joins two circles lie strictly between the digits in the circles."),
        "region-sum" => ("Region sums", "The boxes cut a line with square ends into stretches, all with the same sum."),
        _ => (rule, ""),
    }
}

fn worked(example: Example) -> &'static str {
    match example {
        Example::Small => {
            "In this grid the digits are 1–4. \
            Look at the ringed cell. Its row already has 3, its column has 4, and \
            its box has 1. The only digit left for it is 2."
        }
        Example::Classic => {
            "In this grid the digits are 1–9. \
            Look at the ringed cell. Its row already has 1, 8 and 9. Its column \
            has 2, 5, 6 and 7, and its box has 3. The only digit left for it is 4."
        }
        Example::Diagonal => {
            "In this grid the digits are 1–6. \
            Look at the ringed cell. Its row already has 2 and 3, its column has \
            5, and its box has 6. Its diagonal has 4, so the only digit left for it is 1."
        }
        Example::Jigsaw => {
            "In this grid the digits are 1–6. \
            Look at the ringed cell. Its row already has 4 and 6, and its column \
            has 1 and 2. Its box reaches up to a 5, so the only digit left for it is 3."
        }
        Example::Windoku => {
            "In this grid the digits are 1–9. \
            Look at the ringed cell. Its row already has 5, 8 and 9, its column \
            has 1 and 4, and its box has 3 and 6. Its window has 7, so the only digit left for it is 2."
        }
        Example::Killer => {
            "In this small puzzle each box holds 1, 2, 3 and 4, which add up to 10. \
            Three cells of the top left box form a cage of 9. So the fourth, which is ringed, must be 1."
        }
        Example::Bimaru => {
            "The second and fifth rows have a 0, so they are all water. The square \
            in the third row is the middle of a ship, and with water above it that ship must lie \
            across. It is the longest, with three cells. Mark water all round it, and go on to the \
            rows and columns whose numbers are now met."
        }
        Example::Magic => {
            "Here the numbers are 1–9, and the sum is 15. Start with a line that \
            lacks only one number. The top row has 2 and 7, which make 9, so the ringed cell must be 6."
        }
        Example::Pentamagic => {
            "Start with the longest lines. One piece has 23, 3, 1 and 18 in a \
            line, which make 45, so the fifth cell of that line must be the 20. That joins two \
            pieces. Now try the others against them, and check each line as it fills."
        }
    }
}

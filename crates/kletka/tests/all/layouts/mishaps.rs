//! Files that could pass for other puzzles than they hold, or for none.

use super::samples::Kind;

const PUZZLES: [&str; 3] = [
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..",
    "2...8.3...6..7..84.3.5..2.9...1.54.8.........4.27.6...3.1..7.4.72..4..6...4.1...3",
];
const SPARSE: &str =
    "...........1..2..3.4..3.......1...2...5.....6..6..7.......4...7.8.......9........";

fn sudoku(text: &str) -> Vec<String> {
    Kind::Sudoku(9).read(text.as_bytes())
}

fn magic(text: &str) -> Vec<String> {
    Kind::Magic(3).read(text.as_bytes())
}

fn rows(puzzle: &str) -> Vec<&str> {
    Vec::from_iter((0..9).map(|row| &puzzle[9 * row..][..9]))
}

fn spread(row: &str, between: &str, cell: impl Fn(char) -> String) -> String {
    Vec::from_iter(row.chars().map(cell)).join(between)
}

#[test]
fn a_line_cut_among_whole_ones_is_not_a_smaller_sudoku() {
    for (side, place) in (4..=8).flat_map(|side| (0..3).map(move |place| (side, place))) {
        let (mut lines, mut expected) = (PUZZLES, PUZZLES);
        (lines[place], expected[place]) = (&SPARSE[..side * side], "error");
        assert_eq!(sudoku(&lines.join("\n")), expected, "{side}");
    }
}

#[test]
fn a_small_sudoku_may_stand_among_larger_ones() {
    let lines = [PUZZLES[0], "1..4.4....2.3...", PUZZLES[1]];
    assert_eq!(sudoku(&lines.join("\n")), lines);
    let apart = [PUZZLES[0], &SPARSE[..16]];
    assert_eq!(sudoku(&apart.join("\n\n")), apart);
}

#[test]
fn a_lost_row_and_an_added_one_do_not_cancel_out() {
    for between in ["\n", "\n\n"] {
        let mut lines = PUZZLES.map(rows).concat();
        assert_eq!(sudoku(&lines.join(between)), PUZZLES);
        lines.insert(21, lines[21]);
        lines.remove(4);
        assert_eq!(sudoku(&lines.join(between)), ["error"; 3]);
    }
}

#[test]
fn tables_of_floats_are_read() {
    let styles = [
        (",", "NaN", ".0"),
        ("  ", "nan", ""),
        (";", "0E+00", "E+00"),
    ];
    for (between, blank, tail) in styles {
        let cell = |c| match c {
            '.' => blank.into(),
            _ => format!("{c}{tail}"),
        };
        let lines = Vec::from_iter(rows(SPARSE).iter().map(|row| spread(row, between, cell)));
        assert_eq!(sudoku(&lines.join("\n")), [SPARSE], "{blank}");
    }
    let square = "NaN NaN 6\nNaN NaN NaN\n4 9 NaN";
    assert_eq!(magic(square), [". . 6 / . . . / 4 9 ."]);
}

#[test]
fn a_bordered_grid_survives_a_spreadsheet() {
    let row = |row: &&str| {
        format!(
            "{},|,{}",
            spread(&row[..3], ",", String::from),
            spread(&row[3..], ",", String::from)
        )
    };
    let mut lines = Vec::from_iter(rows(PUZZLES[0]).iter().map(row));
    for place in [6, 3] {
        lines.insert(place, "------+------------,,,,,,,,,".into());
    }
    assert_eq!(sudoku(&lines.join("\n")), [PUZZLES[0]]);
}

#[test]
fn a_square_of_unknown_blank_marks_is_an_error_and_not_a_title() {
    let whole = "8 1 6 / 3 5 7 / 4 9 2";
    for mark in ["_", "x", "□", "○"] {
        for square in ["_ _ _\n_ _ _\n_ _ _", "_ _ _\n_ 5 _\n_ _ _"] {
            let text = format!("{}\n\n{whole}", square.replace('_', mark));
            assert_eq!(magic(&text), ["error", whole], "{text}");
        }
    }
}

#[test]
fn a_damaged_table_is_not_another_square() {
    let tables = [
        "8,2,3\n,6,4,4\n5,,1",
        "| 9 | 2 |\n| 6 | 8 | 5 |\n| 1 | 4 | 7 |",
        "4\t1\t3\n\t6\tZ\n7\t2\t5",
    ];
    for table in tables {
        assert_eq!(magic(table), ["error"], "{table}");
    }
}

#[test]
fn a_slip_beside_a_sunk_ship_makes_no_comment() {
    let rest = ["..........", "/"].concat().repeat(8) + "..........";
    let line = format!("#.x~z.~.../{rest}");
    assert_eq!(Kind::Position.read(line.as_bytes()), ["error"]);
    let rows = format!("~ z # . . . ~ ~ . x\n{}", rest.replace('/', "\n"));
    assert_eq!(Kind::Position.read(rows.as_bytes()), ["error"]);
}

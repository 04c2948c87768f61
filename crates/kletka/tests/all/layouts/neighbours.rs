//! Lines and grids whose meaning depends on those around them.

use super::records::{E, P, Q, S, sudoku};
use super::samples::Kind;

const MAP: &str =
    "111223333111222233114255263144255663744456663744558669748558699778888999777788999";

/// Rows of cells, with something between the cells and around each row.
fn grid(cells: &str, [open, between, close]: [&str; 3]) -> String {
    let row =
        |row: &[u8]| Vec::from_iter(row.iter().map(|&it| char::from(it).to_string())).join(between);
    cells
        .as_bytes()
        .chunks(9)
        .map(|it| format!("{open}{}{close}\n", row(it)))
        .collect()
}

fn bare(cells: &str) -> String {
    grid(cells, [""; 3])
}

#[test]
fn a_row_lost_early_in_a_long_run_shifts_no_grid() {
    let pair = bare(P) + &bare(Q);
    assert!(sudoku(&pair.repeat(600)) == [P, Q].repeat(600));
    assert_eq!(sudoku(&pair.repeat(600)[10..]), [E]);
    assert_eq!(sudoku(&bare(P).repeat(1200)[30..]), [E]);
    let late = sudoku(&(pair.repeat(600) + &pair[10..]));
    assert!(
        late.len() > 1
            && late
                .iter()
                .zip([P, Q].repeat(600))
                .all(|(read, due)| [due, E].contains(&&**read))
    );
    let squares = "8 1 6\n3 5 7\n4 9 2\n".repeat(3000);
    assert_eq!(Kind::Magic(3).read(&squares.as_bytes()[6..]), [E]);
    let fleets = "X.........\n".repeat(20_000);
    assert_eq!(Kind::Fleet.read(&fleets.as_bytes()[11..]), [E]);
}

#[test]
fn qqwings_solutions_are_not_puzzles() {
    assert_eq!(
        sudoku("$P\n$S\nNumber of Givens: 30\n$Q\nPuzzle has no solution.\n$P\n$S\n"),
        [P, Q, P]
    );
    assert_eq!(sudoku(&[P, S, Q].map(bare).join("\n")), [P, Q]);
    assert_eq!(sudoku("$P\n$S\n$P\n$S\n$P\n$S\n"), [P; 3]);
    assert_eq!(sudoku("$P\n$S\n$Q\n"), [P, S, Q]);
    assert_eq!(sudoku("$Q\n$S\n$S\n"), [Q, S, S]);
    assert_eq!(sudoku("$P\nThe answer\n$S\n"), [P, S]);
}

#[test]
fn a_map_of_regions_belongs_to_the_puzzle_beside_it() {
    let jigsaw = sudoku(&format!(
        r#"{{"kletka": 1, "digits": "$P", "boxes": "{MAP}"}}"#
    ))
    .remove(0);
    let letters = String::from_iter(MAP.bytes().map(|it| char::from(it - b'1' + b'a')));
    for text in [
        format!("{}\n{}", bare(P), bare(MAP)),
        format!("9\n{}{}", bare(P), bare(MAP)),
        format!("Regions\n{}Givens\n{}", bare(&letters), bare(P)),
        format!("$P {MAP}\n"),
        format!("{MAP} $P\n"),
        format!(r#"{{"puzzle": "$P", "regions": "{MAP}"}}"#),
    ] {
        assert_eq!(
            sudoku(&format!("{text}\n{text}\n$Q")),
            [&jigsaw, &jigsaw, Q],
            "{text}"
        );
    }
    assert_eq!(sudoku(&format!("$P\n{MAP}\n")), [P, E]);
}

#[test]
fn headers_and_margins_are_not_cells() {
    let numbers = P.replace('.', "0");
    let (table, rule) = (
        grid(&P.replace('.', " "), ["| ", " | ", " |"]),
        "|---".repeat(9) + "|\n",
    );
    for text in [
        format!("9\n{}", bare(P)),
        format!("3 3\n\n{}", grid(P, ["", " ", ""])),
        format!("0,1,2,3,4,5,6,7,8\n{}", grid(&numbers, ["", ",", ""])),
        format!("1,2,3,4,5,6,7,8,9\n{}", grid(&numbers, ["", ",", ""])),
        format!("A,B,C,D,E,F,G,H,I\n{}", grid(&numbers, ["", ",", ""])),
        format!(
            "{}\n$P",
            Vec::from_iter((0..81).map(|it| it.to_string())).join(",")
        ),
        format!("{}|\n{rule}{table}", "| ".repeat(9)),
        format!("|1|2|3|4|5|6|7|8|9|\n{rule}{table}"),
        format!("n = 9;\nx = [|\n{}];", grid(&numbers, ["", ", ", "|"])),
        format!(
            "x = array2d(1..9, 1..9, [\n{}]);",
            grid(&P.replace('.', "_"), ["", ", ", ","])
        ),
        table.replacen("|\n", "|    Keys: 1-9\n", 2),
        grid(&P.replace('.', "?"), ["", ",", ""]),
        grid(P, ["[", ", ", "]"]).replace('.', "-1"),
    ] {
        assert_eq!(sudoku(&format!("{text}\n{text}")), [P, P], "{text}");
    }
    assert_eq!(sudoku(&format!("7\n{}", bare(P))), [E, P]);
    let squares = "0,1,2\n8,1,6\n3,5,7\n4,9,2\n\n| | | |\n|---|---|---|\n|8|1|6|\n|3|5|7|\n|4|9|2|";
    assert_eq!(
        Kind::Magic(3).read(squares.as_bytes()),
        ["8 1 6 / 3 5 7 / 4 9 2"; 2]
    );
}

#[test]
fn beside_other_blanks_zero_is_the_least_digit() {
    let lower = |c: u8| char::from(if c == b'.' { c } else { c - 1 });
    assert_eq!(sudoku(&String::from_iter(P.bytes().map(lower))), [P]);
    assert_eq!(sudoku(&P.replacen('.', "0", 2)), [P]);
}

#[test]
fn hodoku_lines_keep_their_candidates_and_placed_digits() {
    let line = format!(":0100:4:{}:113 213::", P.replacen("53..", "53.+6", 1));
    let marks = line.parse::<kletka::sudoku::Puzzle>().unwrap().to_string();
    assert_eq!(&marks[18..36], "..3456789.....6...");
    assert_eq!(sudoku(":0000:x:$P:::"), [P]);
    assert_eq!(sudoku(":0000:x:$P:11::"), [E]);
}

#[test]
fn a_padded_square_with_blanks_could_be_a_larger_one() {
    let read = |text: &str| Kind::Magic(3).read(text.as_bytes());
    assert_eq!(read(",,,,\n,8,1,6,\n,3,5,7,\n,4,9,2,\n,,,,"), [E]);
    assert_eq!(
        read(",,,\n,8,1,6\n,3,5,7\n,4,9,2"),
        ["8 1 6 / 3 5 7 / 4 9 2"]
    );
}

#[test]
fn dashes_are_water_or_borders_as_the_other_rows_show() {
    let fleet = [
        "..........",
        "XX..X.....",
        "..........",
        "..........",
        ".X........",
    ]
    .repeat(2);
    let (line, rows) = (fleet.join("/"), fleet.join("\n"));
    for text in [
        rows.replace('.', "-"),
        format!("----------\n{rows}\n----------"),
    ] {
        assert_eq!(
            Kind::Fleet.read(format!("{text}\n\n{text}").as_bytes()),
            [&*line; 2],
            "{text}"
        );
    }
}

#[test]
fn lists_that_could_be_one_or_several_are_refused() {
    let count = |kind: Kind, text: &str| {
        Vec::from_iter(kind.read(text.as_bytes()).iter().map(|it| it == E))
    };
    assert_eq!(
        count(Kind::Position, "A1 miss\nB1 miss\n\nC1 miss\nD1 hit"),
        [true]
    );
    assert_eq!(
        count(Kind::Position, "A1 miss\nB1 miss\n\nA1 miss\nD1 hit"),
        [false; 2]
    );
    assert_eq!(
        count(Kind::Position, "A1 miss\nB1 miss\nSecond game\nC1 miss"),
        [false; 2]
    );
    assert_eq!(count(Kind::Fleet, "A1-A4\nC1-C3\n\nE1-E3\nG1-G2"), [true]);
}

#[test]
fn bimaru_is_read_as_collections_publish_it() {
    let small = "fleet 2 1/rows 2 0 1/columns 1 1 1/<../~../..o";
    let large =
        "fleet 4 3 3 2 2 2 1 1 1 1/rows 2 2 2 2 2 2 2 2 2 2/columns 4 0 4 0 4 0 4 0 4 0/..^......./"
            .to_owned() + &[".........."; 9].join("/");
    for (text, line) in [
        (
            "width = 3; height = 3;\nship = [1, 1]; % two\nhint = [| 3,0,0 |\n1,0,0 |\n0,0,2 |];\nrowsum = [2,0,1];\ncolsum = [1,1,1];",
            small,
        ),
        (
            "problem(a, [2:1, 1:1],\n [2,0,1], % rows\n [1,1,1],\n [l@[1,1], w@[2,1], c@[3,3]]).",
            small,
        ),
        ("201\n111\n110\n<00\n.00\n00S", small),
        (
            "ROW 2 2 2 2 2 2 2 2 2 2\nCOLUMN 4 0 4 0 4 0 4 0 4 0\n1\nHINT 0 2 T",
            &large,
        ),
    ] {
        let read = |text: String| Kind::Bimaru(3).read(text.as_bytes());
        assert_eq!(
            read(format!("{text}\n{text}\n\n2024\n{small}")),
            [line, line, small],
            "{text}"
        );
        let cut = text.rsplit_once('\n').unwrap().0;
        assert_eq!(read(format!("{cut}\n\n{text}")), [E, line], "{cut}");
    }
    let address = "battleship/6/6/312g12130231zn5m//c";
    let read = |query: &str| {
        Kind::Bimaru(6).read(format!("https://puzz.link/p?{query}{address}").as_bytes())
    };
    assert!(read("type=player&") == read("") && read("") != [E]);
}

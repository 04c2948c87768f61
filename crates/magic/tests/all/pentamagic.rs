//! Pentamagic: the solver against brute force, the composer, the checker and the reader.

use std::collections::{BTreeSet, HashSet};

use kletka_core::seed::stream;
use kletka_core::{Cell, read};
use kletka_magic::Square;
use kletka_magic::pentamagic::{Piece, Puzzle, compose, cuttings, format, random_square};

const LINE: &str = "17 24 1 / . 5 . / . 6 . | 11 10 4 23 / . 12 . . | . 8 15 / 7 14 . / 13 . . \
                    | . . 20 . / 9 3 22 16 | . 19 21 / 18 25 2";
const GRID: &str = include_str!("../../../../examples/pentamagic/pieces.txt");
const SIAMESE: &str = "17 24 1 8 15 / 23 5 7 14 16 / 4 6 13 20 22 / 10 12 19 21 3 / 11 18 25 2 9";

fn parse(text: &str) -> Puzzle {
    read::one(format::reader(), text).unwrap()
}

fn records(text: &str) -> Vec<String> {
    let all = read::all(format::reader(), text.as_bytes()).into_iter();
    all.map(|record| record.map_or_else(|e| e.to_string(), |record| record.puzzle.to_string()))
        .collect()
}

fn moved(piece: &Piece, to: impl Fn(Cell) -> Cell) -> Piece {
    Piece::new(
        piece
            .cells()
            .iter()
            .map(|&(cell, number)| (to(cell), number)),
    )
}

fn turned(piece: &Piece, turns: u8) -> Piece {
    let turn = |piece, _| moved(&piece, |cell| Cell::new(cell.column, 4 - cell.row));
    (0..turns).fold(piece.clone(), turn)
}

fn mirrored(piece: &Piece) -> Piece {
    moved(piece, |cell| Cell::new(cell.row, 4 - cell.column))
}

fn is_magic(numbers: [u8; 25]) -> bool {
    kletka_magic::check(&Square::new(numbers.map(i64::from).into()).unwrap()).is_ok()
}

/// Lays each piece in turn in every way, and keeps the magic squares.
fn brute_force(pieces: &[Piece], board: [u8; 25], found: &mut BTreeSet<[u8; 25]>) {
    let Some((piece, rest)) = pieces.split_first() else {
        return found.extend(Some(board).filter(|&board| is_magic(board)));
    };
    for piece in (0..4).map(|turns| turned(piece, turns)) {
        for top in 0..=5 - piece.height() {
            for left in 0..=5 - piece.width() {
                let at = |cell: Cell| (top + cell.row) * 5 + left + cell.column;
                if piece.cells().iter().all(|&(cell, _)| board[at(cell)] == 0) {
                    let mut next = board;
                    for &(cell, number) in piece.cells() {
                        next[at(cell)] = number as u8;
                    }
                    brute_force(rest, next, found);
                }
            }
        }
    }
}

#[test]
fn the_solver_agrees_with_brute_force() {
    let mut puzzles = vec![parse(LINE), parse(&SIAMESE.replace('/', "|"))];
    for index in 0..8 {
        let mut puzzle = Puzzle::from(compose(&mut stream(1, index)));
        if index % 2 == 0 {
            puzzle.0[3] = mirrored(&puzzle.0[3]);
        }
        puzzles.push(puzzle);
    }
    let mut counts = BTreeSet::new();
    for puzzle in puzzles {
        let mut expected = BTreeSet::new();
        brute_force(&puzzle.0, [0; 25], &mut expected);
        let solutions = puzzle.check().unwrap().solutions();
        assert_eq!(solutions.len() * 4, expected.len(), "{puzzle}");
        assert_eq!(solutions.first().map(|s| &s.numbers), expected.first());
        assert!(solutions.iter().all(|s| expected.contains(&s.numbers)));
        counts.insert(solutions.len().min(2));
    }
    assert_eq!(Vec::from_iter(counts), [0, 1, 2]);
}

#[test]
fn a_solution_says_how_each_piece_is_turned_and_where_it_lies() {
    for index in 0..200 {
        let proper = compose(&mut stream(2, index));
        let solution = proper.solutions()[0];
        assert!(is_magic(solution.numbers));
        for (owner, piece) in Puzzle::from(proper).0.iter().enumerate() {
            let covered = (0..25).filter(|&at| usize::from(solution.owners[at]) == owner);
            let laid = Piece::new(covered.map(|at| (Cell::at(at, 5), solution.numbers[at].into())));
            assert_eq!(laid, turned(piece, solution.turns[owner]));
        }
    }
}

#[test]
fn there_are_4006_cuttings() {
    // The number of jigsaw Sudoku layouts of side 5.
    assert_eq!(HashSet::<_>::from_iter(cuttings()).len(), 4006);
}

#[test]
fn random_squares_are_magic_and_put_every_number_in_every_cell() {
    let squares =
        HashSet::<_>::from_iter((0..2000).map(|index| random_square(&mut stream(3, index))));
    assert_eq!(squares.len(), 2000);
    assert!(squares.iter().all(|&square| is_magic(square)));
    let placed = squares.iter().flat_map(|square| square.iter().enumerate());
    assert_eq!(HashSet::<_>::from_iter(placed).len(), 25 * 25);
}

#[test]
fn the_canonical_form_forgets_order_turns_and_a_mirror_but_not_one_flip() {
    let canonical = |pieces: Vec<Piece>| Puzzle(pieces).check().unwrap().canonical();
    let mut pieces = parse(LINE).0;
    let first = canonical(pieces.clone());
    let image = pieces.iter().rev().zip(0..);
    let image = image.map(|(piece, turns)| turned(&mirrored(piece), turns));
    assert_eq!(canonical(image.collect()), first);
    pieces[0] = mirrored(&pieces[0]);
    assert_ne!(canonical(pieces), first);
}

#[test]
fn each_flaw_is_named() {
    for (from, to, reason) in [
        (" | . 19 21 / 18 25 2", "", "4 pieces, not 5"),
        (". 6 .", ". . .", "piece 1 has 4 cells, not 5"),
        (
            ". 6 .",
            "6 . .",
            "piece 1 falls apart: 6 is not joined to 17",
        ),
        ("25", "26", "piece 5 holds 26, which is not from 1 to 25"),
        ("25", "281", "piece 5 holds 281, which is not from 1 to 25"),
        ("25", "18", "piece 5 holds 18 twice"),
        ("25", "17", "piece 5 holds 17, and so does piece 1"),
    ] {
        let flaw = parse(&LINE.replace(from, to)).check().unwrap_err();
        assert_eq!(flaw.to_string(), reason);
    }
}

#[test]
fn every_layout_reads_alike() {
    let one_to_a_line = LINE.replace(" | ", "\n");
    let stacked = LINE.replace(" | ", "\n\n").replace(" / ", "\n");
    for text in [
        LINE.into(),
        LINE.replace(" | ", "|")
            .replace(" / ", "/")
            .replace(' ', ","),
        LINE.replace(". 19 21 / 18 25 2", ". . . . / . . 19 21 / . 18 25 2"),
        format!("Monday\n\"{LINE}\" # easy"),
        format!(r#"{{"status":"ok","puzzle":"{LINE}","solution":"{SIAMESE}"}}"#),
        GRID.into(),
        GRID.replace('\n', "\n\n"),
        GRID.replace('|', ";"),
        LINE.replace(" | ", "\t"),
        format!("Piece A: {}", one_to_a_line.replace('\n', "\npiece B: ")),
        format!("Piece 1\n{}", stacked.replace("\n\n", "\n\nPiece 2\n")),
        stacked.replace(' ', ",").replace('.', ""),
        stacked.replace(' ', "\t"),
        one_to_a_line,
        stacked,
    ] {
        assert_eq!(records(&format!("{text}\n\n\n{text}")), [LINE; 2], "{text}");
    }
    let flat = SIAMESE.replace('/', "|");
    assert_eq!(records(&format!("{flat}\n{flat}")), [&flat[..]; 2]);
}

#[test]
fn a_puzzle_that_lacks_a_number_does_not_borrow_from_the_next() {
    let read = records(&format!("{}\n{GRID}", GRID.replace("13", " .")));
    assert_eq!(read, [&LINE.replace(" / 13 . .", ""), LINE]);
}

#[test]
fn a_damaged_record_is_one_error_between_its_neighbours() {
    for (damaged, cause) in [
        (LINE.replace("14", "l4"), "`l4` is not a number"),
        (
            LINE.replace(". 5 .", ". 5"),
            "piece 1 is 3 cells wide, but its row 2 has 2",
        ),
        (SIAMESE.into(), "this is a whole square"),
        (SIAMESE.replace('/', "\n"), "this is a whole square"),
        (
            "1 2 | 3 4 | 5\n6 7 | 8 9".into(),
            "into 2, but the rows above into 3",
        ),
        ("1 | 2\n".repeat(99), "the limit of 25 rows"),
        ("1 | ".repeat(99), "99 pieces, but the limit is 25"),
        (GRID.replace('|', ""), "put `|` between the pieces"),
        ("no solution".into(), "an earlier answer"),
    ] {
        let read = records(&format!("{LINE}\n{damaged}\n{LINE}"));
        assert!(read[1].contains(cause), "{read:?}");
        assert_eq!(read, [LINE, &read[1], LINE]);
    }
}

#[test]
fn a_line_of_negative_numbers_is_a_record_and_not_a_title() {
    for text in ["-8", "-1 | -2", "-1 -2 / -3 -4"] {
        assert_eq!(records(text), [text]);
    }
    assert_eq!(records(&format!("Set - one\n{GRID}")), records(GRID));
}

//! The referee, against published verdicts and a plain flood fill.

use kletka_battleship::{Board, Fleet, Points, Rules, Size, cell_name, format, judge};
use kletka_core::{Cell, read, seed};
use rand::Rng;

use crate::test_data;

fn board(text: &str) -> Board {
    read::one(format::reader(None, None), text).unwrap()
}

#[test]
fn each_foul_is_named_with_its_cells() {
    for (text, reason, cells) in [
        (
            "XX../..X./....",
            "ships touch at a corner (B1, C2)",
            "B1 C2",
        ),
        (
            "..../..XX/.X..",
            "ships touch at a corner (C2, B3)",
            "C2 B3",
        ),
        (
            "XX../.X../....",
            "a ship bends or touches another (A1, B1, B2)",
            "A1 B1 B2",
        ),
        (
            "XX../..../....",
            "0 ships of length 1, but the fleet has 1",
            "",
        ),
        (
            "XX.X/..../X...",
            "2 ships of length 1 (D1, A3), but the fleet has 1",
            "D1 A3",
        ),
        (
            "X..X/X.../X...",
            "1 ship of length 3 (A1-A3), but the fleet has 0; 0 ships of length 2, but the fleet has 1",
            "A1 A2 A3",
        ),
        ("XX./.../X../...", "the board is 3x4, not 4x3", ""),
    ] {
        let rules = Rules::new(Size::new(4, 3).unwrap(), Fleet::new([1, 2]));
        let foul = judge(&board(text), &rules).unwrap_err();
        assert_eq!(foul.to_string(), reason);
        let names: Vec<_> = foul.cells().into_iter().map(cell_name).collect();
        assert_eq!(names.join(" "), cells);
    }
}

#[test]
fn the_largest_board_is_judged_to_its_edges() {
    let size = Size::new(64, 64).unwrap();
    let board = Board::from_fn(size, |cell| {
        cell.row == 0 || cell.column == 63 && cell.row > 1
    });
    assert_eq!(
        judge(&board, &Rules::new(size, Fleet::new([64, 62]))),
        Ok(Points(1))
    );
    assert_eq!(cell_name(Cell::new(63, 63)), "BL64");
    assert!(Size::new(65, 1).is_err() && Size::new(1, 0).is_err());
}

#[test]
fn every_board_of_4x4_gives_the_known_count_of_fleets() {
    let rules = Rules::new(Size::new(4, 4).unwrap(), Fleet::new([2, 1, 1]));
    let is_legal = |bits: &u32| {
        let board = Board::from_fn(rules.size, |cell| {
            bits >> (cell.row * 4 + cell.column) & 1 == 1
        });
        judge(&board, &rules).is_ok()
    };
    assert_eq!((0..1 << 16).filter(is_legal).count(), 380);
}

#[test]
fn published_boards_get_their_verdicts() {
    let Some(text) = test_data::text("battleship/judged-boards.txt") else {
        return;
    };
    let mut judged = 0;
    for case in text
        .split("\n\n")
        .filter(|case| case.contains("rules: no-touch"))
    {
        let board = read::one(format::reader(Some(Size::TEN_BY_TEN), None), case).unwrap();
        let verdict = match judge(&board, &Rules::russian()) {
            Ok(Points(points)) => format!("checked: valid, {points} points"),
            Err(_) => "checked: invalid".into(),
        };
        assert!(
            case.lines().any(|line| line == verdict),
            "{verdict}\n{case}"
        );
        judged += 1;
    }
    assert_eq!(judged, 16);
}

/// The sizes of the groups of cells that touch in any way, if each lies in one row or column.
fn flood(board: &Board) -> Option<Vec<usize>> {
    let mut left: Vec<_> = board
        .size()
        .cells()
        .filter(|&cell| board.is_ship(cell))
        .collect();
    let mut lengths = Vec::new();
    while let Some(first) = left.pop() {
        let mut group = vec![first];
        let near = |a: &Cell, b: &Cell| a.row.abs_diff(b.row).max(a.column.abs_diff(b.column)) == 1;
        while let Some(next) = left.iter().position(|a| group.iter().any(|b| near(a, b))) {
            group.push(left.remove(next));
        }
        let in_row = group.iter().all(|cell| cell.row == first.row);
        if !in_row && !group.iter().all(|cell| cell.column == first.column) {
            return None;
        }
        lengths.push(group.len());
    }
    Some(lengths)
}

#[test]
fn verdicts_agree_with_a_flood_fill_on_boards_of_any_shape() {
    let mut accepted = 0;
    for case in 0..5000 {
        let mut random = seed::stream(1, case);
        let width = random.random_range(1..=[8, 64][case as usize % 2]);
        let height = random.random_range(1..12);
        let size = Size::new(width, height).unwrap();
        let (mut cells, mut lengths) = (Vec::new(), Vec::new());
        for _ in 0..random.random_range(0..6) {
            let bow = Cell::at(random.random_range(0..width * height), width);
            let (down, length) = (random.random_range(0..2), random.random_range(1..4));
            cells.extend(
                (0..length).map(|i| Cell::new(bow.row + i * down, bow.column + i * (1 - down))),
            );
            lengths.push(length);
        }
        let board = Board::from_fn(size, |cell| cells.contains(&cell));
        let rules = Rules::new(size, Fleet::new(lengths));
        let rows = (0..height).filter(|&r| (0..width).all(|c| !board.is_ship(Cell::new(r, c))));
        let columns = (0..width).filter(|&c| (0..height).all(|r| !board.is_ship(Cell::new(r, c))));
        let is_legal = flood(&board).is_some_and(|found| Fleet::new(found) == rules.fleet);
        let expected = is_legal.then(|| Points(rows.count() + columns.count()));
        assert_eq!(judge(&board, &rules).ok(), expected, "{board}");
        accepted += usize::from(is_legal);
    }
    assert!((1000..4000).contains(&accepted));
}

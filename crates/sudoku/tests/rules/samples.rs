//! Random puzzles, with rules that mostly agree with a hidden solution.

use kletka_core::seed::Stream;
use kletka_sudoku::variant::*;
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

/// A full grid with the usual boxes.
pub fn full(side: usize, random: &mut Stream) -> Sudoku {
    let (height, width) = match Boxes::usual(side) {
        Boxes::Regular { height, width } => (height, width),
        _ => (1, side),
    };
    let mut order = |size: usize| {
        let mut blocks: Vec<_> = Vec::from_iter(0..side)
            .chunks(size)
            .map(<[_]>::to_vec)
            .collect();
        blocks.shuffle(random);
        blocks.iter_mut().for_each(|block| block.shuffle(random));
        blocks.concat()
    };
    let (rows, columns, names) = (order(height), order(width), order(1));
    let digit = |index: usize| {
        let (row, column) = (rows[index / side], columns[index % side]);
        names[(row % height * width + row / height + column) % side] as u8 + 1
    };
    Sudoku::plain(side, (0..side * side).map(digit).collect())
}

/// Regions that the digits of a full grid agree with.
pub fn jigsaw(full: &Sudoku, random: &mut Stream) -> Boxes {
    let side = full.side;
    let region = |index| full.boxes.number(index, side).unwrap_or(index / side) as u8;
    let mut regions: Vec<_> = (0..side * side).map(region).collect();
    for _ in 0..side * side {
        let [a, b] = [(); 2].map(|()| random.random_range(0..side * side));
        if full.digits[a] == full.digits[b] {
            regions.swap(a, b);
        }
    }
    Boxes::Jigsaw(regions)
}

/// Leaves about so many cells blank, with all of a few digits first, so that some can be swapped.
pub fn blank(sudoku: &mut Sudoku, count: usize, random: &mut Stream) {
    let (side, first) = (sudoku.side, random.random_range(0..sudoku.side));
    let mut cells = Vec::from_iter(0..side * side);
    cells.shuffle(random);
    if random.random() {
        cells.sort_by_key(|&cell| (usize::from(sudoku.digits[cell]) + first) % side);
    }
    cells
        .iter()
        .take(count)
        .for_each(|&cell| sudoku.digits[cell] = 0);
}

/// A well-formed rule of this name, if one is found, and if possible one that `full` obeys.
pub fn rule(name: &str, full: &Sudoku, random: &mut Stream) -> Option<Rule> {
    let mut last = None;
    for _ in 0..if random.random_ratio(1, 8) { 1 } else { 40 } {
        let mut trial = full.clone();
        trial.rules = vec![any_rule(name, full, random)];
        if trial.validate().is_ok() {
            let is_obeyed = trial.check().is_ok();
            last = trial.rules.pop();
            if is_obeyed {
                break;
            }
        }
    }
    last
}

fn walk(side: usize, length: usize, random: &mut Stream) -> Vec<Cell> {
    let mut cells = vec![Cell::at(random.random_range(0..side * side), side)];
    while cells.len() < length {
        let around =
            (0..9).filter_map(|at| cells[cells.len() - 1].step((at / 3 - 1, at % 3 - 1), side));
        let free: Vec<_> = around.filter(|cell| !cells.contains(cell)).collect();
        let Some(&next) = free.choose(random) else {
            break;
        };
        cells.push(next);
    }
    cells
}

fn any_rule(name: &str, full: &Sudoku, random: &mut Stream) -> Rule {
    let side = full.side;
    let mut cells = walk(side, random.random_range(2..=side.min(10) + 2), random);
    let digit = |cell: &Cell| full.digits[cell.index(side)];
    let total = |cells: &[Cell]| cells.iter().map(digit).map(u32::from).sum::<u32>();
    let (pair, few) = ([cells[0], cells[1]], cells[..2].to_vec());
    let [a, b] = pair.each_ref().map(digit);
    let number = random.random_range(1..=side as u8);
    match name {
        "diagonal" => Diagonal {
            direction: *[Direction::Down, Direction::Up].choose(random).unwrap(),
        }
        .into(),
        "region" => Region { cells }.into(),
        "windoku" => Windoku {}.into(),
        "disjoint-groups" => DisjointGroups {}.into(),
        "cage" => Cage {
            sum: random.random_ratio(4, 5).then(|| total(&cells)),
            cells,
        }
        .into(),
        "little-killer" => {
            let by = (1, *[-1, 1].choose(random).unwrap());
            let first = Cell::new(0, cells[0].column);
            let cells: Vec<_> =
                std::iter::successors(Some(first), |cell| cell.step(by, side)).collect();
            LittleKiller {
                sum: total(&cells),
                cells,
            }
            .into()
        }
        "arrow" => {
            let circle = cells.drain(..random.random_range(1..=2)).collect();
            cells.extend(cells.first().copied().filter(|_| random.random_ratio(1, 5)));
            Arrow { circle, cells }.into()
        }
        "sandwich" => {
            let line = *[Line::Row(cells[0].row), Line::Column(cells[0].column)]
                .choose(random)
                .unwrap();
            let cells = line.cells(side);
            let parts: Vec<_> = cells
                .split(|cell| [1, side as u8].contains(&digit(cell)))
                .collect();
            Sandwich {
                line,
                sum: total(parts[1]) + u32::from(random.random_ratio(1, 5)),
            }
            .into()
        }
        "white-dot" => WhiteDot {
            cells: pair,
            difference: a.abs_diff(b),
        }
        .into(),
        "black-dot" => BlackDot {
            cells: pair,
            ratio: a.max(b) / a.min(b),
        }
        .into(),
        "x" => X { cells: pair }.into(),
        "v" => V { cells: pair }.into(),
        "greater-than" => GreaterThan { cells: pair }.into(),
        "negative-white" => NegativeWhite {}.into(),
        "negative-black" => NegativeBlack {}.into(),
        "negative-xv" => NegativeXv {}.into(),
        "odd" => Odd { cells: few }.into(),
        "even" => Even { cells: few }.into(),
        "candidates" => Candidates {
            cells: few,
            digits: vec![a, b, number],
        }
        .into(),
        "quadruple" => {
            let square = [(0, 0), (0, 1), (1, 0), (1, 1)].iter();
            let cells: Vec<_> = square.filter_map(|&by| cells[0].step(by, side)).collect();
            let digits = cells
                .iter()
                .map(digit)
                .filter(|_| random.random_ratio(3, 4))
                .collect();
            Quadruple { cells, digits }.into()
        }
        "minimum" => Minimum { cells: few }.into(),
        "maximum" => Maximum { cells: few }.into(),
        "anti-knight" => AntiKnight {}.into(),
        "anti-king" => AntiKing {}.into(),
        "non-consecutive" => NonConsecutive {}.into(),
        "thermometer" => Thermometer { cells }.into(),
        "whisper" => {
            cells.extend(random.random_ratio(1, 4).then_some(cells[0]));
            Whisper {
                cells,
                gap: number / 2 + 1,
            }
            .into()
        }
        "renban" => Renban { cells }.into(),
        "palindrome" => Palindrome { cells }.into(),
        "between" => Between { cells }.into(),
        "region-sum" => RegionSum { cells }.into(),
        _ => panic!("no sample of {name}"),
    }
}

/// A puzzle with `count` rules of these names, and so many blanks.
pub fn puzzle(
    side: usize,
    names: &[&str],
    count: usize,
    blanks: usize,
    random: &mut Stream,
) -> Sudoku {
    let mut sudoku = full(side, random);
    match random.random_range(0..6) {
        0 if side < 6 => sudoku.boxes = Boxes::None,
        1 => sudoku.boxes = jigsaw(&sudoku, random),
        _ => {}
    }
    let rules = (0..count).filter_map(|_| rule(names.choose(random)?, &sudoku, random));
    sudoku.rules = rules.collect();
    blank(&mut sudoku, blanks, random);
    sudoku
}

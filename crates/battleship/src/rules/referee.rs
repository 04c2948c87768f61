//! Is a board a legal fleet, and what does it score?
//!
//! Where ships may not touch, a bend, a fork, two ships side by side and two that meet at a corner
//! all put ship on two diagonal neighbours. So one test on each pair of rows finds them all, and a
//! board that passes it holds nothing but straight, separate ships. Where they may, `split` searches.

use std::fmt;

use kletka_core::{Budget, Cell, Stopped};

use crate::engine::split::splits;
use crate::{Board, Fleet, Rules, Ship, Size, cell_name};

/// The score of a legal fleet: its empty rows plus its empty columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(pub usize);

/// The first rule that a board breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Foul {
    /// The board has the first size, and the rules call for the second.
    Size(Size, Size),
    /// Two ships meet at the common corner of these cells.
    Corner(Cell, Cell),
    /// These three cells make an L: a ship bends, or lies against another.
    Bend([Cell; 3]),
    /// The ships are sound, but they are not the fleet. From the longest down.
    Fleet(Vec<Miscount>),
    /// Two ships of a list share a cell.
    Overlap(Ship, Ship),
    /// Two ships of a list touch.
    Touch(Ship, Ship),
    /// The board has the first number of ship cells, and the fleet the second.
    Cells(usize, usize),
    /// The ship cells are as many as the fleet's, but can't be cut into its ships.
    Split,
}

/// The board has too many or too few ships of one length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miscount {
    /// The length.
    pub length: usize,
    /// The ships of that length on the board.
    pub found: Vec<Ship>,
    /// How many the fleet has.
    pub wanted: usize,
}

/// A board, with its ships if it was given as a list of them. A list says where each ship ends.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deployment {
    board: Board,
    ships: Option<Vec<Ship>>,
}

impl From<Board> for Deployment {
    fn from(board: Board) -> Self {
        Self { board, ships: None }
    }
}

impl Deployment {
    /// These ships, which must lie within the board. None make a grid, as no list could show that.
    pub fn listed(size: Size, ships: Vec<Ship>) -> Self {
        Self {
            board: Board::from_ships(size, &ships),
            ships: (!ships.is_empty()).then_some(ships),
        }
    }

    /// The cells that hold ships.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Its ships, if it was given as a list.
    pub fn ships(&self) -> Option<&[Ship]> {
        self.ships.as_deref()
    }

    /// Judges it by the rules. Only a grid whose ships may touch uses the budget.
    pub fn judge(
        &self,
        rules: &Rules,
        budget: &mut Budget,
    ) -> Result<Result<Points, Foul>, Stopped> {
        verdict(&self.board, self.ships.as_deref(), rules, budget)
    }
}

/// The `line` form: the ships of a list, or else the rows, joined by `/`.
impl fmt::Display for Deployment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.ships {
            Some(ships) => {
                f.write_str(&Vec::from_iter(ships.iter().map(Ship::to_string)).join("/"))
            }
            None => self.board.fmt(f),
        }
    }
}

/// Judges a board by the rules, however long that takes.
pub fn judge(board: &Board, rules: &Rules) -> Result<Points, Foul> {
    verdict(board, None, rules, &mut Budget::unlimited()).expect("the budget has no limit")
}

fn verdict(
    board: &Board,
    listed: Option<&[Ship]>,
    rules: &Rules,
    budget: &mut Budget,
) -> Result<Result<Points, Foul>, Stopped> {
    let is_legal = match listed {
        _ if board.size() != rules.size => Err(Foul::Size(board.size(), rules.size)),
        Some(ships) => {
            keep_clear(ships, rules.touching).and_then(|()| match_fleet(ships, &rules.fleet))
        }
        None if rules.touching => {
            let found = board
                .rows()
                .iter()
                .map(|row| row.count_ones() as usize)
                .sum();
            match rules.fleet.lengths().iter().sum() {
                wanted if found != wanted => Err(Foul::Cells(found, wanted)),
                _ => splits(board, &rules.fleet, budget)?
                    .then_some(())
                    .ok_or(Foul::Split),
            }
        }
        None => ships(board).and_then(|ships| match_fleet(&ships, &rules.fleet)),
    };
    Ok(is_legal.map(|()| Points(board.empty_rows() + board.empty_columns())))
}

fn keep_clear(ships: &[Ship], touching: bool) -> Result<(), Foul> {
    for (index, &ship) in ships.iter().enumerate() {
        for &earlier in &ships[..index] {
            let gap = |a: Ship, b: Ship| {
                let rows = a.bow.row.saturating_sub(b.stern.row);
                rows.max(a.bow.column.saturating_sub(b.stern.column))
            };
            match gap(earlier, ship).max(gap(ship, earlier)) {
                0 => return Err(Foul::Overlap(earlier, ship)),
                1 if !touching => return Err(Foul::Touch(earlier, ship)),
                _ => {}
            }
        }
    }
    Ok(())
}

/// The ships of a board in reading order, if they are all straight and apart.
fn ships(board: &Board) -> Result<Vec<Ship>, Foul> {
    if let Some(foul) = contact(board) {
        return Err(foul);
    }
    let rows = board.rows();
    let mut ships = Vec::new();
    for (row, &cells) in rows.iter().enumerate() {
        let above = row.checked_sub(1).map_or(0, |above| rows[above]);
        let mut bows = cells & !(cells << 1) & !above;
        while bows != 0 {
            let column = bows.trailing_zeros() as usize;
            bows &= bows - 1;
            let across = (cells >> column).trailing_ones() as usize;
            let down = rows[row..].iter().take_while(|&&r| r >> column & 1 == 1);
            ships.push(Ship {
                bow: Cell::new(row, column),
                stern: Cell::new(row + down.count() - 1, column + across - 1),
            });
        }
    }
    Ok(ships)
}

/// The foul in the first 2x2 block that has ship on two diagonal neighbours.
fn contact(board: &Board) -> Option<Foul> {
    let (row, column) = board
        .rows()
        .windows(2)
        .enumerate()
        .find_map(|(row, pair)| {
            let blocks = (pair[0] & pair[1] >> 1) | (pair[0] >> 1 & pair[1]);
            (blocks != 0).then(|| (row, blocks.trailing_zeros() as usize))
        })?;
    let mut cells = [(0, 0), (0, 1), (1, 0), (1, 1)]
        .into_iter()
        .map(|(down, right)| Cell::new(row + down, column + right))
        .filter(|&cell| board.is_ship(cell));
    let (first, second) = (cells.next()?, cells.next()?);
    Some(match cells.next() {
        Some(third) => Foul::Bend([first, second, third]),
        None => Foul::Corner(first, second),
    })
}

fn match_fleet(ships: &[Ship], fleet: &Fleet) -> Result<(), Foul> {
    let afloat = Fleet::new(ships.iter().map(|ship| ship.length()));
    if afloat == *fleet {
        return Ok(());
    }
    let mut lengths = [afloat.lengths(), fleet.lengths()].concat();
    lengths.sort_unstable();
    lengths.dedup();
    let miscounts = lengths.into_iter().rev().filter_map(|length| {
        let found = ships.iter().filter(|ship| ship.length() == length);
        let wanted = fleet.count(length);
        (afloat.count(length) != wanted).then(|| Miscount {
            length,
            found: found.copied().collect(),
            wanted,
        })
    });
    Err(Foul::Fleet(miscounts.collect()))
}

impl Foul {
    /// The cells at fault. A missing ship has none.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Size(..) | Self::Cells(..) | Self::Split => Vec::new(),
            Self::Overlap(first, second) => {
                let is_shared = |cell: &Cell| second.cells().any(|other| other == *cell);
                first.cells().filter(is_shared).collect()
            }
            Self::Touch(first, second) => first.cells().chain(second.cells()).collect(),
            Self::Corner(first, second) => vec![*first, *second],
            Self::Bend(cells) => cells.to_vec(),
            Self::Fleet(miscounts) => miscounts
                .iter()
                .flat_map(Miscount::suspects)
                .flat_map(|ship| ship.cells())
                .collect(),
        }
    }
}

impl Miscount {
    /// The ships of which there are too many.
    fn suspects(&self) -> &[Ship] {
        if self.found.len() > self.wanted {
            &self.found
        } else {
            &[]
        }
    }
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(found, wanted) => say_to!(f, "the board is {found}, not {wanted}"),
            Self::Corner(first, second) => {
                let [first, second] = [*first, *second].map(cell_name);
                say_to!(f, "ships touch at a corner ({first}, {second})")
            }
            Self::Overlap(first, second) => say_to!(f, "ships overlap ({first}, {second})"),
            Self::Touch(first, second) => say_to!(f, "ships touch ({first}, {second})"),
            Self::Cells(found, wanted) => {
                say_to!(
                    f,
                    "{found} ship {found|cell|cells}, but the fleet has {wanted}"
                )
            }
            Self::Split => f.write_str(phrase!("the ship cells can't be split into the fleet")),
            Self::Bend(cells) => {
                let cells = cells.map(cell_name).join(", ");
                say_to!(f, "a ship bends or touches another ({cells})")
            }
            Self::Fleet(miscounts) => {
                let reasons: Vec<_> = miscounts.iter().map(Miscount::to_string).collect();
                f.write_str(&reasons.join("; "))
            }
        }
    }
}

impl fmt::Display for Miscount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (found, length, wanted) = (self.found.len(), self.length, self.wanted);
        let mut ships = say!("{found} {found|ship|ships} of length {length}");
        let places: Vec<_> = self.suspects().iter().map(Ship::to_string).collect();
        if !places.is_empty() {
            ships += &format!(" ({})", places.join(", "));
        }
        say_to!(f, "{ships}, but the fleet has {wanted}")
    }
}

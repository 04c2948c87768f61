//! The grid as chains see it: candidates, and units of which exactly one candidate is true.
//!
//! A unit is a cell, or a digit in a house. The cells come first, so a cell is its own unit's
//! number. A position is then one mask for each unit, of its members that are still [`Live`].

use crate::logic::{Candidate, Digits, House, HouseKind, MAX_SIDE};

/// A candidate's number: its cell times the side, plus its digit.
pub type Id = u16;

/// A unit's number.
pub type Unit = u16;

/// For each unit, the members that are still possible.
pub type Live = [Digits];

/// A candidate's place in one of its units.
#[derive(Clone, Copy, Debug)]
pub struct Seat {
    pub unit: Unit,
    pub bit: Digits,
}

/// Where a house meets another in two cells or more.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    /// The other house.
    pub house: usize,
    /// The shared cells, as members of the first house.
    pub shared: Digits,
}

/// Units whose members line up: the n-th member of each lies in the n-th of `across`.
#[derive(Clone, Debug)]
pub struct Sheaf {
    pub units: Vec<Unit>,
    pub across: Vec<Unit>,
}

/// What depends on the layout alone.
#[derive(Clone, Debug)]
pub struct Net {
    pub side: usize,
    seats: Vec<Seat>,
    first_seat: Vec<u32>,
    members: Vec<[Id; MAX_SIDE]>,
    /// For each house, the houses that cross it.
    pub crossings: Vec<Vec<Crossing>>,
    /// The sheaves that hold hidden pairs, naked pairs and X-Wings.
    pub sheaves: [Vec<Sheaf>; 3],
}

impl Net {
    pub fn new<const W: usize>(side: usize, houses: &[House<W>], homes: &[Vec<usize>]) -> Self {
        let mut net = Self {
            side,
            seats: Vec::new(),
            first_seat: vec![0],
            members: vec![[0; MAX_SIDE]; (side + houses.len()) * side],
            crossings: Vec::new(),
            sheaves: Default::default(),
        };
        for (cell, homes) in homes.iter().enumerate() {
            // The scale breaks ties between chains by looking along a row before a column.
            let mut homes = homes.clone();
            homes.sort_by_key(|&home| match houses[home].kind {
                HouseKind::Box | HouseKind::Row => 0,
                _ => 1,
            });
            for digit in 0..side {
                let id = net.id(Candidate { cell, digit });
                net.seat(id, cell as Unit, digit);
                for &home in &homes {
                    let spot = houses[home].members.partition_point(|&other| other < cell);
                    net.seat(id, net.unit(home, digit), spot);
                }
                net.first_seat.push(net.seats.len() as u32);
            }
        }
        net.crossings = (0..houses.len())
            .map(|home| crossings(houses, home))
            .collect();
        net.sheaves = net.find_sheaves(houses);
        net
    }

    fn seat(&mut self, id: Id, unit: Unit, spot: usize) {
        let bit = Digits::one(spot);
        self.seats.push(Seat { unit, bit });
        self.members[usize::from(unit)][spot] = id;
    }

    fn find_sheaves<const W: usize>(&self, houses: &[House<W>]) -> [Vec<Sheaf>; 3] {
        let sheaf = |units: &[Unit], across: &[Unit]| Sheaf {
            units: units.to_vec(),
            across: across.to_vec(),
        };
        let [mut hidden, mut naked, mut fish]: [Vec<Sheaf>; 3] = Default::default();
        for (home, house) in houses.iter().enumerate() {
            let cells: Vec<Unit> = house.members.iter().map(|&cell| cell as Unit).collect();
            let digits: Vec<Unit> = (0..self.side).map(|digit| self.unit(home, digit)).collect();
            hidden.push(sheaf(&digits, &cells));
            naked.push(sheaf(&cells, &digits));
        }
        for digit in 0..self.side {
            let [columns, rows] = [HouseKind::Column, HouseKind::Row].map(|kind| {
                let houses = houses.iter().enumerate();
                let lines = houses.filter(|(_, house)| house.kind == kind);
                lines
                    .map(|(home, _)| self.unit(home, digit))
                    .collect::<Vec<_>>()
            });
            fish.extend([sheaf(&columns, &rows), sheaf(&rows, &columns)]);
        }
        [hidden, naked, fish]
    }

    /// The masks with these candidates.
    pub fn live(&self, candidates: impl Iterator<Item = Candidate>) -> Vec<Digits> {
        let mut live = vec![Digits::NONE; self.members.len()];
        for candidate in candidates {
            for seat in self.seats(self.id(candidate)) {
                live[usize::from(seat.unit)] |= seat.bit;
            }
        }
        live
    }

    /// How many candidates an empty grid has.
    pub fn ids(&self) -> usize {
        self.side.pow(3)
    }

    #[inline]
    pub fn id(&self, candidate: Candidate) -> Id {
        (candidate.cell * self.side + candidate.digit) as Id
    }

    #[inline]
    pub fn candidate(&self, id: Id) -> Candidate {
        let seat = self.seats(id)[0];
        Candidate {
            cell: usize::from(seat.unit),
            digit: seat.bit.0.trailing_zeros() as usize,
        }
    }

    /// The unit of a digit in a house.
    #[inline]
    pub fn unit(&self, house: usize, digit: usize) -> Unit {
        ((self.side + house) * self.side + digit) as Unit
    }

    #[inline]
    pub fn is_cell(&self, unit: Unit) -> bool {
        usize::from(unit) < self.side * self.side
    }

    /// The house and the digit of a unit that is not a cell.
    pub fn house_and_digit(&self, unit: Unit) -> Option<(usize, usize)> {
        let unit = usize::from(unit);
        Some(((unit / self.side).checked_sub(self.side)?, unit % self.side))
    }

    /// A candidate's units, its cell first.
    #[inline]
    pub fn seats(&self, id: Id) -> &[Seat] {
        let id = usize::from(id);
        &self.seats[self.first_seat[id] as usize..self.first_seat[id + 1] as usize]
    }

    /// Whether a unit has this member.
    #[inline]
    pub fn holds(&self, unit: Unit, id: Id) -> bool {
        self.seats(id).iter().any(|seat| seat.unit == unit)
    }

    /// Some members of a unit.
    #[inline]
    pub fn members(&self, unit: Unit, which: Digits) -> impl Iterator<Item = Id> + Clone {
        let members = &self.members[usize::from(unit)];
        which.map(|spot| members[spot % MAX_SIDE])
    }

    /// The live members of a unit.
    #[inline]
    pub fn alive(&self, live: &Live, unit: Unit) -> impl Iterator<Item = Id> + Clone + use<'_> {
        self.members(unit, live[usize::from(unit)])
    }

    /// The live members of a unit other than the one in `seat`.
    #[inline]
    pub fn rivals(&self, live: &Live, seat: Seat) -> impl Iterator<Item = Id> + use<'_> {
        self.members(seat.unit, live[usize::from(seat.unit)] - seat.bit)
    }

    /// The only other live member of a unit: the far end of a strong link.
    #[inline]
    pub fn partner(&self, live: &Live, seat: Seat) -> Option<Id> {
        let rest = (live[usize::from(seat.unit)] - seat.bit).0;
        let spot = rest.trailing_zeros() as usize % MAX_SIDE;
        let is_single = rest != 0 && rest & (rest - 1) == 0;
        is_single.then(|| self.members[usize::from(seat.unit)][spot])
    }

    /// The live candidates of the cells that have several, in order.
    pub fn undecided(&self, live: &Live) -> Vec<Id> {
        let mut ids = Vec::with_capacity(256);
        for cell in 0..(self.side * self.side) as Unit {
            if live[usize::from(cell)].single().is_none() {
                self.alive(live, cell).for_each(|id| ids.push(id));
            }
        }
        ids
    }
}

/// Whether a mask has exactly two members.
#[inline]
pub fn is_two(mask: Digits) -> bool {
    let rest = mask.0 & mask.0.wrapping_sub(1);
    rest != 0 && rest & (rest - 1) == 0
}

fn crossings<const W: usize>(houses: &[House<W>], home: usize) -> Vec<Crossing> {
    let members = &houses[home].members;
    let houses = houses.iter().enumerate();
    let crossings = houses.map(|(house, other)| Crossing {
        house,
        shared: (0..members.len())
            .filter(|&spot| other.cells.has(members[spot]))
            .collect(),
    });
    crossings
        .filter(|crossing| crossing.house != home && crossing.shared.size() > 1)
        .collect()
}

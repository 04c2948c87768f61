//! What follows from a node without guessing.

use super::node::{DeadEnd, Node, Placement};
use super::plane::{Plane, Word, places, run, widened};

/// How many more of its unknown cells each line of an axis can give to ships, and to water.
#[derive(Clone, Copy)]
struct Room<const N: usize> {
    ship: [i16; N],
    water: [i16; N],
}

/// Where the placements along one axis lie.
#[derive(Clone, Copy)]
struct Reach<W, const N: usize> {
    cells: Plane<W, N>,
    bows: Plane<W, N>,
    sterns: Plane<W, N>,
}

impl<W: Word, const N: usize> Node<W, N> {
    /// Applies every rule until none has more to say.
    pub fn deduce(&mut self) -> Result<(), DeadEnd> {
        loop {
            let rooms = self.fill_lines()?;
            if self.classes.is_empty() {
                return if self.ship[0].any() {
                    Err(DeadEnd)
                } else {
                    Ok(())
                };
            }
            let reach = [0, 1].map(|axis| self.filter_placements(axis, &rooms));
            if !self.follow_placements(&reach)? && !self.place_certain()? {
                return Ok(());
            }
        }
    }

    /// Lines with hidden tallies share what the others leave, and each may use all of that.
    #[inline(always)]
    fn room(&self, axis: usize) -> Result<Room<N>, DeadEnd> {
        let (ships, open) = (self.ship[axis].counts(), self.open[axis].counts());
        let tally = &self.tally[axis];
        let mut room = Room {
            ship: std::array::from_fn(|line| tally[line] - ships[line]),
            water: std::array::from_fn(|line| open[line] - tally[line]),
        };
        if self.hidden[axis] != 0 {
            let hidden = || places(self.hidden[axis]);
            let shown = tally.iter().sum::<i16>() - hidden().map(|line| tally[line]).sum::<i16>();
            let ship = self.cells_left - shown - hidden().map(|line| ships[line]).sum::<i16>();
            let water = hidden().map(|line| open[line] - ships[line]).sum::<i16>() - ship;
            for line in hidden() {
                (room.ship[line], room.water[line]) = (ship, water);
            }
        }
        let signs = (0..N).fold(0, |signs, line| signs | room.ship[line] | room.water[line]);
        if signs < 0 { Err(DeadEnd) } else { Ok(room) }
    }

    /// A full line is water elsewhere, a line with no water to spare is ships, and corners are water.
    fn fill_lines(&mut self) -> Result<[Room<N>; 2], DeadEnd> {
        let (mut axis, mut settled) = (0, None);
        loop {
            let room = self.room(axis)?;
            let ship = self.ship[axis] | self.open[axis] & Plane::lines(|l| room.water[l] == 0);
            let allowed = (ship | Plane::lines(|line| room.ship[line] != 0)) & !ship.corners();
            settled = match (self.narrow(axis, ship, allowed)?, settled) {
                (true, _) => None,
                (false, None) => Some(room),
                (false, Some(other)) if axis == 0 => return Ok([room, other]),
                (false, Some(other)) => return Ok([other, room]),
            };
            axis ^= 1;
        }
    }

    /// Drops the placements that lie on water, touch a ship, or overdraw a line of ships or of water.
    fn filter_placements(&mut self, axis: usize, rooms: &[Room<N>; 2]) -> Reach<W, N> {
        let (room, across) = (&rooms[axis], &rooms[axis ^ 1]);
        let (ship, open) = (self.ship[axis], self.open[axis]);
        let unknown = open & !ship;
        let (ship_before, ship_after) = ship.beside();
        let (before, after) = unknown.beside();

        // A crossing line gives up to two cells to a ship's sides, and three to the water at an end.
        let spares_one = Plane::crossing(|line| across.water[line] < 2);
        let spares_two = Plane::crossing(|line| across.water[line] < 3);
        let hull = open & !(ship_before | ship_after | before & after & spares_one);
        let no_end = ship
            | (before & after | unknown & (before | after)) & spares_one
            | before & after & unknown & spares_two;
        let (no_bow, no_stern) = (no_end.forth(1), no_end.back(1));

        let mut water_beside = [i16::MAX; N];
        for line in 0..N - 1 {
            let spare = |l: usize| {
                if unknown.0[l] == W::NONE {
                    i16::MAX
                } else {
                    room.water[l]
                }
            };
            water_beside[line] = water_beside[line].min(spare(line + 1));
            water_beside[line + 1] = spare(line);
        }
        let overdraws = |line: usize, cells: u64| {
            let taken = |line: usize, cells: u64| (unknown.line(line) & cells).count();
            let floods = |l: usize, cells| l < N && taken(l, cells) > room.water[l];
            let around = widened(cells);
            (taken(line, cells) > room.ship[line])
                | floods(line, around & !cells)
                | floods(line.wrapping_sub(1), around)
                | floods(line + 1, around)
        };

        let ships = ship.counts();
        let mut reach = Reach {
            cells: Plane::EMPTY,
            bows: Plane::EMPTY,
            sterns: Plane::EMPTY,
        };
        for class in &mut self.classes {
            let (length, cells) = (class.length, class.length as i16);
            let mut bows = class.bows[axis]
                & hull.starts(length)
                & !(no_bow | no_stern.back(length - 1))
                & Plane::lines(|line| room.ship[line] + ships[line] >= cells);
            let tight = Plane::lines(|line| {
                (room.ship[line] < cells)
                    | (room.water[line] < 2)
                    | (water_beside[line] < cells + 2)
            });
            for (line, start) in (bows & tight).cells() {
                bows.remove(
                    line,
                    u64::from(overdraws(line, run(start, length))) << start,
                );
            }
            class.bows[axis] = bows;
            reach.cells = reach.cells | bows.stretched(length);
            reach.bows = reach.bows | bows;
            reach.sterns = reach.sterns | bows.forth(length - 1);
        }
        reach
    }

    /// A cell in no placement is water, and a ship that can neither turn nor end here goes on.
    fn follow_placements(&mut self, reach: &[Reach<W, N>; 2]) -> Result<bool, DeadEnd> {
        let mut changed = false;
        for axis in [0, 1] {
            let (along, across) = (&reach[axis], reach[axis ^ 1].cells.transposed());
            let ship = self.ship[axis];
            let straight = ship & !across;
            let more = (straight & !along.sterns).forth(1) | (straight & !along.bows).back(1);
            changed |= self.narrow(axis, ship | more, along.cells | across)?;
        }
        Ok(changed)
    }

    /// Places the ships that are complete, and those that have no placements to spare.
    fn place_certain(&mut self) -> Result<bool, DeadEnd> {
        let mut certain = Vec::new();
        let ships = self.ship[0].any();
        for class in &self.classes {
            let placements = class.placement_count();
            if placements < class.left {
                return Err(DeadEnd);
            }
            for axis in [0, 1] {
                let (length, mut bows) = (class.length, class.bows[axis]);
                if placements > class.left {
                    if !ships {
                        continue;
                    }
                    let open = self.open[axis];
                    bows = bows & self.ship[axis].starts(length);
                    bows = bows & !(open.forth(1) | open.back(1).back(length - 1));
                    if length == 1 {
                        let (before, after) = open.beside();
                        bows = bows & !(before | after);
                    }
                }
                if bows.any() {
                    certain.extend(Placement::all(axis, length, bows));
                }
            }
        }
        certain
            .iter()
            .try_for_each(|&placement| self.place(placement))?;
        Ok(!certain.is_empty())
    }
}

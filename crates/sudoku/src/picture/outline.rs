//! The shape of a set of cells.

use std::collections::HashSet;

use kletka_core::Cell;
use kletka_draw::{Path, Point};

use super::place::{HEADINGS, centre, moved};
use crate::variant::geometry::are_neighbours;

/// The corners of each border of these cells, `inset` inside it. The first begins at the top left
/// of the first cell, and goes clockwise.
pub fn outlines(cells: &[Cell], inset: f32) -> Vec<Vec<Point>> {
    let beside = |cell: Cell, facing: usize| {
        let next = cell.step(HEADINGS[facing % 4], usize::MAX);
        next.filter(|next| cells.contains(next))
    };
    let mut sorted = cells.to_vec();
    sorted.sort_unstable();
    let (mut walked, mut outlines) = (HashSet::new(), Vec::new());
    for start in sorted {
        // Every border has an edge that faces left.
        if beside(start, 3).is_some() {
            continue;
        }
        let (mut cell, mut facing, mut corners) = (start, 3, Vec::new());
        while walked.insert((cell, facing)) {
            let onward = (facing + 1) % 4;
            let edge = moved(centre(cell), HEADINGS[facing], 0.5 - inset);
            let corner = |far| moved(edge, HEADINGS[onward], far);
            match beside(cell, onward).map(|next| (next, beside(next, facing))) {
                None => {
                    corners.push(corner(0.5 - inset));
                    facing = onward;
                }
                Some((_, Some(round_the_bend))) => {
                    corners.push(corner(0.5 + inset));
                    (cell, facing) = (round_the_bend, (facing + 3) % 4);
                }
                Some((next, None)) => cell = next,
            }
        }
        if !corners.is_empty() {
            outlines.push(corners);
        }
    }
    outlines
}

/// The first cell of each part that hangs together, in order.
pub fn pieces(cells: &[Cell]) -> Vec<Cell> {
    let (mut others, mut firsts) = (cells.to_vec(), Vec::new());
    others.sort_unstable_by(|a, b| b.cmp(a));
    while let Some(first) = others.pop() {
        firsts.push(first);
        let mut reached = vec![first];
        while let Some(cell) = reached.pop() {
            reached.extend(others.extract_if(.., |other| are_neighbours(cell, *other)));
        }
    }
    firsts
}

pub fn areas(cells: &[Cell], inset: f32) -> Path {
    (outlines(cells, inset).into_iter()).fold(Path::new(), Path::polygon)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_outlines_of_any_cells_enclose_just_their_area() {
        for set in 0..512 {
            let chosen = (0..9).filter(|index| set >> index & 1 == 1);
            let cells = Vec::from_iter(chosen.map(|index| Cell::at(index, 3)));
            let mut area = 0.0;
            for corners in outlines(&cells, 0.0) {
                let sides = corners.iter().zip(corners.iter().cycle().skip(1));
                area += sides.map(|(a, b)| a.0 * b.1 - b.0 * a.1).sum::<f32>() / 2.0;
            }
            assert_eq!(area, cells.len() as f32, "{cells:?}");
        }
    }
}

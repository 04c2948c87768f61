//! Plain backtracking for any layout, and puzzles made with it. It knows no technique.

use kletka_sudoku::logic::{Candidate, Digits, Layout, Position};
use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};

/// The digits that each cell may hold.
pub type Marks = Vec<Digits>;

/// Up to `limit` solutions, with digits from 0.
pub fn solutions<const W: usize>(
    layout: &Layout<W>,
    marks: &Marks,
    limit: usize,
) -> Vec<Vec<usize>> {
    let mut found = Vec::new();
    let mut stack = vec![(marks.clone(), Vec::from_iter(0..marks.len()))];
    while found.len() < limit
        && let Some((mut marks, mut open)) = stack.pop()
    {
        if !use_houses(layout, &mut marks) {
            continue;
        }
        let Some(cell) = take_tightest(&mut open, &marks) else {
            found.push(marks.into_iter().flatten().collect());
            continue;
        };
        for digit in marks[cell] {
            let mut marks = marks.clone();
            fill(layout, &mut marks, cell, digit);
            stack.push((marks, open.clone()));
        }
    }
    found
}

/// Fixes each digit that has one place in a house. Says whether every digit has a place.
fn use_houses<const W: usize>(layout: &Layout<W>, marks: &mut Marks) -> bool {
    layout.houses().iter().all(|house| {
        let (mut once, mut twice) = (Digits::NONE, Digits::NONE);
        for &cell in &house.members {
            twice |= once & marks[cell];
            once |= marks[cell];
        }
        for &cell in &house.members {
            if !marks[cell].within(twice) {
                marks[cell] -= twice;
            }
        }
        once == layout.digits()
    })
}

/// The solution of a position, if it has exactly one.
pub fn only_solution<const W: usize>(position: &Position<W>) -> Option<Vec<usize>> {
    let cells = position.cells().iter().enumerate();
    let marks = cells.map(|(cell, &digit)| match digit {
        0 => position.marks(cell),
        _ => Digits::one(usize::from(digit) - 1),
    });
    let found = solutions(position.layout(), &marks.collect(), 2);
    <[_; 1]>::try_from(found).ok().map(|[solution]| solution)
}

/// A full grid, made by guessing at random and starting again at a dead end.
pub fn random_solution<const W: usize>(layout: &Layout<W>, random: &mut impl Rng) -> Vec<usize> {
    'again: loop {
        let mut marks = vec![layout.digits(); layout.side().pow(2)];
        let mut open = Vec::from_iter(0..marks.len());
        while let Some(cell) = take_tightest(&mut open, &marks) {
            let Some(digit) = marks[cell].choose(random) else {
                continue 'again;
            };
            fill(layout, &mut marks, cell, digit);
            if !use_houses(layout, &mut marks) {
                continue 'again;
            }
        }
        return marks.into_iter().flatten().collect();
    }
}

fn take_tightest(open: &mut Vec<usize>, marks: &Marks) -> Option<usize> {
    let tightest = (0..open.len()).min_by_key(|&at| marks[open[at]].size())?;
    Some(open.swap_remove(tightest))
}

fn fill<const W: usize>(layout: &Layout<W>, marks: &mut Marks, cell: usize, digit: usize) {
    marks[cell] = Digits::one(digit);
    layout
        .peers(cell)
        .for_each(|peer| marks[peer] -= Digits::one(digit));
}

/// A puzzle with this one solution, and at most `most_blanks` blanks.
pub fn with_clues<'a, const W: usize>(
    layout: &'a Layout<W>,
    solution: &[usize],
    most_blanks: usize,
    random: &mut impl Rng,
) -> Position<'a, W> {
    let groups = (0..solution.len()).map(|cell| (cell, layout.digits()));
    let marks = loosen(layout, solution, groups.collect(), most_blanks, random);
    let clue = |marks: &Digits| marks.single().map_or(0, |digit| digit as u8 + 1);
    Position::new(layout, &Vec::from_iter(marks.iter().map(clue)))
}

/// A puzzle with this one solution that has pencil marks and no clues.
pub fn with_marks<'a, const W: usize>(
    layout: &'a Layout<W>,
    solution: &[usize],
    most_added: usize,
    random: &mut impl Rng,
) -> Position<'a, W> {
    let of_cell = |cell| layout.digits().map(move |digit| (cell, Digits::one(digit)));
    let groups = (0..solution.len()).flat_map(of_cell).collect();
    let marks = loosen(layout, solution, groups, most_added, random);
    let mut position = Position::new(layout, &vec![0; solution.len()]);
    for (cell, &marks) in marks.iter().enumerate() {
        for digit in layout.digits() - marks {
            position.remove(Candidate { cell, digit });
        }
    }
    position
}

/// Adds up to `most` random groups of candidates to a solution, keeping it the only one.
fn loosen<const W: usize>(
    layout: &Layout<W>,
    solution: &[usize],
    mut groups: Vec<(usize, Digits)>,
    most: usize,
    random: &mut impl Rng,
) -> Marks {
    let mut marks: Marks = solution.iter().map(|&digit| Digits::one(digit)).collect();
    groups.shuffle(random);
    for (cell, added) in groups.into_iter().take(most) {
        let before = marks[cell];
        marks[cell] = added - before;
        let is_safe = solutions(layout, &marks, 1).is_empty();
        marks[cell] = if is_safe { before | added } else { before };
    }
    marks
}

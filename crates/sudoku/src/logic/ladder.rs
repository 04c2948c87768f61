//! The techniques in the order in which they are tried, and whole solves made of them.

use kletka_core::{Budget, Stopped};

use super::{
    Explained, Position, Rating, Step, Technique, aligned, bug, chains, fish, killer, locked,
    singles, strong_links, subsets, sweep, unique_loops, wings,
};

/// How hard a solve was: its hardest step, and the first of those if several tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    /// The rating of that step.
    pub rating: Rating,
    /// Its technique.
    pub technique: Technique,
}

/// Looks for one kind of step.
pub(super) type Finder<const W: usize> = fn(&Position<W>) -> Option<Step<W>>;

/// The searches for patterns, each with the least rating that it can give.
const fn rungs<const W: usize>() -> &'static [(Rating, Finder<W>)] {
    &[
        (Rating(10), singles::last_cell),
        (Rating(12), singles::hidden),
        (Rating(17), locked::direct_pointing),
        (Rating(19), locked::direct_claiming),
        (Rating(20), subsets::direct_hidden::<W, 2>),
        (Rating(23), singles::naked),
        (Rating(25), subsets::direct_hidden::<W, 3>),
        (Rating(26), locked::pointing),
        (Rating(28), locked::claiming),
        (Rating(30), subsets::naked::<W, 2>),
        (Rating(32), fish::find::<W, 2>),
        (Rating(34), subsets::hidden::<W, 2>),
        (Rating(36), subsets::naked::<W, 3>),
        (Rating(38), fish::find::<W, 3>),
        (Rating(40), subsets::hidden::<W, 3>),
        (Rating(40), strong_links::find::<W, 2>),
        (Rating(42), wings::xy),
        (Rating(44), wings::xyz),
        (Rating(45), unique_loops::find),
        (Rating(50), subsets::naked::<W, 4>),
        (Rating(52), fish::find::<W, 4>),
        (Rating(54), subsets::hidden::<W, 4>),
        (Rating(54), strong_links::find::<W, 3>),
        (Rating(55), wings::large::<W, 4>),
        (Rating(56), bug::find),
        (Rating(58), strong_links::find::<W, 4>),
        (Rating(62), wings::large::<W, 5>),
        (Rating(62), aligned::pair),
        (Rating(66), wings::large::<W, 6>),
        (Rating(65), chains::plain),
        (Rating(75), wings::large::<W, 7>),
        (Rating(75), aligned::triple),
    ]
}

/// The easiest step, trying no technique that starts above `ceiling`.
///
/// The position must have exactly one solution, or the uniqueness techniques are unsound.
pub fn next_step<const W: usize>(
    position: &Position<W>,
    ceiling: Rating,
    budget: &mut Budget,
) -> Result<Option<Step<W>>, Stopped> {
    climb(position, ceiling, budget, |_| false)
}

/// The same, passing over the rungs that are `needless`, which is told where each starts.
fn climb<const W: usize>(
    position: &Position<W>,
    ceiling: Rating,
    budget: &mut Budget,
    needless: impl Fn(Rating) -> bool,
) -> Result<Option<Step<W>>, Stopped> {
    let wanted = |least| least <= ceiling && !needless(least);
    let in_cages = !position.layout().caged().is_empty();
    let mut cage_rungs = if in_cages { killer::rungs() } else { &[] };
    let mut cage_step_below = |limit: Rating, budget: &mut Budget| {
        while let [(rating, find), later @ ..] = cage_rungs
            && *rating < limit
            && *rating <= ceiling
        {
            budget.spend(steps_to_try(*rating))?;
            if let Some(step) = find(position) {
                return Ok(Some(step));
            }
            cage_rungs = later;
        }
        Ok(None)
    };
    for (least, find) in rungs() {
        if let Some(step) = cage_step_below(*least, budget)? {
            return Ok(Some(step));
        }
        if !wanted(*least) {
            continue;
        }
        budget.spend(steps_to_try(*least))?;
        if let Some(step) = find(position) {
            // A step may rate above its rung, as a hidden single in a line does.
            let step = cage_step_below(step.rating, budget)?.unwrap_or(step);
            return Ok(Some(step).filter(|step| step.rating <= ceiling));
        }
    }
    chains::forcing(position, ceiling, budget)
}

/// Roughly what the rung that starts at `least` costs a budget.
fn steps_to_try(least: Rating) -> u64 {
    match least.0 {
        ..40 => 4,
        40..54 => 12,
        54..65 => 40,
        65.. => 200,
    }
}

/// The hardest step of a solve; `None` if that is above `ceiling`. A full grid rates 0.
///
/// The grade is the one that following [`next_step`] gives, but easy steps are made in bulk.
pub fn rate<const W: usize>(
    mut position: Position<W>,
    ceiling: Rating,
    budget: &mut Budget,
) -> Result<Option<Grade>, Stopped> {
    let mut grade = Grade {
        rating: Rating(0),
        technique: Technique::LastCell,
    };
    let sweeps = position.layout().is_classic();
    while !position.blanks().is_empty() {
        budget.spend(1)?;
        if sweeps && sweep::run(&mut position, &mut grade, ceiling) {
            break;
        }
        let needless = |least| {
            sweeps && sweep::exhausts(least, grade.rating) || is_outgrown(least, grade.rating)
        };
        let Some(step) = climb(&position, ceiling, budget, needless)? else {
            return Ok(None);
        };
        if step.rating > grade.rating {
            (grade.rating, grade.technique) = (step.rating, step.technique);
        }
        position.apply(&step);
    }
    Ok(Some(grade))
}

/// Whether the rung that starts at `least` is a direct form of a technique within `grade`.
///
/// That technique and a single then do its work, at no cost to the grade.
fn is_outgrown(least: Rating, grade: Rating) -> bool {
    matches!(
        (least.0, grade.0),
        (17, 26..) | (19, 28..) | (20, 34..) | (25, 40..)
    )
}

/// Every step from `position` to its one solution, in words.
pub fn explain<const W: usize>(
    mut position: Position<W>,
    budget: &mut Budget,
) -> Result<Vec<Explained>, Stopped> {
    let mut steps = Vec::new();
    while !position.blanks().is_empty()
        && let Some(step) = next_step(&position, Rating(u8::MAX), budget)?
    {
        steps.push(step.explain(&position));
        position.apply(&step);
    }
    Ok(steps)
}

/// A step from each search for patterns that finds one, however much easier another is.
pub fn every_pattern<const W: usize>(position: &Position<W>) -> impl Iterator<Item = Step<W>> {
    let rungs = rungs().iter().chain(killer::rungs());
    rungs.filter_map(|(_, find)| find(position))
}

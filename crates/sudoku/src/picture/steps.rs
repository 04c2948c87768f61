//! The steps of an explanation or a hint, a picture for each, and a player's mistakes.

use kletka_core::batch::Text;
use kletka_draw::{Ink, Label, Path, Pen, Scene};

use super::figure::{Figure, Flag, pencil_mark};
use super::place::{Keypad, moved};
use super::{chains, key};
use crate::Board;
use crate::engine::search::{Mask, bit};
use crate::logic::{self, Position, Setup, Technique};
use crate::verbs::explain::entries::Written;
use crate::verbs::explain::report::RateReport;
use crate::verbs::explain::step::{Candidate, Step};

/// The room for the names of rows and columns.
const RULER: f32 = 0.6;

/// Every step, numbered, with all the candidates that are left before it.
pub fn explanation(text: &mut Text, puzzle: &Board, steps: &[Step]) {
    let Ok(setup) = Setup::<4>::of(&puzzle.to_sudoku()) else {
        return;
    };
    let mut position = setup.position(puzzle.cells());
    for (number, step) in (1..).zip(steps) {
        let scene = picture(puzzle, &position, step, true);
        text.picture(told(scene, &format!("{number}. "), step));
        take(&mut position, step, puzzle.side());
    }
}

/// The player's grid with its wrong entries, or with each step. Candidates give much away, so they
/// are shown only if the player keeps them or the step needs them.
pub fn hint(text: &mut Text, puzzle: &Board, written: Option<Written>, report: &RateReport) {
    let Ok(setup) = Setup::<4>::of(&puzzle.to_sudoku()) else {
        return;
    };
    let mut position = setup.position(puzzle.cells());
    let mut has_marks = matches!(puzzle, Board::Marked(_));
    if let Some(written) = written {
        written.write_into(&mut position);
        has_marks |= written.marks.is_some();
    }
    if !report.mistakes.is_empty() {
        let mut figure = Figure::new(puzzle, position.cells());
        if has_marks {
            figure.pencil = pencil(&position);
        }
        figure.flag(&report.cells, Flag::Fault);
        text.picture(ruled(figure.scene(), puzzle));
        for mistake in &report.mistakes {
            text.line(say!("wrong entry: {mistake}."));
        }
    }
    for step in report.steps.iter().flatten() {
        has_marks |= !step.remove.is_empty()
            || !step.chains.is_empty()
            || step.technique == Technique::NakedSingle;
        text.picture(told(picture(puzzle, &position, step, has_marks), "", step));
        take(&mut position, step, puzzle.side());
    }
}

fn told(scene: Scene, number: &str, step: &Step) -> Scene {
    let words = format!(
        "{number}{} ({:.1}): {}",
        step.technique, step.rating, step.text
    );
    match step.chains.is_empty() {
        true => scene.captioned(&words),
        false => key::small_print(scene.captioned(&words), &chains::key(&step.chains)),
    }
}

fn take(position: &mut Position<4>, step: &Step, side: usize) {
    let inner = |it: &Candidate| logic::Candidate {
        cell: it.index(side),
        digit: usize::from(it.digit) - 1,
    };
    step.remove.iter().for_each(|it| position.remove(inner(it)));
    step.place.iter().for_each(|it| position.place(inner(it)));
}

fn pencil(position: &Position<4>) -> Vec<Mask> {
    let cells = 0..position.cells().len();
    cells.map(|cell| position.marks(cell).0.into()).collect()
}

fn picture(puzzle: &Board, position: &Position<4>, step: &Step, has_marks: bool) -> Scene {
    let side = puzzle.side();
    let links = || chains::links(&step.chains);
    let mut digits = position.cells().to_vec();
    let mut singled_out = Vec::from_iter(links().map(|link| link.candidate));
    singled_out.extend(&step.remove);
    for &new in &step.place {
        // A cell that a chain passes through keeps its candidates.
        match (singled_out.iter()).any(|it| it.index(side) == new.index(side)) {
            true => singled_out.push(new),
            false => digits[new.index(side)] = new.digit,
        }
    }
    singled_out.sort_unstable_by_key(|it| (it.index(side), it.digit));
    singled_out.dedup();

    let mut figure = Figure::new(puzzle, &digits);
    if step.chains.is_empty() {
        figure.flag(&step.cells, Flag::Pattern);
    } else {
        // A chain's cells show by their arrows, which leaves the wash for where it starts.
        let starts = step.chains.iter().filter_map(|chain| chain.links.first());
        (figure.flags).extend(starts.map(|link| (link.candidate.index(side), Flag::Pattern)));
    }
    (figure.flags).extend(step.place.iter().map(|new| (new.index(side), Flag::Placed)));
    if has_marks {
        figure.pencil = pencil(position);
        for it in &singled_out {
            figure.pencil[it.index(side)] &= !bit(it.digit);
        }
    }
    let (mut scene, keypad) = (figure.scene(), figure.keypad());
    chains::arrows(&mut scene, &step.chains, keypad, side);
    for candidate in singled_out {
        let (inside, edge, lettering) = if step.remove.contains(&candidate) {
            (Ink::NoWash, Ink::NoWash, Ink::Black)
        } else if step.place.contains(&candidate) {
            (Ink::Yes, Ink::Yes, Ink::Paper)
        } else if links().any(|link| link.candidate == candidate && link.holds) {
            (Ink::Chain, Ink::Chain, Ink::Paper)
        } else {
            (Ink::Paper, Ink::Chain, Ink::Chain)
        };
        let mark = pencil_mark(keypad, candidate.index(side), candidate.digit);
        if chains::is_both(&step.chains, candidate) {
            let ring = Path::new().circle(mark.at, 1.3 * keypad.radius());
            scene.stroke(ring, Pen::new(Ink::Chain, 0.018));
        }
        let disc = Path::new().circle(mark.at, keypad.radius());
        scene.fill(disc.clone(), inside);
        scene.stroke(disc, Pen::new(edge, 0.018));
        scene.label(mark.bold().ink(lettering));
    }
    strike(&mut scene, &step.remove, keypad, side);
    ruled(scene, puzzle)
}

fn strike(scene: &mut Scene, removed: &[Candidate], keypad: Keypad, side: usize) {
    let strokes = removed.iter().fold(Path::new(), |path, it| {
        let at = keypad.at(it.index(side), it.digit);
        path.line([-0.95, 0.95].map(|far| moved(at, (-1, 1), far * keypad.radius())))
    });
    scene.stroke(strokes, Pen::new(Ink::No, 0.022).round());
}

/// The same with its rows and columns named as the sentences name them.
fn ruled(mut scene: Scene, puzzle: &Board) -> Scene {
    for number in 1..=puzzle.side() {
        let along = number as f32 - 0.5;
        let name = |letter, at| Label::new(format!("{letter}{number}"), at, 0.28).ink(Ink::Soft);
        scene.label(name('c', (along, -0.28)));
        scene.label(name('r', (-0.14, along)).right());
    }
    key::under(scene.padded([RULER - 0.15, 0.0, 0.0, RULER]), puzzle)
}

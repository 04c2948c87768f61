//! Singles: a digit with one place, or a cell with one digit.

use super::{
    Candidate, Cells, Digits, HouseKind, Position, Scope, Step, Technique, Telling, words,
};

/// The only blank of a house.
pub fn last_cell<const W: usize>(position: &Position<W>) -> Option<Step<W>> {
    let mut houses = position.layout().houses().iter().enumerate();
    houses.find_map(|(home, house)| {
        let cell = (position.blanks() & house.cells).single()?;
        let digit = position.marks(cell).single()?;
        let candidate = Candidate { cell, digit };
        Some(single(
            Technique::LastCell,
            Some(home),
            candidate,
            move |position| {
                let house = &position.layout().houses()[home];
                say!("In {house}, only {} is missing", words::digit(digit))
            },
        ))
    })
}

/// A digit with one place in a house. Boxes come first, as they are easier to scan.
pub fn hidden<const W: usize>(position: &Position<W>) -> Option<Step<W>> {
    let mut houses = position.layout().houses().iter().enumerate();
    houses.find_map(|(home, house)| {
        let (mut once, mut twice) = (Digits::NONE, Digits::NONE);
        for &cell in &house.members {
            twice |= once & position.marks(cell);
            once |= position.marks(cell);
        }
        let digit = (once - twice).first()?;
        let cell = (position.places(digit) & house.cells).first()?;
        let technique = Technique::HiddenSingle;
        let rating = match house.kind {
            HouseKind::Box => technique.least(),
            _ => technique.most(),
        };
        let candidate = Candidate { cell, digit };
        let reason = move |position: &Position<W>| {
            let house = &position.layout().houses()[home];
            say!("In {house}, {} fits in only one cell", words::digit(digit))
        };
        Some(single(technique, Some(home), candidate, reason).rated(rating))
    })
}

/// A cell with one candidate.
pub fn naked<const W: usize>(position: &Position<W>) -> Option<Step<W>> {
    let (mut once, mut twice) = (Cells::NONE, Cells::NONE);
    for digit in position.layout().digits() {
        twice |= once & position.places(digit);
        once |= position.places(digit);
    }
    let cell = (once - twice).first()?;
    let digit = position.marks(cell).first()?;
    let candidate = Candidate { cell, digit };
    Some(single(
        Technique::NakedSingle,
        None,
        candidate,
        move |position| {
            say!(
                "Every other digit is ruled out of {}",
                position.layout().at(cell)
            )
        },
    ))
}

fn single<const W: usize>(
    technique: Technique,

    home: Option<usize>,
    candidate: Candidate,
    reason: impl Fn(&Position<W>) -> String + 'static,
) -> Step<W> {
    Step::placing(technique, candidate, move |position| Telling {
        reason: reason(position),
        scope: home.map(Scope::House),
        pattern: vec![candidate],
        ..Telling::default()
    })
}

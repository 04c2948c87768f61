//! The rule of 45: houses have a known total, so the cells that their cages leave over do too.

use kletka_core::message::or_list;

use super::finding::{Finding, MOST_LEFT_OVER};
use super::sum::Origin;
use super::{Rest, Sum};
use crate::logic::{Candidate, Position, Step, Technique, words};

/// More fillings than this are not listed in a sentence.
const MOST_LISTED: usize = 6;

/// Innies or outies with up to `MOST` blanks, of one house or of `SEVERAL`.
pub fn one_sided<const W: usize, const MOST: usize, const SEVERAL: bool>(
    position: &Position<W>,
) -> Option<Step<W>> {
    search(position, MOST, |sum| match sum.origin {
        _ if (sum.houses.len() > 1) != SEVERAL => None,
        Origin::Innies => Some(Technique::Innies),
        Origin::Outies => Some(Technique::Outies),
        _ => None,
    })
}

/// Innies less outies, with up to `MOST` blanks.
pub fn difference<const W: usize, const MOST: usize>(position: &Position<W>) -> Option<Step<W>> {
    search(position, MOST, |sum| {
        (sum.origin == Origin::Difference).then_some(Technique::InniesAndOuties)
    })
}

fn search<const W: usize>(
    position: &Position<W>,

    most: usize,
    technique: impl Fn(&Sum<W>) -> Option<Technique>,
) -> Option<Step<W>> {
    let mut sums = position.layout().sums().iter().enumerate();
    sums.find_map(|(number, sum)| {
        let (technique, blanks) = (technique(sum)?, sum.cells & position.blanks());
        if !(1..=most).contains(&blanks.size()) {
            return None;
        }
        let finding = if let Some(cell) = blanks.single() {
            let value = sum.left(position)?.unsigned_abs() as usize;
            let digit = position.marks(cell).find(|digit| digit + 1 == value)?;
            Finding::placing(technique, number, Candidate { cell, digit })
        } else {
            Finding::removing(technique, number, position.misfits(number).into_iter())?
        };
        Some(finding.because(move |position, sum| reason(position, sum, number)))
    })
}

fn reason<const W: usize>(position: &Position<W>, sum: &Sum<W>, number: usize) -> String {
    let (layout, total) = (position.layout(), sum.total.unwrap_or_default());
    let whole = sum.whole(layout);
    let innies = words::cells(layout, sum.cells - sum.minus);
    let cover = match sum.origin {
        Origin::Innies => say!("Cages worth {} cover them all but {innies}", whole - total),
        Origin::Outies => say!(
            "Cages worth {} cover them all, and also {}",
            whole + total,
            words::cells(layout, sum.cells)
        ),
        _ => say!(
            "Cages worth {} cover them all but {innies}, and also {}",
            whole - total,
            words::cells(layout, sum.minus)
        ),
    };
    let mut reason = say!(
        "The cells of {} add up to {whole}. {cover}",
        sum.name(layout)
    );
    let (blanks, rest) = (sum.cells & position.blanks(), Rest::of(position, number));
    if sum.cells.size() > 1 {
        reason = say!("{reason}. Hence {}", sum.demand(layout, sum.cells, total));
    }
    if blanks != sum.cells {
        let demand = sum.demand(layout, blanks, rest.left.unwrap_or_default());
        reason = say!("{reason}; with the digits already there, {demand}");
    }
    if blanks.size() > 1 {
        reason += &format!(", {}", ways(position, &rest));
    }
    reason
}

/// How the blanks can be filled: `which works only with 1 and 6, or 3 and 4, in that order`.
pub fn ways<const W: usize>(position: &Position<W>, rest: &Rest) -> String {
    let fillings = match rest.cells().len() {
        ..=MOST_LEFT_OVER => rest.fillings(|cell| position.marks(cell), MOST_LISTED + 1),
        _ => Vec::new(),
    };
    if !(1..=MOST_LISTED).contains(&fillings.len()) {
        return say!("and with some of their candidates the other cells cannot make that up");
    }
    let named = fillings.iter().map(|filling| {
        let digits = filling
            .iter()
            .map(|&it| words::digit(it.into()).to_string());
        format!("({})", Vec::from_iter(digits).join(", "))
    });
    say!("which in reading order can only be {}", or_list(named))
}

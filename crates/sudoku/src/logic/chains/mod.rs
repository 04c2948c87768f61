//! Chains: everything from 6.5 up, ending in nested chains that can crack any position.
//!
//! `plain` finds a single line of weak and strong links. For the rest, a `trace` follows each
//! assumption with some [`Power`], `forcing` compares the traces for contradictions and common
//! outcomes, and `retrace` walks back to weigh the argument and to write it down as a `proof`.

mod closure;
mod forcing;
mod net;
mod patterns;
mod plain;
mod proof;
mod retrace;
mod tell;
#[cfg(test)]
mod tests;
mod trace;

use kletka_core::{Budget, Stopped};

use self::forcing::{Search, Verdict};
pub use self::net::Net;
use self::net::{Live, Unit};
use self::proof::Shape;
use self::trace::{Power, Scratch, Trace};
use super::{Position, Rating, Step, Technique, killer};

/// The easiest plain chain or cycle.
pub fn plain<const W: usize>(position: &Position<W>) -> Option<Step<W>> {
    let net = position.layout().net();
    let mut found = plain::find(position, net, &position.live())?;
    let (place, rating) = (found.place, found.rating());
    let remove = std::mem::take(&mut found.remove);
    let mut step = Step::removing(found.technique(), remove, move |position| {
        let net = position.layout().net();
        tell::tell(position.layout(), &found.proof(net, &position.live()))
    });
    step.place = place;
    Some(step.rated(rating))
}

/// The easiest forcing chains of the least power that has any, unless they rate above `ceiling`.
///
/// The position must have no singles. With no ceiling, any that has one solution gives a step.
pub fn forcing<const W: usize>(
    position: &Position<W>,
    ceiling: Rating,
    budget: &mut Budget,
) -> Result<Option<Step<W>>, Stopped> {
    if ceiling < base_rating(Power::OneDigit) {
        return Ok(None);
    }
    let flat = [
        Power::OneDigit,
        Power::Plain,
        Power::Dynamic,
        Power::Patterns,
    ];
    let nested = [Power::InnerChain, Power::InnerChains];
    // Each second depth allows one more assumption within an assumption.
    let depths = 0..(2 * position.blanks().size()).min(usize::from(u8::MAX)) as u8;
    let powers = flat
        .into_iter()
        .chain(nested)
        .chain(depths.map(Power::Nested));
    let powers = powers.take_while(|&power| base_rating(power) <= ceiling);
    Ok(first_of(position, powers, budget)?.filter(|step| step.rating <= ceiling))
}

fn first_of<const W: usize>(
    position: &Position<W>,
    powers: impl IntoIterator<Item = Power>,
    budget: &mut Budget,
) -> Result<Option<Step<W>>, Stopped> {
    let net = position.layout().net();
    let start = &position.live()[..];
    let mut scratch = Scratch::new(net, budget);
    scratch.rests = killer::rests(position);
    let mut search = Search::new(&mut scratch, start);
    for power in powers {
        search.aim(power);
        match power {
            Power::Plain => try_plain_units(&mut search, net, start)?,
            _ => try_everything(&mut search, net, start, power)?,
        }
        if let Some(verdict) = search.verdict()? {
            return Ok(Some(step(net, power, verdict)));
        }
    }
    Ok(None)
}

fn try_plain_units(search: &mut Search, net: &Net, start: &Live) -> Result<(), Stopped> {
    for unit in search.telling_units() {
        // The scale starts these chains only from a cell of three candidates or more.
        let first = net
            .alive(start, unit)
            .next()
            .map(|id| net.candidate(id).cell);
        if first.is_some_and(|cell| start[cell].size() > 2) {
            search.try_unit(unit)?;
        }
    }
    Ok(())
}

fn try_everything(
    search: &mut Search,
    net: &Net,
    start: &Live,
    power: Power,
) -> Result<(), Stopped> {
    let mut apart = Trace::default();
    for id in net.undecided(start) {
        if power == Power::OneDigit {
            search.try_alone(&mut apart, id, true)?;
        } else {
            search.try_true(id)?;
        }
        let seats = net.seats(id);
        if power >= Power::Patterns || seats.iter().any(|&seat| net.partner(start, seat).is_some())
        {
            search.try_alone(&mut apart, id, false)?;
            if power != Power::OneDigit && start[usize::from(seats[0].unit)].size() > 2 {
                search.try_either_way(&mut apart, id)?;
            }
        }
    }
    if power != Power::OneDigit {
        (0..start.len() as Unit).try_for_each(|unit| search.try_unit(unit))?;
    }
    Ok(())
}

fn base_rating(power: Power) -> Rating {
    let nested = Technique::NestedChains.least();
    match power {
        Power::OneDigit => Technique::Nishio.least(),
        Power::Plain => Technique::CellForcingChains.least(),
        Power::Dynamic => Technique::DynamicChains.least(),
        Power::Patterns => Technique::DynamicChainsPlus.least(),
        Power::InnerChain => nested,
        Power::InnerChains => Rating(nested.0 + 5),
        Power::Nested(_) => Rating(nested.0 + 10),
    }
}

fn step<const W: usize>(net: &Net, power: Power, verdict: Verdict) -> Step<W> {
    let Verdict { id, holds, proof } = verdict;
    let technique = match (power, proof.shape) {
        (Power::OneDigit, _) => Technique::Nishio,
        (Power::Plain, Shape::EveryMember(unit)) if net.is_cell(unit) => {
            Technique::CellForcingChains
        }
        (Power::Plain, _) => Technique::RegionForcingChains,
        (Power::Dynamic, _) => Technique::DynamicChains,
        (Power::Patterns, _) => Technique::DynamicChainsPlus,
        _ => Technique::NestedChains,
    };
    let rating = proof::rating(base_rating(power), proof.complexity);
    let tell = move |position: &Position<W>| tell::tell(position.layout(), &proof);
    match holds {
        true => Step::placing(technique, net.candidate(id), tell).rated(rating),
        false => Step::removing(technique, [net.candidate(id)], tell).rated(rating),
    }
}

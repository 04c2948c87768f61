//! Game IDs of Boats, such as `6x6f3dn,3,2,1:3,1,2,-,1,2,1,3,0,2,3,1,bTyC`.
//!
//! Before the colon are the size, the longest ship, the difficulty and, optionally, how many ships
//! there are of each length from 1 up. After it come the columns' tallies, the rows', and the grid.

use kletka_core::Cell;
use kletka_core::read::text::quote;

use crate::bimaru::{Hint, Puzzle};
use crate::{Fleet, MAX_SIDE, Size};

/// The game ID in a word, which may be the address of a page that plays it.
pub fn find(word: &str) -> Option<&str> {
    let id = word.split_once("boats.html#").map_or(word, |(_, id)| id);
    let (width, rest) = number(id)?;
    let (_, rest) = number(rest.strip_prefix('x')?)?;
    let has_body = rest.contains([':', '#', '%']) && !rest.ends_with(':');
    (width > 0 && (rest.strip_prefix('f').and_then(number).is_some() || has_body)).then_some(id)
}

fn number(text: &str) -> Option<(usize, &str)> {
    let end = text
        .find(|c: char| !c.is_ascii_digit())
        .unwrap_or(text.len());
    (end > 0).then(|| (text[..end].parse().unwrap_or(usize::MAX), &text[end..]))
}

/// The size and the fleet.
fn parameters(text: &str) -> Option<(usize, usize, Fleet)> {
    let mut fields = text.split(',');
    let (width, rest) = number(fields.next()?)?;
    let (height, rest) = number(rest.strip_prefix('x')?)?;
    let (longest, rest) = number(rest.strip_prefix('f')?)?;
    let difficulty = rest.strip_suffix('S').unwrap_or(rest);
    let counts: Option<Vec<usize>> = fields.map(|count| count.parse().ok()).collect();
    let mut counts = counts?;
    if longest > MAX_SIDE
        || counts.len() > longest
        || !["", "de", "dn", "dt", "dh"].contains(&difficulty)
    {
        return None;
    }
    if counts.is_empty() {
        counts.extend((1..=longest).rev());
    }
    // One ship past the limit is enough to have the fleet refused.
    let ships = (1..)
        .zip(counts)
        .flat_map(|(length, count)| std::iter::repeat_n(length, count));
    Some((width, height, Fleet::new(ships.take(Puzzle::MAX_SHIPS + 1))))
}

pub fn read(id: &str) -> Result<Puzzle, String> {
    let (head, body) = id.split_once(':').ok_or(phrase!(
        "this Boats ID has no `:` and so no puzzle; copy the game ID, not the random seed"
    ))?;
    let (width, height, fleet) = parameters(head).ok_or_else(|| {
        say!(
            "{} is not a size and fleet of Boats, such as `10x10f4`",
            quote(head)
        )
    })?;
    Size::new(width, height).map_err(|error| error.to_string())?;
    let mut fields = body.splitn(width + height + 1, ',');
    let mut tally = |_| match fields.next() {
        Some("-") => Ok(None),
        field => field
            .and_then(|field| field.parse().ok())
            .map(Some)
            .ok_or_else(|| {
                say!(
                    "a {width}x{height} Boats ID needs {} tallies, each a number or `-`",
                    width + height
                )
            }),
    };
    let columns = (0..width).map(&mut tally).collect::<Result<_, _>>()?;
    let rows = (0..height).map(&mut tally).collect::<Result<_, _>>()?;
    let mut puzzle = Puzzle::new(fleet, rows, columns).map_err(|error| error.to_string())?;
    let mut index = 0;
    for c in fields
        .next()
        .unwrap_or_default()
        .trim_end_matches(',')
        .chars()
    {
        let (cells, hint) = match c {
            'a'..='z' => (c as usize - 'a' as usize + 1, None),
            'W' => (1, Some(Hint::Water)),
            'S' => (1, Some(Hint::Single)),
            'L' => (1, Some(Hint::Left)),
            'R' => (1, Some(Hint::Right)),
            'T' => (1, Some(Hint::Top)),
            'B' => (1, Some(Hint::Bottom)),
            'C' => (1, Some(Hint::Middle)),
            'V' => (1, Some(Hint::Ship)),
            _ => {
                return Err(say!(
                    "{} means nothing in the grid of a Boats ID",
                    quote(&c.to_string())
                ));
            }
        };
        if index + cells > width * height {
            return Err(say!("this Boats ID has more cells than {width}x{height}"));
        }
        puzzle.set_hint(Cell::at(index, width), hint);
        index += cells;
    }
    Ok(puzzle)
}

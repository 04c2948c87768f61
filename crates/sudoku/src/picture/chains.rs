//! The links of chains, as arrows between candidates.

use kletka_draw::{Ink, Path, Pen, Point, Scene};

use super::place::{Keypad, distance, halfway, towards};
use crate::verbs::explain::step::{Candidate, Chain, Link};

/// With more arrows than this, they are drawn finer.
const CROWD: usize = 30;

/// What the marks of these chains mean.
pub fn key(chains: &[Chain]) -> String {
    let mut key = say!(
        "In a disc: true. In a ring: false. Struck through: removed.\n\
         Solid arrow: strong link. Dashed arrow: weak link."
    );
    if links(chains).any(|link| is_both(chains, link.candidate)) {
        key = say!("{key}\nA disc in a ring is true in one link and false in another.");
    }
    if links(chains).any(|link| !link.chains.is_empty()) {
        key = say!("{key}\nA grey line stands for an inner chain, which is not drawn.");
    }
    key
}

pub fn links(chains: &[Chain]) -> impl Iterator<Item = &Link> {
    chains.iter().flat_map(|chain| &chain.links)
}

/// Whether one link says that a candidate holds, and another that it does not.
pub fn is_both(chains: &[Chain], candidate: Candidate) -> bool {
    let says = |holds| links(chains).any(|it| it.candidate == candidate && it.holds == holds);
    says(true) && says(false)
}

/// A link is strong if it leads from a candidate that is false, and weak if from one that is true.
pub fn arrows(scene: &mut Scene, chains: &[Chain], keypad: Keypad, side: usize) {
    let at = |link: &Link| keypad.at(link.candidate.index(side), link.candidate.digit);
    let (mut strong, mut weak, mut heads) = (Path::new(), Path::new(), Path::new());
    let (mut inner, mut drawn) = (Path::new(), Vec::new());
    for chain in chains {
        for link in &chain.links {
            for cause in link.from.iter().map(|number| &chain.links[number - 1]) {
                let (from, to) = (at(cause), at(link));
                if from == to || drawn.contains(&(from, to, cause.holds)) {
                    continue;
                }
                drawn.push((from, to, cause.holds));
                let handles @ [out, back] = handles(from, to, side as f32);
                let rim = 1.1 * keypad.radius();
                let (start, tip) = (towards(from, out, rim), towards(to, back, rim));
                if !link.chains.is_empty() {
                    inner = inner.curve(start, handles, tip);
                    continue;
                }
                match cause.holds {
                    true => weak = weak.curve(start, handles, tip),
                    false => strong = strong.curve(start, handles, tip),
                }
                heads = heads.arrowhead(back, tip, (0.2 * distance(from, to)).clamp(0.08, 0.13));
            }
        }
    }
    let width = if drawn.len() > CROWD { 0.016 } else { 0.028 };
    let pen = Pen::new(Ink::Chain, width).round();
    scene.stroke(inner, Pen::new(Ink::Mark, 0.016));
    scene.stroke(strong, pen);
    scene.stroke(weak, pen.dashed(0.07, 0.075));
    scene.stroke(heads, pen);
}

/// An arrow swerves, to keep off the candidates in line with it, and so as to stay on the grid.
/// Between candidates that touch, it loops.
fn handles(from: Point, to: Point, side: f32) -> [Point; 2] {
    let (length, (x, y)) = (distance(from, to), halfway(from, to));
    let (swerve, along) = match length {
        ..0.5 => (0.4, -0.08),
        _ => ((0.18 + 0.05 * length).min(0.45), length / 4.0),
    };
    let part = swerve / length;
    let (across, down) = ((to.1 - from.1) * part, (from.0 - to.0) * part);
    let is_on_grid = [x + across, y + down]
        .iter()
        .all(|it| (0.0..side).contains(it));
    let way = if is_on_grid { 1.0 } else { -1.0 };
    [towards(from, to, along), towards(to, from, along)]
        .map(|(x, y)| (x + way * across, y + way * down))
}

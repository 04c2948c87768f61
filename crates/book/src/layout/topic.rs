//! What sort of puzzles a chapter has: their name, their rules, and the room that they need.

use kletka_sudoku::variant::Boxes;

use super::words::Words;
use super::{Chapter, Entry};

/// The levels of every kind, from the easiest.
pub const LEVELS: [&str; 4] = ["easy", "medium", "hard", "diabolical"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Classic,
    Diagonal,
    Jigsaw,
    Windoku,
    Killer,
    /// Any other rules, or a mix.
    Variant,
    Bimaru,
    Magic,
    Pentamagic,
}

/// Chapters with the same topic share one page of rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topic {
    pub sort: Sort,
    /// The side of its Sudoku, if they all have the same.
    pub side: Option<usize>,
    /// Their further rules, as the words name them.
    pub rules: Vec<&'static str>,
}

impl Topic {
    pub fn of(chapter: &Chapter) -> Self {
        let mut entries = chapter.puzzles.iter().map(|puzzle| &puzzle.entry);
        let first = entries.next().expect("no chapter is empty");
        let (mut rules, mut side, mut is_mixed) = (rules_of(first), Some(first.size().0), false);
        for entry in entries {
            let own = rules_of(entry);
            is_mixed |= own != rules;
            side = side.filter(|&side| side == entry.size().0);
            for rule in own {
                if !rules.contains(&rule) {
                    rules.push(rule);
                }
            }
        }
        let sort = match (first, &rules[..]) {
            (Entry::Bimaru { .. }, _) => Sort::Bimaru,
            (Entry::Magic { .. }, _) => Sort::Magic,
            (Entry::Pentamagic { .. }, _) => Sort::Pentamagic,
            _ if is_mixed => Sort::Variant,
            (_, []) => Sort::Classic,
            (_, ["diagonal"]) => Sort::Diagonal,
            (_, ["jigsaw"]) => Sort::Jigsaw,
            (_, ["windoku"]) => Sort::Windoku,
            (_, ["cage"]) => Sort::Killer,
            _ => Sort::Variant,
        };
        let side = side.filter(|_| matches!(first, Entry::Sudoku { .. }));
        Self { sort, side, rules }
    }

    pub fn name(&self, words: &Words) -> String {
        let name = (words.sort)(self.sort);
        match self.side {
            None | Some(9) => name.into(),
            Some(side) => format!("{name} {side}×{side}"),
        }
    }

    /// A chapter's own title, or else the name with the level or size that all its puzzles have.
    pub fn title(&self, chapter: &Chapter, words: &Words) -> String {
        let (first, name) = (&chapter.puzzles[0], self.name(words));
        let (columns, rows) = first.entry.size();
        let level = first
            .level
            .filter(|_| chapter.puzzles.iter().all(|it| it.level == first.level));
        let is_one_size = chapter
            .puzzles
            .iter()
            .all(|it| it.entry.size() == (columns, rows));
        let name = match self.sort {
            Sort::Bimaru if (columns, rows) == (10, 10) => name,
            Sort::Bimaru | Sort::Magic if is_one_size => format!("{name} {columns}×{rows}"),
            _ => name,
        };
        match (&chapter.title, level.and_then(rank)) {
            (Some(own), _) => own.clone(),
            (None, Some(rank)) => format!("{name}: {}", words.levels[rank].to_lowercase()),
            (None, None) => name,
        }
    }

    /// Its rules, a paragraph to each.
    pub fn rules_in_words(&self, words: &Words) -> Vec<String> {
        let further = self.rules.iter().map(|&rule| {
            let (name, meaning) = (words.rule)(rule);
            match self.sort {
                Sort::Variant => format!("{name}. {meaning}"),
                _ => meaning.into(),
            }
        });
        [(words.basics)(self.sort, self.side)]
            .into_iter()
            .chain(further)
            .collect()
    }

    /// What a solver must know of one puzzle that its picture does not show.
    pub fn note(&self, entry: &Entry, words: &Words) -> String {
        match self.sort {
            Sort::Magic => {
                let order = entry.size().0;
                (words.numbers_and_sum)(order * order, order * (order * order + 1) / 2)
            }
            Sort::Variant => {
                let name = |rule| (words.rule)(rule).0;
                Vec::from_iter(rules_of(entry).into_iter().map(name)).join(" · ")
            }
            _ => String::new(),
        }
    }

    /// The side of a cell that is comfortable to write in, and the least that can be read as an answer.
    pub fn cells_wanted(&self) -> (f32, f32) {
        match self.sort {
            Sort::Variant if self.side.is_some_and(|side| side < 9) => (48.0, 18.0),
            Sort::Killer | Sort::Variant => (30.0, 14.0),
            Sort::Bimaru => (17.0, 9.0),
            Sort::Magic => (38.0, 17.0),
            Sort::Pentamagic => (22.0, 16.0),
            _ if self.side.is_some_and(|side| side < 9) => (32.0, 13.0),
            _ => (22.5, 10.5),
        }
    }
}

pub fn rank(level: &str) -> Option<usize> {
    LEVELS.iter().position(|&name| name == level)
}

/// The names of a Sudoku's further rules, each once, and of its boxes if they are not rectangles.
fn rules_of(entry: &Entry) -> Vec<&'static str> {
    let Entry::Sudoku { puzzle, .. } = entry else {
        return Vec::new();
    };
    let boxes = puzzle.0.variant().and_then(|variant| match variant.boxes {
        Boxes::None => Some("no-boxes"),
        Boxes::Jigsaw(_) => Some("jigsaw"),
        Boxes::Regular { .. } => None,
    });
    boxes
        .into_iter()
        .chain(kletka_sudoku::picture::rule_names(puzzle))
        .collect()
}

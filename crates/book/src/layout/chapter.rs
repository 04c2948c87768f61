//! Puzzles of one kind, in the order of printing.

use kletka_core::Level;
use kletka_core::book::{Entry, Proved, Topic};
use kletka_core::message::Phrase;
use kletka_draw::Scene;

const LEVELS: [Phrase; Level::ALL.len()] = [
    Phrase("Easy"),
    Phrase("Medium"),
    Phrase("Hard"),
    Phrase("Diabolical"),
];

pub fn level_name(level: Level) -> &'static str {
    LEVELS[level as usize].text()
}

pub struct Chapter {
    pub own_title: Option<String>,
    pub topic: Topic,
    /// The topic's example, solved.
    pub example: Box<dyn Entry>,
    /// At least one.
    pub puzzles: Vec<Proved>,
}

impl Chapter {
    /// Its own title, or else the topic's name with the size and level that all its puzzles have.
    pub fn title(&self) -> String {
        let Topic { name, .. } = &self.topic;
        let name = match self.topic.size_in_title {
            Some((columns, rows)) => format!("{name} {columns}×{rows}"),
            None => name.clone(),
        };
        let is_common = |&level: &Level| self.puzzles.iter().all(|it| it.level == Some(level));
        match (&self.own_title, self.puzzles[0].level.filter(is_common)) {
            (Some(own), _) => own.clone(),
            (None, Some(level)) => format!("{name}: {}", level_name(level).to_lowercase()),
            (None, None) => name,
        }
    }

    /// Whether one page of rules serves both.
    pub fn shares_rules_with(&self, other: &Self) -> bool {
        (&self.topic.name, &self.topic.rules) == (&other.topic.name, &other.topic.rules)
    }

    /// An empty scene as large as the pictures of its largest puzzles, going by a sample of those.
    pub fn extent(&self, picture: fn(&dyn Entry) -> Scene) -> Scene {
        const SAMPLE: usize = 24;
        let size = self.largest();
        let entries = self.puzzles.iter().map(|puzzle| &*puzzle.entry);
        let scenes = entries
            .filter(|entry| entry.size() == size)
            .take(SAMPLE)
            .map(picture);
        scenes.fold(Scene::new(0.0, 0.0), |a, b| {
            Scene::new(a.width.max(b.width), a.height.max(b.height))
        })
    }

    /// The size of its largest grid.
    pub fn largest(&self) -> (usize, usize) {
        let sizes = self.puzzles.iter().map(|puzzle| puzzle.entry.size());
        sizes.max().expect("no chapter is empty")
    }
}

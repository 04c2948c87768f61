//! `generate`: fleets drawn exactly uniformly.

use std::collections::HashMap;
use std::fmt;

use super::rule_options::RuleOptions;
use kletka_core::batch::{Form, Report, Text};
use kletka_core::generate::{Candidate, Generator, Key};
use kletka_core::options::Bytes;
use kletka_core::spec::{Reads, Setup, VerbSpec};
use kletka_core::work::Work;
use kletka_core::{Budget, Error, Settings, Status};
use serde::{Deserialize, Serialize};

use crate::engine::count::{Dealer, Failure};
use crate::puzzle::board::Board;
use crate::puzzle::position::means;
use crate::puzzle::rules::Rules;
use crate::text::print;
use crate::{Board as Cells, Ship, cell_name, picture};

kletka_core::options! {
    /// What fleets to draw.
    #[derive(Default, Eq)]
    pub struct GenerateOptions {
        /// Draw among the fleets with exactly this score. The best under Russian rules is 9.
        pub points: Option<usize> => value("N"),
        /// The memory that the tables may take, in bytes. The command also takes 500MB or 8GiB. By
        /// default 2 GiB.
        pub memory: Option<u64> as Bytes => value("SIZE").group("Work"),
    }
}

/// A random fleet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GenerateReport {
    /// [`Status::Ok`].
    pub status: Status,
    /// The fleet.
    pub puzzle: Board,
    /// The fleet again, as it is its own solution.
    pub solution: Board,
    /// Its ships, such as `A1-A4`, from the longest down. The grid may not show where ships meet.
    pub ships: Vec<String>,
    /// Its empty rows plus its empty columns.
    pub points: usize,
    /// The seed of the series.
    pub seed: u64,
    /// Which of that seed's candidates it is, from 0.
    pub index: u64,
}

/// Draws fleets, each as likely as any other and independent of the last, so that one may recur.
///
/// ```
/// let (rules, settings) = (kletka::battleship::Rules::hasbro(), Default::default());
/// let maker = kletka::battleship::PuzzleMaker::new(&rules, &Default::default(), &settings)?;
/// let made = maker.iter(None, &settings)?.next().unwrap()?;
/// assert_eq!(made.puzzle.check(&rules, &settings).points, Some(made.points));
/// # Ok::<(), kletka::Error>(())
/// ```
pub struct PuzzleMaker {
    rules: crate::Rules,
    /// `None` if time ran out while its tables were made.
    dealer: Option<Dealer>,
    is_timed: bool,
}

impl fmt::Debug for PuzzleMaker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PuzzleMaker")
            .field("rules", &self.rules)
            .finish_non_exhaustive()
    }
}

impl PuzzleMaker {
    /// Makes any tables that the draws need. Fails if they show that no fleet is as wanted. If the
    /// timeout passes first, every series gives up at once.
    pub fn new(
        rules: &Rules,
        options: &GenerateOptions,
        settings: &Settings,
    ) -> Result<Self, Error> {
        let (rules, means) = (rules.in_full(), means(options.memory));
        let timer = Work::alone(settings).timer();
        let dealer = match timer.run(|budget| Dealer::new(&rules, options.points, means, budget)) {
            Ok(dealer) => Some(dealer),
            Err(Failure::Stopped) => None,
            Err(failure) => return Err(Error::new(failure)),
        };
        if dealer.as_ref().is_some_and(Dealer::is_empty) {
            return Err(Error::new(match options.points {
                Some(points) => say!(
                    "no fleet scores {points} under these rules; `count --by points` lists the scores"
                ),
                None => say!("the fleet does not fit the board"),
            }));
        }
        Ok(Self {
            rules,
            dealer,
            is_timed: settings.timeout.is_some(),
        })
    }
}

kletka_core::puzzle_maker_methods!();

impl GenerateReport {
    /// The ships that it names.
    fn placed(&self) -> Option<Vec<Ship>> {
        let board = self.puzzle.0.board();
        let cells = board.size().cells().filter(|&cell| board.is_ship(cell));
        let cells: HashMap<_, _> = cells.map(|cell| (cell_name(cell), cell)).collect();
        let ship = |name: &String| {
            let (bow, stern) = name.split_once('-').unwrap_or((name, name));
            let (bow, stern) = (*cells.get(bow)?, *cells.get(stern)?);
            Some(Ship { bow, stern })
        };
        self.ships.iter().map(ship).collect()
    }
}

impl Report for GenerateReport {
    fn status(&self) -> Status {
        self.status
    }

    fn text(&self, text: &mut Text) {
        let board = self.puzzle.0.board();
        match text.form {
            Form::Drawn => print::draw(text, board, &[]),
            Form::Line => text.line(board),
            form if form.is_picture() => {
                text.picture(picture::board(board, self.placed().as_deref(), &[]))
            }
            _ => text.line(board.to_string().replace('/', "\n")),
        }
    }
}

impl Generator for PuzzleMaker {
    type Report = GenerateReport;

    const MORE_FORMS: &[Form] = Form::GRID_OR_PICTURE;

    /// A round has the time of all its candidates, and one hopeless deal would take it all.
    fn round(&self) -> u64 {
        if self.is_timed { 1 } else { 16 }
    }

    fn is_out_of_time(&self) -> bool {
        self.dealer.is_none()
    }

    /// Each deal makes a great many tries of its own.
    fn patience(&self) -> u64 {
        20
    }

    fn make(&self, candidate: Candidate, _: &mut Budget) -> Option<GenerateReport> {
        let mut ships = self.dealer.as_ref()?.deal(&mut candidate.stream())?;
        ships.sort_by_key(|ship| (usize::MAX - ship.length(), ship.bow));
        let cells = Cells::from_ships(self.rules.size, &ships);
        let points = cells.empty_rows() + cells.empty_columns();
        let board = Board(cells.into());
        Some(GenerateReport {
            status: Status::Ok,
            puzzle: board.clone(),
            solution: board,
            ships: ships.iter().map(Ship::to_string).collect(),
            points,
            seed: candidate.seed,
            index: candidate.index,
        })
    }

    fn key(&self, _: &GenerateReport) -> Option<Key> {
        None
    }
}

pub(crate) fn spec() -> VerbSpec {
    let job = |((options, series), rules): ((_, _), RuleOptions), setup: Setup| {
        Ok(PuzzleMaker::new(&rules.rules()?, &options, setup.settings)?.job(series))
    };
    VerbSpec::with_setup("generate", Reads::Nothing, job)
        .help(
            "Draw fleets, each exactly as likely as any other",
            "-n 3 --seed 1",
        )
        .prints(PuzzleMaker::MORE_FORMS)
}

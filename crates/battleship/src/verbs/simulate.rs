//! `simulate`: how many shots a strength needs against uniformly random fleets.

use std::ops::ControlFlow;

use super::rule_options::RuleOptions;
use kletka_core::batch::{Job, Report, Single, SinglePrinter, Text, Watcher};
use kletka_core::generate::fresh_seed;
use kletka_core::report::OUT_OF_TIME;
use kletka_core::spec::{Reads, Setup, VerbSpec};
use kletka_core::work::{Pulse, Timer, Work};
use kletka_core::{Budget, Error, Settings, Status, Stopped, seed};
use serde::{Deserialize, Serialize};
use std::num::NonZeroU64;

use super::jobs::Jobs;
use crate::Ship;
use crate::engine::count::{Dealer, Failure};
use crate::engine::player::{Party, Player, Score, Strength, Target};
use crate::puzzle::position::means;
use crate::puzzle::rules::Rules;

/// The ships of the games that are held at once, which bounds the memory.
const SHIPS_PER_ROUND: usize = 1 << 17;
/// One thread plays a party of no more games than this to its end.
const SMALL_PARTY: usize = 4;

kletka_core::options! {
    /// What to simulate.
    #[derive(Eq)]
    pub struct SimulateOptions {
        /// How many fleets to sink, in all shards together. By default 100.
        pub games: u64 as NonZeroU64 => value("N"),
        /// Who fires. By default hard.
        pub strength: Strength,
        /// Play the same games each time; every strength then meets the same fleets. By default a
        /// fresh seed, which JSON reports.
        pub seed: Option<u64> => value("S"),
    }
}

impl Default for SimulateOptions {
    fn default() -> Self {
        Self {
            games: 100,
            strength: Strength::default(),
            seed: None,
        }
    }
}

/// How long some games took.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SimulateReport {
    /// [`Status::Ok`], or [`Status::Stopped`], after which no game counts.
    pub status: Status,
    /// How many games were played.
    pub games: u64,
    /// The mean number of shots that sank a fleet. It takes one game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean: Option<f64>,
    /// The standard error of that mean. It takes two.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub standard_error: Option<f64>,
    /// Who fired.
    pub strength: Strength,
    /// The seed that plays these games again.
    pub seed: u64,
    /// Why it stopped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

impl Report for SimulateReport {
    fn status(&self) -> Status {
        self.status
    }

    fn text(&self, text: &mut Text) {
        let games = self.games;
        match (self.mean, self.standard_error) {
            (Some(mean), Some(error)) => {
                text.line(say!("{mean:.2} ± {error:.2} shots in {games} games"));
            }
            (Some(mean), None) => text.line(say!("{mean} shots in 1 game")),
            (None, _) => text.line(phrase!("0 games")),
        }
    }
}

/// Sums of whole numbers, which are the same in any order.
#[derive(Default)]
struct Tally {
    games: u128,
    shots: u128,
    squares: u128,
}

impl Tally {
    fn add(&mut self, Score { shots, .. }: Score) {
        self.games += 1;
        self.shots += shots as u128;
        self.squares += (shots as u128).pow(2);
    }

    fn mean(&self) -> Option<f64> {
        (self.games > 0).then(|| self.shots as f64 / self.games as f64)
    }

    fn standard_error(&self) -> Option<f64> {
        let (spread, games) = (
            self.games * self.squares - self.shots.pow(2),
            self.games as f64,
        );
        (self.games > 1).then(|| (spread as f64 / (games - 1.0)).sqrt() / games)
    }
}

enum Halt {
    Stopped,
    Refused(Error),
}

impl From<Failure> for Halt {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Stopped => Self::Stopped,
            _ => Self::Refused(Error::new(failure)),
        }
    }
}

struct Simulation {
    rules: crate::Rules,
    games: u64,
    strength: Strength,
    seed: u64,
}

impl Simulation {
    fn new(rules: &Rules, options: &SimulateOptions) -> Self {
        Self {
            rules: rules.in_full(),
            games: options.games,
            strength: options.strength,
            seed: options.seed.unwrap_or_else(fresh_seed),
        }
    }

    fn report(&self, settings: &Settings, watcher: &dyn Watcher) -> Result<SimulateReport, Error> {
        // The games that end first are the short ones, so a part of a run says nothing.
        let (status, tally) = match self.play(settings, watcher) {
            Ok(tally) => (Status::Ok, tally),
            Err(Halt::Stopped) => (Status::Stopped, Tally::default()),
            Err(Halt::Refused(error)) => return Err(error),
        };
        Ok(SimulateReport {
            status,
            games: tally.games as u64,
            mean: tally.mean(),
            standard_error: tally.standard_error(),
            strength: self.strength,
            seed: self.seed,
            reason: (status == Status::Stopped).then(|| OUT_OF_TIME.into()),
        })
    }

    fn play(&self, settings: &Settings, watcher: &dyn Watcher) -> Result<Tally, Halt> {
        let pulse = Pulse::new(watcher);
        let timer = Work {
            settings,
            pulse: Some(&pulse),
        }
        .timer();
        let dealer = timer.run(|budget| Dealer::new(&self.rules, None, means(None), budget))?;
        let numbers = (0..).map(|nth| settings.shard.item(nth));
        let share = self.games.div_ceil(settings.shard.parts());
        let mut numbers = numbers
            .take(share.try_into().unwrap_or(usize::MAX))
            .filter(|&game| game < self.games);
        let round = SHIPS_PER_ROUND / self.rules.fleet.lengths().len();
        let mut tally = Tally::default();
        loop {
            let games = timer.run(|budget| {
                let deal = |game| {
                    budget
                        .spend(self.rules.fleet.lengths().len() as u64)
                        .map_err(Failure::from)?;
                    let ships = deal(&dealer, &mut seed::stream(self.seed, game));
                    Ok((game, Target::new(ships.map_err(Halt::Refused)?)))
                };
                numbers
                    .by_ref()
                    .take(round)
                    .map(deal)
                    .collect::<Result<Vec<_>, Halt>>()
            })?;
            if games.is_empty() {
                return Ok(tally);
            }
            let mut parties = self.parties(games);
            while !parties.is_empty() {
                parties = advance(&parties, &timer, |scores| {
                    scores.into_iter().for_each(|score| tally.add(score));
                    pulse.set_done(tally.games as u64, share);
                    pulse.beat();
                })?;
            }
        }
    }

    /// The weaker players owe much to luck, so each game has its own. They are cheap enough.
    fn parties(&self, games: Vec<(u64, Target)>) -> Vec<Party> {
        let party = |luck: u64, games| Party {
            player: Player::new(&self.rules, self.strength, luck, means(None)),
            games,
        };
        let luck = |game| seed::derive(self.seed, game);
        match self.strength {
            Strength::Hard => vec![party(!self.seed, games)],
            _ => Vec::from_iter(
                games
                    .into_iter()
                    .map(|game| party(luck(game.0), vec![game])),
            ),
        }
    }
}

/// Fires a shot in each large party and finishes each small one, on all threads.
fn advance(
    parties: &[Party],
    timer: &Timer,
    mut take: impl FnMut(Vec<Score>) + Send,
) -> Result<Vec<Party>, Failure> {
    let step = |party: Party, budget: &mut Budget| {
        let mut scores = Vec::new();
        let next = match party.games.len() {
            ..=SMALL_PARTY => party.finish(&mut scores, budget).map(|()| Vec::new()),
            _ => party.fire(&mut scores, budget),
        };
        next.map(|next| (scores, next))
    };
    let mut going_on = Ok(Vec::new());
    timer.spread(
        parties,
        |party, budget, found| {
            let _ = found(step(party.clone(), budget));
            Ok::<_, Stopped>(())
        },
        |stepped| match (stepped, &mut going_on) {
            (Ok((scores, next)), Ok(parties)) => {
                take(scores);
                parties.extend(next);
                ControlFlow::Continue(())
            }
            (stepped, _) => {
                going_on = stepped.and(Err(Failure::Stopped));
                ControlFlow::Break(())
            }
        },
    )?;
    going_on
}

pub(crate) fn deal(dealer: &Dealer, random: &mut seed::Stream) -> Result<Vec<Ship>, Error> {
    dealer.deal(random).ok_or_else(|| match dealer.is_empty() {
        true => Error::new(phrase!("the fleet does not fit the board")),
        false => Error::new(phrase!(
            "found no way to place the fleet; try a larger board or fewer ships"
        )),
    })
}

impl Single for Simulation {
    fn print(&self, printer: &mut SinglePrinter, settings: &Settings) -> std::io::Result<()> {
        match self.report(settings, printer.watcher()) {
            Ok(report) if report.status == Status::Ok => printer.print(&report),
            Ok(_) => printer.stopped(),
            Err(error) => printer.error(error.to_string()),
        }
        Ok(())
    }
}

impl Rules {
    /// Has the computer sink fleets that are drawn uniformly. Fails if none can be drawn.
    ///
    /// ```
    /// use kletka::battleship::{Rules, SimulateOptions};
    ///
    /// // The middle cell is certain, and then either end is as likely.
    /// let rules = Rules::new(3, 1, &[2], false)?;
    /// let report = rules.simulate(&SimulateOptions::default(), &Default::default())?;
    /// assert!(report.mean > Some(2.0) && report.mean < Some(3.0));
    /// # Ok::<(), kletka::Error>(())
    /// ```
    pub fn simulate(
        &self,
        options: &SimulateOptions,
        settings: &Settings,
    ) -> Result<SimulateReport, Error> {
        Simulation::new(self, options).report(settings, &())
    }
}

impl Jobs {
    /// [`Rules::simulate`] as a job that reads nothing. The shard splits the games.
    pub fn simulate(self, options: SimulateOptions) -> Job {
        Job::single(Simulation::new(&self.rules, &options))
    }
}

pub(crate) fn spec() -> VerbSpec {
    let job = |(options, rules): (_, RuleOptions), _: Setup| {
        let rules = rules.rules()?;
        Ok(Jobs { from: None, rules }.simulate(options))
    };
    VerbSpec::with_setup("simulate", Reads::Nothing, job).help(
        "Measure the shots that the computer needs against uniformly random fleets",
        "--games 20 --strength easy",
    )
}

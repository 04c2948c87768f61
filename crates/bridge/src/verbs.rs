//! From each kind's verbs to their jobs.

use kletka::batch::{Input, Job, Watcher};
use kletka::{Series, Settings, battleship, bimaru, magic, pentamagic, sudoku};

use crate::{Options, Refusal};

type Made = Result<Job, Refusal>;

fn series(options: &mut Options) -> Result<Series, Refusal> {
    options.some(&["n", "seed"])
}

fn unknown(kind: &str, verb: &str) -> Made {
    Err(format!("{kind} has no verb `{verb}`").into())
}

pub fn new_sudoku(
    mut options: Options,
    exclude: Vec<Input>,
    settings: &Settings,
    watcher: &dyn Watcher,
) -> Made {
    let series = series(&mut options)?;
    let mut maker = sudoku::PuzzleMaker::new(&options.rest()?)?;
    if !exclude.is_empty() {
        maker.exclude(exclude, settings, watcher)?;
    }
    Ok(maker.job(series))
}

pub fn sudoku(verb: &str, mut options: Options) -> Made {
    let jobs: sudoku::Jobs = options.some(&["from", "box", "ignore_unread_rules"])?;
    match verb {
        "check" => options.end().map(|()| jobs.check()),
        "solve" => Ok(jobs.solve(options.rest()?)),
        "count" => Ok(jobs.count(options.rest()?)),
        "list" => Ok(jobs.list(options.rest()?)),
        "rate" => options.end().map(|()| jobs.rate()),
        "explain" => options.end().map(|()| jobs.explain()),
        "hint" => Ok(jobs.hint(options.rest()?)),
        "minimize" => Ok(jobs.minimize(options.rest()?)),
        "canon" => Ok(jobs.canon(options.rest()?)),
        "shuffle" => Ok(jobs.shuffle(options.rest()?)),
        "convert" => options.end().map(|()| jobs.convert()),
        _ => unknown("sudoku", verb),
    }
}

pub fn magic(verb: &str, mut options: Options) -> Made {
    let jobs: magic::Jobs = options.some(&["from"])?;
    options.spell_out_numbers()?;
    match verb {
        "check" => options.end().map(|()| jobs.check()),
        "solve" => Ok(jobs.solve(options.rest()?)),
        "count" => Ok(jobs.count(options.rest()?)),
        "list" => Ok(jobs.list(options.rest()?)),
        "transform" => Ok(jobs.transform(options.rest()?)),
        "convert" => options.end().map(|()| jobs.convert()),
        "build" => Ok(jobs.build(options.need("order")?, options.rest()?)?),
        "generate" => {
            let (order, series) = (options.need("order")?, series(&mut options)?);
            let mut wanted: magic::GenerateOptions = options.rest()?;
            wanted.order = order;
            Ok(magic::PuzzleMaker::new(&wanted)?.job(series))
        }
        _ => unknown("magic", verb),
    }
}

pub fn pentamagic(verb: &str, mut options: Options) -> Made {
    let jobs = pentamagic::Jobs::default();
    match verb {
        "check" => options.end().map(|()| jobs.check()),
        "solve" => Ok(jobs.solve(options.rest()?)),
        "convert" => options.end().map(|()| jobs.convert()),
        "generate" => {
            let series = series(&mut options)?;
            Ok(pentamagic::PuzzleMaker::new(&options.rest()?)?.job(series))
        }
        _ => unknown("pentamagic", verb),
    }
}

pub fn battleship(verb: &str, mut options: Options, settings: &Settings) -> Made {
    let mut jobs: battleship::Jobs = options.some(&["from"])?;
    jobs.rules = options.rules()?;
    match verb {
        "check" => options.end().map(|()| jobs.check()),
        "count" => Ok(jobs.count(options.rest()?)),
        "odds" => Ok(jobs.odds(options.rest()?)),
        "simulate" => Ok(jobs.simulate(options.rest()?)),
        "convert" => match options.take("position")? {
            Some(true) => options.end().map(|()| jobs.convert_positions()),
            _ => options.end().map(|()| jobs.convert()),
        },
        "generate" => {
            let series = series(&mut options)?;
            Ok(battleship::PuzzleMaker::new(&jobs.rules, &options.rest()?, settings)?.job(series))
        }
        _ => unknown("battleship", verb),
    }
}

pub fn bimaru(verb: &str, mut options: Options) -> Made {
    let jobs: bimaru::Jobs = options.some(&["from"])?;
    match verb {
        "check" => options.end().map(|()| jobs.check()),
        "solve" => Ok(jobs.solve(options.rest()?)),
        "count" => Ok(jobs.count(options.rest()?)),
        "list" => Ok(jobs.list(options.rest()?)),
        "rate" => options.end().map(|()| jobs.rate()),
        "explain" => options.end().map(|()| jobs.explain()),
        "hint" => Ok(jobs.hint(options.rest()?)),
        "convert" => options.end().map(|()| jobs.convert()),
        "generate" => {
            let (series, size) = (series(&mut options)?, options.size()?);
            let mut wanted: bimaru::GenerateOptions = options.some(&["fleet", "level"])?;
            options.end()?;
            (wanted.width, wanted.height) = size.unwrap_or((wanted.width, wanted.height));
            Ok(bimaru::PuzzleMaker::new(&wanted)?.job(series))
        }
        _ => unknown("bimaru", verb),
    }
}

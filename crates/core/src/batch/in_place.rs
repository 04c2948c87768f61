//! A run whose output is to replace one of its inputs. It fails unless all of that input survives.
//!
//! There are three looks: at the job before it starts, at what each batch brought with it, and at each
//! result, through [`Printer::leave_out`](super::Printer::leave_out).

use std::io;

use super::{Error, Form, Input, Summary};
use crate::Shard;
use crate::read::{Batch, Whole};

/// What a verb gives for each record.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gives {
    /// Anything that can't stand in the record's place: a verdict, a count, a list, or nothing.
    Other,
    /// The puzzle again, or one made from it.
    Puzzle,
    /// Its solution.
    Solution,
}

/// The line of a loss that is not that of one record.
const NO_LINE: u64 = u64::MAX;

/// Something of a record that the output lacks.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Loss {
    pub line: u64,
    /// As in "its ID".
    pub what: &'static str,
}

pub(super) struct InPlace {
    /// Of the inputs that are to be replaced. Mostly there are none.
    names: Vec<String>,
    gives: Gives,
    form: Form,
}

impl InPlace {
    /// Fails if the job would lose an input whatever is in it.
    pub fn new(inputs: &[Input], gives: Gives, form: Form, shard: Shard) -> Result<Self, Error> {
        let replaced = inputs.iter().filter(|input| input.is_replaced);
        let names = Vec::from_iter(replaced.map(|input| input.name.clone()));
        match gives {
            _ if names.is_empty() => {}
            Gives::Other => {
                return Err(refusal(phrase!("these results would not keep its puzzles")));
            }
            _ if form.is_picture() => return Err(refusal(phrase!("a picture can't be read back"))),
            _ if shard != Shard::WHOLE => {
                return Err(refusal(phrase!("a shard is only part of it")));
            }
            _ => {}
        }
        Ok(Self { names, gives, form })
    }

    pub fn replaces(&self, file: &str) -> bool {
        self.names.iter().any(|name| name == file)
    }

    /// The first thing that came with these records and that no result will hold.
    pub fn first_loss<P, W: Whole<P>>(&self, batch: &Batch<P, W>) -> Option<Loss> {
        let origins = batch.origins();
        let plain = (0..batch.puzzles().len()).map(|at| (origins.line(at), origins.id(at)));
        let rare = batch.asides().iter().flat_map(|(_, aside)| aside);
        let records = plain.chain(rare.map(|record| (record.line, record.id.as_deref())));

        let id = records.filter_map(|(line, id)| id.and(Some(line))).min();
        // A rarer puzzle may hold its solution itself, so that is for the verb to tell.
        let solution = origins.solutions().next().map(|(at, _)| origins.line(at));
        let more = batch.leaves_out_data.then_some(NO_LINE);
        // The first line that has each thing, and whether the output keeps such things.
        let things = [
            (phrase!("its ID"), id, self.form.holds_id()),
            (
                phrase!("its solution"),
                solution,
                self.gives == Gives::Solution,
            ),
            (
                phrase!("the further fields beside its puzzles"),
                more,
                false,
            ),
        ];
        let lost = things.into_iter().filter(|&(_, _, is_kept)| !is_kept);
        lost.filter_map(|(what, line, _)| Some(Loss { line: line?, what }))
            .min()
    }

    /// The verdict on the finished run. Not even another input may put `error` into a collection.
    pub fn vet(&self, loss: Option<Loss>, summary: Summary) -> Result<(), Error> {
        match loss {
            Some(Loss { line, what }) if line != NO_LINE => {
                Err(refusal(&say!("line {line} would lose {what}")))
            }
            Some(Loss { what, .. }) => Err(refusal(&say!("it would lose {what}"))),
            None if self.names.is_empty() || summary.exit_code() == 0 => Ok(()),
            None => Err(refusal(phrase!("not every record gave a grid"))),
        }
    }
}

fn refusal(cause: &str) -> Error {
    let words = say!("it is also an input, and {cause}; write to another file");
    Error::Output(io::Error::other(words))
}

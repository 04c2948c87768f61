//! What a kind of puzzle and a verb supply to become a [`Job`](super::Job). Everything else
//! (inputs, errors, order, threads, shards, JSON, exit codes) is done for them.

use super::{Family, Form, Gives, Printer};
use crate::message::Phrase;
use crate::read::{Origins, Reader};
use crate::work::Work;

pub(super) type PuzzleOf<K> = <<K as Kind>::Reader as Reader>::Puzzle;
pub(super) type WholeOf<K> = <<K as Kind>::Reader as Reader>::Whole;

/// How a verb answers a puzzle that is not a plain one.
pub(super) type AnswerAside<W, V> = fn(&V, &W, &mut <V as Verb>::Scratch, &mut Printer);

/// How one kind of puzzle is read, with any options for that.
#[doc(hidden)]
pub trait Kind: Send + Sync + 'static {
    /// What turns lines and fields into its puzzles.
    type Reader: Reader<Puzzle: Send, Whole: Send> + Send;

    /// Why a verb for plain puzzles refuses any other.
    const NOT_PLAIN: Phrase = Phrase("this verb can't take such a puzzle");

    /// Which puzzles these are.
    fn family(&self) -> Family;

    /// A reader for one input. Shorthands apply only to an input that was `typed` as an argument.
    fn reader(&self, typed: bool) -> Self::Reader;

    /// Whether an argument that names no file is meant as a puzzle, even a damaged one.
    fn looks_typed(&self, argument: &str) -> bool;
}

/// Something done to each puzzle, with its options.
#[doc(hidden)]
pub trait Verb: Send + Sync + 'static {
    /// The plain puzzles that it answers.
    type Puzzle;

    /// What each thread keeps from batch to batch; `()` for most verbs.
    type Scratch: Default;

    /// The forms that it prints besides plain, drawn, line and JSON.
    const MORE_FORMS: &[Form] = &[];

    /// Whether it applies the shard to each search itself, and so is given every record.
    const SPLITS_SEARCH: bool = false;

    /// Whether one puzzle may take as long as thousands of others. Its batches then start small,
    /// and grow only until one [took long](Self::took_long).
    const IS_UNEVEN: bool = false;

    /// Whether the batch just answered held such a puzzle.
    fn took_long(&self, _scratch: &Self::Scratch) -> bool {
        false
    }

    /// What it gives for each record, which decides whether the results may replace their input.
    fn gives(&self) -> Gives {
        Gives::Other
    }

    /// Whether results in this form run to several lines, and so have an empty line between them.
    fn is_tall(&self, _form: Form) -> bool {
        false
    }

    /// The first line of [`Form::Csv`].
    fn csv_header(&self) -> &'static str {
        ""
    }

    /// Work that is faster on a whole batch at once, before its puzzles are answered one by one.
    fn prepare(&self, _puzzles: &[Self::Puzzle], _scratch: &mut Self::Scratch, _work: Work) {}

    /// After [`Self::prepare`], a look at the solutions that came with the batch's puzzles.
    fn compare(&self, _origins: &Origins, _scratch: &mut Self::Scratch) {}

    /// A short path for the commonest case: may write the plain lines of the first of `puzzles`, as
    /// many as are a yes, and returns how many. The first is number `start` of its batch.
    fn answer_plainly(
        &self,
        _puzzles: &[Self::Puzzle],
        _start: usize,
        _scratch: &Self::Scratch,
        _out: &mut Vec<u8>,
    ) -> usize {
        0
    }

    /// Prints the result for one puzzle, which is number [`Printer::index`] of its batch.
    fn answer(&self, puzzle: &Self::Puzzle, scratch: &mut Self::Scratch, printer: &mut Printer);
}

//! The techniques, judged by known solutions and by published ratings.

mod generated;
mod judge;
mod published;
mod search;
mod variants;

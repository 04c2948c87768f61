//! The techniques, judged by known solutions and by published ratings.

mod generated;
mod judge;
mod published;
mod search;
#[path = "../../../test_data.rs"]
mod test_data;
mod variants;

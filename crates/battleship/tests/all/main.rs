//! All of the crate's tests from outside, in one program, which builds far faster than many.

mod bimaru_deduce;
mod bimaru_format;
mod count;
mod format;
mod lists;
mod player;
mod position;
mod referee;
#[path = "../../../test_data.rs"]
mod test_data;

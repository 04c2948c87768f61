//! All of the crate's tests from outside, in one program, which builds far faster than many.

mod check;
mod complete;
mod construct;
mod format;
mod order_five;
mod pentamagic;
mod search;
#[path = "../../../test_data.rs"]
mod test_data;

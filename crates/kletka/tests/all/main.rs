//! All of the crate's tests from outside, in one program, which builds far faster than many.

mod inputs;
mod layouts;
mod library;

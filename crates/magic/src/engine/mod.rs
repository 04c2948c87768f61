//! Building, completing and enumerating squares.

pub mod complete;
pub mod construct;
pub mod dems;
pub mod enumerate;

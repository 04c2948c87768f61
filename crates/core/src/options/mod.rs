//! An option is declared once, as a field in [`options!`](crate::options!). The command's flags and
//! help, a book's sections, and the keywords and types of Python and JavaScript all follow from that.

mod declare;
mod field;
mod given;
mod json;
mod spelling;
mod value;

pub use field::{Field, Options};
pub use given::Given;
pub use json::without_place;
pub use value::{Bytes, Lengths, Numbers, OptionValue, Seconds, Shape, Value};

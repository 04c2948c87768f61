//! What front ends know of an option.

use super::value::{OptionValue, Shape, Value};
use crate::message::Phrase;

/// One option. The methods that set each part are for [`options!`](crate::options!).
#[derive(Clone, Debug)]
pub struct Field {
    /// Its name in JSON, in a book's section and in Python.
    pub name: &'static str,
    /// What it means, in plain sentences of the current language.
    pub about: &'static str,
    /// What it takes.
    pub shape: Shape,
    /// Says why a value will not do.
    pub vet: fn(&Value) -> Result<(), String>,
    /// Its flag, if that is not the name. With an empty one, the command lacks it.
    pub flag: Option<&'static str>,
    /// Another spelling of the flag.
    pub alias: Option<&'static str>,
    /// Its flag of one letter.
    pub short: Option<char>,
    /// What stands for its value in the help.
    pub value: Option<&'static str>,
    /// The heading that it comes under in the help.
    pub group: Option<&'static str>,
    /// An option that the command refuses beside it.
    pub conflict: Option<&'static str>,
    /// A verb can't do without it.
    pub is_required: bool,
    /// The command takes it with no flag.
    pub is_positional: bool,
    /// It is a field for Rust alone, which another option sets.
    pub is_rust_only: bool,
}

macro_rules! setters {
    ($($field:ident: $type:ty),*) => {$(
        #[doc = concat!("Sets `", stringify!($field), "`.")]
        pub fn $field(self, $field: $type) -> Self {
            Self { $field: Some($field), ..self }
        }
    )*};
}

impl Field {
    /// An option whose value is written as a `T` is.
    pub fn new<T: OptionValue>(name: &'static str, about: &'static str) -> Self {
        Self {
            name,
            about: Phrase(about.trim_start()).text(),
            shape: T::shape(),
            vet: |value| T::read(value).map(drop),
            flag: None,
            alias: None,
            short: None,
            value: None,
            group: None,
            conflict: None,
            is_required: false,
            is_positional: false,
            is_rust_only: false,
        }
    }

    setters!(flag: &'static str, alias: &'static str, short: char, value: &'static str);
    setters!(group: &'static str, conflict: &'static str);

    /// Offers fewer names than its type has.
    pub fn only(mut self, names: &[&'static str]) -> Self {
        self.shape = Shape::Name(names.into());
        self
    }

    /// Sets `is_required`.
    pub fn required(mut self) -> Self {
        self.is_required = true;
        self
    }

    /// Sets `is_positional`, and `is_required`.
    pub fn positional(mut self) -> Self {
        self.is_positional = true;
        self.required()
    }

    /// Sets `is_rust_only`.
    pub fn rust_only(mut self) -> Self {
        self.is_rust_only = true;
        self
    }
}

/// A struct from [`options!`](crate::options!), or a pair of them.
#[doc(hidden)]
pub trait Options: Default {
    /// Every field, in order.
    fn fields() -> Vec<Field>;

    /// Sets the field of this name, if there is one. A list is added to.
    fn set(&mut self, name: &str, value: &Value) -> Result<(), String>;

    /// The fields that front ends offer.
    fn offered() -> Vec<Field> {
        let mut fields = Self::fields();
        fields.retain(|field| !field.is_rust_only);
        fields
    }
}

impl Options for () {
    fn fields() -> Vec<Field> {
        Vec::new()
    }

    fn set(&mut self, _: &str, _: &Value) -> Result<(), String> {
        Ok(())
    }
}

impl<A: Options, B: Options> Options for (A, B) {
    fn fields() -> Vec<Field> {
        let mut fields = A::fields();
        fields.extend(B::fields());
        fields
    }

    fn set(&mut self, name: &str, value: &Value) -> Result<(), String> {
        self.0.set(name, value)?;
        self.1.set(name, value)
    }
}

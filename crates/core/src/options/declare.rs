//! The macro that declares a struct of options.

/// Declares a struct whose fields are options, with a method to set each.
///
/// ```
/// # use kletka_core::options::Bytes;
/// kletka_core::options! {
///     /// How to count.
///     #[derive(Default)]
///     pub struct CountOptions {
///         /// This text is also the flag's help, and the docs in Python and JavaScript.
///         pub limit: Option<u64> => value("N"),
///         /// Outside Rust, this one has another name.
///         pub is_unique as "unique": bool,
///         /// And this one is written in its own way.
///         pub memory: Option<u64> as Bytes => value("SIZE").group("Work"),
///     }
/// }
/// assert_eq!(CountOptions::default().limit(5).limit, Some(5));
/// ```
///
/// What follows `=>` are methods of [`Field`](crate::options::Field). A name in backquotes is that of
/// another option, and each front end spells it in its own way.
#[macro_export]
macro_rules! options {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident {$(
            $(#[doc = $doc:literal])*
            $(#[serde $serde:tt])?
            $shown:vis $field:ident $(as $key:literal)?: $outer:ident $(<$inner:ty>)? $(as $spelling:ty)?
            $(=> $($method:ident $arguments:tt).+)?,
        )*}
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        $visibility struct $name {$(
            $(#[doc = $doc])*
            $(#[serde $serde])?
            $(#[serde(rename = $key)])?
            $shown $field: $outer $(<$inner>)?,
        )*}

        #[allow(dead_code, reason = "options that only front ends fill are never set by hand")]
        impl $name {
            $($crate::options!(@setter [] $shown $field $outer $($inner)?);)*
        }

        impl $crate::options::Options for $name {
            fn fields() -> Vec<$crate::options::Field> {
                vec![$(
                    $crate::options::Field::new::<
                        $crate::options!(@first $($spelling,)? $outer $(<$inner>)?,)
                    >([$($key,)? stringify!($field)][0], concat!($($doc),*))
                    $($(.$method $arguments)+)?
                ),*]
            }

            fn set(&mut self, name: &str, _value: &$crate::options::Value) -> Result<(), String> {
                $(if name == [$($key,)? stringify!($field)][0] {
                    let read: $crate::options!(@first $($spelling,)? $outer $(<$inner>)?,) =
                        $crate::options::OptionValue::read(_value)?;
                    $crate::options::OptionValue::store(&mut self.$field, read.into());
                })*
                let _ = name;
                Ok(())
            }
        }
    };
    (@first $first:ty, $($rest:tt)*) => { $first };
    (
        @builder $builder:ident $(#[$attribute:meta])* $visibility:vis struct $name:ident {$(
            $(#[$about:meta])*
            $shown:vis $field:ident $(as $key:literal)?: $outer:ident $(<$inner:ty>)? $(as $spelling:ty)?
            $(=> $($method:ident $arguments:tt).+)?,
        )*}
    ) => {
        impl $builder {
            $($crate::options!(@setter [options $name] $shown $field $outer $($inner)?);)*
        }
    };
    (@setter $within:tt $shown:vis $field:ident Option $type:ty) => {
        $crate::options!(@method $within $shown $field: $type => Some);
    };
    (@setter $within:tt $shown:vis $field:ident $outer:ident $($inner:ty)?) => {
        $crate::options!(@method $within $shown $field: $outer $(<$inner>)? => std::convert::identity);
    };
    (@method [$($part:ident $owner:ident)?] $shown:vis $field:ident: $type:ty => $wrap:path) => {
        #[doc = concat!(
            "Sets [`", stringify!($field), "`](", $("struct.", stringify!($owner), ".html",)?
            "#structfield.", stringify!($field), ")."
        )]
        $shown fn $field(mut self, $field: $type) -> Self {
            self$(.$part)?.$field = $wrap($field);
            self
        }
    };
}

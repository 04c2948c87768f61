//! Enums whose values have names, which are the same in flags, in JSON and in print.

/// Declares such an enum, with `ALL`, `name`, `label` and `Display`. It may gain values later.
#[macro_export]
macro_rules! named {
    (
        $(#[$attribute:meta])*
        pub enum $type:ident { $($(#[$about:meta])* $value:ident = $name:literal,)* }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[non_exhaustive]
        pub enum $type {
            $($(#[$about])* #[serde(rename = $name)] $value,)*
        }

        impl $type {
            /// All the values, in the order in which they are listed here.
            pub const ALL: &[Self] = &[$(Self::$value),*];

            /// Its name in flags and in JSON.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $name,)*
                }
            }

            /// Its name as a word for people, in the current language.
            #[doc(hidden)]
            pub fn label(self) -> &'static str {
                let phrase = match self {
                    $(Self::$value => concat!("{#", stringify!($type), "}", $name),)*
                };
                $crate::message::Phrase(phrase).text()
            }
        }

        $crate::option_values! {
            $type: $crate::options::Shape::Name(vec![$($name),*]) => $crate::options::Value::name;
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }
    };
}

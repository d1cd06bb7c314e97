//! Enums whose variants have the names that flags and config files use.

use std::str::FromStr;

use crate::error::Error;

/// A type that an option of a job can have, because it is read from text.
pub(crate) trait FromText: FromStr<Err = Error> {
    /// All the texts that it takes, if they are few.
    const NAMES: &[&str] = &[];
}

/// Declares a public enum with `ALL`, `name`, `Display`, `FromStr`, and serde by name.
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        pub enum $type:ident as $noun:literal {
            $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $($(#[$variant_meta])* $variant,)+
        }

        impl $type {
            /// Every variant. Later releases may add more.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The name that the command line and `parse` take.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::error::Error;

            fn from_str(text: &str) -> $crate::error::Result<Self> {
                let found = Self::ALL.iter().find(|known| known.name().eq_ignore_ascii_case(text));
                found.copied().ok_or_else(|| {
                    $crate::error::Error::invalid(
                        format!("{text:?} is not a known {}", $noun),
                        format!("choose from {}", [$($name),+].join(", ")),
                    )
                })
            }
        }

        impl $crate::named::FromText for $type {
            const NAMES: &[&str] = &[$($name),+];
        }

        $crate::named::serde_as_text!($type);
    };
}

/// Makes serde write a type as its `Display` does, and read it through `FromStr`.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
                <String as serde::Deserialize>::deserialize(from)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

pub(crate) use {named_enum, serde_as_text};

//! Enums whose variants have one name in the database, the API and the locale files.

use std::fmt;

pub trait Named: Copy + Sized + 'static {
    const ALL: &'static [Self];
    /// The start of each variant's Fluent message id.
    const LABEL_PREFIX: &'static str;

    fn as_str(self) -> &'static str;

    fn label_id(self) -> String {
        format!("{}-{}", Self::LABEL_PREFIX, self.as_str().replace('.', "-"))
    }

    fn choices() -> String {
        let names: Vec<&str> = Self::ALL.iter().map(|value| value.as_str()).collect();
        names.join(", ")
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct UnknownName {
    pub name: String,
    pub choices: String,
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` is not one of {}", self.name, self.choices)
    }
}

impl std::error::Error for UnknownName {}

/// Declares a [`Named`] enum: `pub enum Role as "role" { Agent = "agent", }`.
#[macro_export]
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        pub enum $name:ident as $prefix:literal {
            $($(#[$variant_meta:meta])* $variant:ident = $text:tt,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize, utoipa::ToSchema)]
        pub enum $name {
            $($(#[$variant_meta])* #[serde(rename = $text)] $variant,)+
        }

        impl $crate::named::Named for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const LABEL_PREFIX: &'static str = $prefix;

            fn as_str(self) -> &'static str {
                match self { $(Self::$variant => $text,)+ }
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::named::UnknownName;

            fn from_str(name: &str) -> std::result::Result<Self, Self::Err> {
                match name {
                    $($text => Ok(Self::$variant),)+
                    _ => Err($crate::named::UnknownName {
                        name: name.to_owned(),
                        choices: <Self as $crate::named::Named>::choices(),
                    }),
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str($crate::named::Named::as_str(*self))
            }
        }
    };
}

//! Enums whose variants have one name in the database, the API and the locale files.

use strum::VariantArray;

pub trait Named: Copy + PartialEq + VariantArray + Into<&'static str> + 'static {
    const ALL: &'static [Self] = Self::VARIANTS;
    /// The start of each variant's Fluent message id.
    const LABEL_PREFIX: &'static str;

    fn as_str(self) -> &'static str {
        self.into()
    }

    fn label_id(self) -> String {
        format!("{}-{}", Self::LABEL_PREFIX, self.as_str().replace('.', "-"))
    }

    fn choices() -> String {
        names(Self::ALL).join(", ")
    }
}

/// The stored names of some values, for a query to compare with.
pub fn names<T: Named>(values: &[T]) -> Vec<String> {
    values.iter().map(|value| value.as_str().to_owned()).collect()
}

/// Declares a [`Named`] enum: `pub enum Role as "role" { Agent = "agent", }`.
/// It gives serde and strum each name from one place, so that the two cannot differ.
#[macro_export]
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        pub enum $name:ident as $prefix:literal {
            $($(#[$variant_meta:meta])* $variant:ident = $text:tt,)+
        }
    ) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize, utoipa::ToSchema)]
        #[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
        $(#[$meta])*
        pub enum $name {
            $($(#[$variant_meta])* #[serde(rename = $text)] #[strum(serialize = $text)] $variant,)+
        }

        impl $crate::named::Named for $name {
            const LABEL_PREFIX: &'static str = $prefix;
        }
    };
}

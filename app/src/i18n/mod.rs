//! Every word that a person reads comes from the Fluent files in `locales/`.

/// A message in the language of the page being rendered: `t!("lead-count", count = 3)`.
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::reader().language.text($id, &[$((stringify!($name), $value.into())),*])
    };
}

mod format;
mod language;
mod reasons;

use chrono_tz::Tz;
use domain::time::Timestamp;
pub use language::Language;
use leptos::prelude::expect_context;

/// Who a page is written for.
#[derive(Debug, Clone, Copy)]
pub struct Reader {
    pub language: Language,
    pub zone: Tz,
    /// Business time.
    pub now: Timestamp,
}

/// The reader of the page being rendered.
pub(crate) fn reader() -> Reader {
    expect_context()
}

//! State machines as tables. docs/states.md draws them, and tests hold the database to them.

use crate::named::{Named, names};

/// One row of a table: an event that moves a thing from any of some states to one state.
pub trait Transition: Copy + std::fmt::Debug + 'static {
    type State: Named;
    /// The states in which a thing may be created.
    const INITIAL: &'static [Self::State];
    const ALL: &'static [Self];

    fn sources(self) -> &'static [Self::State];
    fn target(self) -> Self::State;

    fn is_allowed_from(self, state: Self::State) -> bool {
        self.sources().contains(&state)
    }

    /// For `WHERE status = ANY(…)`.
    fn source_names(self) -> Vec<String> {
        names(self.sources())
    }

    /// For `SET status = …`.
    fn target_name(self) -> &'static str {
        self.target().as_str()
    }
}

/// Declares an enum of transitions from its table, whose rows read `Name: [From, From] => To,`.
macro_rules! transitions {
    (
        pub enum $name:ident of $state:ident, starting in [$($initial:ident),+] {
            $($(#[$meta:meta])* $transition:ident: [$($source:ident),+] => $target:ident,)+
        }
    ) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum $name {
            $($(#[$meta])* $transition,)+
        }

        impl $crate::states::Transition for $name {
            type State = $state;
            const INITIAL: &'static [$state] = &[$($state::$initial),+];
            const ALL: &'static [Self] = &[$(Self::$transition),+];

            fn sources(self) -> &'static [$state] {
                match self {
                    $(Self::$transition => &[$($state::$source),+],)+
                }
            }

            fn target(self) -> $state {
                match self {
                    $(Self::$transition => $state::$target,)+
                }
            }
        }
    };
}
pub(crate) use transitions;

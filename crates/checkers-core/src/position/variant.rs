//! Rules as a type parameter.

use core::{fmt::Debug, hash::Hash};

use super::Position;
use crate::rules::{Rules, with_presets};

mod sealed {
    pub trait Sealed {}
}

/// Where a [`Position`] gets its rules: a [`Rules`] value chosen at run time, or one of the
/// zero-sized types in this module, which fix them at compile time. It cannot be implemented elsewhere.
pub trait Variant:
    sealed::Sealed + Copy + Debug + Eq + Hash + Send + Sync + Unpin + 'static
{
    /// The rules.
    fn rules(&self) -> &Rules;

    /// The value that stands for these rules, if this type has one.
    fn from_rules(rules: &Rules) -> Option<Self>;
}

impl sealed::Sealed for Rules {}

impl Variant for Rules {
    #[inline]
    fn rules(&self) -> &Rules {
        self
    }

    fn from_rules(rules: &Rules) -> Option<Rules> {
        Some(*rules)
    }
}

/// Defines a zero-sized type for each preset, and `visit`.
macro_rules! variants {
    (() $($name:ident $preset:ident,)*) => {$(
        #[doc = concat!("[`Rules::", stringify!($preset), "`], fixed at compile time.")]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $name;

        impl sealed::Sealed for $name {}

        impl Variant for $name {
            #[inline]
            fn rules(&self) -> &Rules {
                &Rules::$preset
            }

            #[inline]
            fn from_rules(rules: &Rules) -> Option<$name> {
                (*rules == Rules::$preset).then_some($name)
            }
        }
    )*

        /// Calls the visitor with the position, its rules fixed at compile time if they are a preset.
        pub(crate) fn visit<T: Visitor>(position: Position, visitor: T) -> T::Output {
            $(if let Some(position) = position.to_variant::<$name>() {
                return visitor.visit(position);
            })*
            visitor.visit(position)
        }
    };
}

with_presets!(variants, ());

/// Work that is generic over the variant, such as a search. See
/// [`Position::specialize`].
pub trait Visitor {
    /// What the work returns.
    type Output;

    /// Does the work.
    fn visit<V: Variant>(self, position: Position<V>) -> Self::Output;
}

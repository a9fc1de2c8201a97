//! Rules as a type parameter.

use core::{fmt::Debug, hash::Hash};

use crate::rules::Rules;

mod sealed {
    pub trait Sealed {}
}

/// Where a [`Position`](crate::Position) gets its rules: a [`Rules`] value chosen at run time, or one of the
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
    #[inline(always)]
    fn rules(&self) -> &Rules {
        self
    }

    fn from_rules(rules: &Rules) -> Option<Rules> {
        Some(*rules)
    }
}

macro_rules! variants {
    ($($name:ident = $preset:ident,)*) => {$(
        #[doc = concat!("[`Rules::", stringify!($preset), "`], fixed at compile time.")]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $name;

        impl sealed::Sealed for $name {}

        impl Variant for $name {
            #[inline(always)]
            fn rules(&self) -> &Rules {
                &Rules::$preset
            }

            fn from_rules(rules: &Rules) -> Option<$name> {
                (*rules == Rules::$preset).then_some($name)
            }
        }
    )*

        /// Calls the visitor with the position, its rules fixed at compile time if they are a preset.
        pub(crate) fn visit<T: Visitor>(position: crate::Position, visitor: T) -> T::Output {
            $(if let Some(position) = position.to_variant::<$name>() {
                return visitor.visit(position);
            })*
            visitor.visit(position)
        }
    };
}

variants! {
    Classic = CLASSIC,
    ClassicFree = CLASSIC_FREE,
    ClassicItalian = CLASSIC_ITALIAN,
    English = ENGLISH,
    International = INTERNATIONAL,
    Italian = ITALIAN,
    Pool = POOL,
    Spanish = SPANISH,
    Russian = RUSSIAN,
    Brazilian = BRAZILIAN,
    Canadian = CANADIAN,
    Portuguese = PORTUGUESE,
    Czech = CZECH,
    Turkish = TURKISH,
    Thai = THAI,
    Frisian = FRISIAN,
    Spantsiretti = SPANTSIRETTI,
    Antidraughts = ANTIDRAUGHTS,
    Breakthrough = BREAKTHROUGH,
    Frysk = FRYSK,
}

/// Work that is generic over the variant, such as a search. See
/// [`Position::specialize`](crate::Position::specialize).
pub trait Visitor {
    /// What the work returns.
    type Output;

    /// Does the work.
    fn visit<V: Variant>(self, position: crate::Position<V>) -> Self::Output;
}

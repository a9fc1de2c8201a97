//! What a row of the table of presets holds, and all that is generated from the rows.

use super::{Movement, Preset, Regulations};

/// One named game.
pub(super) struct Definition {
    /// The name, then the other names in use.
    pub(super) names: &'static [&'static str],
    /// The number in PDN 3.0, or lidraughts' for the games that the standard lacks.
    pub(super) game_type: u8,
    /// What stands between the squares of a capture.
    pub(super) capture_sign: char,
    /// Whether it is a reading of the leaflet. Those call White "Red", and borrow their GameType.
    pub(super) is_classic: bool,
    pub(super) movement: Movement,
    pub(super) regulations: Regulations,
}

/// Takes rows of the form `TypeName CONSTANT_NAME = definition;` and generates:
///
/// - the `Preset` enum, and a private constant for each definition, which other rows may build on;
/// - `Rules::CONSTANT_NAME` and `Rules::PRESETS`;
/// - `with_presets!(callback, arguments)`, which hands all the names to another macro. The types of
///   the `variant` module and the compiled copies of the generator come from that.
macro_rules! presets {
    ($($(#[$doc:meta])* $preset:ident $constant:ident = $definition:expr;)*) => {
        /// The named game that a set of rules is, or was built from.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Preset {
            $($preset,)*
        }

        $(const $constant: Definition = $definition;)*

        impl Preset {
            pub(crate) const ALL: &'static [Preset] = &[$(Preset::$preset,)*];

            pub(super) const fn definition(self) -> &'static Definition {
                match self {
                    $(Preset::$preset => &$constant,)*
                }
            }
        }

        impl Rules {
            $(
                $(#[$doc])*
                pub const $constant: Rules =
                    Rules::assemble(Preset::$preset, $constant.movement, $constant.regulations);
            )*

            /// Every preset. Later versions may add to the end.
            pub const PRESETS: &'static [Rules] = &[$(Rules::$constant,)*];
        }

        macro_rules! with_presets {
            ($callback:ident, $arguments:tt) => {
                $callback! { $arguments $($preset $constant,)* }
            };
        }

        pub(crate) use with_presets;
    };
}

pub(super) use presets;

impl Preset {
    pub(crate) const fn movement(self) -> &'static Movement {
        &self.definition().movement
    }

    /// The first preset whose compiled generator serves this movement.
    pub(crate) const fn first_that_moves_like(movement: &Movement) -> Option<Preset> {
        let mut index = 0;
        while index < Preset::ALL.len() {
            if Preset::ALL[index].movement().moves_like(movement) {
                return Some(Preset::ALL[index]);
            }
            index += 1;
        }
        None
    }

    /// The first preset that moves as this one does, which may be itself.
    pub(crate) const fn first_alike(self) -> Preset {
        Preset::first_that_moves_like(self.movement()).expect("a preset moves like itself")
    }
}

//! Where the generator reads its rules from: a constant that folds away, or a value at run time.

use crate::rules::{CaptureLines, MenCapture, Movement};

/// Supplies the movement. Code that is generic over this is compiled once for each source.
pub(crate) trait Source: Copy + Send + Sync {
    fn movement(&self) -> Movement;
}

/// Any house rules: every rule is tested as the generator runs.
impl Source for &Movement {
    #[inline(always)]
    fn movement(&self) -> Movement {
        **self
    }
}

/// House rules on the usual shape of board. The directions are constants, and the other rules are tested.
#[derive(Clone, Copy)]
pub(crate) struct Diagonal<'a, const ALL_WAYS: bool>(pub(crate) &'a Movement);

impl<const ALL_WAYS: bool> Source for Diagonal<'_, ALL_WAYS> {
    #[inline(always)]
    fn movement(&self) -> Movement {
        let men_capture = if ALL_WAYS {
            MenCapture::AllWays
        } else {
            MenCapture::Forwards
        };
        Movement {
            men_capture,
            ..self.0.known_diagonal(CaptureLines::AsMoves)
        }
    }
}

/// The movements that have a compiled copy of the generator.
const COMPILED: [Movement; 16] = [
    Movement::ENGLISH,
    Movement::INTERNATIONAL,
    Movement::ITALIAN,
    Movement::POOL,
    Movement::SPANISH,
    Movement::RUSSIAN,
    Movement::BRAZILIAN,
    Movement::CANADIAN,
    Movement::CZECH,
    Movement::TURKISH,
    Movement::THAI,
    Movement::FRISIAN,
    Movement::SPANTSIRETTI,
    Movement::BREAKTHROUGH,
    Movement::CLASSIC_FREE,
    Movement::CLASSIC_ITALIAN,
];

/// The `INDEX`th compiled movement.
#[derive(Clone, Copy)]
pub(crate) struct Compiled<const INDEX: usize>;

impl<const INDEX: usize> Compiled<INDEX> {
    pub(crate) const MOVEMENT: Movement = COMPILED[INDEX];
}

impl<const INDEX: usize> Source for Compiled<INDEX> {
    #[inline(always)]
    fn movement(&self) -> Movement {
        Self::MOVEMENT
    }
}

/// Which source has this movement: a compiled one, or past those one of the four for house rules.
pub(crate) const fn source_index(movement: &Movement) -> u8 {
    let mut index = 0;
    while index < COMPILED.len() {
        if COMPILED[index].fingerprint() == movement.fingerprint() {
            return index as u8;
        }
        index += 1;
    }
    match movement.men_capture {
        _ if movement.is_wide() => 16,
        _ if movement.is_orthogonal() || movement.captures_eight_ways() => 19,
        MenCapture::Forwards => 17,
        MenCapture::AllWays => 18,
    }
}

/// Evaluates the body with the best source for some rules, and with the constant `WIDE` saying whether the board
/// needs 128 bits. When the rules are a constant, one arm is left.
macro_rules! with_source {
    ($rules:expr, |$source:ident| $body:expr) => {
        $crate::movegen::with_source!([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], $rules, |$source| $body)
    };
    ([$($index:literal),*], $rules:expr, |$source:ident| $body:expr) => {
        match $rules.source {
            $($index => {
                const WIDE: bool = $crate::movegen::Compiled::<$index>::MOVEMENT.is_wide();
                let $source = $crate::movegen::Compiled::<$index>;
                $body
            })*
            16 => {
                const WIDE: bool = true;
                let $source = &$rules.movement;
                $body
            }
            17 => {
                const WIDE: bool = false;
                let $source = $crate::movegen::Diagonal::<false>(&$rules.movement);
                $body
            }
            18 => {
                const WIDE: bool = false;
                let $source = $crate::movegen::Diagonal::<true>(&$rules.movement);
                $body
            }
            _ => {
                const WIDE: bool = false;
                let $source = &$rules.movement;
                $body
            }
        }
    };
}

pub(crate) use with_source;

//! The choices that make up a set of rules. An axis is one such choice, and each of its values has
//! a word in the rules' text form.

use crate::board::{Color, Grid};

/// An axis whose values have words in the text form.
pub(crate) trait Worded: Copy + 'static {
    /// Every value, in the order in which the values are declared.
    const VALUES: &'static [Self];

    /// The word of each of those values.
    const WORDS: &'static [&'static str];

    /// The word for this value.
    fn word(self) -> &'static str;
}

/// Declares a public enum and its words together, so that no value can be left without one.
macro_rules! axis {
    ($(#[$doc:meta])* $name:ident { $($(#[$value_doc:meta])* $value:ident = $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$value_doc])* $value,)*
        }

        impl Worded for $name {
            const VALUES: &'static [Self] = &[$($name::$value,)*];
            const WORDS: &'static [&'static str] = &[$($word,)*];

            fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }
        }
    };
}

impl Worded for Grid {
    const VALUES: &'static [Self] = &[Self::Diagonal, Self::DiagonalMirrored, Self::Orthogonal];
    const WORDS: &'static [&'static str] = &["diagonal", "mirrored", "orthogonal"];

    fn word(self) -> &'static str {
        Self::WORDS[self as usize]
    }
}

impl Worded for Color {
    const VALUES: &'static [Self] = &[Self::White, Self::Black];
    const WORDS: &'static [&'static str] = &["white", "black"];

    fn word(self) -> &'static str {
        Self::WORDS[self as usize]
    }
}

axis! {
    /// The directions in which a man captures.
    MenCapture {
        /// Never towards its own side.
        Forwards = "forwards",
        /// In every direction that a king does.
        AllWays = "all-ways",
    }
}

axis! {
    /// The lines along which pieces capture.
    CaptureLines {
        /// The lines along which they move.
        AsMoves = "as-moves",
        /// Diagonals, and also ranks and files, counting played squares only.
        EightWays = "eight-ways",
    }
}

axis! {
    /// How far a king moves, and where it lands after a jump.
    KingRange {
        /// One square, as a man does.
        Short = "short",
        /// Any distance. It lands on any free square behind the captured piece, but on one that
        /// lets it go on if there is one.
        Flying = "flying",
        /// Any distance, but it lands directly behind the captured piece.
        FlyingShortLanding = "flying-short-landing",
    }
}

axis! {
    /// What a man may capture.
    MenTake {
        /// Men and kings.
        AnyPiece = "any",
        /// Men only.
        MenOnly = "men",
    }
}

axis! {
    /// When captured pieces leave the board.
    Removal {
        /// When the move ends. Until then they block the way.
        AtEnd = "at-end",
        /// As they are jumped. A king may not turn straight back between two jumps.
        AtOnce = "at-once",
        /// As they are jumped, and a king may turn straight back.
        AtOnceTurningBack = "at-once-turning-back",
    }
}

axis! {
    /// What happens to a man that reaches the far rank during a capture.
    Crowning {
        /// It is crowned and the move ends.
        EndsMove = "ends-move",
        /// It goes on as a man, and is crowned only if it stops there.
        IfItStops = "if-it-stops",
        /// It is crowned and goes on as a king.
        InPassing = "in-passing",
    }
}

axis! {
    /// Which capture must be chosen when there are several.
    Priority {
        /// Any.
        Free = "free",
        /// One made by a king, if there is one.
        KingFirst = "king-first",
        /// One that takes the most pieces.
        MostPieces = "most-pieces",
        /// The most pieces, then the most kings.
        MostPiecesThenKings = "most-pieces-then-kings",
        /// The most pieces, then by a king, then the most kings, then kings met earliest.
        Italian = "italian",
        /// The greatest value, a king counting a little under two men, then by a king.
        Frisian = "frisian",
    }
}

axis! {
    /// Whether a player who can capture has to.
    Obligation {
        /// A capture must be made, and carried to its end.
        Forced = "forced",
        /// A player may move quietly instead, or stop after any jump.
        Optional = "optional",
        /// As `Optional`, but the opponent may then remove one piece that failed to capture.
        Huffing = "huffing",
        /// A capture must be made, but a player may stop after any jump.
        FirstJump = "first-jump",
    }
}

axis! {
    /// How a game is won.
    Goal {
        /// By leaving the opponent without a move.
        LastMove = "last-move",
        /// By having no move oneself.
        NoMove = "no-move",
        /// By crowning first, or leaving the opponent without a move.
        FirstKing = "first-king",
    }
}

axis! {
    /// The table of endings that are drawn after a set number of moves by each side.
    Endings {
        /// No ending has a limit of its own.
        None = "none",
        /// A lone king against a king and up to two more pieces: 16 moves. Against a king and up to
        /// one more: 5. The preset has [`International2024`](Endings::International2024).
        International = "international",
        /// A lone king against three or more kings: 15 moves. Against a king and up to one more
        /// piece, or two more while it holds the long diagonal: 5. Kings on both sides and no
        /// capture or crowning: 30 moves with 4 or 5 pieces on the board, 60 with 6 or 7.
        Russian = "russian",
        /// Three kings against one: 13 moves.
        Pool = "pool",
        /// Three kings against one: 12 moves from when the three hold the long diagonal.
        Portuguese = "portuguese",
        /// Two kings against one: 7 moves. King against king: 2.
        Frisian = "frisian",
        /// One piece each is drawn at once.
        Turkish = "turkish",
        /// As `International`, but a lone king that has the long diagonal to itself draws against
        /// three pieces in 5 moves. Only a square diagonal board has a long diagonal.
        International2024 = "international-2024",
        /// One or two kings against one or two pieces with a king among them: 5 moves.
        Brazilian = "brazilian",
    }
}

axis! {
    /// How a draw rule takes effect.
    Drawing {
        /// The game ends by itself.
        Automatic = "automatic",
        /// A player may claim the draw.
        OnClaim = "on-claim",
        /// As `OnClaim`, and a repetition may be claimed when the next move could complete it.
        OnClaimAhead = "on-claim-ahead",
        /// A repetition may be claimed, and a limit on moves ends the game by itself.
        RepetitionOnClaim = "repetition-on-claim",
    }
}

impl Drawing {
    /// Whether a repetition needs no claim.
    #[inline]
    pub(crate) fn repetition_ends_game(self) -> bool {
        self == Drawing::Automatic
    }

    /// Whether a limit on moves needs no claim.
    #[inline]
    pub(crate) fn move_limit_ends_game(self) -> bool {
        matches!(self, Drawing::Automatic | Drawing::RepetitionOnClaim)
    }
}

axis! {
    /// How squares are written.
    Notation {
        /// By number: `11-15`.
        Numeric = "numeric",
        /// By file and rank: `c3-d4`.
        Algebraic = "algebraic",
    }
}

axis! {
    /// The corner, as White sees the board, from which squares are numbered rank by rank.
    Corner {
        /// Beside `a1`.
        BottomLeft = "bottom-left",
        /// The other end of White's back rank.
        BottomRight = "bottom-right",
        /// The `a` end of Black's back rank.
        TopLeft = "top-left",
        /// The other end of Black's back rank.
        TopRight = "top-right",
    }
}

//! The endings that rule books draw after a set number of moves.

use super::{Endings, Movement};
use crate::board::Board;

/// The most endings that one set of rules has.
pub(crate) const MAX_ENDINGS: usize = 5;

/// No ending that depends on the long diagonal has more pieces than this on the board.
const MAX_PIECES_WITH_DIAGONAL: u32 = 4;

/// An ending with a limit. Its moves are counted for as long as the material stays of its kind.
pub(crate) struct Ending {
    /// The moves by each side after which the game is drawn.
    pub(crate) moves: u16,
    kind: Kind,
    /// The ending as [`Rules::summary`](super::Rules::summary) names it.
    pub(crate) description: &'static str,
}

/// The material that makes an ending.
#[derive(Clone, Copy)]
enum Kind {
    /// A lone king faces at most this many pieces, of which one or more are kings.
    LoneKingAgainstAtMost(u32),
    /// A lone king faces exactly this many kings, and no men.
    LoneKingAgainstKings(u32),
    /// A lone king faces three or more kings, with or without men.
    LoneKingAgainstThreeOrMoreKings,
    /// A lone king has the long diagonal to itself, and faces a king and at most two more pieces.
    LoneKingOnDiagonal,
    /// A lone king faces three kings that have taken the long diagonal.
    ThreeKingsOnDiagonal,
    /// Both sides have a king, and the number of pieces on the board is in this range.
    KingsOnBothSides { fewest: u32, most: u32 },
    /// One or two kings, and no men, face a king and at most one more piece.
    TwoKingsAtMost,
    /// Each side has one piece, man or king.
    OnePieceEach,
}

const TWO_AGAINST_A_KING: Ending = Ending {
    moves: 5,
    kind: Kind::LoneKingAgainstAtMost(2),
    description: "a lone king against a king and at most one more piece",
};

/// Fewer pieces are included, so that a capture does not buy the stronger side more time.
const THREE_AGAINST_A_KING: Ending = Ending {
    moves: 16,
    kind: Kind::LoneKingAgainstAtMost(3),
    description: "a lone king against a king and two more pieces",
};

const THREE_AGAINST_THE_DIAGONAL: Ending = Ending {
    moves: 5,
    kind: Kind::LoneKingOnDiagonal,
    description: "a lone king holding the long diagonal against a king and two more",
};

const INTERNATIONAL: &[Ending] = &[THREE_AGAINST_A_KING, TWO_AGAINST_A_KING];

/// FMJD Annex 1 of August 2024, article 6.3.
const INTERNATIONAL_2024: &[Ending] = &[
    THREE_AGAINST_A_KING,
    THREE_AGAINST_THE_DIAGONAL,
    TWO_AGAINST_A_KING,
];

/// The book's five endings share one count, so that a capture or a crowning buys no more time.
const BRAZILIAN: &[Ending] = &[Ending {
    moves: 5,
    kind: Kind::TwoKingsAtMost,
    description: "one or two kings against a king and at most one more piece",
}];

const RUSSIAN: &[Ending; MAX_ENDINGS] = &[
    Ending {
        moves: 15,
        kind: Kind::LoneKingAgainstThreeOrMoreKings,
        description: "a lone king against three or more kings",
    },
    Ending {
        moves: 30,
        kind: Kind::KingsOnBothSides { fewest: 4, most: 5 },
        description: "4 or 5 pieces, kings on both sides, no capture or crowning",
    },
    Ending {
        moves: 60,
        kind: Kind::KingsOnBothSides { fewest: 6, most: 7 },
        description: "6 or 7 pieces, kings on both sides, no capture or crowning",
    },
    THREE_AGAINST_THE_DIAGONAL,
    TWO_AGAINST_A_KING,
];

const POOL: &[Ending] = &[Ending {
    moves: 13,
    kind: Kind::LoneKingAgainstKings(3),
    description: "three kings against one",
}];

const PORTUGUESE: &[Ending] = &[Ending {
    moves: 12,
    kind: Kind::ThreeKingsOnDiagonal,
    description: "three kings holding the long diagonal against one",
}];

const FRISIAN: &[Ending] = &[
    Ending {
        moves: 7,
        kind: Kind::LoneKingAgainstKings(2),
        description: "two kings against one",
    },
    Ending {
        moves: 2,
        kind: Kind::LoneKingAgainstKings(1),
        description: "king against king",
    },
];

const TURKISH: &[Ending] = &[Ending {
    moves: 0,
    kind: Kind::OnePieceEach,
    description: "one piece each",
}];

impl Endings {
    /// The endings that have a limit under these rules.
    #[inline]
    pub(crate) fn list(self) -> &'static [Ending] {
        match self {
            Endings::None => &[],
            Endings::International => INTERNATIONAL,
            Endings::Russian => RUSSIAN,
            Endings::Pool => POOL,
            Endings::Portuguese => PORTUGUESE,
            Endings::Frisian => FRISIAN,
            Endings::Turkish => TURKISH,
            Endings::International2024 => INTERNATIONAL_2024,
            Endings::Brazilian => BRAZILIAN,
        }
    }

    /// Whether a move on this board could lead to one of the endings. Most boards fail this quick
    /// test, because the side that is not moving must have a king already.
    #[inline]
    pub(crate) fn may_apply_after_a_move(self, board: Board<u128>) -> bool {
        self != Endings::None && (self == Endings::Turkish || board.kings & board.them != 0)
    }

    /// Whether the board could be one of the endings. Nearly all boards fail this quick test.
    #[inline]
    pub(crate) fn may_apply(self, board: Board<u128>) -> bool {
        // These are closures so that rules with no endings do not pay for them at every move.
        let both_have_kings = || board.kings & board.us != 0 && board.kings & board.them != 0;
        let is_alone = |pieces: u128| pieces & pieces.wrapping_sub(1) == 0;
        match self {
            Endings::None => false,
            Endings::Turkish => board.us.is_power_of_two(),
            Endings::Russian | Endings::Brazilian => both_have_kings(),
            // Every ending of the other lists has a lone king.
            Endings::International
            | Endings::International2024
            | Endings::Pool
            | Endings::Portuguese
            | Endings::Frisian => both_have_kings() && (is_alone(board.us) || is_alone(board.them)),
        }
    }
}

impl Ending {
    /// Whether the material is of this ending's kind. `applied_before` says whether it was so one
    /// ply ago.
    pub(crate) fn applies(&self, material: &Material, applied_before: bool) -> bool {
        let Material { us, them } = material;
        self.kind.applies(us, them, applied_before) || self.kind.applies(them, us, applied_before)
    }

    /// Whether the ending can only arise on a board with a long diagonal.
    pub(crate) fn needs_long_diagonal(&self) -> bool {
        matches!(
            self.kind,
            Kind::LoneKingOnDiagonal | Kind::ThreeKingsOnDiagonal
        )
    }

    /// Whether a capture or a crowning starts the count again.
    pub(crate) fn restarts_when_material_changes(&self) -> bool {
        matches!(self.kind, Kind::KingsOnBothSides { .. })
    }
}

impl Kind {
    fn applies(self, stronger: &Side, weaker: &Side, applied_before: bool) -> bool {
        let is_lone_king = weaker.has_only_kings(1);
        match self {
            Kind::LoneKingAgainstAtMost(pieces) => {
                is_lone_king && stronger.has_a_king_among(pieces)
            }
            Kind::LoneKingAgainstKings(kings) => is_lone_king && stronger.has_only_kings(kings),
            Kind::LoneKingAgainstThreeOrMoreKings => is_lone_king && stronger.kings >= 3,
            Kind::LoneKingOnDiagonal => {
                let holds_diagonal = weaker.on_long_diagonal && !stronger.on_long_diagonal;
                is_lone_king && holds_diagonal && stronger.has_a_king_among(3)
            }
            Kind::ThreeKingsOnDiagonal => {
                // The count starts when the diagonal is taken, and goes on if it is left.
                let took_diagonal = stronger.on_long_diagonal || applied_before;
                is_lone_king && took_diagonal && stronger.has_only_kings(3)
            }
            Kind::KingsOnBothSides { fewest, most } => {
                let pieces = stronger.pieces + weaker.pieces;
                stronger.kings > 0 && weaker.kings > 0 && (fewest..=most).contains(&pieces)
            }
            Kind::TwoKingsAtMost => {
                let has_only_kings = stronger.has_only_kings(1) || stronger.has_only_kings(2);
                has_only_kings && weaker.has_a_king_among(2)
            }
            Kind::OnePieceEach => stronger.pieces == 1 && weaker.pieces == 1,
        }
    }
}

/// What the endings need to know about a board.
pub(crate) struct Material {
    us: Side,
    them: Side,
}

impl Material {
    pub(crate) fn new(movement: &Movement, board: Board<u128>) -> Material {
        // Finding the diagonal takes a loop, so it is skipped where it cannot matter.
        let pieces = (board.us | board.them).count_ones();
        let diagonal = if pieces <= MAX_PIECES_WITH_DIAGONAL && movement.has_long_diagonal() {
            movement.long_diagonal()
        } else {
            0
        };
        Material {
            us: Side::new(board.us, board.kings, diagonal),
            them: Side::new(board.them, board.kings, diagonal),
        }
    }
}

/// One side's material.
struct Side {
    /// The number of men and kings together.
    pieces: u32,
    kings: u32,
    on_long_diagonal: bool,
}

impl Side {
    fn new(pieces: u128, kings: u128, long_diagonal: u128) -> Side {
        Side {
            pieces: pieces.count_ones(),
            kings: (pieces & kings).count_ones(),
            on_long_diagonal: pieces & long_diagonal != 0,
        }
    }

    fn has_only_kings(&self, count: u32) -> bool {
        self.pieces == count && self.kings == count
    }

    fn has_a_king_among(&self, most_pieces: u32) -> bool {
        self.kings > 0 && self.pieces <= most_pieces
    }
}

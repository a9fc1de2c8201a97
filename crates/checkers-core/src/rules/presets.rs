//! The twenty named games. Articles are cited where one is known; the variants page of the manual says what
//! each rule rests on.

use super::{Movement, Regulations, Rules, axes::*};
use crate::board::{Color, Grid};

/// The preset that a set of rules descends from, in the order of [`Rules::PRESETS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Family {
    Classic,
    ClassicFree,
    ClassicItalian,
    English,
    International,
    Italian,
    Pool,
    Spanish,
    Russian,
    Brazilian,
    Canadian,
    Portuguese,
    Czech,
    Turkish,
    Thai,
    Frisian,
    Spantsiretti,
    Antidraughts,
    Breakthrough,
    Frysk,
}

impl Family {
    /// The name, then the other names in use.
    pub(super) const fn names(self) -> &'static [&'static str] {
        match self {
            Family::Classic => &["classic"],
            Family::ClassicFree => &["classic-free"],
            Family::ClassicItalian => &["classic-italian"],
            Family::English => &[
                "english",
                "american",
                "checkers",
                "british",
                "straight",
                "american/english",
            ],
            Family::International => &["international", "polish"],
            Family::Italian => &["italian"],
            Family::Pool => &["pool", "american-pool"],
            Family::Spanish => &["spanish"],
            Family::Russian => &["russian", "shashki"],
            Family::Brazilian => &["brazilian"],
            Family::Canadian => &["canadian"],
            Family::Portuguese => &["portuguese"],
            Family::Czech => &["czech"],
            Family::Turkish => &["turkish"],
            Family::Thai => &["thai", "makhos"],
            Family::Frisian => &["frisian"],
            Family::Spantsiretti => &["spantsiretti", "spantsireti"],
            Family::Antidraughts => &["antidraughts", "giveaway", "losing"],
            Family::Breakthrough => &["breakthrough", "brkthru"],
            Family::Frysk => &["frysk", "frysk!"],
        }
    }

    /// The number in PDN 3.0, or lidraughts' for the three games that the standard lacks.
    pub(super) const fn game_type(self) -> u8 {
        match self {
            Family::International => 20,
            Family::Classic | Family::ClassicFree | Family::ClassicItalian | Family::English => 21,
            Family::Italian => 22,
            Family::Pool => 23,
            Family::Spanish => 24,
            Family::Russian => 25,
            Family::Brazilian => 26,
            Family::Canadian => 27,
            Family::Portuguese => 28,
            Family::Czech => 29,
            Family::Turkish => 30,
            Family::Thai => 31,
            Family::Frisian => 40,
            Family::Spantsiretti => 41,
            Family::Breakthrough => 96,
            Family::Frysk => 97,
            Family::Antidraughts => 98,
        }
    }

    pub(super) const fn is_classic(self) -> bool {
        matches!(
            self,
            Family::Classic | Family::ClassicFree | Family::ClassicItalian
        )
    }

    pub(super) const fn capture_sign(self) -> char {
        match self {
            Family::Russian | Family::Spantsiretti => ':',
            Family::Thai => '-',
            _ => 'x',
        }
    }
}

impl Movement {
    pub(crate) const ENGLISH: Movement = Movement {
        files: 8,
        ranks: 8,
        grid: Grid::Diagonal,
        men_capture: MenCapture::Forwards,
        capture_lines: CaptureLines::AsMoves,
        king_range: KingRange::Short,
        men_take: MenTake::AnyPiece,
        removal: Removal::AtEnd,
        crowning: Crowning::EndsMove,
        priority: Priority::Free,
        obligation: Obligation::Forced,
        king_move_limit: 0,
        goal: Goal::LastMove,
    };
    pub(crate) const CLASSIC_FREE: Movement = Movement {
        obligation: Obligation::Optional,
        ..Self::ENGLISH
    };
    pub(crate) const CLASSIC_ITALIAN: Movement = Movement {
        obligation: Obligation::Huffing,
        men_take: MenTake::MenOnly,
        ..Self::ENGLISH
    };
    pub(crate) const ITALIAN: Movement = Movement {
        grid: Grid::DiagonalMirrored,
        men_take: MenTake::MenOnly,
        priority: Priority::Italian,
        ..Self::ENGLISH
    };
    pub(crate) const CZECH: Movement = Movement {
        king_range: KingRange::Flying,
        priority: Priority::KingFirst,
        ..Self::ENGLISH
    };
    pub(crate) const SPANISH: Movement = Movement {
        grid: Grid::DiagonalMirrored,
        priority: Priority::MostPiecesThenKings,
        ..Self::CZECH
    };
    pub(crate) const THAI: Movement = Movement {
        king_range: KingRange::FlyingShortLanding,
        removal: Removal::AtOnceTurningBack,
        ..Self::ENGLISH
    };
    pub(crate) const POOL: Movement = Movement {
        men_capture: MenCapture::AllWays,
        king_range: KingRange::Flying,
        crowning: Crowning::IfItStops,
        ..Self::ENGLISH
    };
    pub(crate) const RUSSIAN: Movement = Movement {
        crowning: Crowning::InPassing,
        ..Self::POOL
    };
    pub(crate) const SPANTSIRETTI: Movement = Movement {
        files: 10,
        ..Self::RUSSIAN
    };
    pub(crate) const BRAZILIAN: Movement = Movement {
        priority: Priority::MostPieces,
        ..Self::POOL
    };
    pub(crate) const INTERNATIONAL: Movement = Movement {
        files: 10,
        ranks: 10,
        ..Self::BRAZILIAN
    };
    pub(crate) const CANADIAN: Movement = Movement {
        files: 12,
        ranks: 12,
        ..Self::BRAZILIAN
    };
    pub(crate) const BREAKTHROUGH: Movement = Movement {
        goal: Goal::FirstKing,
        ..Self::INTERNATIONAL
    };
    pub(crate) const FRISIAN: Movement = Movement {
        capture_lines: CaptureLines::EightWays,
        priority: Priority::Frisian,
        king_move_limit: 3,
        ..Self::INTERNATIONAL
    };
    pub(crate) const TURKISH: Movement = Movement {
        grid: Grid::Orthogonal,
        men_capture: MenCapture::Forwards,
        removal: Removal::AtOnce,
        ..Self::BRAZILIAN
    };
}

// Draws: WCDF 1.32.
const ENGLISH: Regulations = Regulations {
    family: Family::English,
    empty_back_ranks: 0,
    start_ranks: 3,
    first_mover: Color::Black,
    notation: Notation::Numeric,
    corner: Corner::TopLeft,
    repetitions: 3,
    idle_moves: 40,
    endings: Endings::None,
    drawing: Drawing::OnClaimAhead,
};
// The leaflet has no draws, so these games carry the English ones.
const CLASSIC: Regulations = Regulations {
    family: Family::Classic,
    first_mover: Color::White,
    corner: Corner::BottomRight,
    ..ENGLISH
};
// Draws: FMJD Annex 1.
const INTERNATIONAL: Regulations = Regulations {
    family: Family::International,
    start_ranks: 4,
    first_mover: Color::White,
    idle_moves: 25,
    endings: Endings::International,
    drawing: Drawing::Automatic,
    ..ENGLISH
};
// Draws: FID 9.3 and 10.4.
const ITALIAN: Regulations = Regulations {
    family: Family::Italian,
    first_mover: Color::White,
    repetitions: 4,
    drawing: Drawing::OnClaim,
    ..ENGLISH
};
// Draws: APCA rule 26, and the count of 13.
const POOL: Regulations = Regulations {
    family: Family::Pool,
    idle_moves: 30,
    endings: Endings::Pool,
    drawing: Drawing::Automatic,
    ..ENGLISH
};
// Draws: FPD 3.2.
const PORTUGUESE: Regulations = Regulations {
    family: Family::Portuguese,
    start_ranks: 3,
    corner: Corner::BottomRight,
    idle_moves: 20,
    endings: Endings::Portuguese,
    ..INTERNATIONAL
};
// Draws: FMJD-64 7.2.3 to 7.2.8.
const RUSSIAN: Regulations = Regulations {
    family: Family::Russian,
    start_ranks: 3,
    notation: Notation::Algebraic,
    idle_moves: 15,
    endings: Endings::Russian,
    ..INTERNATIONAL
};
const CZECH: Regulations = Regulations {
    family: Family::Czech,
    endings: Endings::None,
    ..RUSSIAN
};
// Draws: TUDAF, which leaves a lack of progress to the arbiter.
const TURKISH: Regulations = Regulations {
    family: Family::Turkish,
    empty_back_ranks: 1,
    start_ranks: 2,
    idle_moves: 0,
    endings: Endings::Turkish,
    ..RUSSIAN
};
const THAI: Regulations = Regulations {
    family: Family::Thai,
    start_ranks: 2,
    corner: Corner::BottomRight,
    idle_moves: 0,
    drawing: Drawing::Automatic,
    ..ENGLISH
};
const FRISIAN: Regulations = Regulations {
    family: Family::Frisian,
    idle_moves: 0,
    endings: Endings::Frisian,
    ..INTERNATIONAL
};

const fn preset(family: Family, movement: Movement, regulations: Regulations) -> Rules {
    Rules::assemble(
        movement,
        Regulations {
            family,
            ..regulations
        },
    )
}

impl Rules {
    /// The leaflet's game: English movement, with Red (White) on 1-12 and to move first.
    pub const CLASSIC: Rules = Rules::assemble(Movement::ENGLISH, CLASSIC);
    /// The leaflet's game with no duty to capture.
    pub const CLASSIC_FREE: Rules = preset(Family::ClassicFree, Movement::CLASSIC_FREE, CLASSIC);
    /// The leaflet's game with huffing, in which men cannot take kings.
    pub const CLASSIC_ITALIAN: Rules =
        preset(Family::ClassicItalian, Movement::CLASSIC_ITALIAN, CLASSIC);
    /// English draughts, or American checkers.
    pub const ENGLISH: Rules = Rules::assemble(Movement::ENGLISH, ENGLISH);
    /// International draughts, on 10x10.
    pub const INTERNATIONAL: Rules = Rules::assemble(Movement::INTERNATIONAL, INTERNATIONAL);
    /// Italian draughts.
    pub const ITALIAN: Rules = Rules::assemble(Movement::ITALIAN, ITALIAN);
    /// American pool checkers.
    pub const POOL: Rules = Rules::assemble(Movement::POOL, POOL);
    /// Spanish draughts.
    pub const SPANISH: Rules = preset(Family::Spanish, Movement::SPANISH, PORTUGUESE);
    /// Russian draughts.
    pub const RUSSIAN: Rules = Rules::assemble(Movement::RUSSIAN, RUSSIAN);
    /// Brazilian draughts.
    pub const BRAZILIAN: Rules = preset(Family::Brazilian, Movement::BRAZILIAN, RUSSIAN);
    /// Canadian draughts, on 12x12.
    pub const CANADIAN: Rules = preset(
        Family::Canadian,
        Movement::CANADIAN,
        Regulations {
            start_ranks: 5,
            ..INTERNATIONAL
        },
    );
    /// Portuguese draughts.
    pub const PORTUGUESE: Rules = Rules::assemble(Movement::SPANISH, PORTUGUESE);
    /// Czech draughts.
    pub const CZECH: Rules = Rules::assemble(Movement::CZECH, CZECH);
    /// Turkish draughts, along ranks and files.
    pub const TURKISH: Rules = Rules::assemble(Movement::TURKISH, TURKISH);
    /// Thai draughts.
    pub const THAI: Rules = Rules::assemble(Movement::THAI, THAI);
    /// Frisian draughts, with captures in eight directions.
    pub const FRISIAN: Rules = Rules::assemble(Movement::FRISIAN, FRISIAN);
    /// Russian rules on ten files by eight ranks.
    pub const SPANTSIRETTI: Rules = preset(Family::Spantsiretti, Movement::SPANTSIRETTI, CZECH);
    /// International draughts in which whoever has no move wins.
    pub const ANTIDRAUGHTS: Rules = preset(
        Family::Antidraughts,
        Movement {
            goal: Goal::NoMove,
            ..Movement::INTERNATIONAL
        },
        INTERNATIONAL,
    );
    /// International draughts in which the first king wins.
    pub const BREAKTHROUGH: Rules =
        preset(Family::Breakthrough, Movement::BREAKTHROUGH, INTERNATIONAL);
    /// Frysk!: Frisian draughts with five men a side.
    pub const FRYSK: Rules = preset(
        Family::Frysk,
        Movement::FRISIAN,
        Regulations {
            start_ranks: 1,
            ..FRISIAN
        },
    );

    /// Every preset. Later versions may add to the end.
    pub const PRESETS: &'static [Rules] = &[
        Rules::CLASSIC,
        Rules::CLASSIC_FREE,
        Rules::CLASSIC_ITALIAN,
        Rules::ENGLISH,
        Rules::INTERNATIONAL,
        Rules::ITALIAN,
        Rules::POOL,
        Rules::SPANISH,
        Rules::RUSSIAN,
        Rules::BRAZILIAN,
        Rules::CANADIAN,
        Rules::PORTUGUESE,
        Rules::CZECH,
        Rules::TURKISH,
        Rules::THAI,
        Rules::FRISIAN,
        Rules::SPANTSIRETTI,
        Rules::ANTIDRAUGHTS,
        Rules::BREAKTHROUGH,
        Rules::FRYSK,
    ];
}

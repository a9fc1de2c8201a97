//! The table of named games, each as its differences from another.
//!
//! A new preset is one more row at the end. Articles are cited where one is known, and the variants
//! page of the manual says what each rule rests on.

use super::{
    CaptureLines, Corner, Crowning, Drawing, Endings, Goal, KingRange, MenCapture, MenTake,
    Movement, Notation, Obligation, Priority, Regulations, Removal, Rules,
    preset::{Definition, presets},
};
use crate::board::{Color, Grid};

presets! {
    /// The leaflet's game: English movement, with Red (White) on 1-12 and to move first.
    Classic CLASSIC = Definition {
        names: &["classic"],
        is_classic: true,
        // The leaflet has no draws, so its games carry the English ones.
        regulations: Regulations {
            first_mover: Color::White,
            corner: Corner::BottomRight,
            ..ENGLISH.regulations
        },
        ..ENGLISH
    };

    /// The leaflet's game with no duty to capture.
    ClassicFree CLASSIC_FREE = Definition {
        names: &["classic-free"],
        movement: Movement {
            obligation: Obligation::Optional,
            ..CLASSIC.movement
        },
        ..CLASSIC
    };

    /// The leaflet's game with huffing, in which men cannot take kings.
    ClassicItalian CLASSIC_ITALIAN = Definition {
        names: &["classic-italian"],
        movement: Movement {
            obligation: Obligation::Huffing,
            men_take: MenTake::MenOnly,
            ..CLASSIC.movement
        },
        ..CLASSIC
    };

    /// English draughts, or American checkers.
    English ENGLISH = Definition {
        names: &["english", "american", "checkers", "british", "straight", "american/english"],
        game_type: 21,
        capture_sign: 'x',
        is_classic: false,
        movement: Movement {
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
        },
        // Draws: WCDF 1.32.
        regulations: Regulations {
            empty_back_ranks: 0,
            start_ranks: 3,
            first_mover: Color::Black,
            notation: Notation::Numeric,
            corner: Corner::TopLeft,
            repetitions: 3,
            idle_moves: 40,
            endings: Endings::None,
            drawing: Drawing::OnClaimAhead,
        },
    };

    /// International draughts, on 10x10.
    International INTERNATIONAL = Definition {
        names: &["international", "polish"],
        game_type: 20,
        movement: Movement {
            files: 10,
            ranks: 10,
            men_capture: MenCapture::AllWays,
            king_range: KingRange::Flying,
            crowning: Crowning::IfItStops,
            priority: Priority::MostPieces,
            ..ENGLISH.movement
        },
        // Draws: FMJD Annex 1 of August 2024.
        regulations: Regulations {
            start_ranks: 4,
            first_mover: Color::White,
            idle_moves: 25,
            endings: Endings::International2024,
            drawing: Drawing::Automatic,
            ..ENGLISH.regulations
        },
        ..ENGLISH
    };

    /// Italian draughts.
    Italian ITALIAN = Definition {
        names: &["italian"],
        game_type: 22,
        movement: Movement {
            grid: Grid::DiagonalMirrored,
            men_take: MenTake::MenOnly,
            priority: Priority::Italian,
            ..ENGLISH.movement
        },
        // Draws: FID 9.3 and 10.4.
        regulations: Regulations {
            first_mover: Color::White,
            repetitions: 4,
            drawing: Drawing::OnClaim,
            ..ENGLISH.regulations
        },
        ..ENGLISH
    };

    /// American pool checkers.
    Pool POOL = Definition {
        names: &["pool", "american-pool"],
        game_type: 23,
        movement: Movement {
            men_capture: MenCapture::AllWays,
            king_range: KingRange::Flying,
            crowning: Crowning::IfItStops,
            ..ENGLISH.movement
        },
        // Draws: APCA rule 26, and the count of 13.
        regulations: Regulations {
            idle_moves: 30,
            endings: Endings::Pool,
            drawing: Drawing::Automatic,
            ..ENGLISH.regulations
        },
        ..ENGLISH
    };

    /// Spanish draughts.
    Spanish SPANISH = Definition {
        names: &["spanish"],
        game_type: 24,
        ..PORTUGUESE
    };

    /// Russian draughts.
    Russian RUSSIAN = Definition {
        names: &["russian", "shashki"],
        game_type: 25,
        capture_sign: ':',
        movement: Movement {
            crowning: Crowning::InPassing,
            ..POOL.movement
        },
        // Draws: FMJD-64 7.2.3 to 7.2.8.
        regulations: Regulations {
            first_mover: Color::White,
            notation: Notation::Algebraic,
            idle_moves: 15,
            endings: Endings::Russian,
            ..POOL.regulations
        },
        ..POOL
    };

    /// Brazilian draughts.
    Brazilian BRAZILIAN = Definition {
        names: &["brazilian"],
        game_type: 26,
        capture_sign: 'x',
        movement: Movement {
            crowning: Crowning::IfItStops,
            priority: Priority::MostPieces,
            ..RUSSIAN.movement
        },
        ..RUSSIAN
    };

    /// Canadian draughts, on 12x12.
    Canadian CANADIAN = Definition {
        names: &["canadian"],
        game_type: 27,
        movement: Movement {
            files: 12,
            ranks: 12,
            ..INTERNATIONAL.movement
        },
        regulations: Regulations {
            start_ranks: 5,
            endings: Endings::International,
            ..INTERNATIONAL.regulations
        },
        ..INTERNATIONAL
    };

    /// Portuguese draughts.
    Portuguese PORTUGUESE = Definition {
        names: &["portuguese"],
        game_type: 28,
        movement: Movement {
            grid: Grid::DiagonalMirrored,
            king_range: KingRange::Flying,
            priority: Priority::MostPiecesThenKings,
            ..ENGLISH.movement
        },
        // Draws: FPD 3.2.
        regulations: Regulations {
            first_mover: Color::White,
            corner: Corner::BottomRight,
            idle_moves: 20,
            endings: Endings::Portuguese,
            drawing: Drawing::Automatic,
            ..ENGLISH.regulations
        },
        ..ENGLISH
    };

    /// Czech draughts.
    Czech CZECH = Definition {
        names: &["czech"],
        game_type: 29,
        movement: Movement {
            king_range: KingRange::Flying,
            priority: Priority::KingFirst,
            ..ENGLISH.movement
        },
        regulations: Regulations {
            first_mover: Color::White,
            notation: Notation::Algebraic,
            idle_moves: 15,
            drawing: Drawing::RepetitionOnClaim,
            ..ENGLISH.regulations
        },
        ..ENGLISH
    };

    /// Turkish draughts, along ranks and files.
    Turkish TURKISH = Definition {
        names: &["turkish"],
        game_type: 30,
        movement: Movement {
            grid: Grid::Orthogonal,
            men_capture: MenCapture::Forwards,
            removal: Removal::AtOnce,
            ..BRAZILIAN.movement
        },
        // Draws: TUDAF, which leaves a lack of progress to the arbiter.
        regulations: Regulations {
            empty_back_ranks: 1,
            start_ranks: 2,
            idle_moves: 0,
            endings: Endings::Turkish,
            ..BRAZILIAN.regulations
        },
        ..BRAZILIAN
    };

    /// Thai draughts.
    Thai THAI = Definition {
        names: &["thai", "makhos"],
        game_type: 31,
        capture_sign: '-',
        movement: Movement {
            king_range: KingRange::FlyingShortLanding,
            removal: Removal::AtOnceTurningBack,
            ..ENGLISH.movement
        },
        regulations: Regulations {
            start_ranks: 2,
            corner: Corner::BottomRight,
            idle_moves: 0,
            drawing: Drawing::Automatic,
            ..ENGLISH.regulations
        },
        ..ENGLISH
    };

    /// Frisian draughts, with captures in eight directions.
    Frisian FRISIAN = Definition {
        names: &["frisian"],
        game_type: 40,
        movement: Movement {
            capture_lines: CaptureLines::EightWays,
            priority: Priority::Frisian,
            king_move_limit: 3,
            ..INTERNATIONAL.movement
        },
        regulations: Regulations {
            idle_moves: 0,
            endings: Endings::Frisian,
            ..INTERNATIONAL.regulations
        },
        ..INTERNATIONAL
    };

    /// Russian rules on ten files by eight ranks.
    Spantsiretti SPANTSIRETTI = Definition {
        names: &["spantsiretti", "spantsireti"],
        game_type: 41,
        movement: Movement {
            files: 10,
            ..RUSSIAN.movement
        },
        regulations: Regulations {
            endings: Endings::None,
            ..RUSSIAN.regulations
        },
        ..RUSSIAN
    };

    /// International draughts in which whoever has no move wins.
    Antidraughts ANTIDRAUGHTS = Definition {
        names: &["antidraughts", "giveaway", "losing"],
        game_type: 98,
        movement: Movement {
            goal: Goal::NoMove,
            ..INTERNATIONAL.movement
        },
        // Draws: lidraughts, where only a repetition is one.
        regulations: Regulations {
            idle_moves: 0,
            endings: Endings::None,
            ..INTERNATIONAL.regulations
        },
        ..INTERNATIONAL
    };

    /// International draughts in which the first king wins.
    Breakthrough BREAKTHROUGH = Definition {
        names: &["breakthrough", "brkthru"],
        game_type: 96,
        movement: Movement {
            goal: Goal::FirstKing,
            ..INTERNATIONAL.movement
        },
        // No ending can arise. These are the ones that stored games name.
        regulations: Regulations {
            endings: Endings::International,
            ..INTERNATIONAL.regulations
        },
        ..INTERNATIONAL
    };

    /// Frysk!: Frisian draughts with five men a side.
    Frysk FRYSK = Definition {
        names: &["frysk", "frysk!"],
        game_type: 97,
        regulations: Regulations {
            start_ranks: 1,
            ..FRISIAN.regulations
        },
        ..FRISIAN
    };
}

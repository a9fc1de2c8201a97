//! Makes rules and positions from choices, for property tests and fuzzing.

use checkers_core::{
    CaptureLines, Color, Corner, Crowning, Drawing, Endings, Goal, Grid, KingRange, MenCapture,
    MenTake, Notation, Obligation, Piece, Position, Priority, Removal, Role, Rules, RulesBuilder,
    Setup,
};

use crate::Choices;

const MAX_CHANGES: usize = 11;
const SIZES: [u8; 5] = [4, 6, 8, 10, 12];
const MIN_PLACEMENTS: usize = 2;
const MAX_PLACEMENTS: usize = 45;

/// A preset with some of its rules changed. A change that conflicts with the rest is left out.
pub fn house_rules(choices: &mut Choices<'_>) -> Rules {
    let mut rules = choices.of(Rules::PRESETS);
    for _ in 0..choices.below(MAX_CHANGES + 1) {
        if let Ok(changed) = change_rule(choices, rules.builder()).build() {
            rules = changed;
        }
    }
    rules
}

/// Changes one rule. Those that matter most to the generator have two numbers, and so twice the
/// chance.
pub fn change_rule(choices: &mut Choices<'_>, builder: RulesBuilder) -> RulesBuilder {
    match choices.below(22) {
        0 | 1 => builder
            .size(choices.of(&SIZES), choices.of(&SIZES))
            .endings(Endings::None),
        2 => builder.grid(choices.of(&[Grid::Diagonal, Grid::DiagonalMirrored, Grid::Orthogonal])),
        3 => builder.men_capture(choices.of(&[MenCapture::Forwards, MenCapture::AllWays])),
        4 => builder.capture_lines(choices.of(&[CaptureLines::AsMoves, CaptureLines::EightWays])),
        5 | 6 => builder.king_range(choices.of(&[
            KingRange::Short,
            KingRange::Flying,
            KingRange::FlyingShortLanding,
        ])),
        7 => builder.men_take(choices.of(&[MenTake::AnyPiece, MenTake::MenOnly])),
        8 => builder.removal(choices.of(&[
            Removal::AtEnd,
            Removal::AtOnce,
            Removal::AtOnceTurningBack,
        ])),
        9 | 10 => builder.crowning(choices.of(&[
            Crowning::EndsMove,
            Crowning::IfItStops,
            Crowning::InPassing,
        ])),
        11 | 12 => builder.priority(choices.of(&[
            Priority::Free,
            Priority::KingFirst,
            Priority::MostPieces,
            Priority::MostPiecesThenKings,
            Priority::Italian,
            Priority::Frisian,
        ])),
        13 => builder.priority(Priority::Free).obligation(choices.of(&[
            Obligation::Forced,
            Obligation::Optional,
            Obligation::Huffing,
            Obligation::FirstJump,
        ])),
        14 => builder.king_move_limit(choices.of(&[None, Some(1), Some(2), Some(3)])),
        15 => builder.goal(choices.of(&[Goal::LastMove, Goal::NoMove, Goal::FirstKing])),
        16 => builder
            .start_ranks(choices.of(&[0, 1, 2, 3, 4, 5]))
            .empty_back_ranks(choices.of(&[0, 1])),
        17 => builder
            .first_mover(choices.of(&Color::ALL))
            .notation(choices.of(&[Notation::Numeric, Notation::Algebraic])),
        18 => builder.corner(choices.of(&[
            Corner::BottomLeft,
            Corner::BottomRight,
            Corner::TopLeft,
            Corner::TopRight,
        ])),
        19 => builder
            .repetitions(choices.of(&[None, Some(2), Some(4)]))
            .idle_moves(choices.of(&[None, Some(1), Some(9)])),
        20 => builder.endings(choices.of(&[
            Endings::Russian,
            Endings::Portuguese,
            Endings::Frisian,
            Endings::Turkish,
            Endings::International2024,
            Endings::Brazilian,
        ])),
        _ => builder.drawing(choices.of(&[
            Drawing::Automatic,
            Drawing::OnClaim,
            Drawing::OnClaimAhead,
            Drawing::RepetitionOnClaim,
        ])),
    }
}

/// Scattered pieces, with far more kings and captures than play would give.
pub fn scattered(choices: &mut Choices<'_>, rules: Rules) -> Position {
    let squares: Vec<_> = rules.squares().collect();
    let turn = choices.of(&Color::ALL);
    let kings_in_eight = match rules.goal() {
        // A king would have ended the game.
        Goal::FirstKing => 0,
        _ => choices.of(&[0, 1, 3, 8]),
    };
    // The mover tends to have fewer pieces, which makes its captures long.
    let movers_in_eight = choices.of(&[1, 2, 4]);
    let spread = squares.len().min(MAX_PLACEMENTS - MIN_PLACEMENTS + 1);

    let mut setup = Setup::new(turn);
    for _ in 0..MIN_PLACEMENTS + choices.below(spread) {
        let is_movers = choices.below(8) < movers_in_eight;
        let is_king = choices.below(8) < kings_in_eight;
        let color = if is_movers { turn } else { !turn };
        let role = if is_king { Role::King } else { Role::Man };
        let mut tried = setup.clone();
        tried.place(choices.of(&squares), Piece::new(color, role));
        if Position::from_setup(rules, &tried).is_ok() {
            setup = tried;
        }
    }
    Position::from_setup(rules, &setup).expect("every piece was checked as it was placed")
}

/// The starting position one time in six, and otherwise a scattered one.
pub fn start(choices: &mut Choices<'_>, rules: Rules) -> Position {
    if choices.below(6) == 1 {
        Position::new(rules)
    } else {
        scattered(choices, rules)
    }
}

/// A [`start`], and the positions after up to `plies` random moves from it.
pub fn line(choices: &mut Choices<'_>, rules: Rules, plies: usize) -> Vec<Position> {
    let mut position = start(choices, rules);
    let mut line = vec![position];
    for _ in 0..plies {
        let Some(mv) = choices.try_of(&position.legal_moves()) else {
            break;
        };
        position.play_unchecked(mv);
        line.push(position);
    }
    line
}

/// The last position of a [`line()`].
pub fn end_of_line(choices: &mut Choices<'_>, rules: Rules, plies: usize) -> Position {
    let mut line = line(choices, rules, plies);
    line.pop().expect("a line has its start")
}

//! Makes rules and commands from choices, for property tests and fuzzing.

use square_core::{Board, Command, Match, Money, Players, Point, Rules, Size, Starter, Touch};

use crate::Choices;

/// The numbers of cells that a side of a board can have.
const SIDES: [usize; 5] = [3, 4, 5, 6, 7];
/// The points along a side of the largest board.
const MAX_POINTS: usize = 8;

/// Any board and any options, with purses small enough to run out.
pub fn rules(choices: &mut Choices<'_>) -> Rules {
    let players = choices.of(&[Players::Three, Players::Four]);
    let board = board(choices);
    let mut purses = Vec::new();
    for _ in players.seats() {
        let value = choices.of(&[500, 500, 40, 5]);
        purses.push(Money::new(value).expect("the value is a multiple of 5"));
    }
    Rules::builder(players)
        .board(board)
        .purses(&purses)
        .small_only_turns(choices.of(&[2, 1, 0]))
        .turn_limit(choices.of(&[100, 20, 3]))
        .rounds(choices.of(&[None, Some(2)]))
        .starter(choices.of(&[Starter::Rotate, Starter::Red]))
        .build()
        .expect("every option is in range")
}

fn board(choices: &mut Choices<'_>) -> Board {
    let files = choices.of(&SIDES);
    let ranks = choices.of(&SIDES);
    let mut text = String::new();
    for _ in 0..ranks {
        for _ in 0..files {
            text += choices.of(&[". ", ". ", "5 ", "20 ", "55 "]);
        }
        text += "\n";
    }
    text.parse().expect("the board is within the limits")
}

/// Mostly a legal move, and otherwise anything at all.
pub fn command(choices: &mut Choices<'_>, game: &Match) -> Command {
    let moves = game.legal_moves();
    let legal = moves.get(choices.below(moves.len()));
    let kind = choices.below(12);
    let Some(legal) = legal else {
        // The round is over, so the next is started half of the time.
        return match kind {
            0..6 => Command::NextRound,
            _ => Command::Play(piece(choices).to(point(choices))),
        };
    };
    match kind {
        1 => Command::NextRound,
        2 => Command::Touch(piece(choices)),
        3 => Command::Touch(legal.touch()),
        4 => Command::Play(legal.touch().to(point(choices))),
        5 => Command::Play(piece(choices).to(point(choices))),
        _ => Command::Play(legal),
    }
}

/// Any point of the largest board, which may be off the one in play.
fn point(choices: &mut Choices<'_>) -> Point {
    let file = choices.below(MAX_POINTS);
    let rank = choices.below(MAX_POINTS);
    Point::new(file, rank).expect("the point is on the largest board")
}

fn piece(choices: &mut Choices<'_>) -> Touch {
    if choices.below(3) == 0 {
        Touch::Reserve(choices.of(&Size::ALL))
    } else {
        Touch::Board(point(choices))
    }
}

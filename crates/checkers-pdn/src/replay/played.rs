//! The legal moves of a main line. No draw rule stops a replay, so none is followed until a
//! [`Game`] is asked for.

use std::mem;

use checkers_core::{Game, Move, MoveError, MoveText, Position};

use super::lookup::move_named_in_full;
use crate::record::{Line, Node, may_have_several_routes};

/// Room for this many moves is made at once, so that most games allocate only once.
const USUAL_PLIES: usize = 128;

/// The moves from the start or a set-up, as far as the next set-up.
pub(super) struct Stretch {
    pub(super) start: Position,
    pub(super) moves: Vec<Move>,
    /// The text of each capture that names one of several routes, with the index of its move.
    routes: Vec<(usize, MoveText)>,
}

impl Stretch {
    pub(super) fn new(start: Position, plies: usize) -> Stretch {
        Stretch {
            start,
            moves: Vec::with_capacity(plies),
            routes: Vec::new(),
        }
    }

    /// Adds a move, and keeps its text if that may tell its route from another.
    pub(super) fn push_with_text(&mut self, mv: Move, text: &MoveText) {
        if may_name_route(mv, text) {
            self.routes.push((self.moves.len(), text.clone()));
        }
        self.moves.push(mv);
    }
}

/// Whether the text of a move may tell its route from another.
pub(super) fn may_name_route(mv: Move, text: &MoveText) -> bool {
    text.squares().len() > 2 && may_have_several_routes(mv)
}

/// A main line as far as it has been played.
pub(super) struct Played {
    earlier: Vec<Stretch>,
    last: Stretch,
    position: Position,
}

impl Played {
    pub(super) fn new(start: Position) -> Played {
        Played {
            earlier: Vec::new(),
            last: Stretch::new(start, USUAL_PLIES),
            position: start,
        }
    }

    /// A line with no set-up, whose moves lead to `position`.
    pub(super) fn whole(stretch: Stretch, position: Position) -> Played {
        Played {
            earlier: Vec::new(),
            last: stretch,
            position,
        }
    }

    /// The position that has been reached.
    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    /// The last set-up, or else the start.
    pub(super) fn start(&self) -> Position {
        self.last.start
    }

    pub(super) fn stretches(&self) -> impl Iterator<Item = &Stretch> {
        self.earlier.iter().chain([&self.last])
    }

    /// Goes on from a set-up.
    pub(super) fn restart(&mut self, start: Position) {
        let ended = mem::replace(&mut self.last, Stretch::new(start, 0));
        self.earlier.push(ended);
        self.position = start;
    }

    /// Plays the legal move that a text means, unless a game could not hold it.
    pub(super) fn play(&mut self, mv: Move, text: &MoveText) -> Result<(), MoveError> {
        if self.last.moves.len() == Game::MAX_PLIES {
            self.to_game().play_on(mv)?;
        }
        self.last.push_with_text(mv, text);
        self.position.play_unchecked(mv);
        Ok(())
    }

    /// Plays the moves at the start of an upright line for as long as they are quick to find, and
    /// returns how many that was. The line is left at the first element that was not played.
    pub(super) fn play_simple_moves(&mut self, line: &mut Line<'_>) -> usize {
        let room = Game::MAX_PLIES - self.last.moves.len();
        let mut position = self.position;
        let mut count = 0;
        for item in line.0.iter().take(room) {
            let Node::Move(text) = &item.node else {
                break;
            };
            let Some(mv) = move_named_in_full(&position, text) else {
                break;
            };
            self.last.moves.push(mv);
            position.play_unchecked(mv);
            count += 1;
        }
        self.position = position;
        line.0 = &line.0[count..];
        count
    }

    /// The game from the last set-up, played on even where a draw rule has applied.
    pub(super) fn to_game(&self) -> Game {
        let mut game = Game::from_position(self.last.start);
        let mut routes = self.last.routes.iter().peekable();
        for (ply, &mv) in self.last.moves.iter().enumerate() {
            game.play_on(mv)
                .expect("the moves are legal, and few enough");
            if let Some((_, text)) = routes.next_if(|(named_ply, _)| *named_ply == ply) {
                game.set_last_route(text);
            }
        }
        game
    }
}

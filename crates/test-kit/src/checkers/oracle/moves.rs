//! The oracle's moves: routes merged by their effect, and the positions after them.

use std::collections::{BTreeMap, BTreeSet};

use checkers_core::{Color, Goal, Move, Obligation, Piece, Position, Role, Square};

use super::{
    position::{KingRun, SlowPosition},
    routes::Route,
};

/// What a move does. Routes with the same effect are one move.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effect {
    huff: Option<Square>,
    from: Square,
    to: Square,
    captured: BTreeSet<Square>,
    crowns: bool,
}

impl Effect {
    /// The effect of one of the library's moves.
    pub fn of(position: &Position, mv: Move) -> Effect {
        Effect {
            huff: mv.huff(),
            from: mv.from(),
            to: mv.to(),
            captured: mv.captured().collect(),
            crowns: position.crowns(mv),
        }
    }

    /// Whether any piece is jumped.
    pub fn is_capture(&self) -> bool {
        !self.captured.is_empty()
    }
}

/// A legal move of the oracle.
#[derive(Debug)]
pub struct SlowMove {
    paths: Vec<Vec<Square>>,
    /// The position after any huff, and before the piece moves.
    before: SlowPosition,
    /// The first of the routes. It stops short only if they all do.
    route: Route,
}

impl SlowMove {
    /// The squares of each of its routes.
    pub fn paths(&self) -> &[Vec<Square>] {
        &self.paths
    }

    /// The position after it.
    pub fn after(&self) -> SlowPosition {
        self.before.after(&self.route)
    }
}

impl SlowPosition {
    /// Every legal move.
    pub fn moves(&self) -> BTreeMap<Effect, SlowMove> {
        let mut moves = BTreeMap::new();
        if self.rules.goal() == Goal::FirstKing && self.has_any_king() {
            return moves;
        }
        self.add_moves(None, &mut moves);
        for &huff in &self.huffable {
            let mut huffed = self.clone();
            huffed.set(huff, None);
            huffed.add_moves(Some(huff), &mut moves);
        }
        moves
    }

    fn has_any_king(&self) -> bool {
        self.rules.squares().any(|square| self.has_king_on(square))
    }

    /// Adds the moves of this position, from which the piece on `huff` is already gone.
    fn add_moves(&self, huff: Option<Square>, moves: &mut BTreeMap<Effect, SlowMove>) {
        for route in self.routes() {
            let effect = Effect {
                huff,
                from: route.from(),
                to: route.to(),
                captured: route.captured.iter().copied().collect(),
                crowns: !self.has_king_on(route.from()) && self.ends_as_king(&route),
            };
            let mv = moves.entry(effect).or_insert_with(|| SlowMove {
                paths: Vec::new(),
                before: self.clone(),
                route: route.clone(),
            });
            mv.route.stops_short &= route.stops_short;
            mv.paths.push(route.path);
        }
    }

    fn ends_as_king(&self, route: &Route) -> bool {
        route.is_king || self.is_crowning(route.to())
    }

    fn after(&self, route: &Route) -> SlowPosition {
        let mut next = self.clone();
        next.set(route.from(), None);
        for &square in &route.captured {
            next.set(square, None);
        }
        let role = if self.ends_as_king(route) {
            Role::King
        } else {
            Role::Man
        };
        next.set(route.to(), Some(Piece::new(self.turn, role)));
        next.turn = !self.turn;
        next.huffable = self.huffable_after(route);
        next.king_runs[self.turn as usize] = self.king_run_after(route);
        for color in Color::ALL {
            next.drop_ended_king_run(color);
        }
        next
    }

    fn king_run_after(&self, route: &Route) -> Option<KingRun> {
        if self.rules.king_move_limit().is_none() || !route.is_king || route.is_capture() {
            return None;
        }
        let earlier_moves = match self.king_runs[self.turn as usize] {
            Some(run) if run.square == route.from() => run.moves,
            _ => 0,
        };
        Some(KingRun {
            square: route.to(),
            moves: earlier_moves + 1,
        })
    }

    /// A run ends when its king is gone, or its side has no men.
    fn drop_ended_king_run(&mut self, color: Color) {
        let Some(run) = self.king_runs[color as usize] else {
            return;
        };
        let squares = self.squares_of(color);
        let has_men = squares.iter().any(|&square| !self.has_king_on(square));
        let has_the_king = self.at(run.square) == Some(Piece::new(color, Role::King));
        if !has_men || !has_the_king {
            self.king_runs[color as usize] = None;
        }
    }

    /// The pieces that failed to capture, or to go on capturing, where they stand after the move.
    fn huffable_after(&self, route: &Route) -> BTreeSet<Square> {
        let mut huffable = BTreeSet::new();
        if self.rules.obligation() != Obligation::Huffing {
            return huffable;
        }
        if route.is_capture() {
            if route.stops_short {
                huffable.insert(route.to());
            }
            return huffable;
        }
        for missed in self.routes().into_iter().filter(Route::is_capture) {
            if missed.from() == route.from() {
                huffable.insert(route.to());
            } else {
                huffable.insert(missed.from());
            }
        }
        huffable
    }
}

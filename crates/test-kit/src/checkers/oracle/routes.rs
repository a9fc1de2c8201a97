//! The oracle's search for every legal route of a step or a capture.

use checkers_core::{
    CaptureLines, Crowning, Grid, KingRange, MenCapture, MenTake, Obligation, Priority, Removal,
    Square,
};

use super::position::{Direction, MAX_SIDE, SlowPosition};

/// The way that a piece has gone so far in a move.
#[derive(Clone, Debug)]
pub(super) struct Route {
    /// Its origin, and each square on which it has landed.
    pub(super) path: Vec<Square>,
    /// The pieces that it has jumped, in order.
    pub(super) captured: Vec<Square>,
    /// Whether it moves as a king now, which a man crowned in passing does.
    pub(super) is_king: bool,
    /// Whether the capture could have gone on, from this or another landing of the last jump.
    pub(super) stops_short: bool,
}

impl Route {
    pub(super) fn from(&self) -> Square {
        self.path[0]
    }

    pub(super) fn to(&self) -> Square {
        self.path[self.path.len() - 1]
    }

    pub(super) fn is_capture(&self) -> bool {
        !self.captured.is_empty()
    }
}

/// A jump over one piece.
struct Jump {
    victim: Square,
    /// The squares on which it may end, nearest first.
    landings: Vec<Square>,
}

/// A route just after a jump.
struct Landing {
    route: Route,
    can_go_on: bool,
}

impl SlowPosition {
    /// Every legal route, with no huff before it.
    pub(super) fn routes(&self) -> Vec<Route> {
        let mut starts = Vec::new();
        for square in self.squares_of(self.turn) {
            starts.push(Route {
                path: vec![square],
                captured: Vec::new(),
                is_king: self.has_king_on(square),
                stops_short: false,
            });
        }

        let mut routes = Vec::new();
        for start in &starts {
            self.add_captures(start, &self.capture_directions(start, None), &mut routes);
        }
        let best = routes.iter().map(|route| self.precedence(route)).max();
        routes.retain(|route| Some(self.precedence(route)) == best);

        let must_jump = matches!(
            self.rules.obligation(),
            Obligation::Forced | Obligation::FirstJump
        );
        if routes.is_empty() || !must_jump {
            for start in &starts {
                self.add_steps(start, &mut routes);
            }
        }
        routes
    }

    fn flies(&self, route: &Route) -> bool {
        route.is_king && self.rules.king_range() != KingRange::Short
    }

    fn step_directions(&self) -> [Direction; 4] {
        if self.rules.grid() == Grid::Orthogonal {
            Direction::ORTHOGONAL
        } else {
            Direction::DIAGONAL
        }
    }

    fn add_steps(&self, start: &Route, found: &mut Vec<Route>) {
        if let Some(run) = self.king_runs[self.turn as usize]
            && run.square == start.from()
            && Some(run.moves) == self.rules.king_move_limit()
        {
            return;
        }
        let reach = if self.flies(start) { MAX_SIDE } else { 1 };
        for direction in self.step_directions() {
            if !start.is_king && self.is_backwards(direction) {
                continue;
            }
            for to in self.ray(start.from(), direction).into_iter().take(reach) {
                if self.at(to).is_some() {
                    break;
                }
                let mut step = start.clone();
                step.path.push(to);
                found.push(step);
            }
        }
    }

    /// The directions in which the piece may jump, after a jump in the direction `last`.
    fn capture_directions(&self, route: &Route, last: Option<Direction>) -> Vec<Direction> {
        let mut directions = self.step_directions().to_vec();
        if self.rules.capture_lines() == CaptureLines::EightWays {
            // Along a file or a rank, only every second square is played on.
            directions.extend(Direction::ORTHOGONAL.map(|direction| direction.times(2)));
        }
        if !route.is_king && self.rules.men_capture() != MenCapture::AllWays {
            directions.retain(|&direction| !self.is_backwards(direction));
        }
        if self.rules.removal() == Removal::AtOnce {
            directions.retain(|direction| Some(direction.reverse()) != last);
        }
        directions
    }

    /// Whether the piece may pass over or land on the square at this point of its route.
    fn is_free(&self, route: &Route, square: Square) -> bool {
        let is_removed = self.rules.removal() != Removal::AtEnd && route.captured.contains(&square);
        self.at(square).is_none() || square == route.from() || is_removed
    }

    /// The jump that the piece can make next in a direction.
    fn jump(&self, route: &Route, direction: Direction) -> Option<Jump> {
        let mut ray = self.ray(route.to(), direction).into_iter();
        let victim = if self.flies(route) {
            ray.find(|&square| !self.is_free(route, square))?
        } else {
            ray.next()?
        };
        let piece = self.at(victim)?;
        if piece.color() == self.turn || route.captured.contains(&victim) {
            return None;
        }
        if piece.is_king() && !route.is_king && self.rules.men_take() != MenTake::AnyPiece {
            return None;
        }
        let lands_anywhere = route.is_king && self.rules.king_range() == KingRange::Flying;
        let landings: Vec<_> = ray
            .take_while(|&square| self.is_free(route, square))
            .take(if lands_anywhere { MAX_SIDE } else { 1 })
            .collect();
        if landings.is_empty() {
            return None;
        }
        Some(Jump { victim, landings })
    }

    fn land(&self, route: &Route, direction: Direction, victim: Square, to: Square) -> Landing {
        let mut route = route.clone();
        route.path.push(to);
        route.captured.push(victim);
        let reaches_crowning = !route.is_king && self.is_crowning(to);
        if reaches_crowning && self.rules.crowning() == Crowning::InPassing {
            route.is_king = true;
        }
        let has_ended = reaches_crowning && self.rules.crowning() == Crowning::EndsMove;
        let onward = self.capture_directions(&route, Some(direction));
        let can_go_on = !has_ended && onward.iter().any(|&next| self.jump(&route, next).is_some());
        Landing { route, can_go_on }
    }

    /// Adds every capture that goes on from the route with a jump in one of the directions.
    fn add_captures(&self, route: &Route, directions: &[Direction], found: &mut Vec<Route>) {
        for &direction in directions {
            let Some(jump) = self.jump(route, direction) else {
                continue;
            };
            let mut landings = Vec::new();
            for &to in &jump.landings {
                landings.push(self.land(route, direction, jump.victim, to));
            }
            let stops_short = landings.iter().any(|landing| landing.can_go_on);
            for (index, mut landing) in landings.into_iter().enumerate() {
                if landing.can_go_on {
                    let mut onward = self.capture_directions(&landing.route, Some(direction));
                    // A king that stays on its line has one route, by way of the first landing.
                    if index > 0 {
                        onward.retain(|&next| next != direction && next != direction.reverse());
                    }
                    self.add_captures(&landing.route, &onward, found);
                }
                if !stops_short || self.rules.obligation() != Obligation::Forced {
                    landing.route.stops_short = stops_short;
                    found.push(landing.route);
                }
            }
        }
    }

    /// The numbers by which captures are compared, in order. Only the greatest captures are legal.
    fn precedence(&self, route: &Route) -> Vec<usize> {
        let king_flag = |square| usize::from(self.has_king_on(square));
        let sequence: Vec<_> = route.captured.iter().copied().map(king_flag).collect();
        let pieces = sequence.len();
        let kings: usize = sequence.iter().sum();
        let by_king = king_flag(route.from());
        match self.rules.priority() {
            Priority::KingFirst => vec![by_king],
            Priority::MostPieces => vec![pieces],
            Priority::MostPiecesThenKings => vec![pieces, kings],
            Priority::Italian => [vec![pieces, by_king, kings], sequence].concat(),
            // A king counts as just under two men.
            Priority::Frisian => vec![pieces + kings, pieces, by_king],
            _ => Vec::new(),
        }
    }
}

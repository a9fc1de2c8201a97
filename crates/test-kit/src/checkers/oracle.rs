//! A slow generator on a plain array, written from the rules' words. It shares no code with the real one.

use std::collections::{BTreeMap, BTreeSet};

use checkers_core::{
    CaptureLines, Color, Crowning, File, Goal, Grid, KingRange, MenCapture, MenTake, Move,
    Obligation, Piece, Position, Priority, Rank, Removal, Role, Rules, Square,
};

type Way = (i32, i32);

const DIAGONAL: [Way; 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
const STRAIGHT: [Way; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slow {
    rules: Rules,
    turn: Color,
    cells: [[Option<Piece>; 12]; 12],
    /// By colour: the king that moved last, and how many times running.
    runs: [Option<(Square, u8)>; 2],
    huffable: BTreeSet<Square>,
}

/// The huff, the two ends, the captured pieces, and whether a man is crowned.
pub type Effect = (Option<Square>, Square, Square, BTreeSet<Square>, bool);

#[derive(Clone, Debug)]
struct Trip {
    path: Vec<Square>,
    taken: Vec<Square>,
    is_king: bool,
    stops_short: bool,
}

pub fn effect(position: &Position, mv: Move) -> Effect {
    (
        mv.huff(),
        mv.from(),
        mv.to(),
        mv.captured().collect(),
        position.crowns(mv),
    )
}

impl Slow {
    pub fn of(position: &Position) -> Slow {
        let (rules, turn, huffable) = (
            *position.rules(),
            position.turn(),
            position.huffable().collect(),
        );
        let mut slow = Slow {
            rules,
            turn,
            cells: [[None; 12]; 12],
            runs: [None; 2],
            huffable,
        };
        for (square, piece) in position.pieces() {
            slow.set(square, Some(piece));
            if position.king_moves(square) > 0 {
                slow.runs[piece.color() as usize] = Some((square, position.king_moves(square)));
            }
        }
        slow
    }

    fn at(&self, square: Square) -> Option<Piece> {
        self.cells[square.file().index()][square.rank().index()]
    }

    fn set(&mut self, square: Square, piece: Option<Piece>) {
        self.cells[square.file().index()][square.rank().index()] = piece;
    }

    fn pieces(&self, color: Color) -> Vec<(Square, bool)> {
        let squares = self
            .rules
            .files()
            .flat_map(|file| self.rules.ranks().map(move |rank| Square::new(file, rank)));
        squares
            .filter_map(|at| {
                self.at(at)
                    .filter(|piece| piece.color() == color)
                    .map(|piece| (at, piece.is_king()))
            })
            .collect()
    }

    /// The squares from next to `from` to the edge.
    fn ray(&self, from: Square, (right, up): Way) -> Vec<Square> {
        let square = |steps| {
            let file = usize::try_from(from.file().index() as i32 + right * steps).ok()?;
            let rank = usize::try_from(from.rank().index() as i32 + up * steps).ok()?;
            let is_inside = file < self.rules.files().len() && rank < self.rules.ranks().len();
            is_inside.then_some(Square::new(File::new(file)?, Rank::new(rank)?))
        };
        (1..).map_while(square).collect()
    }

    fn is_backwards(&self, way: Way) -> bool {
        if self.turn == Color::White {
            way.1 < 0
        } else {
            way.1 > 0
        }
    }

    fn is_far(&self, square: Square) -> bool {
        square.rank().index()
            == if self.turn == Color::White {
                self.rules.ranks().len() - 1
            } else {
                0
            }
    }

    fn step_ways(&self) -> Vec<Way> {
        if self.rules.grid() == Grid::Orthogonal {
            STRAIGHT
        } else {
            DIAGONAL
        }
        .into()
    }

    fn flies(&self, is_king: bool) -> bool {
        is_king && self.rules.king_range() != KingRange::Short
    }

    /// The next jumps of a trip, each with its direction, its victim and where it may land.
    fn jumps(&self, trip: &Trip, came: Option<Way>) -> Vec<(Way, Square, Vec<Square>)> {
        let mut ways = self.step_ways();
        if self.rules.capture_lines() == CaptureLines::EightWays {
            ways.extend(STRAIGHT.map(|(right, up)| (2 * right, 2 * up)));
        }
        ways.retain(|&way| {
            trip.is_king
                || self.rules.men_capture() == MenCapture::AllWays
                || !self.is_backwards(way)
        });
        ways.retain(|&way| {
            self.rules.removal() != Removal::AtOnce || came != Some((-way.0, -way.1))
        });
        let is_gone =
            |at: &Square| self.rules.removal() != Removal::AtEnd && trip.taken.contains(at);
        let is_free = |at: &Square| self.at(*at).is_none() || *at == trip.path[0] || is_gone(at);
        let jump = |way| {
            let ray = self.ray(*trip.path.last()?, way);
            let run_up = if self.flies(trip.is_king) {
                ray.iter().take_while(|at| is_free(at)).count()
            } else {
                0
            };
            let victim = *ray.get(run_up)?;
            let prey = self
                .at(victim)
                .filter(|piece| piece.color() != self.turn && !trip.taken.contains(&victim))?;
            let may_take =
                trip.is_king || !prey.is_king() || self.rules.men_take() == MenTake::AnyPiece;
            let reach = if trip.is_king && self.rules.king_range() == KingRange::Flying {
                12
            } else {
                1
            };
            let landings: Vec<_> = ray[run_up + 1..]
                .iter()
                .copied()
                .take_while(is_free)
                .take(reach)
                .collect();
            (may_take && !landings.is_empty()).then_some((way, victim, landings))
        };
        ways.into_iter().filter_map(jump).collect()
    }

    /// `is_first_stop` says whether the piece stands directly behind its last victim.
    fn extend(&self, trip: &Trip, came: Option<Way>, is_first_stop: bool, found: &mut Vec<Trip>) {
        for (way, victim, landings) in self.jumps(trip, came) {
            if !is_first_stop && came.is_some_and(|came| came == way || came == (-way.0, -way.1)) {
                continue;
            }
            let land = |&at: &Square| {
                let mut next = trip.clone();
                next.path.push(at);
                next.taken.push(victim);
                let arrives = !trip.is_king && self.is_far(at);
                next.is_king |= arrives && self.rules.crowning() == Crowning::InPassing;
                let has_ended = arrives && self.rules.crowning() == Crowning::EndsMove;
                let goes_on = !has_ended && !self.jumps(&next, Some(way)).is_empty();
                (next, goes_on)
            };
            let nexts: Vec<_> = landings.iter().map(land).collect();
            let stops_short = nexts.iter().any(|(_, goes_on)| *goes_on);
            for (index, (next, goes_on)) in nexts.into_iter().enumerate() {
                if goes_on {
                    self.extend(&next, Some(way), index == 0, found);
                }
                if !stops_short || self.rules.obligation() != Obligation::Forced {
                    found.push(Trip {
                        stops_short,
                        ..next
                    });
                }
            }
        }
    }

    fn precedence(&self, trip: &Trip) -> Vec<usize> {
        let is_king = |at: Square| usize::from(self.at(at).is_some_and(Piece::is_king));
        let order: Vec<_> = trip.taken.iter().map(|&at| is_king(at)).collect();
        let (pieces, kings, by_king) = (
            order.len(),
            order.iter().sum::<usize>(),
            is_king(trip.path[0]),
        );
        match self.rules.priority() {
            Priority::KingFirst => vec![by_king],
            Priority::MostPieces => vec![pieces],
            Priority::MostPiecesThenKings => vec![pieces, kings],
            Priority::Italian => [vec![pieces, by_king, kings], order].concat(),
            Priority::Frisian => vec![pieces + kings, pieces, by_king],
            _ => vec![],
        }
    }

    fn trips(&self) -> Vec<Trip> {
        let start = |(at, is_king)| Trip {
            path: vec![at],
            taken: vec![],
            is_king,
            stops_short: false,
        };
        let starts: Vec<_> = self.pieces(self.turn).into_iter().map(start).collect();
        let mut trips = Vec::new();
        starts
            .iter()
            .for_each(|trip| self.extend(trip, None, true, &mut trips));
        let best = trips.iter().map(|trip| self.precedence(trip)).max();
        trips.retain(|trip| Some(self.precedence(trip)) == best);
        if !trips.is_empty() && self.rules.obligation() == Obligation::Forced {
            return trips;
        }
        let barred = self.runs[self.turn as usize]
            .filter(|(_, moves)| Some(*moves) == self.rules.king_move_limit());
        for trip in starts
            .iter()
            .filter(|trip| barred.is_none_or(|(at, _)| at != trip.path[0]))
        {
            for way in self
                .step_ways()
                .into_iter()
                .filter(|&way| trip.is_king || !self.is_backwards(way))
            {
                let free = self
                    .ray(trip.path[0], way)
                    .into_iter()
                    .take_while(|&at| self.at(at).is_none());
                let targets = free.take(if self.flies(trip.is_king) { 12 } else { 1 });
                trips.extend(targets.map(|to| Trip {
                    path: vec![trip.path[0], to],
                    ..trip.clone()
                }));
            }
        }
        trips
    }

    fn after(&self, trip: &Trip) -> Slow {
        let (from, to, mut next) = (trip.path[0], trip.path[trip.path.len() - 1], self.clone());
        trip.taken
            .iter()
            .chain([&from])
            .for_each(|&at| next.set(at, None));
        next.set(
            to,
            Some(Piece::new(
                self.turn,
                if trip.is_king || self.is_far(to) {
                    Role::King
                } else {
                    Role::Man
                },
            )),
        );
        next.turn = !self.turn;

        let before = self.runs[self.turn as usize]
            .filter(|(at, _)| *at == from)
            .map_or(0, |(_, moves)| moves);
        let counts =
            self.rules.king_move_limit().is_some() && trip.is_king && trip.taken.is_empty();
        next.runs[self.turn as usize] = counts.then_some((to, before + 1));
        for color in Color::ALL {
            let pieces = next.pieces(color);
            let has_men = pieces.iter().any(|(_, is_king)| !is_king);
            next.runs[color as usize].take_if(|(at, _)| !has_men || !pieces.contains(&(*at, true)));
        }

        next.huffable.clear();
        if self.rules.obligation() == Obligation::Huffing && trip.taken.is_empty() {
            let captures = self
                .trips()
                .into_iter()
                .filter(|trip| !trip.taken.is_empty());
            next.huffable = captures
                .map(|trip| {
                    if trip.path[0] == from {
                        to
                    } else {
                        trip.path[0]
                    }
                })
                .collect();
        } else if self.rules.obligation() == Obligation::Huffing && trip.stops_short {
            next.huffable.insert(to);
        }
        next
    }

    /// Each legal move, with its routes and a way to the position after it.
    pub fn moves(&self) -> BTreeMap<Effect, Choice> {
        let mut moves = BTreeMap::<Effect, Choice>::new();
        let has_king = Color::ALL
            .iter()
            .flat_map(|&color| self.pieces(color))
            .any(|(_, is_king)| is_king);
        if self.rules.goal() == Goal::FirstKing && has_king {
            return moves;
        }
        for huff in [None]
            .into_iter()
            .chain(self.huffable.iter().copied().map(Some))
        {
            let mut board = self.clone();
            huff.inspect(|&at| board.set(at, None));
            for trip in board.trips() {
                let (from, to) = (trip.path[0], trip.path[trip.path.len() - 1]);
                let crowns = board.at(from).is_some_and(|piece| !piece.is_king())
                    && (trip.is_king || self.is_far(to));
                let effect = (huff, from, to, trip.taken.iter().copied().collect(), crowns);
                let choice = moves.entry(effect).or_insert_with(|| Choice {
                    routes: vec![],
                    board: board.clone(),
                    trip: trip.clone(),
                });
                choice.trip.stops_short &= trip.stops_short;
                choice.routes.push(trip.path);
            }
        }
        moves
    }
}

pub struct Choice {
    pub routes: Vec<Vec<Square>>,
    board: Slow,
    trip: Trip,
}

impl Choice {
    pub fn after(&self) -> Slow {
        self.board.after(&self.trip)
    }
}

/// Panics unless the library has the same moves, routes and resulting positions.
pub fn assert_agrees(position: &Position) {
    let (slow, moves) = (Slow::of(position).moves(), position.legal_moves());
    let mut effects: Vec<_> = moves.iter().map(|&mv| effect(position, mv)).collect();
    effects.sort();
    assert_eq!(
        effects,
        slow.keys().cloned().collect::<Vec<_>>(),
        "the moves of {position:?}"
    );
    for &mv in moves.iter().step_by(moves.len() / 24 + 1) {
        let choice = &slow[&effect(position, mv)];
        let mut routes: Vec<_> = position
            .routes(mv)
            .iter()
            .map(|route| route.squares().to_vec())
            .collect();
        let mut expected = choice.routes.clone();
        routes.sort();
        expected.sort();
        assert_eq!(routes, expected, "the routes of {mv:?} in {position:?}");
        assert_eq!(
            Slow::of(&position.after_unchecked(mv)),
            choice.after(),
            "after {mv:?} in {position:?}"
        );
    }
}

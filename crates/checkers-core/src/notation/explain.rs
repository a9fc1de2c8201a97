//! Finds the rule that forbids a move, by asking the generator which rule would have to go for it to be legal.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use super::resolve::{Attempt, long_text, short_text};
use super::route::routes_of_legal;
use super::{MoveError, MoveErrorKind as Kind};
use crate::board::{Color, Square};
use crate::movegen::{Move, RouteTable};
use crate::position::{Outcome, Position};
use crate::rules::{Crowning, KingRange, MenCapture, MenTake, Movement, Obligation, Priority};

/// `a`, `a or b`, `a, b or c`; a long list is cut short.
pub(super) fn list<T: Display>(items: &[T], conjunction: &str) -> String {
    const SHOWN: usize = 8;
    let mut texts: Vec<_> = items.iter().take(SHOWN).map(T::to_string).collect();
    if items.len() > SHOWN {
        texts.push(format!("{} more", items.len() - SHOWN));
    }
    let last = texts.pop().unwrap_or_default();
    if texts.is_empty() {
        last
    } else {
        format!("{} {conjunction} {last}", texts.join(", "))
    }
}

#[cold]
pub(crate) fn explain_move(position: &Position, mv: Move) -> MoveError {
    let attempt = Attempt {
        huff: mv.huff(),
        path: [mv.from(), mv.to()].into_iter().collect(),
    };
    let text = short_text(position, mv).to_string();
    if attempt
        .path
        .iter()
        .any(|&square| position.rules().square_name(square).is_none())
    {
        return MoveError::new(
            Kind::OffBoard,
            format!("{text} is not allowed: it belongs to another board"),
        );
    }
    Inquiry {
        position,
        attempt: &attempt,
        text: &text,
        exactly: Some(mv),
        is_whole: true,
    }
    .run()
}

/// Why the last of some clicks cannot follow the others.
pub(crate) fn explain_clicks(
    position: &Position,
    huff: Option<Square>,
    path: &[Square],
) -> MoveError {
    let names: Vec<_> = path
        .iter()
        .map(|&square| position.rules().name_of(square).to_string())
        .collect();
    let attempt = Attempt {
        huff,
        path: path.iter().copied().collect(),
    };
    Inquiry {
        position,
        attempt: &attempt,
        text: &names.join("-"),
        exactly: None,
        is_whole: false,
    }
    .run()
}

pub(super) fn explain(position: &Position, attempt: &Attempt, text: &str) -> MoveError {
    Inquiry {
        position,
        attempt,
        text,
        exactly: None,
        is_whole: true,
    }
    .run()
}

struct Inquiry<'a> {
    position: &'a Position,
    attempt: &'a Attempt,
    text: &'a str,
    /// The move itself, when there is more to go on than its squares.
    exactly: Option<Move>,
    /// Whether the squares are a whole move, and not the start of one.
    is_whole: bool,
}

impl Inquiry<'_> {
    fn run(&self) -> MoveError {
        self.about_the_piece()
            .or_else(|| self.about_duty())
            .or_else(|| self.about_the_way())
            .unwrap_or_else(|| {
                let (from, to) = (self.name(self.attempt.from()), self.name(self.attempt.to()));
                match self.first_capture() {
                    Some(capture) => self.must_capture(capture),
                    None if self.attempt.path.len() == 1 => {
                        self.refuse(Kind::Unreachable, format!("{from} has no move"))
                    }
                    None => self.refuse(
                        Kind::Unreachable,
                        format!("no step or capture takes {from} that way to {to}"),
                    ),
                }
            })
    }

    fn name(&self, square: Square) -> String {
        self.position.rules().name_of(square).to_string()
    }

    fn refuse(&self, kind: Kind, why: String) -> MoveError {
        MoveError::new(kind, format!("{} is not allowed: {why}", self.text))
    }

    fn refuse_at(&self, kind: Kind, square: Square, why: &str) -> MoveError {
        self.refuse(kind, why.replace("{}", &self.name(square)))
            .about([square])
    }

    /// The move that the attempt would be under other rules, with the position under those rules.
    fn allowed_if(&self, change: impl Fn(&mut Movement)) -> Option<(Position, Move)> {
        let mut movement = self.position.rules().movement;
        change(&mut movement);
        let position = Position {
            variant: self.position.rules().with_movement(movement),
            ..*self.position
        };
        let mut moves = position.legal_moves();
        moves.retain(|mv| self.exactly.is_none_or(|exactly| exactly == mv));
        if self.is_whole {
            self.attempt.keep_best(&position, &mut moves);
            return Some((position, *moves.first()?));
        }
        let mut table = RouteTable::default();
        moves.retain(|mv| mv.from() == self.attempt.from() && mv.huff() == self.attempt.huff);
        table.fill(&movement, &position.state, &moves);
        let clicks = &self.attempt.path[1..];
        let mut routes = table.iter().filter(|(_, hops)| hops.len() >= clicks.len());
        let found = routes.find(|(_, hops)| {
            hops.iter()
                .zip(clicks)
                .all(|(hop, &at)| position.squares(hop.stops).contains(at))
        });
        found.map(|(mv, _)| (position, mv))
    }

    /// As `allowed_if`, with no duty to capture either.
    fn possible_if(&self, change: impl Fn(&mut Movement)) -> Option<Move> {
        let allowed = self.allowed_if(|movement| {
            movement.priority = Priority::Free;
            if movement.forces_captures() {
                movement.obligation = Obligation::Optional;
            }
            change(movement);
        });
        allowed.map(|(_, mv)| mv)
    }

    fn first_capture(&self) -> Option<Move> {
        let moves = self.position.legal_moves();
        let own = moves.iter().find(|mv| mv.from() == self.attempt.from());
        own.or(moves.first())
            .copied()
            .filter(|mv| mv.is_capture() && self.position.rules().movement.forces_captures())
    }

    fn with_captures(&self, error: MoveError, example: Move) -> MoveError {
        // A few are enough to show, and each costs a search for its route.
        let moves = self.position.legal_moves();
        let candidates = moves
            .iter()
            .take(64)
            .map(|&mv| long_text(self.position, mv))
            .collect();
        error
            .about([example.from()].into_iter().chain(example.captured()))
            .with_candidates(candidates)
    }

    fn must_capture(&self, capture: Move) -> MoveError {
        let routes = routes_of_legal(self.position, capture);
        let victims: Vec<_> = routes
            .iter()
            .take(1)
            .flat_map(|route| route.captured())
            .map(|&at| self.name(at))
            .collect();
        let why = format!(
            "{} must capture {}",
            self.name(capture.from()),
            list(&victims, "and")
        );
        self.with_captures(self.refuse(Kind::MustCapture, why), capture)
    }

    fn about_the_piece(&self) -> Option<MoveError> {
        let (position, from) = (self.position, self.attempt.from());
        if let Some(huff) = self
            .attempt
            .huff
            .filter(|&huff| !position.huffable().contains(huff))
        {
            let has_huffing = position.rules().movement.has_huffing();
            let why = if has_huffing {
                "{} has not just failed to capture"
            } else {
                "this game has no huffing"
            };
            return Some(self.refuse_at(Kind::NotHuffable, huff, why));
        }
        let Some(piece) = position.piece_at(from) else {
            return Some(self.refuse_at(Kind::NoPiece, from, "there is no piece on {}"));
        };
        if piece.color() != position.turn() {
            let why = format!(
                "it is {}'s move, and {{}} is not theirs",
                position.rules().color_label(position.turn())
            );
            return Some(self.refuse_at(Kind::NotYourPiece, from, &why));
        }
        position.outcome().map(game_over)
    }

    /// The piece could go that way, but something else has to be done.
    fn about_duty(&self) -> Option<MoveError> {
        let best = self.first_capture()?;
        let possible = self.possible_if(|_| {})?;
        if !possible.is_capture() {
            return Some(self.must_capture(best));
        }
        let Some((free, tried)) = self.allowed_if(|movement| movement.priority = Priority::Free)
        else {
            let why = format!(
                "the capture must go on, as in {}",
                long_text(self.position, best)
            );
            return Some(self.with_captures(self.refuse(Kind::CaptureMustGoOn, why), best));
        };
        let kings = self.position.kings(!self.position.turn());
        let haul = |mv: Move| {
            (
                mv.captured().len(),
                mv.captured().filter(|&at| kings.contains(at)).count(),
            )
        };
        let by_king = |mv: Move| {
            free.piece_at(mv.from())
                .is_some_and(|piece| piece.is_king())
        };
        let ((pieces, kings), (tried_pieces, tried_kings)) = (haul(best), haul(tried));
        let king_first = by_king(best) && !by_king(tried);
        let (kind, why) = match self.position.rules().priority() {
            Priority::KingFirst => (Kind::KingMustCapture, "a king that can capture must".into()),
            Priority::Frisian if (pieces, kings) != (tried_pieces, tried_kings) => (
                Kind::BetterCanBeTaken,
                "the most valuable capture must be made, a king counting just under two men".into(),
            ),
            _ if pieces > tried_pieces => (
                Kind::MoreCanBeTaken,
                format!("the most pieces must be taken, and {pieces} can be, not {tried_pieces}"),
            ),
            Priority::Italian | Priority::Frisian if king_first => (
                Kind::KingMustCapture,
                "of equal captures, the king's must be made".into(),
            ),
            _ if kings > tried_kings => (
                Kind::BetterCanBeTaken,
                "of equally long captures, that with the most kings must be made".into(),
            ),
            _ => (
                Kind::BetterCanBeTaken,
                "of equal captures, that which meets a king earliest must be made".into(),
            ),
        };
        Some(self.with_captures(
            self.refuse(kind, format!("{why}: {}", long_text(self.position, best))),
            best,
        ))
    }

    /// The piece cannot go that way in this game, though it could in another.
    fn about_the_way(&self) -> Option<MoveError> {
        let (position, from, to) = (self.position, self.attempt.from(), self.attempt.to());
        let is_king = position.piece_at(from)?.is_king();
        if self
            .possible_if(|movement| movement.king_move_limit = 0)
            .is_some()
            && position.king_moves(from) > 0
        {
            let why = format!(
                "the king on {{}} has moved {} times running, so another piece must",
                position.king_moves(from)
            );
            return Some(self.refuse_at(Kind::KingMoveLimit, from, &why));
        }
        if self.attempt.path.len() == 1 {
            return None;
        }
        if to != from && Some(to) != self.attempt.huff && position.piece_at(to).is_some() {
            return Some(self.refuse_at(Kind::Occupied, to, "{} is occupied"));
        }
        if is_king {
            let why = match position.rules().king_range() {
                KingRange::Short => {
                    "the king on {} moves one square, and jumps only its neighbours"
                }
                _ => "the king on {} must land directly behind the piece that it takes",
            };
            return self
                .possible_if(|movement| movement.king_range = KingRange::Flying)
                .map(|_| self.refuse_at(Kind::TooFar, from, why));
        }
        self.about_a_man(from, to)
    }

    fn about_a_man(&self, from: Square, to: Square) -> Option<MoveError> {
        let position = self.position;
        if let Some(mv) = self.possible_if(|movement| movement.men_take = MenTake::AnyPiece) {
            let king = mv
                .captured()
                .find(|&at| position.kings(!position.turn()).contains(at))?;
            return Some(self.refuse_at(
                Kind::ManTakesKing,
                king,
                "a man cannot capture the king on {}",
            ));
        }
        if self
            .possible_if(|movement| movement.crowning = Crowning::InPassing)
            .is_some()
        {
            let why = "the man from {} does not go on as a king in the move that crowns it";
            return Some(self.refuse_at(Kind::CrowningEndsMove, from, why));
        }
        if self
            .possible_if(|movement| movement.men_capture = MenCapture::AllWays)
            .is_some()
        {
            return Some(self.refuse_at(
                Kind::ManGoesBackwards,
                from,
                "the man on {} cannot capture backwards",
            ));
        }
        let (files, ranks) = (from.file.abs_diff(to.file), from.rank.abs_diff(to.rank));
        let is_in_line = if position.rules().movement.is_orthogonal() {
            files.min(ranks) == 0
        } else {
            files == ranks
        };
        let is_backwards = ranks > 0 && (to.rank > from.rank) != (position.turn() == Color::White);
        if self.first_capture().is_some() || self.attempt.path.len() > 2 || !is_in_line {
            None
        } else if is_backwards {
            Some(self.refuse_at(
                Kind::ManGoesBackwards,
                from,
                "the man on {} cannot move backwards",
            ))
        } else {
            (files.max(ranks) > 1).then(|| {
                self.refuse_at(
                    Kind::TooFar,
                    from,
                    "the man on {} moves one square, or jumps an opponent",
                )
            })
        }
    }
}

#[cold]
pub(crate) fn game_over(outcome: Outcome) -> MoveError {
    MoveError::new(
        Kind::GameOver,
        format!("the game is over ({})", outcome.reason()),
    )
}

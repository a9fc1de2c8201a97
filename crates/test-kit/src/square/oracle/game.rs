//! The oracle's match: which commands are legal, and what they do.

use square_core::{
    Command, Move, Piece, PlayErrorKind as Kind, Point, Rules, Seat, Size, Starter, Touch,
};

use super::stacks::Stacks;

const ANTE: u64 = 5;
const SMALLEST_TOKEN: u64 = 5;
const SMALL_PIECES: usize = 6;
const BIG_PIECES: usize = 3;

/// A match that works everything out from scratch.
#[derive(Clone, Debug)]
pub struct SlowMatch {
    rules: Rules,
    pub(super) stacks: Stacks,
    /// The number of the round, from 1.
    round: usize,
    /// The turns that each seat has taken in this round.
    pub(super) turns_taken: Vec<u32>,
    /// The index of the seat to move.
    pub(super) turn: usize,
    pub(super) touched: Option<Touch>,
    /// This is `None` while the round goes on, and empty after a draw.
    pub(super) winners: Option<Vec<Seat>>,
    pub(super) purses: Vec<u64>,
    pub(super) bank: u64,
}

impl SlowMatch {
    /// A match at the start of its first round.
    pub fn new(rules: Rules) -> SlowMatch {
        let mut slow = SlowMatch {
            rules,
            stacks: Stacks::empty(rules.board()),
            round: 0,
            turns_taken: Vec::new(),
            turn: 0,
            touched: None,
            winners: None,
            purses: rules.purses().iter().map(|purse| purse.value()).collect(),
            bank: rules.bank().value(),
        };
        slow.start_round();
        slow
    }

    fn start_round(&mut self) {
        let players = self.purses.len();
        self.turn = if self.rules.starter() == Starter::Red {
            0
        } else {
            self.round % players
        };
        self.round += 1;
        self.stacks = Stacks::empty(self.rules.board());
        self.turns_taken = vec![0; players];
        self.winners = None;
        for purse in &mut self.purses {
            *purse -= ANTE;
            self.bank += ANTE;
        }
    }

    pub(super) fn is_over(&self) -> bool {
        let is_last_round = self.rules.rounds() == Some(self.round as u32);
        self.winners.is_some() && (self.purses.contains(&0) || is_last_round)
    }

    /// The size of the piece, if the mover may pick it up.
    fn check_piece(&self, piece: Touch) -> Result<Size, Kind> {
        if let Touch::Board(from) = piece
            && !self.stacks.has_point(from)
        {
            return Err(Kind::OffBoard);
        }
        if self.winners.is_some() {
            return Err(Kind::RoundOver);
        }
        if self.touched.is_some_and(|touched| touched != piece) {
            return Err(Kind::TouchMove);
        }
        let seat = Seat::ALL[self.turn];
        match piece {
            Touch::Reserve(size) => {
                let is_opening = self.turns_taken[self.turn] < self.rules.small_only_turns().into();
                if size == Size::Big && is_opening {
                    return Err(Kind::BigTooEarly);
                }
                let owned = match size {
                    Size::Small => SMALL_PIECES,
                    Size::Big => BIG_PIECES,
                };
                if self.stacks.count(Piece::new(seat, size)) == owned {
                    return Err(Kind::ReserveEmpty);
                }
                Ok(size)
            }
            Touch::Board(from) => {
                let top = self.stacks.at(from).last().ok_or(Kind::NoPiece)?;
                if top.seat() != seat {
                    return Err(Kind::NotYourPiece);
                }
                Ok(top.size())
            }
        }
    }

    /// The size of the piece that moves, if the move is legal.
    fn check_move(&self, mv: Move) -> Result<Size, Kind> {
        if !self.stacks.has_point(mv.to()) {
            return Err(Kind::OffBoard);
        }
        let size = self.check_piece(mv.touch())?;
        if mv.touch() == Touch::Board(mv.to()) {
            return Err(Kind::SamePoint);
        }
        let target = self.stacks.at(mv.to());
        if size == Size::Small && !target.is_empty() {
            return Err(Kind::SmallCannotCover);
        }
        if target.iter().any(|piece| piece.size() == Size::Big) {
            return Err(Kind::BigCannotBeCovered);
        }
        Ok(size)
    }

    pub(super) fn legal_moves(&self) -> Vec<Move> {
        let mut pieces = Size::ALL.map(Touch::Reserve).to_vec();
        pieces.extend(self.stacks.points().map(Touch::Board));
        pieces.retain(|&piece| self.check_piece(piece).is_ok());
        let mut moves = Vec::new();
        for piece in pieces {
            moves.extend(self.stacks.points().map(|to| piece.to(to)));
        }
        moves.retain(|&mv| self.check_move(mv).is_ok());
        moves
    }

    /// The closed squares that have a value.
    fn closed_squares(&self) -> Vec<Point> {
        self.stacks
            .points()
            .filter(|&square| self.rules.board().value(square).is_some())
            .filter(|&square| self.stacks.is_closed(square))
            .collect()
    }

    /// Plays a move, and returns the squares that it closes.
    fn play(&mut self, mv: Move) -> Result<Vec<Point>, Kind> {
        let size = self.check_move(mv)?;
        let closed_before = self.closed_squares();
        if let Move::Relocate(from, _) = mv {
            self.stacks.at_mut(from).pop();
        }
        let piece = Piece::new(Seat::ALL[self.turn], size);
        self.stacks.at_mut(mv.to()).push(piece);

        let mut closed = self.closed_squares();
        closed.retain(|square| !closed_before.contains(square));
        self.pay_fines(&closed);
        self.turns_taken[self.turn] += 1;
        self.end_round_if_decided();
        self.turn = (self.turn + 1) % self.purses.len();
        self.touched = None;
        Ok(closed)
    }

    /// The mover pays the value of each square, as far as their purse allows.
    fn pay_fines(&mut self, squares: &[Point]) {
        for &square in squares {
            let fine = self.rules.board().value(square);
            let fine = fine.expect("the square has a value").value();
            let paid = fine.min(self.purses[self.turn]);
            self.purses[self.turn] -= paid;
            self.bank += paid;
        }
    }

    fn end_round_if_decided(&mut self) {
        let mut winners = Seat::ALL.to_vec();
        winners.retain(|&seat| self.stacks.has_row(seat));
        if winners.is_empty() {
            let limit = self.rules.turn_limit();
            if self.turns_taken.iter().all(|&turns| turns == limit) {
                self.winners = Some(Vec::new());
            }
            return;
        }
        // The winners share whole tokens, and the rest stays in the bank.
        let tokens_each = self.bank / winners.len() as u64 / SMALLEST_TOKEN;
        let share = tokens_each * SMALLEST_TOKEN;
        for winner in &winners {
            self.purses[winner.index()] += share;
            self.bank -= share;
        }
        self.winners = Some(winners);
    }

    fn touch(&mut self, piece: Touch) -> Result<(), Kind> {
        self.check_piece(piece)?;
        if !self.legal_moves().iter().any(|mv| mv.touch() == piece) {
            return Err(Kind::PieceCannotMove);
        }
        self.touched = Some(piece);
        Ok(())
    }

    fn next_round(&mut self) -> Result<(), Kind> {
        if self.winners.is_none() {
            return Err(Kind::RoundNotOver);
        }
        if self.is_over() {
            return Err(Kind::MatchOver);
        }
        self.start_round();
        Ok(())
    }

    /// Carries out a command, and returns the squares that it closes.
    pub(super) fn apply(&mut self, command: Command) -> Result<Vec<Point>, Kind> {
        match command {
            Command::Play(mv) => return self.play(mv),
            Command::Touch(piece) => self.touch(piece)?,
            _ => self.next_round()?,
        }
        Ok(Vec::new())
    }
}

//! A slow SQUARE on stacks in a map, written from the rules' words. It shares no code with the real one.

use std::collections::BTreeMap;

use square_core::{
    Command, Match, Move, Piece, PlayErrorKind as Kind, Players, Point, Rules, Seat, Size, Starter,
    Touch,
};

#[derive(Clone, Debug)]
pub struct Slow {
    rules: Rules,
    /// From the bottom up.
    stacks: BTreeMap<Point, Vec<Piece>>,
    round: usize,
    turns: Vec<u32>,
    turn: usize,
    touched: Option<Touch>,
    winners: Option<Vec<Seat>>,
    purses: Vec<u64>,
    bank: u64,
}

impl Slow {
    pub fn new(rules: Rules) -> Slow {
        let (purses, bank) = (
            rules.purses().iter().map(|purse| purse.value()).collect(),
            rules.bank().value(),
        );
        let mut slow = Slow {
            rules,
            stacks: BTreeMap::new(),
            round: 0,
            turns: vec![],
            turn: 0,
            touched: None,
            winners: None,
            purses,
            bank,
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
        self.stacks = self
            .rules
            .board()
            .points()
            .map(|point| (point, vec![]))
            .collect();
        (self.round, self.turns, self.winners) = (self.round + 1, vec![0; players], None);
        self.purses.iter_mut().for_each(|purse| *purse -= 5);
        self.bank += 5 * players as u64;
    }

    fn top(&self, file: usize, rank: usize) -> Option<Piece> {
        self.stacks.get(&Point::new(file, rank)?)?.last().copied()
    }

    fn is_over(&self) -> bool {
        self.winners.is_some()
            && (self.purses.contains(&0) || self.rules.rounds() == Some(self.round as u32))
    }

    fn check(&self, piece: Touch, to: Option<Point>) -> Result<Size, Kind> {
        let from = if let Touch::Board(point) = piece {
            Some(point)
        } else {
            None
        };
        let seat = Seat::ALL[self.turn];
        let refuse_if = |is_so: bool, kind| if is_so { Err(kind) } else { Ok(()) };
        refuse_if(
            from.iter()
                .chain(&to)
                .any(|point| !self.stacks.contains_key(point)),
            Kind::OffBoard,
        )?;
        refuse_if(self.winners.is_some(), Kind::RoundOver)?;
        refuse_if(
            self.touched.is_some_and(|touched| touched != piece),
            Kind::TouchMove,
        )?;
        let size = match piece {
            Touch::Reserve(size) => {
                refuse_if(
                    size == Size::Big
                        && self.turns[self.turn] < self.rules.small_only_turns().into(),
                    Kind::BigTooEarly,
                )?;
                let placed = self
                    .stacks
                    .values()
                    .flatten()
                    .filter(|&&piece| piece == Piece::new(seat, size))
                    .count();
                refuse_if(
                    placed == if size == Size::Big { 3 } else { 6 },
                    Kind::ReserveEmpty,
                )
                .map(|()| size)?
            }
            Touch::Board(point) => {
                let top = self.stacks[&point].last().ok_or(Kind::NoPiece)?;
                refuse_if(top.seat() != seat, Kind::NotYourPiece).map(|()| top.size())?
            }
        };
        let Some(to) = to else { return Ok(size) };
        refuse_if(from == Some(to), Kind::SamePoint)?;
        refuse_if(
            size == Size::Small && !self.stacks[&to].is_empty(),
            Kind::SmallCannotCover,
        )?;
        refuse_if(
            self.stacks[&to]
                .iter()
                .any(|piece| piece.size() == Size::Big),
            Kind::BigCannotBeCovered,
        )
        .map(|()| size)
    }

    fn moves(&self) -> Vec<Move> {
        let pieces = Size::ALL
            .map(Touch::Reserve)
            .into_iter()
            .chain(self.stacks.keys().copied().map(Touch::Board));
        let pieces = pieces.filter(|&piece| self.check(piece, None).is_ok());
        let all = pieces.flat_map(|piece| self.stacks.keys().map(move |&to| piece.to(to)));
        all.filter(|mv| self.check(mv.touch(), Some(mv.to())).is_ok())
            .collect()
    }

    fn closed(&self) -> Vec<Point> {
        let has_corners = |at: &Point| {
            [(0, 0), (1, 0), (0, 1), (1, 1)]
                .iter()
                .all(|(right, up)| self.top(at.file() + right, at.rank() + up).is_some())
        };
        self.stacks
            .keys()
            .copied()
            .filter(|&at| self.rules.board().value(at).is_some())
            .filter(has_corners)
            .collect()
    }

    fn has_row(&self, seat: Seat) -> bool {
        let is_row = |at: &Point, (right, up): (isize, isize)| {
            let nth = |step| {
                self.top(
                    at.file().checked_add_signed(step * right)?,
                    at.rank().checked_add_signed(step * up)?,
                )
            };
            (0..4).all(|step| nth(step).is_some_and(|piece| piece.seat() == seat))
        };
        self.stacks.keys().any(|at| {
            [(1, 0), (0, 1), (1, 1), (1, -1)]
                .into_iter()
                .any(|way| is_row(at, way))
        })
    }

    /// Returns the squares that the move closes.
    fn play(&mut self, mv: Move) -> Result<Vec<Point>, Kind> {
        let (size, before) = (self.check(mv.touch(), Some(mv.to()))?, self.closed());
        if let Move::Relocate(from, _) = mv {
            self.stacks.entry(from).or_default().pop();
        }
        self.stacks
            .entry(mv.to())
            .or_default()
            .push(Piece::new(Seat::ALL[self.turn], size));
        let closed: Vec<_> = self
            .closed()
            .into_iter()
            .filter(|square| !before.contains(square))
            .collect();
        let fine: u64 = closed
            .iter()
            .filter_map(|&square| self.rules.board().value(square))
            .map(|value| value.value())
            .sum();
        let paid = fine.min(self.purses[self.turn]);
        self.purses[self.turn] -= paid;
        self.bank += paid;
        self.turns[self.turn] += 1;

        let winners: Vec<_> = Seat::ALL
            .into_iter()
            .filter(|&seat| self.has_row(seat))
            .collect();
        let share = self.bank / winners.len().max(1) as u64 / 5 * 5;
        for winner in &winners {
            self.purses[winner.index()] += share;
            self.bank -= share;
        }
        let is_at_limit = self
            .turns
            .iter()
            .all(|&turns| turns == self.rules.turn_limit());
        self.winners = (!winners.is_empty() || is_at_limit).then_some(winners);
        (self.turn, self.touched) = ((self.turn + 1) % self.purses.len(), None);
        Ok(closed)
    }

    fn apply(&mut self, command: Command) -> Result<Vec<Point>, Kind> {
        match command {
            Command::Play(mv) => return self.play(mv),
            Command::Touch(piece) => {
                self.check(piece, None)?;
                self.touched = Some(
                    self.moves()
                        .iter()
                        .map(|mv| mv.touch())
                        .find(|&touch| touch == piece)
                        .ok_or(Kind::PieceCannotMove)?,
                );
            }
            _ if self.winners.is_none() => return Err(Kind::RoundNotOver),
            _ if self.is_over() => return Err(Kind::MatchOver),
            _ => self.start_round(),
        }
        Ok(vec![])
    }

    /// Gives both the command, and panics unless they agree on it and on all that follows.
    pub fn assert_follows(&mut self, game: &mut Match, command: Command) {
        let before = game.clone();
        let closed = game.apply(command).map(|receipt| {
            receipt
                .iter()
                .flat_map(|receipt| receipt.report().closed())
                .collect::<Vec<_>>()
        });
        assert!(
            closed.is_ok() || *game == before,
            "a refusal changed the match"
        );
        assert_eq!(
            closed.map_err(|error| error.kind()),
            self.apply(command),
            "{command} in {before:?}"
        );

        let (mut moves, mut expected): (Vec<_>, _) =
            (game.legal_moves().iter().collect(), self.moves());
        moves.sort();
        expected.sort();
        assert_eq!(moves, expected);
        assert_eq!(
            game.outcome().map(|outcome| outcome.winners().collect()),
            self.winners
        );
        assert_eq!(
            (game.turn().index(), game.bank().value(), game.is_over()),
            (self.turn, self.bank, self.is_over())
        );
        assert!(
            game.purses()
                .iter()
                .map(|purse| purse.value())
                .eq(self.purses.iter().copied())
        );
        let view = game.view();
        assert!(
            game.rules()
                .players()
                .seats()
                .all(|seat| view.turns_taken(seat) == u64::from(self.turns[seat.index()]))
        );
        for (&point, stack) in &self.stacks {
            let lifted = usize::from(self.touched == Some(Touch::Board(point)));
            assert_eq!(
                view.piece_at(point),
                stack[..stack.len() - lifted].last().copied()
            );
            assert_eq!(
                game.round().covered_at(point),
                stack.iter().rev().nth(1).map(|piece| piece.seat())
            );
        }
    }
}

/// Choices taken from bytes. When they run out, every choice is the first.
pub struct Choices<'a>(pub &'a [u8]);

impl Choices<'_> {
    pub fn below(&mut self, count: usize) -> usize {
        let mut byte = || usize::from(self.0.split_off_first().copied().unwrap_or(0));
        (if count > 256 {
            256 * byte() + byte()
        } else {
            byte()
        }) % count.max(1)
    }

    pub fn of<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    /// Any board and any options, with purses small enough to run out.
    pub fn rules(&mut self) -> Rules {
        let (players, files, ranks) = (
            self.of(&[Players::Three, Players::Four]),
            3 + self.below(5),
            3 + self.below(5),
        );
        let board: String = (0..ranks)
            .map(|_| {
                (0..files)
                    .map(|_| self.of(&[". ", ". ", "5 ", "20 ", "55 "]))
                    .collect::<String>()
                    + "\n"
            })
            .collect();
        let purses: Vec<_> = players
            .seats()
            .map(|_| {
                self.of(&["500", "500", "40", "5"])
                    .parse()
                    .expect("a multiple of 5")
            })
            .collect();
        let rules = Rules::builder(players)
            .board(board.parse().expect("a board within the limits"))
            .purses(&purses);
        let rules = rules
            .small_only_turns(self.of(&[2, 1, 0]))
            .turn_limit(self.of(&[100, 20, 3]))
            .rounds(self.of(&[None, Some(2)]));
        rules
            .starter(self.of(&[Starter::Rotate, Starter::Red]))
            .build()
            .expect("every option is in range")
    }

    /// Mostly a legal move, and otherwise anything at all.
    pub fn command(&mut self, game: &Match) -> Command {
        let point = |choices: &mut Self| {
            Point::new(choices.below(8), choices.below(8)).expect("inside the largest board")
        };
        let piece = |choices: &mut Self| {
            if choices.below(3) == 0 {
                Touch::Reserve(choices.of(&Size::ALL))
            } else {
                Touch::Board(point(choices))
            }
        };
        let legal = game.legal_moves().get(self.below(game.legal_moves().len()));
        match (self.below(12), legal) {
            (1, _) | (0..6, None) => Command::NextRound,
            (2, _) => Command::Touch(piece(self)),
            (3, Some(mv)) => Command::Touch(mv.touch()),
            (4, Some(mv)) => Command::Play(mv.touch().to(point(self))),
            (5, _) | (_, None) => Command::Play(piece(self).to(point(self))),
            (_, Some(mv)) => Command::Play(mv),
        }
    }
}

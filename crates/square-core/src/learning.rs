//! Action numbers, masks and planes for learning agents. All are made from a [`View`], so an agent learns nothing
//! that a player could not see.
//!
//! ```
//! use square_core::{Players, Round, Rules, learning::Space};
//!
//! let rules = Rules::new(Players::Three);
//! let (space, mut round) = (Space::new(&rules), Round::new(&rules));
//! let (mut mask, mut planes) = (vec![false; space.actions()], vec![0f32; space.observation_len()]);
//! space.observe(&round.view(), &mut mask, &mut planes)?;
//!
//! let action = square_core::learning::Action::new(mask.iter().position(|&legal| legal).unwrap());
//! round.play(space.to_move(action).unwrap())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use alloc::{format, string::String};

use crate::{Move, Players, Point, Rules, Size, Touch, View};

/// The index of a move in a mask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Action(usize);

impl Action {
    /// The action with this index. Whether there is one is checked when it is used.
    pub const fn new(index: usize) -> Action {
        Action(index)
    }

    /// The index.
    pub const fn index(self) -> usize {
        self.0
    }
}

/// The cause of a [`SpaceError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SpaceErrorKind {
    /// The view has another size of board or number of players.
    OtherGame,
    /// A slice has the wrong length.
    Length,
}

/// A view or a slice that does not fit a [`Space`]. No slice has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct SpaceError {
    kind: SpaceErrorKind,
    message: String,
}

impl SpaceError {
    /// The cause.
    pub fn kind(&self) -> SpaceErrorKind {
        self.kind
    }
}

/// The actions and planes of one size of board and number of players. Both are fixed for ever.
///
/// With `n` points, numbered from 0 rank by rank from `a1`, action `s * n + t` takes piece `s` to point `t`. Piece 0
/// is a small one from the reserve, piece 1 a big one, and piece `2 + p` is the one on point `p`.
///
/// Each plane has a number for every point. There are four for each player, the mover first and the others in playing
/// order: their visible small pieces, their big pieces, and all over, the small and the big pieces in their reserve.
/// Then come each square's value in fives, on its lower left point, and the point of a lifted piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Space {
    players: Players,
    files: usize,
    ranks: usize,
}

impl Space {
    /// The space of these rules.
    pub fn new(rules: &Rules) -> Space {
        Space {
            players: rules.players(),
            files: rules.board().files(),
            ranks: rules.board().ranks(),
        }
    }

    fn points(&self) -> usize {
        self.files * self.ranks
    }

    fn number(&self, point: Point) -> Option<usize> {
        (point.file() < self.files && point.rank() < self.ranks)
            .then(|| point.rank() * self.files + point.file())
    }

    fn point(&self, number: usize) -> Option<Point> {
        Point::new(number % self.files, number / self.files).filter(|_| number < self.points())
    }

    /// The number of actions, which is the length of a mask.
    pub fn actions(&self) -> usize {
        (2 + self.points()) * self.points()
    }

    /// The numbers of planes, ranks and files in an observation.
    pub fn shape(&self) -> [usize; 3] {
        [4 * self.players.count() + 2, self.ranks, self.files]
    }

    /// The length of the planes together.
    pub fn observation_len(&self) -> usize {
        self.shape().iter().product()
    }

    /// The number of a move, or `None` if it is off the board.
    pub fn action(&self, mv: Move) -> Option<Action> {
        let piece = match mv.touch() {
            Touch::Reserve(size) => size as usize,
            Touch::Board(point) => 2 + self.number(point)?,
        };
        Some(Action(piece * self.points() + self.number(mv.to())?))
    }

    /// The move with this number.
    pub fn to_move(&self, action: Action) -> Option<Move> {
        let piece = match action.0 / self.points() {
            size @ (0 | 1) => Touch::Reserve(Size::ALL[size]),
            piece => Touch::Board(self.point(piece - 2)?),
        };
        Some(piece.to(self.point(action.0 % self.points())?))
    }

    /// Writes which actions are legal, and the planes. `T` may be `f32`, `u16` or any wider number.
    ///
    /// # Errors
    ///
    /// The view is of another game, or a slice has the wrong length.
    pub fn observe<T: Copy + From<u16>>(
        &self,
        view: &View,
        mask: &mut [bool],
        planes: &mut [T],
    ) -> Result<(), SpaceError> {
        let board = view.board();
        if (view.players(), board.files(), board.ranks()) != (self.players, self.files, self.ranks)
        {
            let message = "the view has another size of board or number of players".into();
            return Err(SpaceError {
                kind: SpaceErrorKind::OtherGame,
                message,
            });
        }
        for (name, found, expected) in [
            ("mask", mask.len(), self.actions()),
            ("planes", planes.len(), self.observation_len()),
        ] {
            if found != expected {
                let message = format!("{name} has {found} items where {expected} are needed");
                return Err(SpaceError {
                    kind: SpaceErrorKind::Length,
                    message,
                });
            }
        }
        mask.fill(false);
        view.legal_moves()
            .iter()
            .filter_map(|mv| self.action(mv))
            .for_each(|action| mask[action.0] = true);

        let mut planes = planes.chunks_exact_mut(self.points());
        let mut write = |value: &dyn Fn(Point) -> u16| {
            planes
                .next()
                .into_iter()
                .flatten()
                .zip(board.points())
                .for_each(|(slot, point)| *slot = value(point).into());
        };
        for seat in
            core::iter::successors(Some(view.turn()), |&seat| Some(self.players.after(seat)))
                .take(self.players.count())
        {
            for size in Size::ALL {
                write(&|point| {
                    (view.piece_at(point) == Some(crate::Piece::new(seat, size))).into()
                });
            }
            for size in Size::ALL {
                write(&|_| view.reserve(seat, size) as u16);
            }
        }
        write(&|point| board.fives(point));
        write(&|point| (view.table.lifted() == point.bit()).into());
        Ok(())
    }
}

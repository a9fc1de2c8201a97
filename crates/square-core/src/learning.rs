//! Action numbers, masks and planes for learning agents. All are made from a [`View`], so an agent
//! learns nothing that a player could not see.
//!
//! ```
//! use square_core::learning::{Action, Space};
//! use square_core::{Players, Round, Rules};
//!
//! let rules = Rules::new(Players::Three);
//! let space = Space::new(&rules);
//! let mut round = Round::new(&rules);
//! let mut mask = vec![false; space.actions()];
//! let mut planes = vec![0f32; space.observation_len()];
//! space.observe(&round.view(), &mut mask, &mut planes)?;
//!
//! let action = Action::new(mask.iter().position(|&legal| legal).unwrap());
//! round.play(space.to_move(action).unwrap())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use alloc::format;
use alloc::string::String;

use crate::moves::{Move, Touch};
use crate::piece::{Piece, Players, Size};
use crate::point::Point;
use crate::rules::Rules;
use crate::view::View;

/// Actions number the reserve's two sizes before the pieces on the board.
const RESERVE_PIECES: usize = Size::ALL.len();
/// Each player has a plane of pieces and a plane of reserves for each size.
const PLANES_PER_PLAYER: usize = 4;
/// The squares' values and the lifted piece have a plane each.
const SHARED_PLANES: usize = 2;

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
/// With `n` points, numbered from 0 rank by rank from `a1`, action `s * n + t` takes piece `s` to
/// point `t`. Piece 0 is a small one from the reserve, piece 1 a big one, and piece `2 + p` is the
/// one on point `p`.
///
/// Each plane has a number for every point. There are four for each player, the mover first and the
/// others in playing order: their visible small pieces, their big pieces, and the counts of the
/// small and the big pieces in their reserve, each repeated on every point. Then come each square's
/// value in fives, on its lower left point, and the point of a lifted piece.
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

    fn point_count(&self) -> usize {
        self.files * self.ranks
    }

    /// A point's number, or `None` if it is off the board. Unlike a bitboard, the numbers have no
    /// gaps.
    fn point_number(&self, point: Point) -> Option<usize> {
        if point.file() >= self.files || point.rank() >= self.ranks {
            return None;
        }
        Some(point.rank() * self.files + point.file())
    }

    /// The point with this number, if the board has one.
    fn numbered_point(&self, number: usize) -> Option<Point> {
        if number >= self.point_count() {
            return None;
        }
        Point::new(number % self.files, number / self.files)
    }

    /// The number of actions, which is the length of a mask.
    pub fn actions(&self) -> usize {
        (RESERVE_PIECES + self.point_count()) * self.point_count()
    }

    /// The numbers of planes, ranks and files in an observation.
    pub fn shape(&self) -> [usize; 3] {
        let planes = PLANES_PER_PLAYER * self.players.count() + SHARED_PLANES;
        [planes, self.ranks, self.files]
    }

    /// The length of the planes together.
    pub fn observation_len(&self) -> usize {
        self.shape().iter().product()
    }

    /// The number of a move, or `None` if it is off the board.
    pub fn action(&self, mv: Move) -> Option<Action> {
        let piece = match mv.touch() {
            Touch::Reserve(size) => size as usize,
            Touch::Board(point) => RESERVE_PIECES + self.point_number(point)?,
        };
        let target = self.point_number(mv.to())?;
        Some(Action(piece * self.point_count() + target))
    }

    /// The move with this number.
    pub fn to_move(&self, action: Action) -> Option<Move> {
        let piece = action.0 / self.point_count();
        let target = action.0 % self.point_count();
        let touch = if piece < RESERVE_PIECES {
            Touch::Reserve(Size::ALL[piece])
        } else {
            Touch::Board(self.numbered_point(piece - RESERVE_PIECES)?)
        };
        Some(touch.to(self.numbered_point(target)?))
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
        self.check_game(view)?;
        check_length("mask", mask.len(), self.actions())?;
        check_length("planes", planes.len(), self.observation_len())?;
        self.write_mask(view, mask);
        self.write_planes(view, planes);
        Ok(())
    }

    fn check_game(&self, view: &View) -> Result<(), SpaceError> {
        let space_of_view = Space {
            players: view.players(),
            files: view.board().files(),
            ranks: view.board().ranks(),
        };
        if space_of_view == *self {
            return Ok(());
        }
        Err(SpaceError {
            kind: SpaceErrorKind::OtherGame,
            message: "the view has another size of board or number of players".into(),
        })
    }

    fn write_mask(&self, view: &View, mask: &mut [bool]) {
        mask.fill(false);
        for mv in view.legal_moves() {
            if let Some(action) = self.action(mv) {
                mask[action.0] = true;
            }
        }
    }

    fn write_planes<T: From<u16>>(&self, view: &View, planes: &mut [T]) {
        let board = view.board();
        let mut planes = planes.chunks_exact_mut(self.point_count());
        let mut write_next_plane = |value_at: &dyn Fn(Point) -> u16| {
            let plane = planes.next().unwrap_or_default();
            for (slot, point) in plane.iter_mut().zip(board.points()) {
                *slot = value_at(point).into();
            }
        };
        let mut seat = view.turn();
        for _ in 0..self.players.count() {
            for size in Size::ALL {
                let piece = Piece::new(seat, size);
                write_next_plane(&|point| u16::from(view.piece_at(point) == Some(piece)));
            }
            for size in Size::ALL {
                write_next_plane(&|_| view.reserve(seat, size) as u16);
            }
            seat = self.players.after(seat);
        }
        write_next_plane(&|point| board.fives(point));
        write_next_plane(&|point| u16::from(view.position.lifted() == point.bit()));
    }
}

fn check_length(name: &str, found: usize, expected: usize) -> Result<(), SpaceError> {
    if found == expected {
        return Ok(());
    }
    Err(SpaceError {
        kind: SpaceErrorKind::Length,
        message: format!("{name} has {found} items where {expected} are needed"),
    })
}

//! The numbering of actions and the layout of planes. Both are fixed for ever.

use crate::board::{BIT_COUNT, Color, Direction, Square, Word};
use crate::rules::{Movement, Obligation, Rules};

/// The index of an action in a mask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Action(usize);

impl Action {
    /// The action with this index. Whether there is one is checked when it is used.
    #[inline]
    pub const fn new(index: usize) -> Action {
        Action(index)
    }

    /// The index.
    #[inline]
    pub const fn index(self) -> usize {
        self.0
    }
}

/// What an [`Action`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ActionKind {
    /// A step or a jump that lands on this square.
    Land(Square),
    /// Huffs the piece on this square.
    Huff(Square),
    /// Ends an optional capture early.
    Stop,
}

/// The actions and planes of a variant. Both are as the side to move sees the board: for Black it is turned round.
///
/// With `n` played squares, numbered from 0 rank by rank from the mover's near left corner, action `d * n + s` is
/// the step or jump that lands on `s` going in direction `d`. The piece is the first of the mover's behind `s`.
///
/// | Grid | Directions from 0 |
/// |---|---|
/// | diagonal | forward left, forward right, back left, back right |
/// | orthogonal | forward, right, left, back |
/// | captures in eight directions | the diagonal four, then the orthogonal four |
///
/// Where captures are optional, the next action stops one early. With huffing, `n` more huff a piece.
///
/// Each plane has a number for every square of the board, played or not, in the same order:
///
/// | Plane | Holds |
/// |---|---|
/// | 0, 1 | the mover's men and kings |
/// | 2, 3 | the opponent's men and kings, without those jumped or huffed in this move |
/// | 4 | the piece that is in the middle of a capture |
/// | 5 | the pieces that it has jumped |
/// | 6 | only with huffing or a limit on king moves: the opponent's pieces that may be huffed, and the mover's king if it has used up its quiet moves |
#[derive(Clone, Copy, Debug)]
pub struct Space {
    rules: Rules,
    squares: usize,
    /// By mover and by bit, the square's number among those that are played.
    numbers: [[u8; BIT_COUNT]; 2],
    /// By mover, by word and by bit, its number among all.
    cells: [[[u8; 64]; 2]; 2],
}

impl Space {
    /// The space of these rules.
    pub fn new(rules: &Rules) -> Space {
        let (movement, squares) = (&rules.movement, rules.squares().len() as u8);
        let (mut numbers, mut cells) = ([[0; BIT_COUNT]; 2], [[[0; 64]; 2]; 2]);
        for (bit, number) in movement.squares().indices().zip(0..) {
            let square = rules.grid().square(bit);
            let cell = square.rank * movement.files + square.file;
            let turned = (
                squares - 1 - number,
                movement.files * movement.ranks - 1 - cell,
            );
            for (mover, (number, cell)) in [(number, cell), turned].into_iter().enumerate() {
                (
                    numbers[mover][bit as usize],
                    cells[mover].as_flattened_mut()[bit as usize],
                ) = (number, cell);
            }
        }
        Space {
            rules: *rules,
            squares: squares.into(),
            numbers,
            cells,
        }
    }

    /// The number of actions, which is the length of one game's mask.
    #[inline]
    pub fn actions(&self) -> usize {
        usize::from(self.stop())
            + match self.rules.obligation() {
                Obligation::Forced => 0,
                Obligation::Optional => 1,
                Obligation::Huffing => 1 + self.squares,
            }
    }

    /// The numbers of planes, ranks and files in one game's observation.
    #[inline]
    pub fn shape(&self) -> [usize; 3] {
        [
            6 + usize::from(self.movement().remembers()),
            self.rules.ranks().len(),
            self.rules.files().len(),
        ]
    }

    /// The length of one game's planes together.
    #[inline]
    pub fn observation_len(&self) -> usize {
        self.shape().iter().product()
    }

    /// What an action does when that side takes it, or `None` if there is no such action.
    pub fn describe(&self, mover: Color, action: Action) -> Option<ActionKind> {
        let square = |number| {
            self.rules.squares().nth(if mover == Color::White {
                number
            } else {
                self.squares - 1 - number
            })
        };
        match action.0.checked_sub(self.stop().into()) {
            _ if action.0 >= self.actions() => None,
            None => square(action.0 % self.squares).map(ActionKind::Land),
            Some(0) => Some(ActionKind::Stop),
            Some(past) => square(past - 1).map(ActionKind::Huff),
        }
    }

    #[inline]
    pub(super) fn cells(&self) -> usize {
        usize::from(self.rules.movement.files) * usize::from(self.rules.movement.ranks)
    }

    #[inline]
    pub(super) fn movement(&self) -> &Movement {
        &self.rules.movement
    }

    #[inline]
    pub(super) fn cells_by_bit(&self, mover: Color) -> &[[u8; 64]; 2] {
        &self.cells[mover as usize]
    }

    #[inline]
    fn number(&self, mover: Color, bit: u32) -> u16 {
        self.numbers[mover as usize][bit as usize].into()
    }

    #[inline]
    pub(super) fn land(&self, mover: Color, direction: Direction, bit: u32) -> u16 {
        let direction = if mover == Color::White {
            direction
        } else {
            direction.reverse()
        };
        let first = self.movement().lines().jumps().first();
        ((direction.index() - first.index()) * self.squares) as u16 + self.number(mover, bit)
    }

    #[inline]
    pub(super) fn stop(&self) -> u16 {
        self.squares as u16
            * if self.rules.movement.captures_eight_ways() {
                8
            } else {
                4
            }
    }

    pub(super) fn huff(&self, mover: Color, bit: u32) -> u16 {
        self.stop() + 1 + self.number(mover, bit)
    }
}

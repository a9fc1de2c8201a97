//! The numbering of actions and the layout of planes. Both are fixed for ever.

use super::observation::plane_count;
use crate::{
    board::{BIT_COUNT, Color, Direction, Square, Word},
    rules::{Movement, Obligation, Rules},
};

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
    /// Ends a capture that need not go on.
    Stop,
}

/// The actions and planes of a variant. Both are as the side to move sees the board: for Black it
/// is turned round.
///
/// With `n` played squares, numbered from 0 rank by rank from the mover's near left corner, action
/// `d * n + s` is the step or jump that lands on `s` going in direction `d`. The piece is the first
/// of the mover's behind `s`.
///
/// | Grid | Directions from 0 |
/// |---|---|
/// | diagonal | forward left, forward right, back left, back right |
/// | orthogonal | forward, right, left, back |
/// | captures in eight directions | the diagonal four, then the orthogonal four |
///
/// Under rules that let a capture stop early, one further action means "stop here". With huffing,
/// `n` more each huff the piece on one square.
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
///
/// ```
/// use checkers_core::{Position, Rules, batch::Space};
///
/// let space = Space::new(&Rules::ENGLISH);
/// assert_eq!(space.actions(), 4 * 32);
/// assert_eq!(space.shape(), [6, 8, 8]);
///
/// let mut mask = vec![false; space.actions()];
/// let mut planes = vec![0f32; space.observation_len()];
/// space.observe(&Position::new(Rules::ENGLISH), &mut mask, &mut planes)?;
/// assert_eq!(mask.iter().filter(|&&legal| legal).count(), 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Space {
    rules: Rules,
    /// The number of played squares.
    squares: usize,
    /// By mover and by bit, a square's number among those that are played.
    numbers: [[u8; BIT_COUNT]; 2],
    /// By mover and by bit, a square's index in a plane.
    cells: [[u8; BIT_COUNT]; 2],
}

impl Space {
    /// The space of these rules.
    #[inline]
    pub fn new(rules: &Rules) -> Space {
        const WHITE: usize = Color::White as usize;
        const BLACK: usize = Color::Black as usize;

        let movement = &rules.movement;
        let squares = rules.squares().len();
        let last_cell = movement.files * movement.ranks - 1;
        let mut numbers = [[0; BIT_COUNT]; 2];
        let mut cells = [[0; BIT_COUNT]; 2];
        for (number, bit) in movement.squares().indices().enumerate() {
            let square = rules.grid().square(bit);
            let cell = square.rank * movement.files + square.file;
            let bit = bit as usize;
            numbers[WHITE][bit] = number as u8;
            cells[WHITE][bit] = cell;
            // Black sees the board turned round, so it counts from the other end.
            numbers[BLACK][bit] = (squares - 1 - number) as u8;
            cells[BLACK][bit] = last_cell - cell;
        }
        Space {
            rules: *rules,
            squares,
            numbers,
            cells,
        }
    }

    /// The number of actions, which is the length of one game's mask.
    #[inline]
    pub fn actions(&self) -> usize {
        let landings = usize::from(self.stop_action());
        match self.rules.obligation() {
            Obligation::Forced => landings,
            Obligation::Optional | Obligation::FirstJump => landings + 1,
            Obligation::Huffing => landings + 1 + self.squares,
        }
    }

    /// The numbers of planes, ranks and files in one game's observation.
    #[inline]
    pub fn shape(&self) -> [usize; 3] {
        let planes = plane_count(self.movement());
        [planes, self.rules.ranks().len(), self.rules.files().len()]
    }

    /// The length of one game's planes together.
    #[inline]
    pub fn observation_len(&self) -> usize {
        plane_count(self.movement()) * self.plane_len()
    }

    /// What an action does when that side takes it, or `None` if there is no such action.
    ///
    /// ```
    /// use checkers_core::{Color, Rules, batch::{Action, ActionKind, Space}};
    ///
    /// // Black sees the board turned round, so the same action lands on the opposite square.
    /// let space = Space::new(&Rules::ENGLISH);
    /// let action = Action::new(12);
    /// assert_eq!(space.describe(Color::White, action), Some(ActionKind::Land("b4".parse()?)));
    /// assert_eq!(space.describe(Color::Black, action), Some(ActionKind::Land("g5".parse()?)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn describe(&self, mover: Color, action: Action) -> Option<ActionKind> {
        let index = action.index();
        let stop = usize::from(self.stop_action());
        if index >= self.actions() {
            None
        } else if index < stop {
            Some(ActionKind::Land(self.square(mover, index % self.squares)?))
        } else if index == stop {
            Some(ActionKind::Stop)
        } else {
            Some(ActionKind::Huff(self.square(mover, index - stop - 1)?))
        }
    }

    /// The played square that has this number for the mover.
    fn square(&self, mover: Color, number: usize) -> Option<Square> {
        let from_a1 = match mover {
            Color::White => number,
            Color::Black => self.squares - 1 - number,
        };
        self.rules.squares().nth(from_a1)
    }

    /// The number that the square on this bit has for the mover.
    #[inline]
    pub(super) fn number(&self, mover: Color, bit: u32) -> u8 {
        self.numbers[mover as usize][bit as usize]
    }

    #[inline]
    pub(super) fn movement(&self) -> &Movement {
        &self.rules.movement
    }

    /// The length of one plane, which has a cell for every square, played or not.
    #[inline]
    pub(super) fn plane_len(&self) -> usize {
        usize::from(self.movement().files) * usize::from(self.movement().ranks)
    }

    /// The index that the square on this bit has in one of the mover's planes.
    #[inline]
    pub(super) fn cell(&self, mover: Color, bit: u32) -> u8 {
        self.cells[mover as usize][bit as usize]
    }

    /// The number of played squares.
    #[inline]
    pub(super) fn square_count(&self) -> usize {
        self.squares
    }

    /// The action of a step or a jump in this direction that lands on this bit.
    #[inline]
    pub(super) fn land_action(&self, mover: Color, direction: Direction, bit: u32) -> u16 {
        let as_seen = match mover {
            Color::White => direction,
            Color::Black => direction.reverse(),
        };
        let first = self.movement().lines().jumps().first();
        let direction_number = as_seen.index() - first.index();
        (direction_number * self.squares) as u16 + u16::from(self.number(mover, bit))
    }

    /// The action that ends a capture early. It follows all those that land.
    #[inline]
    pub(super) fn stop_action(&self) -> u16 {
        let directions = self.movement().lines().jumps();
        (directions.len() * self.squares) as u16
    }

    #[inline]
    pub(super) fn is_huff(&self, action: u16) -> bool {
        action > self.stop_action()
    }

    /// The action that huffs the piece on this bit.
    #[inline]
    pub(super) fn huff_action(&self, mover: Color, bit: u32) -> u16 {
        self.stop_action() + 1 + u16::from(self.number(mover, bit))
    }
}

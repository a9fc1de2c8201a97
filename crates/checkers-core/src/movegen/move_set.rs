//! The legal moves as sets of targets, from which a move is made only when it is asked for.

use core::{fmt, hint::select_unpredictable, iter::FusedIterator, slice};

use super::{Move, MoveList, Scene};
use crate::{
    board::{ByDirection, Direction, Grid, Square, Squares, Word},
    rules::shape::Shape,
};

/// The legal moves of a position, in the order of
/// [`legal_moves`](crate::Position::legal_moves).
///
/// Quiet moves, single jumps and most double jumps of men are held as a bitboard of targets for each
/// direction, so the set costs little more to make than to count. It holds a list for longer
/// captures, a flying king's, those that are not forced, and huffs. That list allocates past 32 moves.
///
/// ```
/// use checkers_core::{Position, variant::{English, Variant}};
///
/// fn perft<V: Variant>(position: &Position<V>, depth: u32) -> usize {
///     let moves = position.move_set();
///     if depth == 1 {
///         return moves.len();
///     }
///     moves.iter().map(|mv| perft(&position.after_unchecked(mv), depth - 1)).sum()
/// }
///
/// assert_eq!(perft(&Position::new(English), 5), 7361);
/// ```
#[derive(Clone)]
pub struct MoveSet(Form);

#[derive(Clone)]
#[repr(u8)]
#[expect(
    clippy::large_enum_variant,
    reason = "a box would allocate for every long capture"
)]
enum Form {
    Targets { len: usize, words: TargetWords },
    List(MoveList),
}

/// How a piece gets to its target.
#[derive(Clone, Copy)]
pub(super) enum Reach {
    /// It comes from the next square, or jumps the piece there.
    Hop { is_jump: bool },
    /// It is the nearest of the `movers` behind the target.
    Slide { movers: u128 },
    /// It jumps to the target, and then jumps again if the target is among the `onward` squares of one of the
    /// grid's four directions.
    DoubleJump { onward: [u64; 4] },
}

impl Reach {
    pub(super) const STEP: Reach = Reach::Hop { is_jump: false };
    pub(super) const JUMP: Reach = Reach::Hop { is_jump: true };

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn double_jump<S: Shape>(sets: &ByDirection<S::Word>) -> Reach {
        let mut onward = [0; 4];
        for (word, direction) in onward.iter_mut().zip(S::LINES.steps()) {
            *word = sets[direction].into() as u64;
        }
        Reach::DoubleJump { onward }
    }
}

pub(super) const fn is_wide<S: Shape>() -> bool {
    size_of::<S::Word>() > size_of::<u64>()
}

const WORDS: usize = 8;

/// For each direction, a move that ends on bit 0. Shifting it gives any other of its kind.
type Templates = [Move; WORDS];

/// The templates of steps and then of single jumps, by grid.
static TEMPLATES: [[Templates; 2]; 3] = {
    let mut all = [[[Move::BLANK; WORDS]; 2]; 3];
    let mut index = 0;
    while index < all.len() * WORDS {
        let grid = Grid::from_index((index / WORDS) as u64);
        let direction = Direction::from_index((index % WORDS) as u32);
        let [steps, jumps] = &mut all[grid as usize];
        steps[direction.index()] = Move::step_template(grid, direction);
        jumps[direction.index()] = Move::jump_template(grid, direction);
        index += 1;
    }
    all
};

/// The targets of all directions, in a form that is the same for all rules.
#[derive(Clone, Copy)]
pub(super) struct TargetWords {
    /// A word for each direction. A wide board has four directions, and two words for each.
    words: [u64; WORDS],
    reach: Reach,
    grid: Grid,
    is_wide: bool,
}

impl TargetWords {
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn new<S: Shape>(
        scene: &Scene<'_, S, S::Word>,
        sets: &ByDirection<S::Word>,
        reach: Reach,
    ) -> TargetWords {
        let is_wide = const { is_wide::<S>() };
        let mut words = [0; WORDS];
        for direction in const { S::LINES.jumps() } {
            let set: u128 = sets[direction].into();
            if is_wide {
                words[2 * direction.index()] = set as u64;
                words[2 * direction.index() + 1] = (set >> 64) as u64;
            } else {
                words[direction.index()] = set as u64;
            }
        }
        TargetWords {
            words,
            reach,
            grid: scene.movement().grid,
            is_wide,
        }
    }

    /// The quick way to make the moves, which steps and single jumps on a narrow board have.
    #[inline]
    fn templates(&self) -> Option<&'static Templates> {
        match self.reach {
            Reach::Hop { is_jump } if !self.is_wide => {
                Some(&TEMPLATES[self.grid as usize][usize::from(is_jump)])
            }
            _ => None,
        }
    }

    /// The move for one bit of one word.
    #[cfg_attr(optimized, inline(always))]
    #[cfg_attr(not(optimized), inline)]
    fn move_at(&self, word: u32, bit: u32) -> Move {
        match self.templates() {
            Some(templates) => templates[word as usize % WORDS].shifted(bit),
            None if self.is_wide => {
                self.move_to::<u128>(Direction::from_index(word / 2), 64 * (word % 2) + bit)
            }
            None => self.move_to::<u64>(Direction::from_index(word), bit),
        }
    }

    #[inline(never)]
    fn move_to<W: Word>(&self, direction: Direction, target: u32) -> Move {
        let lines = self.grid.lines();
        let behind = lines.bit_towards(direction, -1, target);
        let take_off = lines.bit_towards(direction, -2, target);
        match self.reach {
            Reach::Hop { is_jump: false } => Move::quiet(self.grid, behind, target),
            Reach::Hop { is_jump: true } => {
                Move::capture(self.grid, take_off, target, W::bit(behind))
            }
            Reach::Slide { movers } => {
                let from = lines.nearest_behind(direction, target, W::narrowed(movers));
                Move::quiet(self.grid, from, target)
            }
            Reach::DoubleJump { onward } => {
                let mut to = target;
                let mut taken = W::bit(behind);
                for (squares, next) in onward.into_iter().zip(lines.steps()) {
                    if squares.wrapping_shr(target) & 1 == 1 {
                        taken = taken | W::bit(lines.bit_towards(next, 1, target));
                        to = lines.bit_towards(next, 2, target);
                    }
                }
                Move::capture(self.grid, take_off, to, taken)
            }
        }
    }

    /// The move from one bit to another. There is at most one, unless they are double jumps.
    #[inline]
    fn between(&self, from: u32, to: u32) -> Option<Move> {
        let half = to / 64;
        let mut candidates = 0u64;
        for (index, word) in self.words.iter().enumerate() {
            candidates |= (word.wrapping_shr(to) & 1) << index;
        }
        for word in candidates.indices() {
            let half_of_word = if self.is_wide { word % 2 } else { 0 };
            let mv = self.move_at(word, to % 64);
            if half_of_word == half && mv.origin_bit() == from {
                return Some(mv);
            }
        }
        None
    }

    #[inline]
    fn get(&self, mut index: usize) -> Option<Move> {
        for word in self.occupied().indices() {
            let targets = self.words[word as usize % WORDS];
            let count = targets.count() as usize;
            if index < count {
                return Some(self.move_at(word, targets.indices().nth(index)?));
            }
            index -= count;
        }
        None
    }

    /// A bit for each word that has a target.
    #[inline]
    fn occupied(&self) -> u64 {
        let mut occupied = 0;
        for (index, &word) in self.words.iter().enumerate() {
            occupied |= u64::from(word != 0) << index;
        }
        occupied
    }
}

impl MoveSet {
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn of_targets(words: TargetWords, len: usize) -> MoveSet {
        MoveSet(Form::Targets { len, words })
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn of_list(write: impl FnOnce(&mut MoveList)) -> MoveSet {
        let mut list = MoveList::new();
        write(&mut list);
        MoveSet(Form::List(list))
    }

    /// The number of moves.
    #[inline]
    pub fn len(&self) -> usize {
        match &self.0 {
            Form::Targets { len, .. } => *len,
            Form::List(list) => list.len(),
        }
    }

    /// Whether there is no move.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The move with this index, or `None` past the last.
    #[inline]
    pub fn get(&self, index: usize) -> Option<Move> {
        match &self.0 {
            Form::Targets { words, .. } => words.get(index),
            Form::List(list) => list.get(index).copied(),
        }
    }

    /// Whether the move is one of these.
    #[inline]
    pub fn contains(&self, mv: Move) -> bool {
        self.between(mv.origin_bit(), mv.target_bit())
            .any(|candidate| candidate == mv)
    }

    /// The move with these ends that captures exactly these pieces, and huffs none. This is how
    /// the Hub and DXP protocols name a move.
    ///
    /// Where men are crowned in passing, two moves can differ in nothing but the crowning. This
    /// gives the one that crowns.
    ///
    /// ```
    /// use checkers_core::{Position, Rules};
    ///
    /// let rules = Rules::INTERNATIONAL;
    /// let position = Position::from_fen(rules, "W:W32:B27,28")?;
    /// let square = |number| rules.numbered_square(number).unwrap();
    /// let captured = rules.grid().set_of([square(28)]).unwrap();
    /// let mv = position.move_set().find(square(32), square(23), &captured);
    /// assert_eq!(mv, position.parse_move("32x23").ok());
    /// # Ok::<(), checkers_core::FenError>(())
    /// ```
    #[inline]
    pub fn find(&self, from: Square, to: Square, captured: &Squares) -> Option<Move> {
        let grid = match &self.0 {
            Form::Targets { words, .. } => words.grid,
            Form::List(list) => list.first()?.grid(),
        };
        self.between(grid.bit(from)?, grid.bit(to)?)
            .filter(|mv| mv.huff_bit().is_none() && mv.captured() == *captured)
            .max_by_key(|mv| mv.crowns_in_passing())
    }

    /// The moves from one bit to another, in order.
    #[inline]
    pub(super) fn between(&self, from: u32, to: u32) -> impl Iterator<Item = Move> {
        let mut candidates = self.iter();
        let mut only = None;
        // A double jump does not end on its target, so those are all looked at, as a list is.
        if let Form::Targets { words, .. } = &self.0
            && !matches!(words.reach, Reach::DoubleJump { .. })
        {
            only = words.between(from, to);
            candidates = MoveSetIter::of_list(&[]);
        }
        let has_ends = move |mv: &Move| mv.origin_bit() == from && mv.target_bit() == to;
        only.into_iter().chain(candidates.filter(has_ends))
    }

    /// The moves, in order.
    #[inline]
    pub fn iter(&self) -> MoveSetIter<'_> {
        match &self.0 {
            Form::Targets { len, words } => {
                let occupied = words.occupied();
                MoveSetIter {
                    words,
                    templates: words.templates(),
                    occupied,
                    targets: words.words[occupied.first() as usize % WORDS],
                    targets_left: *len,
                    listed: [].iter(),
                }
            }
            Form::List(list) => MoveSetIter::of_list(list),
        }
    }
}

const NO_TARGETS: TargetWords = TargetWords {
    words: [0; WORDS],
    grid: Grid::Diagonal,
    reach: Reach::STEP,
    is_wide: false,
};

impl fmt::Debug for MoveSet {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().fmt(f)
    }
}

impl<'a> IntoIterator for &'a MoveSet {
    type Item = Move;
    type IntoIter = MoveSetIter<'a>;

    #[inline]
    fn into_iter(self) -> MoveSetIter<'a> {
        self.iter()
    }
}

/// The iterator over a [`MoveSet`].
#[derive(Clone)]
pub struct MoveSetIter<'a> {
    words: &'a TargetWords,
    templates: Option<&'static Templates>,
    /// A bit for each word that has a target left.
    occupied: u64,
    /// What is left of the first of those words.
    targets: u64,
    targets_left: usize,
    listed: slice::Iter<'a, Move>,
}

impl<'a> MoveSetIter<'a> {
    #[inline]
    fn of_list(moves: &'a [Move]) -> MoveSetIter<'a> {
        MoveSetIter {
            words: &NO_TARGETS,
            templates: None,
            occupied: 0,
            targets: 0,
            targets_left: 0,
            listed: moves.iter(),
        }
    }
}

impl Iterator for MoveSetIter<'_> {
    type Item = Move;

    #[cfg_attr(optimized, inline(always))]
    #[cfg_attr(not(optimized), inline)]
    fn next(&mut self) -> Option<Move> {
        if self.occupied == 0 {
            return self.listed.next().copied();
        }
        let word = self.occupied.first();
        let bit = self.targets.first();
        let mv = match self.templates {
            Some(templates) => templates[word as usize % WORDS].shifted(bit),
            None => self.words.move_at(word, bit),
        };
        // Where a direction ends is too random to branch on.
        let rest = self.targets.without_first();
        let later_words = self.occupied.without_first();
        let next_word = self.words.words[later_words.first() as usize % WORDS];
        self.occupied = select_unpredictable(rest == 0, later_words, self.occupied);
        self.targets = select_unpredictable(rest == 0, next_word, rest);
        self.targets_left -= 1;
        Some(mv)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.targets_left + self.listed.len();
        (left, Some(left))
    }
}

impl ExactSizeIterator for MoveSetIter<'_> {}

impl FusedIterator for MoveSetIter<'_> {}

impl fmt::Debug for MoveSetIter<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

//! The static evaluation, in hundredths of a man. Its weights follow from the rules.

use checkers_core::{Color, Goal, Grid, KingRange, Move, Position, Priority, Rules, Square};

/// The most files or ranks that a board can have.
const MAX_SIDE: usize = 12;
/// The number of values that [`square_index`] can take.
pub(crate) const SQUARE_INDICES: usize = MAX_SIDE * MAX_SIDE;

const MAN_VALUE: i32 = 100;
/// An evaluation stays within this, so that it cannot be taken for a forced result.
const MAX_EVALUATION: i32 = 20_000;
/// Kings give chase once there are at most this many pieces on the board.
const CHASE_MAX_PIECES: i32 = 8;
/// Kings give chase only when their side leads by at least this.
const CHASE_MIN_LEAD: i32 = 60;

/// A square's index in an array that fits every board.
#[inline]
pub(crate) fn square_index(square: Square) -> usize {
    square.rank().index() * MAX_SIDE + square.file().index()
}

/// The sums that a move changes only a little, for each colour. The search updates them move by
/// move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Material {
    /// The values of the pieces on their squares.
    value: [i32; 2],
    /// The number of pieces.
    pieces: [i32; 2],
    /// The men's distances to the right of the board's middle, in half files. Zero is balanced.
    skew: [i32; 2],
}

/// The piece-square tables for one set of rules.
pub(crate) struct Weights {
    /// A piece's value by square, then by colour, then for a man and for a king.
    values: [[[i16; 2]; 2]; SQUARE_INDICES],
    rules: Rules,
}

impl Weights {
    pub(crate) fn new(rules: &Rules) -> Weights {
        let man_and_king = |square| {
            let location = Location::new(rules, square);
            [
                man_value(rules, location) as i16,
                king_value(rules, location) as i16,
            ]
        };
        let mut values = [[[0; 2]; 2]; SQUARE_INDICES];
        for square in rules.squares() {
            // Black's values are White's with the board turned round.
            let turned = rules.opposite(square).unwrap_or(square);
            values[square_index(square)] = [man_and_king(square), man_and_king(turned)];
        }
        Weights {
            values,
            rules: *rules,
        }
    }

    /// Adds a piece to the sums if `sign` is 1, and removes it if `sign` is -1.
    #[inline]
    fn count_piece(
        &self,
        material: &mut Material,
        sign: i32,
        color: Color,
        square: Square,
        is_king: bool,
    ) {
        let side = color as usize;
        let value = self.values[square_index(square)][side][usize::from(is_king)];
        let files = self.rules.files().len() as i32;
        let right_of_middle = 2 * square.file().index() as i32 + 1 - files;
        material.value[side] += sign * i32::from(value);
        material.pieces[side] += sign;
        material.skew[side] += sign * i32::from(!is_king) * right_of_middle;
    }

    /// The sums of a position, computed afresh.
    pub(crate) fn material(&self, position: &Position) -> Material {
        let mut material = Material::default();
        for (square, piece) in position.pieces() {
            self.count_piece(&mut material, 1, piece.color(), square, piece.is_king());
        }
        material
    }

    /// The sums after a move, given the sums and the position before it.
    #[inline]
    pub(crate) fn after(&self, mut material: Material, position: &Position, mv: Move) -> Material {
        let us = position.turn();
        let from = mv.from();
        let starts_as_king = position.kings(us).contains(from);
        self.count_piece(&mut material, -1, us, from, starts_as_king);
        let ends_as_king = starts_as_king || position.crowns(mv);
        self.count_piece(&mut material, 1, us, mv.to(), ends_as_king);
        for square in mv.captured().chain(mv.huff()) {
            let is_king = position.kings(!us).contains(square);
            self.count_piece(&mut material, -1, !us, square, is_king);
        }
        material
    }

    /// The position's worth to the side to move, which has `move_count` moves.
    #[inline]
    pub(crate) fn evaluate(
        &self,
        position: &Position,
        material: &Material,
        move_count: usize,
    ) -> i32 {
        let mover = position.turn();
        let us = mover as usize;
        let them = !mover as usize;
        let lead = material.value[us] - material.value[them];
        if self.rules.goal() == Goal::NoMove {
            // Even in a losing game pieces are worth having, since they keep a choice of moves
            // until an ending that only the search can see.
            return lead + mobility_bonus(move_count);
        }
        let pieces = material.pieces[us] + material.pieces[them];
        // A lead counts for more as the board empties, so that the leader exchanges.
        let exchange_bonus = lead * 4 / (pieces + 4);
        let balance_bonus = (material.skew[them].abs() - material.skew[us].abs()) / 2;
        let mut score = lead + exchange_bonus + balance_bonus;
        if pieces <= CHASE_MAX_PIECES && lead.abs() >= CHASE_MIN_LEAD {
            let leader = if lead > 0 { mover } else { !mover };
            score += lead.signum() * self.chase_bonus(position, leader);
        }
        score.clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    /// Rewards the leader's kings for nearing the other side's pieces. A short king has to walk
    /// further than the search can see, and would otherwise wander.
    fn chase_bonus(&self, position: &Position, leader: Color) -> i32 {
        /// A king gains nothing by coming nearer than this.
        const NEAR_ENOUGH: usize = 2;
        /// A king at this distance gets neither a bonus nor a penalty.
        const NEUTRAL_DISTANCE: i32 = 6;
        const BONUS_PER_STEP: i32 = 4;

        if self.rules.king_range() != KingRange::Short {
            return 0;
        }
        let targets = position.kings(!leader).chain(position.men(!leader));
        let mut bonus = 0;
        for king in position.kings(leader) {
            let nearest = targets.clone().map(|target| distance(king, target)).min();
            let steps = nearest.unwrap_or(NEAR_ENOUGH).max(NEAR_ENOUGH);
            bonus += BONUS_PER_STEP * (NEUTRAL_DISTANCE - steps as i32);
        }
        bonus
    }
}

/// The greater of the distances in files and in ranks.
fn distance(a: Square, b: Square) -> usize {
    let files = a.file().index().abs_diff(b.file().index());
    let ranks = a.rank().index().abs_diff(b.rank().index());
    files.max(ranks)
}

/// The worth of having a choice of moves in a losing game.
#[inline]
fn mobility_bonus(move_count: usize) -> i32 {
    const MAX_USEFUL_MOVES: usize = 12;
    const NEUTRAL_MOVES: i32 = 6;
    const BONUS_PER_MOVE: i32 = 8;
    BONUS_PER_MOVE * (move_count.min(MAX_USEFUL_MOVES) as i32 - NEUTRAL_MOVES)
}

/// Where a square lies on its board, as White sees it.
#[derive(Clone, Copy)]
struct Location {
    file: i32,
    rank: i32,
    last_file: i32,
    last_rank: i32,
}

impl Location {
    fn new(rules: &Rules, square: Square) -> Location {
        Location {
            file: square.file().index() as i32,
            rank: square.rank().index() as i32,
            last_file: rules.files().len() as i32 - 1,
            last_rank: rules.ranks().len() as i32 - 1,
        }
    }

    fn files_from_edge(self) -> i32 {
        self.file.min(self.last_file - self.file)
    }

    fn ranks_from_edge(self) -> i32 {
        self.rank.min(self.last_rank - self.rank)
    }

    fn is_on_long_diagonal(self) -> bool {
        self.file == self.rank || self.file + self.rank == self.last_file
    }
}

fn man_value(rules: &Rules, location: Location) -> i32 {
    // The more that crowning is worth, the more a man gains on the way to it.
    let bonus_at_last_rank = if rules.goal() == Goal::FirstKing {
        120
    } else if rules.king_range() == KingRange::Short {
        12
    } else {
        40
    };
    // The cube saves most of that bonus for the last few ranks.
    let crowning_bonus = bonus_at_last_rank * location.rank.pow(3) / location.last_rank.pow(3);
    let advance_bonus = location.rank;
    let centre_bonus = 2 * location.files_from_edge().min(3);
    // A man at home stops the other side from crowning.
    let guards_home = location.rank == 0 && rules.grid() != Grid::Orthogonal;
    let guard_bonus = if guards_home {
        8 + 3 * location.files_from_edge().min(2)
    } else {
        0
    };
    MAN_VALUE + crowning_bonus + advance_bonus + centre_bonus + guard_bonus
}

fn king_value(rules: &Rules, location: Location) -> i32 {
    const SHORT_KING: i32 = 135;
    const FRISIAN_KING: i32 = 230;
    const ORTHOGONAL_KING: i32 = 400;
    const FLYING_KING: i32 = 190;
    const OTHER_LONG_KING: i32 = 220;

    if rules.king_range() == KingRange::Short {
        let centrality = location.files_from_edge().min(2) + location.ranks_from_edge().min(2);
        SHORT_KING + 3 * centrality
    } else if rules.priority() == Priority::Frisian {
        FRISIAN_KING
    } else if rules.grid() == Grid::Orthogonal {
        ORTHOGONAL_KING
    } else if rules.king_range() == KingRange::Flying {
        // The longer its lines, the more a flying king is worth.
        let longest_diagonal = location.last_file.min(location.last_rank) + 1;
        let diagonal_bonus = if location.is_on_long_diagonal() {
            10
        } else {
            0
        };
        FLYING_KING + 12 * longest_diagonal + diagonal_bonus
    } else {
        OTHER_LONG_KING
    }
}

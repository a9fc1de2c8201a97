//! The evaluation that needs no training, in hundredths of a man. Its values follow from the rules.

use checkers_core::{
    Color, Goal, Grid, KingRange, Piece, Position, Priority, Rules, Square, variant::Variant,
};

use super::{Evaluator, MAX_EVALUATION, SQUARE_INDICES, distance, square_index};

const MAN_VALUE: i32 = 100;
/// Kings give chase once there are at most this many pieces on the board.
const CHASE_MAX_PIECES: i32 = 8;
/// Kings give chase only when their side leads by at least this.
const CHASE_MIN_LEAD: i32 = 60;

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
pub(crate) struct Heuristic {
    /// A piece's value by square, then by colour, then for a man and for a king.
    values: [[[i16; 2]; 2]; SQUARE_INDICES],
    rules: Rules,
}

impl Heuristic {
    pub(crate) fn new(rules: &Rules) -> Heuristic {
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
        Heuristic {
            values,
            rules: *rules,
        }
    }

    /// Adds a piece to the sums if `sign` is 1, and removes it if `sign` is -1.
    #[inline]
    fn count_piece(&self, material: &mut Material, sign: i32, piece: Piece, square: Square) {
        let side = piece.color() as usize;
        let is_king = piece.is_king();
        let value = self.values[square_index(square)][side][usize::from(is_king)];
        let files = self.rules.files().len() as i32;
        let right_of_middle = 2 * square.file().index() as i32 + 1 - files;
        material.value[side] += sign * i32::from(value);
        material.pieces[side] += sign;
        material.skew[side] += sign * i32::from(!is_king) * right_of_middle;
    }

    /// Rewards the leader's kings for nearing the other side's pieces. A short king has to walk
    /// further than the search can see, and would otherwise wander.
    fn chase_bonus<V: Variant>(&self, position: &Position<V>, leader: Color) -> i32 {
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

impl Evaluator for Heuristic {
    type Sums = Material;

    fn empty_sums(&self) -> Material {
        Material::default()
    }

    #[inline]
    fn add(&self, material: &mut Material, piece: Piece, square: Square) {
        self.count_piece(material, 1, piece, square);
    }

    #[inline]
    fn remove(&self, material: &mut Material, piece: Piece, square: Square) {
        self.count_piece(material, -1, piece, square);
    }

    fn man_value(&self) -> i32 {
        MAN_VALUE
    }

    #[inline]
    fn evaluate<V: Variant>(
        &self,
        position: &Position<V>,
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

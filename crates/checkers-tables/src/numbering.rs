//! Gives each position a number within its slice.
//!
//! Each side's pieces are numbered on their own, as that side sees the board. A slice is then a
//! matrix, with a row for each placement of the side that has just moved and a column for each
//! placement of the side to move. A quiet move changes only one of the two numbers.
//!
//! Men and kings are numbered without regard to each other or to the opponent, so some numbers put
//! two pieces on one square. Those gaps cost a third more memory, and make a number quick to find.

use checkers_core::{Color, Grid, Position, Role, Rules, Squares, variant::Variant};

use crate::material::{Army, MAX_PIECES, Material};

const BITS: usize = u128::BITS as usize;

/// The ways to choose `k` of `n` things. It cannot overflow with a board's squares and a table's
/// pieces.
fn binomial(n: usize, k: usize) -> u64 {
    if k > n {
        return 0;
    }
    let mut ways = 1;
    for chosen in 0..k {
        ways = ways * (n - chosen) as u64 / (chosen + 1) as u64;
    }
    ways
}

/// Numbers the sets of squares on which one side's men, or its kings, can stand.
///
/// With the squares counted from that side's own end of the board, the set whose `n`th square is
/// `s(n)` has the number `binomial(s(1), 1) + binomial(s(2), 2) + ...`.
struct SetNumbering {
    /// The bit of each square, in the order in which they are counted.
    bits: Vec<u32>,
    /// The terms of that sum, by `n - 1` and the square's bit.
    terms: [[u64; BITS]; MAX_PIECES],
    /// How many sets there are of each size.
    sets: [u64; MAX_PIECES + 1],
}

impl SetNumbering {
    fn new(squares: &Squares, color: Color) -> SetNumbering {
        let has_bit = |bit: &u32| (squares.bits() >> bit) & 1 == 1;
        let mut bits: Vec<u32> = (0..u128::BITS).filter(has_bit).collect();
        if color == Color::Black {
            bits.reverse();
        }
        let mut terms = [[0; BITS]; MAX_PIECES];
        for (earlier, terms) in terms.iter_mut().enumerate() {
            for (square, &bit) in bits.iter().enumerate() {
                terms[bit as usize] = binomial(square, earlier + 1);
            }
        }
        SetNumbering {
            sets: std::array::from_fn(|size| binomial(bits.len(), size)),
            bits,
            terms,
        }
    }

    /// The set's number and its size.
    #[inline(always)]
    fn number(&self, mut set: u128, color: Color) -> (u64, usize) {
        let mut number = 0;
        let mut size = 0;
        while set != 0 {
            let bit;
            if color == Color::White {
                bit = set.trailing_zeros();
                set &= set - 1;
            } else {
                bit = set.ilog2();
                set ^= 1 << bit;
            }
            number += self.terms[size][bit as usize];
            size += 1;
        }
        (number, size)
    }

    /// Every set of a size, in the order of their numbers.
    fn list(&self, size: usize) -> Vec<u128> {
        let mut sets = vec![0];
        for smaller_size in 0..size {
            let mut larger = Vec::with_capacity(self.sets[smaller_size + 1] as usize);
            for (square, &bit) in self.bits.iter().enumerate() {
                // The sets that lie wholly before a square come first in their list.
                let before = &sets[..binomial(square, smaller_size) as usize];
                larger.extend(before.iter().map(|set| set | 1 << bit));
            }
            sets = larger;
        }
        sets
    }
}

/// How many quiet moves one of a side's kings has made in a row, under rules that limit those.
#[derive(Clone, Copy)]
pub(crate) struct KingRun {
    /// Which king, counted from its side's end of the board.
    pub(crate) king: usize,
    pub(crate) moves: u8,
}

/// Where a position is found.
#[derive(Clone, Copy)]
pub(crate) struct Location {
    pub(crate) material: Material,
    pub(crate) index: u64,
}

/// The numbering of all slices under one set of rules.
pub(crate) struct Numbering {
    /// By colour, and then for men and for kings.
    sets: Box<[[SetNumbering; 2]; 2]>,
    /// This is 0 if a king may move any number of times.
    king_move_limit: u8,
    /// The squares on which the men of both sides can stand.
    shared_by_men: usize,
}

impl Numbering {
    pub(crate) fn new(rules: &Rules) -> Numbering {
        let men_squares = |color| match rules.grid() {
            // A man may be set up on the far rank here, because it can still go sideways.
            Grid::Orthogonal => rules.squares(),
            _ => rules.squares() - rules.crowning_squares(color),
        };
        let side = |color| {
            [men_squares(color), rules.squares()].map(|squares| SetNumbering::new(&squares, color))
        };
        Numbering {
            sets: Box::new([side(Color::White), side(Color::Black)]),
            king_move_limit: rules.king_move_limit().unwrap_or(0),
            shared_by_men: (men_squares(Color::White) & men_squares(Color::Black)).len(),
        }
    }

    #[inline(always)]
    fn sets(&self, color: Color, role: Role) -> &SetNumbering {
        &self.sets[usize::from(color == Color::Black)][usize::from(role == Role::King)]
    }

    /// How many sets of squares this many men, or kings, of one side can stand on.
    #[inline(always)]
    pub(crate) fn count_sets(&self, role: Role, size: usize) -> u64 {
        self.sets(Color::White, role).sets[size]
    }

    /// Those sets as bitboards, in the order of their numbers.
    pub(crate) fn list_sets(&self, color: Color, role: Role, size: usize) -> Vec<u128> {
        self.sets(color, role).list(size)
    }

    /// How many numbers an army has for its run of king moves. The first stands for no run, and the
    /// limit binds only a side that has men.
    #[inline(always)]
    fn count_runs(&self, army: Army) -> u64 {
        let counted_kings = if army.men > 0 { army.kings } else { 0 };
        1 + counted_kings as u64 * u64::from(self.king_move_limit)
    }

    /// The run that has this number.
    #[inline]
    pub(crate) fn run(&self, number: usize) -> Option<KingRun> {
        let place = number.checked_sub(1)?;
        let limit = usize::from(self.king_move_limit);
        Some(KingRun {
            king: place / limit,
            moves: (place % limit) as u8 + 1,
        })
    }

    fn number_run<V: Variant>(&self, position: &Position<V>, color: Color) -> u64 {
        let kings = position.kings(color);
        let count = kings.len();
        for (from_white, square) in kings.enumerate() {
            let moves = position.king_moves(square);
            if moves == 0 {
                continue;
            }
            let king = match color {
                Color::White => from_white,
                Color::Black => count - 1 - from_white,
            };
            return king as u64 * u64::from(self.king_move_limit) + u64::from(moves);
        }
        0
    }

    /// How many numbers the placements of an army have.
    #[inline(always)]
    pub(crate) fn count_placements(&self, army: Army) -> u64 {
        let men = self.count_sets(Role::Man, army.men);
        let kings = self.count_sets(Role::King, army.kings);
        self.count_runs(army) * men * kings
    }

    /// One side's army, and the number of its placement. The run is the most significant part of
    /// that, and the kings are the least.
    #[inline(always)]
    pub(crate) fn number_side<V: Variant>(
        &self,
        position: &Position<V>,
        color: Color,
    ) -> (Army, u64) {
        let men_sets = self.sets(color, Role::Man);
        let king_sets = self.sets(color, Role::King);
        let (mut number, men) = men_sets.number(position.men(color).bits(), color);
        let (king_number, kings) = king_sets.number(position.kings(color).bits(), color);
        if position.rules().king_move_limit().is_some() {
            number += self.number_run(position, color) * men_sets.sets[men];
        }
        let number = number * king_sets.sets[kings] + king_number;
        (Army { men, kings }, number)
    }

    /// The position must be one of a slice whose [`count_indices`](Numbering::count_indices) has
    /// not saturated.
    #[inline(always)]
    pub(crate) fn locate<V: Variant>(&self, position: &Position<V>) -> Location {
        let white = self.number_side(position, Color::White);
        let black = self.number_side(position, Color::Black);
        let ((mover, column), (other, row)) = match position.turn() {
            Color::White => (white, black),
            Color::Black => (black, white),
        };
        Location {
            material: Material { mover, other },
            index: row * self.count_placements(mover) + column,
        }
    }

    /// The size of a slice with its gaps.
    pub(crate) fn count_indices(&self, material: Material) -> u64 {
        let columns = self.count_placements(material.mover);
        columns.saturating_mul(self.count_placements(material.other))
    }

    /// The size of a slice without its gaps.
    pub(crate) fn count_positions(&self, material: Material) -> u64 {
        let Material { mover, other } = material;
        let men_squares = self.sets(Color::White, Role::Man).bits.len();
        let back_rank = men_squares - self.shared_by_men;
        // The mover's men are in the way of the other men only where both can stand.
        let mut men = 0;
        for in_the_way in 0..=mover.men.min(self.shared_by_men) {
            men += binomial(self.shared_by_men, in_the_way)
                * binomial(back_rank, mover.men - in_the_way)
                * binomial(men_squares - in_the_way, other.men);
        }
        let squares = self.sets(Color::White, Role::King).bits.len();
        let free = squares.saturating_sub(material.men());
        let kings =
            binomial(free, mover.kings) * binomial(free.saturating_sub(mover.kings), other.kings);
        let runs = self.count_runs(mover) * self.count_runs(other);
        (men * kings).saturating_mul(runs)
    }
}

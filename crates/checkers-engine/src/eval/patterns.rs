//! The learned evaluation: a sum of weights, most of them for what stands in a window.

use checkers_core::{Color, Piece, Position, Role, Square, variant::Variant};

use super::{
    Evaluator, MAX_EVALUATION,
    indices::{self, Increments, Indices},
    layout::Layout,
    terms::{self, FULL_PHASE},
};

/// A weight has three parts, which are named below.
pub(crate) type Weight = [i16; PARTS];
pub(crate) const PARTS: usize = 3;
/// The part that always counts. In the table of material it is the bonus.
pub(crate) const CONSTANT: usize = 0;
/// The part that counts by the phase of the game. In the table of material it changes the scale.
pub(crate) const SLOPE: usize = 1;
/// What having the move is worth in a pattern. It counts for the mover, whoever's pattern that is.
pub(crate) const TURN: usize = 2;

/// Weights are log-odds of winning, and this is the weight of one.
pub(crate) const WEIGHT_PER_LOGIT: i32 = 128;
/// The evaluation that stands for log-odds of one.
pub(crate) const SCORE_PER_LOGIT: i32 = 64;

pub(crate) struct Patterns {
    layout: Layout,
    weights: Vec<Weight>,
    increments: Increments,
    man_value: i32,
}

impl Patterns {
    /// There must be as many weights as the layout has.
    pub(crate) fn new(layout: Layout, mut weights: Vec<Weight>, man_value: i32) -> Patterns {
        // With the shared tables added in beforehand, a pattern takes one look-up.
        for window in &layout.windows {
            for pattern in 0..window.len {
                let shared = weights[window.shared + pattern];
                let own = &mut weights[window.own + pattern];
                *own = std::array::from_fn(|part| own[part].saturating_add(shared[part]));
            }
        }
        let mut increments = layout.increments.clone();
        for side in Color::ALL {
            for role in [Role::Man, Role::King] {
                let piece = Piece::new(side, role);
                for square in layout.rules.squares() {
                    let weight = weights[layout.placement(piece, square)];
                    let lanes = increments.get_mut(piece, square).of_mut(side);
                    for (lane, part) in indices::PLACEMENT.into_iter().zip(weight) {
                        lanes[lane] = part as u16;
                    }
                }
            }
        }
        Patterns {
            layout,
            weights,
            increments,
            man_value,
        }
    }
}

impl Evaluator for Patterns {
    type Sums = Indices;

    fn empty_sums(&self) -> Indices {
        Indices::EMPTY
    }

    #[inline(always)]
    fn add(&self, indices: &mut Indices, piece: Piece, square: Square) {
        indices.add(self.increments.get(piece, square));
    }

    #[inline(always)]
    fn remove(&self, indices: &mut Indices, piece: Piece, square: Square) {
        indices.subtract(self.increments.get(piece, square));
    }

    fn man_value(&self) -> i32 {
        self.man_value
    }

    #[inline]
    fn evaluate<V: Variant>(
        &self,
        position: &Position<V>,
        indices: &Indices,
        move_count: usize,
    ) -> i32 {
        let mover = position.turn();
        let placement = |side, lane: usize| i32::from(indices.of(side)[lane] as i16);
        let [mut constant, mut slope] =
            indices::PLACEMENT.map(|lane| placement(mover, lane) - placement(!mover, lane));
        let mut add = |place: usize, count: i32| {
            let weight = self.weights[place];
            constant += count * i32::from(weight[CONSTANT]);
            slope += count * i32::from(weight[SLOPE]);
            i32::from(weight[TURN])
        };
        let mut turn = 0;
        for (window, [ours, theirs]) in terms::windows(&self.layout, indices, mover) {
            turn += add(window.own + ours, 1);
            turn += add(window.own + theirs, -1);
        }
        terms::for_each_feature(position, indices, move_count, |place, count| {
            add(place, count);
        });

        // Weights from a file may be as large as they like, so the products need 64 bits.
        let phase = i64::from(terms::phase(&self.layout, indices));
        let sum = i64::from(constant + turn) + i64::from(slope) * phase / i64::from(FULL_PHASE);
        let material = self.weights[terms::material(indices, mover)].map(i64::from);
        let scaled = sum + sum * material[SLOPE] / i64::from(WEIGHT_PER_LOGIT) + material[CONSTANT];
        let score = scaled / i64::from(WEIGHT_PER_LOGIT / SCORE_PER_LOGIT);
        score.clamp((-MAX_EVALUATION).into(), MAX_EVALUATION.into()) as i32
    }
}

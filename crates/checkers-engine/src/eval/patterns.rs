//! The learned evaluation: a sum of weights, most of them for what stands in a window.

use checkers_core::{Color, Piece, Position, Role, Square, variant::Variant};

use super::{
    Evaluator, MAX_EVALUATION,
    indices::{self, Increments, Indices},
    layout::Layout,
    terms::{self, FULL_PHASE},
};

/// A constant and a slope, by which it changes with the phase of the game. In the table of material
/// the pair is a bonus and a change of scale.
pub(crate) type Weight = [i16; 2];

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
        let f = super::layout::FIRST_WINDOW;
        for i in 0..layout.half {
            let common = weights[f + i];
            let turn = weights[f + layout.half + i];
            weights[f + i] = [common[0] + turn[0], common[1] + turn[1]];
            weights[f + layout.half + i] = [common[0] - turn[0], common[1] - turn[1]];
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
        terms::for_each_term(&self.layout, position, indices, move_count, |place, count| {
            let weight = self.weights[place];
            constant += count * i32::from(weight[0]);
            slope += count * i32::from(weight[1]);
        });

        // Weights from a file may be as large as they like, so the products need 64 bits.
        let phase = i64::from(terms::phase(&self.layout, indices));
        let sum = i64::from(constant) + i64::from(slope) * phase / i64::from(FULL_PHASE);
        let [bonus, change] = self.weights[terms::material(indices, mover)].map(i64::from);
        let scaled = sum + sum * change / i64::from(WEIGHT_PER_LOGIT) + bonus;
        let score = scaled / i64::from(WEIGHT_PER_LOGIT / SCORE_PER_LOGIT);
        score.clamp((-MAX_EVALUATION).into(), MAX_EVALUATION.into()) as i32
    }
}

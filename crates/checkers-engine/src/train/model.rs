//! The weights while they are learned, and the gradient descent that learns them.

use checkers_core::{Color, Goal, KingRange, Position, Rules};

use super::{logistic::logistic, sample::Sample};
use crate::{
    eval::{
        indices::Indices,
        layout::{self, Layout},
        patterns::{CONSTANT, PARTS, SCORE_PER_LOGIT, SLOPE, TURN, WEIGHT_PER_LOGIT},
        terms::{self, FULL_PHASE},
    },
    weights::Weights,
};

/// What a man, a short king and a long king are taken to be worth before the first game.
const FIRST_MAN: f32 = 1.5;
const FIRST_SHORT_KING: f32 = 2.0;
const FIRST_LONG_KING: f32 = 3.5;
/// The worth of a man is measured on this many samples of a round.
const SAMPLES_TO_MEASURE: usize = 2000;
/// Scores are reported as if a man were worth at least this. In a losing game it may be a burden.
const LEAST_MAN: f32 = 0.5;

/// The size of the steps for the weights of patterns.
const PATTERN_RATE: f32 = 0.025;
/// The size of the steps for all other weights, which have further to go.
const FEATURE_RATE: f32 = 0.1;
/// The share of a step that a pattern's worth to the mover takes.
const TURN_SHARE: f32 = 0.3;
/// The share of a step that the scale for a material takes.
const SCALE_SHARE: f32 = 0.5;
/// A material may shrink the other terms to next to nothing, as in a drawn ending, or double them.
const MIN_SCALE_CHANGE: f32 = -0.95;
const MAX_SCALE_CHANGE: f32 = 1.0;
/// Every weight starts with this sum of squares, which keeps its first steps small.
const PRIOR_SQUARES: f32 = 0.15;
/// The share of itself that a pattern which has hardly been seen loses in a round.
const DECAY: f32 = 0.01;
/// An error in a position that looks decided counts for this share of one in an even position.
const DECIDED_IMPORTANCE: f32 = 0.2;

/// A weight in log-odds, with the sum of its squared gradients. By AdaGrad's rule its steps shrink
/// as that sum grows, so a rare pattern still learns quickly when a common one has settled.
#[derive(Clone, Copy, Default)]
struct Parameter {
    parts: [f32; PARTS],
    squares: f32,
}

impl Parameter {
    /// Adds to the sum of squares, and returns the factor for a step that then applies.
    fn pace(&mut self, square: f32) -> f32 {
        self.squares += square;
        1.0 / (self.squares + PRIOR_SQUARES).sqrt()
    }
}

/// A weight that applies to a position, and how often it counts for the mover.
#[derive(Clone, Copy)]
struct Term {
    place: usize,
    count: f32,
}

pub(super) struct Model {
    layout: Layout,
    parameters: Vec<Parameter>,
    /// What losing a man costs in an even position.
    man: f32,
    /// The terms of the position in hand that are entries of windows.
    patterns: Vec<Term>,
    /// Its other terms.
    features: Vec<Term>,
}

/// What the model makes of a position.
struct Prediction {
    phase: f32,
    /// The place of the entry for the material.
    material: usize,
    /// The sum of the terms, before that entry scales it.
    sum: f32,
    log_odds: f32,
}

impl Model {
    /// A model that knows only that pieces are worth having.
    pub(super) fn new(rules: &Rules) -> Model {
        let layout = Layout::new(rules);
        let mut parameters = vec![Parameter::default(); layout.len];
        if rules.goal() != Goal::NoMove {
            parameters[layout::PIECES].parts[CONSTANT] = FIRST_MAN;
            parameters[layout::PIECES + 1].parts[CONSTANT] = match rules.king_range() {
                KingRange::Short => FIRST_SHORT_KING,
                _ => FIRST_LONG_KING,
            };
        }
        Model {
            layout,
            parameters,
            man: FIRST_MAN,
            patterns: Vec::new(),
            features: Vec::new(),
        }
    }

    /// Collects the terms of a position with White to move, and returns its indices.
    fn collect_terms(&mut self, position: &Position) -> Indices {
        let layout = &self.layout;
        let term = |place, count: i32| Term {
            place,
            count: count as f32,
        };
        self.features.clear();
        let mut indices = Indices::EMPTY;
        for (square, piece) in position.pieces() {
            indices.add(layout.increments.get(piece, square));
            let count = if piece.color() == Color::White { 1 } else { -1 };
            self.features
                .push(term(layout.placement(piece, square), count));
        }
        terms::for_each_feature(
            position,
            &indices,
            position.count_moves(),
            |place, count| {
                self.features.push(term(place, count));
            },
        );
        self.patterns.clear();
        for (window, [ours, theirs]) in terms::windows(layout, &indices, Color::White) {
            for table in [window.own, window.shared] {
                self.patterns.push(term(table + ours, 1));
                self.patterns.push(term(table + theirs, -1));
            }
        }
        indices
    }

    fn predict(&mut self, position: &Position) -> Prediction {
        let indices = self.collect_terms(position);
        let phase = terms::phase(&self.layout, &indices) as f32 / FULL_PHASE as f32;
        let mut sum = 0.0;
        for term in self.patterns.iter().chain(&self.features) {
            let parts = self.parameters[term.place].parts;
            sum += term.count * (parts[CONSTANT] + parts[SLOPE] * phase) + parts[TURN];
        }
        let material = terms::material(&indices, Color::White);
        let parts = self.parameters[material].parts;
        Prediction {
            phase,
            material,
            sum,
            log_odds: sum + sum * parts[SLOPE] + parts[CONSTANT],
        }
    }

    /// The root mean square of the differences between the expectations and the labels.
    pub(super) fn mean_error(&mut self, samples: &[Sample]) -> f32 {
        let mut squares = 0.0;
        for sample in samples {
            if let Some(position) = sample.position(&self.layout.rules) {
                let error = logistic(self.predict(&position).log_odds) - sample.label();
                squares += error * error;
            }
        }
        (squares / samples.len().max(1) as f32).sqrt()
    }

    /// Takes one step towards a sample's label.
    pub(super) fn learn(&mut self, sample: &Sample) {
        let Some(position) = sample.position(&self.layout.rules) else {
            return;
        };
        let prediction = self.predict(&position);
        let expectation = logistic(prediction.log_odds);
        let evenness = 4.0 * expectation * (1.0 - expectation);
        let importance = DECIDED_IMPORTANCE + (1.0 - DECIDED_IMPORTANCE) * evenness;
        let error = (expectation - sample.label()) * importance;

        let scale = 1.0 + self.parameters[prediction.material].parts[SLOPE];
        self.step_material(&prediction, error);
        self.step_terms(prediction.phase, error * scale);
    }

    fn step_material(&mut self, prediction: &Prediction, gradient: f32) {
        let material = &mut self.parameters[prediction.material];
        let square = gradient * gradient * (1.0 + prediction.sum * prediction.sum);
        let step = FEATURE_RATE * gradient * material.pace(square);
        material.parts[CONSTANT] -= step;
        let scale_change = material.parts[SLOPE] - SCALE_SHARE * step * prediction.sum;
        material.parts[SLOPE] = scale_change.clamp(MIN_SCALE_CHANGE, MAX_SCALE_CHANGE);
    }

    /// Moves the weights that the last prediction used.
    fn step_terms(&mut self, phase: f32, gradient: f32) {
        let groups = [
            (&self.patterns, PATTERN_RATE, TURN_SHARE),
            (&self.features, FEATURE_RATE, 0.0),
        ];
        for (terms, rate, turn_share) in groups {
            for term in terms {
                let parameter = &mut self.parameters[term.place];
                let own_gradient = gradient * term.count;
                let pace = rate * parameter.pace(own_gradient * own_gradient);
                parameter.parts[CONSTANT] -= pace * own_gradient;
                parameter.parts[SLOPE] -= pace * own_gradient * phase;
                parameter.parts[TURN] -= pace * gradient * turn_share;
            }
        }
    }

    /// Draws the patterns towards zero, the rare ones most. What a few games taught is largely luck.
    pub(super) fn decay(&mut self) {
        for parameter in &mut self.parameters[layout::FIRST_WINDOW..] {
            let rarity = (PRIOR_SQUARES / (parameter.squares + PRIOR_SQUARES)).sqrt();
            let kept = 1.0 - DECAY * rarity;
            parameter.parts = parameter.parts.map(|part| part * kept);
        }
    }

    /// Finds what a man is worth, by lifting one from positions with even material.
    pub(super) fn measure_man(&mut self, samples: &[Sample]) {
        let mut losses = Vec::new();
        for (index, sample) in samples.iter().enumerate().take(SAMPLES_TO_MEASURE) {
            if let Some(position) = sample.position(&self.layout.rules)
                && let Some(poorer) = without_a_man(&position, index)
            {
                losses.push(self.predict(&position).log_odds - self.predict(&poorer).log_odds);
            }
        }
        if !losses.is_empty() {
            let mean = losses.iter().sum::<f32>() / losses.len() as f32;
            self.man = mean.max(LEAST_MAN);
        }
    }

    /// The weights as they are now, rounded.
    pub(super) fn weights(&self) -> Weights {
        let round = |part: f32| (part * WEIGHT_PER_LOGIT as f32).round() as i16;
        let list = self
            .parameters
            .iter()
            .map(|parameter| parameter.parts.map(round));
        let man_value = (self.man * SCORE_PER_LOGIT as f32).round() as u16;
        Weights::new(self.layout.clone(), list.collect(), man_value)
    }
}

/// The position with one of White's men lifted, if both sides have only men and as many of them.
fn without_a_man(position: &Position, choice: usize) -> Option<Position> {
    let mut men = position.men(Color::White);
    let is_even = men.len() == position.men(Color::Black).len()
        && position.pieces().all(|(_, piece)| !piece.is_king());
    if !is_even {
        return None;
    }
    let square = men.nth(choice.checked_rem(men.len())?)?;
    let mut setup = position.to_setup();
    setup.remove(square);
    Position::from_setup(*position.rules(), &setup).ok()
}

#[cfg(test)]
mod tests {
    use checkers_core::{Color, Position, Rules, perft::Playouts};
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg64Mcg;

    use super::{Model, SCORE_PER_LOGIT, TURN, WEIGHT_PER_LOGIT, layout};
    use crate::eval::{Evaluator, sums_after};

    /// A model with random weights, all of which survive rounding.
    fn random_model(rules: &Rules) -> Model {
        let mut rng = Pcg64Mcg::seed_from_u64(1);
        let mut model = Model::new(rules);
        for (place, parameter) in model.parameters.iter_mut().enumerate() {
            let draw = |_| rng.random_range(-50..50) as f32 / WEIGHT_PER_LOGIT as f32;
            parameter.parts = parameter.parts.map(draw);
            if place < layout::FIRST_WINDOW {
                parameter.parts[TURN] = 0.0;
            }
        }
        model
    }

    /// The search updates its indices move by move and judges for either side. The model counts
    /// afresh, and turns the board round for Black.
    #[test]
    fn the_search_judges_as_the_model_does() {
        let house_rules = ["english,size=6x6", "turkish,size=6x6", "pool,size=12x8"];
        let house_rules = house_rules.map(|text| text.parse().unwrap());
        for rules in Rules::PRESETS.iter().chain(&house_rules) {
            let mut model = random_model(rules);
            let weights = model.weights();
            let patterns = weights.patterns();
            let mut position = Position::new(*rules);
            let mut indices = patterns.sums(&position);
            for mv in Playouts::new(1).moves(&position, 0) {
                let score = patterns.evaluate(&position, &indices, position.count_moves());
                let seen = match position.turn() {
                    Color::White => position,
                    Color::Black => position.flipped(),
                };
                let expected = model.predict(&seen).log_odds * SCORE_PER_LOGIT as f32;
                assert!((score as f32 - expected).abs() < 3.0, "{position:?}");

                indices = sums_after(patterns, indices, &position, mv);
                position.play_unchecked(mv);
                assert_eq!(indices, patterns.sums(&position));
            }
        }
    }
}

//! The weights while they are learned, and the gradient descent that learns them.

use checkers_core::{Color, Goal, KingRange, Position, Rules};

use super::{logistic::logistic, sample::Sample};
use crate::{
    eval::{
        indices::Indices,
        layout::{self, Layout},
        patterns::{CONSTANT, PARTS, SCORE_PER_LOGIT, SLOPE, TURN, WEIGHT_PER_LOGIT},
        terms::{self, FULL_PHASE},
        windows::knob,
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

/// A weight in log-odds, with the sum of its squared gradients. By AdaGrad's rule its steps shrink
/// as that sum grows, so a rare pattern still learns quickly when a common one has settled.
#[derive(Clone, Copy, Default)]
struct Parameter {
    parts: [f32; PARTS],
    squares: f32,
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
    k: [f32; 8],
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
            k: [knob("RATE", 0.03), knob("PRIOR", 0.15), knob("TURN", 0.3), knob("MSE", 0.8), knob("DENSE", 0.1), knob("DECAY", 0.02), knob("SLOPE", 1.0), knob("SCALE", 0.5)],
        }
    }

    /// Collects the terms of a position with White to move, and returns its indices.
    fn collect_terms(&mut self, position: &Position) -> Indices {
        let layout = &self.layout;
        let term = |place, count: i32| Term { place, count: count as f32 };
        self.features.clear();
        let mut indices = Indices::EMPTY;
        for (square, piece) in position.pieces() {
            indices.add(layout.increments.get(piece, square));
            let count = if piece.color() == Color::White { 1 } else { -1 };
            self.features.push(term(layout.placement(piece, square), count));
        }
        terms::for_each_feature(position, &indices, position.count_moves(), |place, count| {
            self.features.push(term(place, count));
        });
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

    /// How far the model's expectation is above a sample's label.
    pub(super) fn error(&mut self, sample: &Sample) -> f32 {
        let Some(position) = sample.position(&self.layout.rules) else {
            return 0.0;
        };
        logistic(self.predict(&position).log_odds) - sample.label()
    }

    /// Takes one step towards a sample's label.
    pub(super) fn learn(&mut self, sample: &Sample) {
        let Some(position) = sample.position(&self.layout.rules) else {
            return;
        };
        let k = self.k;
        let prediction = self.predict(&position);
        let expectation = logistic(prediction.log_odds);
        let mut error = expectation - sample.label();
        if k[3] > 0.0 { error *= (1.0 - k[3]) + k[3] * 4.0 * expectation * (1.0 - expectation); }

        let material = &mut self.parameters[prediction.material];
        let scale = 1.0 + material.parts[SLOPE];
        material.squares += error * error * (1.0 + prediction.sum * prediction.sum);
        let step = k[4] * error / (material.squares + k[1]).sqrt();
        material.parts[CONSTANT] -= step;
        material.parts[SLOPE] = (material.parts[SLOPE] - k[7] * step * prediction.sum).clamp(-0.95, 1.0);

        let gradient = error * scale;
        for (terms, rate, turn_rate) in [(&self.patterns, k[0], k[2]), (&self.features, k[4], 0.0)] {
            for term in terms {
                let parameter = &mut self.parameters[term.place];
                parameter.squares += (gradient * term.count) * (gradient * term.count);
                let step = rate * gradient / (parameter.squares + k[1]).sqrt();
                parameter.parts[CONSTANT] -= step * term.count;
                parameter.parts[SLOPE] -= step * term.count * prediction.phase * k[6];
                parameter.parts[TURN] -= step * turn_rate;
            }
        }
    }

    /// Draws the patterns towards zero, the rare ones most. What a few games taught is largely luck.
    pub(super) fn decay(&mut self) {
        for parameter in &mut self.parameters[layout::FIRST_WINDOW..] {
            let rarity = (self.k[1] / (parameter.squares + self.k[1])).sqrt();
            let kept = 1.0 - self.k[5] * rarity;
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
        let dead = knob("DEAD", 0.0);
        let round = |part: f32| { let x = part * WEIGHT_PER_LOGIT as f32; if x.abs() < dead { 0 } else { x.round() as i16 } };
        let list = self.parameters.iter().map(|parameter| parameter.parts.map(round));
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

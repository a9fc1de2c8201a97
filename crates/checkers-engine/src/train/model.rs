//! The weights while they are learned, and the gradient descent that learns them.

use checkers_core::{Color, Goal, KingRange, Position, Rules};

use super::{logistic::logistic, sample::Sample};
use crate::{
    eval::{
        indices::Indices,
        layout::{self, Layout},
        patterns::{WEIGHT_PER_LOGIT, Weight},
        terms::{self, FULL_PHASE},
        windows::knob,
    },
    weights::Weights,
};

/// A weight in log-odds, with the sum of its squared gradients. By AdaGrad's rule its steps shrink
/// as that sum grows, so a rare pattern still learns quickly when a common one has settled.
#[derive(Clone, Copy, Default)]
struct Parameter {
    parts: [f32; 2],
    squares: f32,
}

/// A weight that applies to a position, and how often it counts for the mover.
#[derive(Clone, Copy)]
struct Term {
    place: u32,
    count: f32,
}

pub(super) struct Model {
    layout: Layout,
    parameters: Vec<Parameter>,
    /// The terms of the position in hand.
    terms: Vec<Term>,
    k: [f32; 8],
}

/// What the model makes of a position.
struct Prediction {
    phase: f32,
    /// The place of the entry for the material.
    material: usize,
    /// The sum of the terms, before that entry scales it.
    sum: f32,
    expectation: f32,
}

impl Model {
    /// A model that knows only that pieces are worth having.
    pub(super) fn new(rules: &Rules) -> Model {
        let layout = Layout::new(rules);
        let mut parameters = vec![Parameter::default(); layout.len];
        let king = if rules.king_range() == KingRange::Short { 2.0 } else { 3.5 };
        if rules.goal() != Goal::NoMove {
            parameters[layout::PIECES].parts[0] = 1.5;
            parameters[layout::PIECES + 1].parts[0] = king;
        }
        Model {
            layout,
            parameters,
            terms: Vec::new(),
            k: [knob("RATE", 0.04), knob("PRIOR", 0.3), knob("TURN", 0.0), knob("MSE", 0.0), knob("DENSE", 0.1), knob("DECAY", 0.03), knob("SLOPE", 1.0), knob("SCALE", 0.5)],
        }
    }

    fn predict(&mut self, position: &Position) -> Prediction {
        let layout = &self.layout;
        self.terms.clear();
        let mut push = |place: usize, count: i32| {
            if count != 0 {
                let common = if place >= layout::FIRST_WINDOW + layout.half { place - layout.half } else { place };
                self.terms.push(Term { place: common as u32, count: count as f32 });
                if self.k[2] > 0.0 && place >= layout::FIRST_WINDOW {
                    self.terms.push(Term { place: (common + layout.half) as u32, count: 1.0 });
                }
            }
        };
        let mut indices = Indices::EMPTY;
        for (square, piece) in position.pieces() {
            indices.add(layout.increments.get(piece, square));
            let count = if piece.color() == position.turn() { 1 } else { -1 };
            push(layout.placement(piece, square), count);
        }
        terms::for_each_term(layout, position, &indices, position.count_moves(), push);

        let phase = terms::phase(layout, &indices) as f32 / FULL_PHASE as f32;
        let mut sum = 0.0;
        for term in &self.terms {
            let [constant, slope] = self.parameters[term.place as usize].parts;
            sum += term.count * (constant + slope * phase);
        }
        let material = terms::material(&indices, Color::White);
        let [bonus, change] = self.parameters[material].parts;
        Prediction {
            phase,
            material,
            sum,
            expectation: logistic(sum + sum * change + bonus),
        }
    }

    /// How far the model's expectation is above a sample's label.
    pub(super) fn error(&mut self, sample: &Sample) -> f32 {
        let position = sample.position(&self.layout.rules);
        position.map_or(0.0, |position| self.predict(&position).expectation - sample.label())
    }

    /// Takes one step towards a sample's label.
    pub(super) fn learn(&mut self, sample: &Sample) {
        let Some(position) = sample.position(&self.layout.rules) else {
            return;
        };
        let k = self.k;
        let prediction = self.predict(&position);
        let mut error = prediction.expectation - sample.label();
        if k[3] > 0.0 { error *= (1.0 - k[3]) + k[3] * 4.0 * prediction.expectation * (1.0 - prediction.expectation); }

        let material = &mut self.parameters[prediction.material];
        let scale = 1.0 + material.parts[1];
        material.squares += error * error * (1.0 + prediction.sum * prediction.sum);
        let step = k[4] * error / (material.squares + k[1]).sqrt();
        material.parts[0] -= step;
        material.parts[1] = (material.parts[1] - k[7] * step * prediction.sum).clamp(-0.95, 1.0);

        for term in &self.terms {
            let parameter = &mut self.parameters[term.place as usize];
            let gradient = error * scale * term.count;
            parameter.squares += gradient * gradient;
            let rate = if (term.place as usize) < layout::FIRST_WINDOW { k[4] } else if (term.place as usize) < layout::FIRST_WINDOW + self.layout.half { k[0] } else { k[0] * k[2] };
            let step = rate * gradient / (parameter.squares + k[1]).sqrt();
            parameter.parts[0] -= step;
            parameter.parts[1] -= step * prediction.phase * k[6];
        }
    }

    pub(super) fn decay(&mut self) {
        let d = self.k[5];
        if d == 0.0 { return; }
        for p in &mut self.parameters[layout::FIRST_WINDOW..] {
            let f = 1.0 - d * (self.k[1] / (p.squares + self.k[1])).sqrt();
            p.parts = p.parts.map(|x| x * f);
        }
    }

    /// The weights as they are now, rounded.
    pub(super) fn weights(&self, man_value: u16) -> Weights {
        let dead = knob("DEAD", 0.0);
        let round = |part: f32| { let x = part * WEIGHT_PER_LOGIT as f32; if x.abs() < dead { 0 } else { x.round() as i16 } };
        let list = self.parameters.iter().map(|parameter| parameter.parts.map(round));
        Weights::new(self.layout.clone(), list.collect::<Vec<Weight>>(), man_value)
    }
}

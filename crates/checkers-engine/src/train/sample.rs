//! The positions that training learns from, each with the result that it should predict.

use checkers_core::{Color, Game, Position, Rules, Squares};

use super::{logistic::logistic, self_play::PlayedGame};
use crate::eval::patterns::SCORE_PER_LOGIT;

/// The bytes that hold the bits of the largest board.
const SET_BYTES: usize = 10;
/// The share of a label that comes from the next ply's label.
const LAMBDA: f32 = 0.75;
/// A label is this much nearer to a draw than the next one, so that a quick win is worth more.
const DISCOUNT: f32 = 0.999;

/// A position with White to move, kept small because there are millions.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    white: [u8; SET_BYTES],
    black: [u8; SET_BYTES],
    kings: [u8; SET_BYTES],
    /// White's expected share of the point, in parts of `u16::MAX`.
    label: u16,
}

impl Sample {
    fn new(position: &Position, label: f32) -> Sample {
        let position = match position.turn() {
            Color::White => *position,
            Color::Black => position.flipped(),
        };
        let pack = |set: Squares| std::array::from_fn(|index| set.bits().to_le_bytes()[index]);
        Sample {
            white: pack(position.pieces_of(Color::White)),
            black: pack(position.pieces_of(Color::Black)),
            kings: pack(position.kings(Color::White) | position.kings(Color::Black)),
            label: (label * f32::from(u16::MAX)).round() as u16,
        }
    }

    /// The position, without any count of king moves.
    pub(super) fn position(&self, rules: &Rules) -> Option<Position> {
        let unpack = |set: [u8; SET_BYTES]| {
            let mut bytes = [0; 16];
            bytes[..SET_BYTES].copy_from_slice(&set);
            Squares::from_bits(rules.grid(), u128::from_le_bytes(bytes))
        };
        let white = unpack(self.white)?;
        let black = unpack(self.black)?;
        let kings = unpack(self.kings)?;
        Position::from_bitboards(*rules, Color::White, &white, &black, &kings).ok()
    }

    pub(super) fn label(&self) -> f32 {
        f32::from(self.label) / f32::from(u16::MAX)
    }
}

/// Adds a sample for each quiet position that was searched.
///
/// A label is mostly the label of the next ply and partly the search's own score, as in TD(λ). The
/// game's result alone would be far noisier, and the score alone would spread knowledge slowly.
pub(super) fn add_samples(played: &PlayedGame, samples: &mut Vec<Sample>) {
    let Some(&last_score) = played.scores.last() else {
        return;
    };
    let expectation = |score: i16| logistic(f32::from(score) / SCORE_PER_LOGIT as f32);
    // This is always for the side that moves after the ply in hand.
    let mut label = final_label(&played.game).unwrap_or(1.0 - expectation(last_score));
    let plies = played.game.history().rev();
    for ((position, mv), &score) in plies.zip(played.scores.iter().rev()) {
        label = 0.5 + DISCOUNT * (0.5 - label);
        label = LAMBDA * label + (1.0 - LAMBDA) * expectation(score);
        if !mv.is_capture() && position.huffable().is_empty() {
            samples.push(Sample::new(&position, label));
        }
    }
}

/// The share of the point that the side to move has got, if the game was played to its end.
fn final_label(game: &Game) -> Option<f32> {
    Some(match game.outcome()?.winner() {
        None => 0.5,
        Some(winner) if winner == game.turn() => 1.0,
        Some(_) => 0.0,
    })
}

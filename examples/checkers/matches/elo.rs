//! The difference in strength that a score shows.

use std::fmt;

/// This many standard errors to each side make a 95% interval.
const Z_95: f64 = 1.96;

/// A difference in Elo, with its 95% interval.
pub(super) struct Elo {
    estimate: f64,
    low: f64,
    high: f64,
}

impl Elo {
    /// From the mean score of all the games, and that of each pair that shared an opening.
    ///
    /// The two games of a pair are not independent, so the variance is that of the pairs. One won
    /// and one lost pair are added to it. Otherwise a few equal results would seem certain.
    pub(super) fn new(score: f64, pair_scores: &[f64]) -> Elo {
        let samples = pair_scores.iter().chain(&[0.0, 1.0]);
        let squares: f64 = samples.map(|sample| (sample - score).powi(2)).sum();
        let pairs = pair_scores.len() as f64;
        let variance = squares / (pairs + 1.0);
        let margin = Z_95 * (variance / pairs).sqrt();
        Elo {
            estimate: difference(score),
            low: difference(score - margin),
            high: difference(score + margin),
        }
    }
}

/// The difference at which this is the expected score. It is infinite at 0 and 1.
fn difference(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    let rounded = (400.0 * (score / (1.0 - score)).log10()).round();
    // Adding zero turns a negative zero into the plain one.
    rounded + 0.0
}

impl fmt::Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Elo {
            estimate,
            low,
            high,
        } = self;
        write!(f, "Elo {estimate:+} (95% interval {low:+} to {high:+})")
    }
}

//! The curve that turns log-odds into an expected result.

/// `1 / (1 + e^-x)`, to within a thousandth.
///
/// `f32::exp` rounds differently from one system to the next, and a seed should give the same
/// weights on all of them. This takes `e^x` as `(1 + x/1024)^1024`.
pub(super) fn logistic(x: f32) -> f32 {
    let mut power = 1.0 + x.abs().min(20.0) / 1024.0;
    for _ in 0..10 {
        power *= power;
    }
    let loser = 1.0 / (1.0 + power);
    if x < 0.0 { loser } else { 1.0 - loser }
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_is_within_a_thousandth_of_the_true_curve() {
        for tenths in -400..=400 {
            let x = tenths as f32 / 10.0;
            let error = super::logistic(x) - 1.0 / (1.0 + (-x).exp());
            assert!(error.abs() < 0.001, "{x}");
        }
    }
}

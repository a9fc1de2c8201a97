//! A game's result, and every way in which it is spelt.

use checkers_core::{Color, Outcome, Rules};

use crate::characters::is_dash;

/// The presets in which a win scores two points and a draw one.
const TWO_POINT_GAMES: [Rules; 4] = [
    Rules::INTERNATIONAL,
    Rules::CANADIAN,
    Rules::ANTIDRAUGHTS,
    Rules::BREAKTHROUGH,
];

/// What a Result tag says. PDN gives the first mover's score first, whatever their colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameResult {
    /// `1-0` or `2-0`.
    FirstWins,
    /// `0-1` or `0-2`.
    SecondWins,
    /// `1/2-1/2` or `1-1`.
    Draw,
}

impl GameResult {
    const ALL: [GameResult; 3] = [
        GameResult::FirstWins,
        GameResult::SecondWins,
        GameResult::Draw,
    ];

    /// The standard spellings: where a win scores one point, and where it scores two.
    fn spellings(self) -> [&'static str; 2] {
        match self {
            GameResult::FirstWins => ["1-0", "2-0"],
            GameResult::SecondWins => ["0-1", "0-2"],
            GameResult::Draw => ["1/2-1/2", "1-1"],
        }
    }

    /// The result that the whole text spells, apart from blanks around it.
    pub(crate) fn parse(text: &str) -> Option<GameResult> {
        let spelling = standard_result(text)?;
        GameResult::ALL
            .into_iter()
            .find(|result| result.spellings().contains(&spelling))
    }

    /// The result of a game that has ended.
    pub(crate) fn of(outcome: Outcome, rules: &Rules) -> GameResult {
        match outcome.winner() {
            Some(winner) if winner == rules.first_mover() => GameResult::FirstWins,
            Some(_) => GameResult::SecondWins,
            None => GameResult::Draw,
        }
    }

    pub(crate) fn winner(self, rules: &Rules) -> Option<Color> {
        match self {
            GameResult::FirstWins => Some(rules.first_mover()),
            GameResult::SecondWins => Some(!rules.first_mover()),
            GameResult::Draw => None,
        }
    }

    /// The spelling that is written under these rules.
    pub(crate) fn spelling(self, rules: &Rules) -> &'static str {
        let [one_point, two_points] = self.spellings();
        if TWO_POINT_GAMES.contains(&rules.preset()) {
            two_points
        } else {
            one_point
        }
    }
}

/// Whether a Result tag's value says that there is no result.
pub(crate) fn is_no_result(value: &str) -> bool {
    matches!(value.trim(), "" | "*" | "?" | "-")
}

/// One side's points.
#[derive(Clone, Copy)]
enum Score {
    Zero,
    Half,
    One,
    Two,
}

/// Splits one side's points off the start of the text.
fn split_score(text: &str) -> Option<(Score, &str)> {
    // A spelling must come before any shorter one that it starts with.
    const SPELLINGS: [(&str, Score); 7] = [
        ("1/2", Score::Half),
        ("½", Score::Half),
        ("0.5", Score::Half),
        ("0,5", Score::Half),
        ("0", Score::Zero),
        ("1", Score::One),
        ("2", Score::Two),
    ];
    SPELLINGS
        .into_iter()
        .find_map(|(spelling, score)| Some((score, text.strip_prefix(spelling)?)))
}

/// Splits both sides' points off the start of the text, if together they are a result.
fn split_both_scores(text: &str) -> Option<(&'static str, &str)> {
    let (first, rest) = split_score(text)?;
    let rest = rest
        .trim_start_matches(' ')
        .strip_prefix(|c| c == ':' || is_dash(c))?;
    let (second, rest) = split_score(rest.trim_start_matches(' '))?;
    let spelling = match (first, second) {
        (Score::One, Score::Zero) => "1-0",
        (Score::Zero, Score::One) => "0-1",
        (Score::Half, Score::Half) => "1/2-1/2",
        (Score::Two, Score::Zero) => "2-0",
        (Score::Zero, Score::Two) => "0-2",
        (Score::One, Score::One) => "1-1",
        // A double forfeit ends a game's moves like a result, but is neither a win nor a draw.
        (Score::Zero, Score::Zero) => "0-0",
        _ => return None,
    };
    Some((spelling, rest))
}

/// Splits a result off the start of the text, and gives its standard spelling and what follows.
#[inline]
pub(crate) fn split_result(text: &str) -> Option<(&'static str, &str)> {
    // Nearly every text is a move, which its first two bytes rule out. The second pattern is ½.
    if !matches!(
        text.as_bytes(),
        [b'0'..=b'2', 0..b'0' | b':'..=0xff, ..] | [0xc2, 0xbd, ..]
    ) {
        return None;
    }
    split_both_scores(text).or_else(|| {
        let rest = text.strip_prefix("1/2").or(text.strip_prefix('½'))?;
        Some(("1/2-1/2", rest))
    })
}

/// The standard spelling of the result that the whole text is, apart from blanks around it.
pub(crate) fn standard_result(text: &str) -> Option<&'static str> {
    let (spelling, rest) = split_result(text.trim())?;
    rest.is_empty().then_some(spelling)
}

//! A game's result, and every way in which it is spelt.

use checkers_core::Rules;

/// The presets in which a win scores two points and a draw one.
const TWO_POINT_GAMES: [Rules; 4] = [
    Rules::INTERNATIONAL,
    Rules::CANADIAN,
    Rules::ANTIDRAUGHTS,
    Rules::BREAKTHROUGH,
];

/// This score ends a game's moves like a result, but is neither a win nor a draw.
const DOUBLE_FORFEIT: &str = "0-0";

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

    /// Every spelling that is read. The first is written where a win scores one point, and the
    /// second where it scores two. A spelling must come before any shorter one that it starts with.
    fn spellings(self) -> &'static [&'static str] {
        match self {
            GameResult::FirstWins => &["1-0", "2-0"],
            GameResult::SecondWins => &["0-1", "0-2"],
            GameResult::Draw => &["1/2-1/2", "1-1", "½-½", "0.5-0.5", "1/2", "½"],
        }
    }

    /// The result that the whole text spells, apart from blanks around it.
    pub(crate) fn parse(text: &str) -> Option<GameResult> {
        let text = text.trim();
        GameResult::ALL
            .into_iter()
            .find(|result| result.spellings().contains(&text))
    }

    /// The spelling of a result, or of a double forfeit, that the text starts with.
    #[inline]
    pub(crate) fn spelling_at_start(text: &str) -> Option<&'static str> {
        // Nearly every text is a move, which its first two bytes rule out. The second pattern is ½.
        if !matches!(
            text.as_bytes(),
            [b'0'..=b'2', b'-' | b'/' | b'.', ..] | [0xc2, 0xbd, ..]
        ) {
            return None;
        }
        for result in GameResult::ALL {
            for &spelling in result.spellings() {
                if text.starts_with(spelling) {
                    return Some(spelling);
                }
            }
        }
        text.starts_with(DOUBLE_FORFEIT).then_some(DOUBLE_FORFEIT)
    }

    /// The spelling that is written under these rules.
    pub(super) fn spelling(self, rules: &Rules) -> &'static str {
        if TWO_POINT_GAMES.contains(&rules.preset()) {
            self.spellings()[1]
        } else {
            self.spellings()[0]
        }
    }
}

//! Text as it is compared: without regard to case, accents or spacing.

use unicode_normalization::UnicodeNormalization;

use crate::characters::{is_dash, is_zero_width};

/// Text in lower case, without accents, and with one space between its words.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Folded(String);

impl Folded {
    pub(super) fn new(text: &str) -> Folded {
        let mut folded = Folded(String::with_capacity(text.len()));
        if text.is_ascii() {
            for word in text.split_whitespace() {
                folded.end_word();
                folded.0.push_str(word);
            }
            folded.0.make_ascii_lowercase();
        } else {
            for letter in text.nfkd().flat_map(char::to_lowercase) {
                folded.push(letter);
            }
            folded.0.truncate(folded.0.trim_end().len());
        }
        folded
    }

    /// Adds a character of decomposed text in lower case.
    fn push(&mut self, c: char) {
        if c.is_whitespace() {
            self.end_word();
        } else if let Some(plain) = plain_spelling(c) {
            self.0.push_str(plain);
        } else if !is_accent(c) && !is_zero_width(c) {
            self.0.push(c);
        }
    }

    fn end_word(&mut self) {
        if !self.0.is_empty() && !self.0.ends_with(' ') {
            self.0.push(' ');
        }
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }

    pub(super) fn contains(&self, part: &Folded) -> bool {
        self.0.contains(&part.0)
    }

    /// Whether the other text has words, and each of them is also a word of this one.
    pub(super) fn has_words_of(&self, other: &Folded) -> bool {
        let is_shared = |wanted| self.words().any(|word| word == wanted);
        other.words().next().is_some() && other.words().all(is_shared)
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.0
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
    }
}

/// Whether a character is an accent of the Latin, Greek or Cyrillic alphabet. The combining marks of
/// other scripts, such as Thai vowels, spell different names.
fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}')
}

/// What is typed for a character that Unicode does not split into a letter and an accent.
fn plain_spelling(c: char) -> Option<&'static str> {
    Some(match c {
        'æ' => "ae",
        'đ' | 'ð' => "d",
        'ħ' => "h",
        'ı' => "i",
        'ł' => "l",
        'ø' => "o",
        'œ' => "oe",
        'ß' => "ss",
        'þ' => "th",
        'ς' => "σ",
        '‘' | '’' | 'ʼ' => "'",
        _ if is_dash(c) => "-",
        _ => return None,
    })
}

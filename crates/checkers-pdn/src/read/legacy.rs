//! Works out the encoding of lines that are not UTF-8, game by game.
//!
//! An archive may be several files joined, but one game seldom has enough text to judge by. So a
//! game is judged alone only if it has many words that are not ASCII, and otherwise together with
//! all other games in the same kind of script.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{ISO_8859_2, WINDOWS_1250, WINDOWS_1252};

use super::encoding::Encoding;

/// A game with this many words that are not ASCII is judged on its own.
const CONVINCING_WORDS: usize = 4;

/// The lines of the text, each with its line end.
pub(super) fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'))
}

/// Cuts the text before each tag that follows some other line.
fn split_games(bytes: &[u8]) -> Vec<&[u8]> {
    let mut games = Vec::new();
    let mut rest = bytes;
    let mut len = 0;
    let mut is_in_tags = true;
    for line in lines(bytes) {
        if let Some(&first) = line.trim_ascii_start().first() {
            let is_tag = first == b'[';
            if is_tag && !is_in_tags {
                games.push(&rest[..len]);
                rest = &rest[len..];
                len = 0;
            }
            is_in_tags = is_tag;
        }
        len += line.len();
    }
    games.push(rest);
    games
}

/// The words of the text that are not ASCII. A single letter is no word: it may be a move's file.
fn foreign_words(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes
        .split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic())
        .filter(|word| word.len() > 1 && !word.is_ascii())
}

/// Latin words have a few accents among ASCII letters. Other scripts have hardly any ASCII.
#[derive(Clone, Copy)]
enum Script {
    Latin,
    Other,
}

/// A game, and what it has to judge its encoding by.
struct Sample<'a> {
    game: &'a [u8],
    /// The game's lines that are not UTF-8.
    text: Vec<u8>,
    words: usize,
    script: Script,
}

impl<'a> Sample<'a> {
    fn new(game: &'a [u8]) -> Sample<'a> {
        let mut text = Vec::new();
        for line in lines(game).filter(|line| str::from_utf8(line).is_err()) {
            text.extend_from_slice(line);
        }
        let mut words = 0;
        let mut letters = 0;
        let mut ascii_letters = 0;
        for word in foreign_words(&text) {
            words += 1;
            letters += word.len();
            ascii_letters += word.iter().filter(|byte| byte.is_ascii()).count();
        }
        let script = if 3 * ascii_letters > letters {
            Script::Latin
        } else {
            Script::Other
        };
        Sample {
            game,
            text,
            words,
            script,
        }
    }
}

/// Judges all the text that it has been given.
struct Judge {
    detector: EncodingDetector,
    has_czech_word: bool,
}

impl Judge {
    fn new() -> Judge {
        Judge {
            detector: EncodingDetector::new(Iso2022JpDetection::Deny),
            has_czech_word: false,
        }
    }

    fn feed(&mut self, sample: &Sample<'_>) {
        self.detector.feed(&sample.text, false);
        self.has_czech_word |= matches!(sample.script, Script::Latin) && looks_czech(&sample.text);
    }

    fn verdict(&self) -> Encoding {
        let guess = self.detector.guess(None, Utf8Detection::Deny);
        if self.has_czech_word && guess != ISO_8859_2 {
            Encoding(WINDOWS_1250)
        } else {
            Encoding(guess)
        }
    }
}

/// A few names are too little text for the detector. Read as Windows-1252, a Czech word has ø, è or
/// ì beside í or ý, as no Western word does.
fn looks_czech(text: &[u8]) -> bool {
    const R_C_E_WITH_CARON: &[u8] = b"\xf8\xe8\xec";
    const I_Y_WITH_ACUTE: &[u8] = b"\xed\xfd";
    let has_any = |word: &[u8], letters: &[u8]| word.iter().any(|byte| letters.contains(byte));
    foreign_words(text).any(|word| has_any(word, R_C_E_WITH_CARON) && has_any(word, I_Y_WITH_ACUTE))
}

/// Remembers the text of earlier blocks.
pub(super) struct Detector {
    /// There is one judge for each [`Script`].
    judges: [Judge; 2],
    /// The encoding of the last game that had words to judge by.
    last: Option<Encoding>,
}

impl Detector {
    pub(super) fn new() -> Detector {
        Detector {
            judges: [Judge::new(), Judge::new()],
            last: None,
        }
    }

    /// Cuts a block into games, and gives each the encoding of its lines that are not UTF-8.
    pub(super) fn detect<'a>(&mut self, block: &'a [u8]) -> Vec<(&'a [u8], Encoding)> {
        let samples: Vec<_> = split_games(block).into_iter().map(Sample::new).collect();
        for sample in samples.iter().filter(|sample| sample.words > 0) {
            self.judges[sample.script as usize].feed(sample);
        }
        let by_script = self.judges.each_ref().map(Judge::verdict);
        let judge = |sample: &Sample<'_>| match sample.words {
            0 => None,
            1..CONVINCING_WORDS => Some(by_script[sample.script as usize]),
            _ => {
                let mut judge = Judge::new();
                judge.feed(sample);
                Some(judge.verdict())
            }
        };

        // A game with no such word is read like the one before it, or else like the next.
        self.last = self.last.or_else(|| samples.iter().find_map(judge));
        let mut games = Vec::new();
        for sample in &samples {
            self.last = judge(sample).or(self.last);
            games.push((sample.game, self.last.unwrap_or(Encoding(WINDOWS_1252))));
        }
        games
    }
}

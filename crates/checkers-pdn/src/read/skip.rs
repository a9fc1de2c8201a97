//! Finds how much move text can be passed over unread, where only the tags are wanted.
//!
//! A state machine checks that the text is nothing but move numbers and numbered moves, none of
//! which could be a result or start a new game. Reading goes on from the last move number in it,
//! which tells the builder all that it needs to find the game's end.

use super::plain;

/// The most bytes that are passed over at once. The lexer can always see further, so what is
/// skipped does not depend on where a block ends.
const MAX_LEN: usize = 1024;

/// What the word so far is.
#[derive(Clone, Copy)]
enum State {
    /// No word has begun.
    Between,
    /// The digit 1, which may start a first move number or the result `1-1`.
    One,
    OneAndDash,
    /// Any other digit but 0, which may start a result.
    Digit,
    TwoDigits,
    /// A square and a sign.
    Sign,
    /// A move whose last square has one digit.
    ShortTarget,
    Target,
    /// The word has to be read.
    Stop,
}

/// The bits that a state takes up in a row of [`TRANSITIONS`].
const STATE_BITS: u64 = 6;

impl State {
    const ALL: [State; 9] = [
        State::Between,
        State::One,
        State::OneAndDash,
        State::Digit,
        State::TwoDigits,
        State::Sign,
        State::ShortTarget,
        State::Target,
        State::Stop,
    ];

    const fn after(self, byte: u8) -> State {
        use State::*;
        match (self, byte) {
            (Between | ShortTarget | Target, b' ' | b'\n' | b'\r') => Between,
            (Between, b'1') => One,
            (Between, b'2'..=b'9') => Digit,
            (One | Digit, b'0'..=b'9') => TwoDigits,
            (Digit | TwoDigits, b'.') => Between,
            (One, b'-') => OneAndDash,
            (One | Digit | TwoDigits, b'-' | b'x') | (ShortTarget | Target, b'x') => Sign,
            (Sign, b'1'..=b'9') | (OneAndDash, b'2'..=b'9') => ShortTarget,
            (ShortTarget, b'0'..=b'9') => Target,
            _ => Stop,
        }
    }

    /// Where in a row of [`TRANSITIONS`] the state after this one is.
    const fn shift(self) -> u64 {
        self as u64 * STATE_BITS
    }
}

/// For each byte, the state that follows each state, given as its shift. A step is then one shift
/// of a row that can be loaded beforehand, which is several times as fast as a lookup by state.
static TRANSITIONS: [u64; 256] = {
    let mut rows = [0; 256];
    let mut index = 0;
    while index < rows.len() * State::ALL.len() {
        let byte = index / State::ALL.len();
        let state = State::ALL[index % State::ALL.len()];
        rows[byte] |= state.after(byte as u8).shift() << state.shift();
        index += 1;
    }
    rows
};

/// How many bytes can be passed over, from the start of a word in a game that is under way. Unless
/// there are none, a plain move number other than 1 comes next.
pub(super) fn skippable_len(text: &[u8]) -> usize {
    let checked = &text[..checked_len(&text[..text.len().min(MAX_LEN)])];
    let mut before = checked;
    while let Some(dot) = before.iter().rposition(|&byte| byte == b'.') {
        let Some(blank) = before[..dot].iter().rposition(u8::is_ascii_whitespace) else {
            break;
        };
        if plain::move_number(&text[blank + 1..]).is_some() {
            return blank + 1;
        }
        before = &before[..blank];
    }
    0
}

/// How many bytes the state machine takes before it stops.
fn checked_len(text: &[u8]) -> usize {
    const STRIDE: usize = 8;

    // A shift uses only the low six bits of its count, so the others need not be cleared.
    let step = |state: u64, byte: &u8| TRANSITIONS[usize::from(*byte)].wrapping_shr(state as u32);
    let has_stopped = |state: u64| state % (1 << STATE_BITS) == State::Stop.shift();
    let mut state = State::Between.shift();
    let mut len = 0;
    for bytes in text.chunks_exact(STRIDE) {
        let next = bytes.iter().fold(state, step);
        if has_stopped(next) {
            break;
        }
        state = next;
        len += STRIDE;
    }
    for byte in &text[len..] {
        state = step(state, byte);
        if has_stopped(state) {
            break;
        }
        len += 1;
    }
    len
}

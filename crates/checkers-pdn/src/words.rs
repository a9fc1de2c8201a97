//! Recognises the words of move text: moves, move numbers, results and marks. Each function looks at the start of
//! the text, and gives the length of what it found.

use checkers_core::{MoveText, SquareName};

use crate::Mark;

fn digits(text: &str) -> usize {
    text.bytes().take(32).take_while(u8::is_ascii_digit).count()
}

fn spaces(text: &str) -> usize {
    text.bytes()
        .take(8)
        .take_while(|byte| matches!(byte, b' ' | b'\t'))
        .count()
}

/// Russian writers type a, b, c and e from their own keyboard. The accented letters are the same bytes, in a file
/// with too little text to show that it is Windows-1251.
fn file_letter(c: char) -> Option<u8> {
    Some(match c {
        'a'..='l' | 'A'..='L' => c as u8,
        'а' | 'А' | 'à' | 'ŕ' => b'a',
        'В' | 'в' | 'Ь' | 'ь' => b'b',
        'с' | 'С' | 'ñ' | 'ń' => b'c',
        'е' | 'Е' | 'å' | 'ĺ' => b'e',
        'Н' | 'н' | 'һ' => b'h',
        _ => return None,
    })
}

/// A move being copied out in plain ASCII.
struct Spelling {
    bytes: [u8; 512],
    len: usize,
}

impl Spelling {
    fn push(&mut self, bytes: &[u8]) -> Option<()> {
        self.bytes
            .get_mut(self.len..self.len + bytes.len())?
            .copy_from_slice(bytes);
        self.len += bytes.len();
        Some(())
    }

    /// Copies a sign and the square at the start of the text. Returns its length and whether it is algebraic.
    #[inline]
    fn square(&mut self, sign: &[u8], text: &str) -> Option<(usize, bool)> {
        let first = text.chars().next()?;
        let letter = file_letter(first);
        let start = if letter.is_some() {
            first.len_utf8()
        } else {
            0
        };
        let end = start + Some(digits(&text[start..])).filter(|&count| count > 0)?;
        self.push(sign)?;
        self.push(letter.as_slice())?;
        let zeros = text[start..end - 1]
            .bytes()
            .take_while(|&digit| digit == b'0')
            .count();
        self.push(&text.as_bytes()[start + zeros..end])?;
        Some((end, letter.is_some()))
    }
}

/// Something in the shape of a move.
pub(crate) enum Spelt {
    Move {
        text: MoveText,
        is_capture: bool,
    },
    /// A result with spaces or leading zeros in it, and here without them.
    Result(String),
    /// It names a square that no board has.
    Impossible,
}

/// Most moves are two numbers and a sign, with a blank and a digit after them, and need no copying. Also says
/// whether the sign is that of a capture.
#[inline]
pub(crate) fn a_plain_move(text: &str) -> Option<(MoveText, bool, usize)> {
    let number = |bytes: &[u8]| match bytes {
        [b'1'..=b'9', b'0'..=b'9', ..] => Some(2),
        [b'1'..=b'9', ..] => Some(1),
        _ => None,
    };
    let (bytes, sign) = (text.as_bytes(), number(text.as_bytes())?);
    let is_capture = *bytes.get(sign).filter(|sign| matches!(sign, b'-' | b'x'))? == b'x';
    let end = sign + 1 + number(&bytes[sign + 1..])?;
    if end == 3 || !matches!(bytes[end..], [b' ' | b'\n', b'0'..=b'9', ..]) {
        return None;
    }
    Some((text[..end].parse().ok()?, is_capture, end))
}

/// Most move numbers are one or two digits, a dot and a space.
#[inline]
pub(crate) fn a_plain_number(text: &str) -> Option<(u32, usize)> {
    let value = |digit: &u8| u32::from(digit - b'0');
    match text.as_bytes() {
        [units @ b'1'..=b'9', b'.', b' ', ..] => Some((value(units), 3)),
        [tens @ b'1'..=b'9', units @ b'0'..=b'9', b'.', b' ', ..] => {
            Some((10 * value(tens) + value(units), 4))
        }
        _ => None,
    }
}

#[inline(never)]
pub(crate) fn a_move(text: &str) -> Option<(Spelt, usize)> {
    let mut spelling = Spelling {
        bytes: [0; 512],
        len: 0,
    };
    let (mut end, is_algebraic) = spelling.square(b"", text)?;
    let (mut squares, mut is_capture) = (1, false);
    loop {
        let at = end + spaces(&text[end..]);
        let Some(c) = text[at..].chars().next() else {
            break;
        };
        let (sign, next) = match c {
            '-' | '–' | '—' | '−' | '‑' => (b'-', at + c.len_utf8()),
            ':' => (b':', at + 1),
            'x' | 'X' | '×' | 'х' | 'Х' | 'õ' | 'ő' => (b'x', at + c.len_utf8()),
            '~' if squares == 1 => (b'~', at + 1),
            _ if is_algebraic && at == end && file_letter(c).is_some() => (b'-', at),
            _ => break,
        };
        // Old writers pad a square, or wrap the line, after a sign. But a lone dash may stand for an unknown move.
        let (gap, spelt) = (
            text[next..]
                .bytes()
                .take(8)
                .take_while(u8::is_ascii_whitespace)
                .count(),
            spelling.len,
        );
        let Some((len, _)) = spelling.square(&[sign], &text[next + gap..]) else {
            break;
        };
        if gap > 0 && squares > 1 && text[next + gap + len..].starts_with(['.', '-']) {
            spelling.len = spelt;
            break;
        }
        (end, squares, is_capture) = (
            next + gap + len,
            squares + 1,
            is_capture || matches!(sign, b'x' | b':'),
        );
    }
    let plain = str::from_utf8(&spelling.bytes[..spelling.len])
        .ok()
        .filter(|_| squares > 1)?;
    if a_result(plain) == Some(plain.len()) {
        return Some((Spelt::Result(plain.into()), end));
    }
    Some((
        plain
            .parse()
            .map_or(Spelt::Impossible, |text| Spelt::Move { text, is_capture }),
        end,
    ))
}

/// Two numeric squares of two digits each, with nothing between them: `3228`.
pub(crate) fn a_move_without_sign(text: &str) -> Option<(MoveText, usize)> {
    if digits(text) != 4 || text[4..].starts_with(|c: char| !c.is_whitespace()) {
        return None;
    }
    let squares: [SquareName; 2] = [text[..2].parse().ok()?, text[2..4].parse().ok()?];
    MoveText::from_squares(squares)
        .filter(|text| a_result(&text.to_string()).is_none())
        .map(|text| (text, 4))
}

/// The number, and whether the dots after it say that the second player moves next.
#[inline]
pub(crate) fn a_move_number(text: &str) -> Option<((u32, bool), usize)> {
    let count = digits(text);
    let start = count + spaces(&text[count..]);
    let dots = text[start..].len() - text[start..].trim_start_matches(['.', '…']).len();
    let is_date = dots == 1
        && text[start + 1..]
            .trim_start_matches(|c: char| c.is_ascii_digit())
            .starts_with('.')
        && digits(&text[start + 1..]) > 0;
    if dots == 0 || is_date {
        return None;
    }
    Some(((text[..count].parse().ok()?, dots > 1), start + dots))
}

#[inline]
pub(crate) fn a_result(text: &str) -> Option<usize> {
    const RESULTS: [&str; 11] = [
        "1-0", "0-1", "2-0", "0-2", "1-1", "0-0", "1/2-1/2", "½-½", "0.5-0.5", "1/2", "½",
    ];
    if !matches!(
        text.as_bytes(),
        [b'0'..=b'2', b'-' | b'/' | b'.', ..] | [0xc2, 0xbd, ..]
    ) {
        return None;
    }
    let result = RESULTS.iter().find(|result| text.starts_with(**result))?;
    (!text[result.len()..].starts_with(|c: char| c.is_ascii_digit() || "-xX:".contains(c)))
        .then_some(result.len())
}

/// `!?`, `(!)` or `$14`.
pub(crate) fn a_mark(text: &str) -> Option<(Mark, usize)> {
    if let Some(number) = text.strip_prefix('$') {
        let count = digits(number);
        return Some((Mark::numbered(number[..count].parse().ok()?), count + 1));
    }
    let start = usize::from(text.starts_with('('));
    let end = start
        + text[start..]
            .bytes()
            .take(Mark::MAX_LEN)
            .take_while(|byte| matches!(byte, b'!' | b'?'))
            .count();
    if start == 1 && !text[end..].starts_with(')') {
        return None;
    }
    Some((Mark::from_signs(&text[..end + start])?, end + start))
}

/// A position in the middle of a line: `/FEN "W:W31:B20"/`.
pub(crate) fn a_setup(text: &str) -> Option<(&str, usize)> {
    let (inside, _) = text.strip_prefix('/')?.split_once('/')?;
    let fen = inside.split('"').nth(1).unwrap_or(inside);
    let is_in_fen = |c: char| c.is_ascii_alphanumeric() || " :,-+.?".contains(c);
    let is_setup = fen.contains(':')
        && fen.len() < 1024
        && fen.chars().all(is_in_fen)
        && inside.chars().all(|c| is_in_fen(c) || c == '"');
    is_setup.then_some((fen, inside.len() + 2))
}

/// A position with no tag around it: `W:W31-50:B1-20`.
pub(crate) fn a_bare_fen(text: &str) -> Option<usize> {
    let is_fen = matches!(
        text.as_bytes(),
        [
            b'W' | b'B' | b'w' | b'b',
            b':',
            b'W' | b'B' | b'w' | b'b',
            ..
        ]
    );
    let len = text
        .bytes()
        .take_while(|byte| byte.is_ascii_alphanumeric() || b":,-+.".contains(byte))
        .count();
    (is_fen && text[2..len].contains(':')).then_some(len)
}

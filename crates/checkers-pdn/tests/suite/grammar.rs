//! What is written obeys the writing grammar of PDN 3.0.

use crate::{convert, converted_moves, messages};

/// The text from the first place at which converted games leave the grammar. A move's squares are
/// not checked, since an illegal move stays as it was written.
pub(crate) fn first_violation(text: &str) -> Option<String> {
    let mut rest = text.trim_start();
    let mut depth = 0;
    // A game and a variation must each have something in them, and tags come before all else.
    let mut is_empty = true;
    let mut is_in_body = false;
    while let Some(first) = rest.chars().next() {
        let after = match first {
            '[' if !is_in_body => skip_tag(rest),
            '{' => rest.split_once('}').map(|(_, after)| after),
            '/' => rest[1..].split_once('/').map(|(_, after)| after),
            '$' => skip_digits(&rest[1..]),
            '(' => {
                depth += 1;
                Some(&rest[1..])
            }
            ')' if depth > 0 && !is_empty => {
                depth -= 1;
                Some(&rest[1..])
            }
            '*' if depth == 0 && !is_empty => Some(&rest[1..]),
            _ => skip_move(rest),
        };
        let Some(after) = after else {
            return Some(rest.chars().take(40).collect());
        };
        is_empty = matches!(first, '(' | '*');
        is_in_body = !matches!(first, '[' | '*');
        rest = after.trim_start();
    }
    None
}

fn skip_digits(text: &str) -> Option<&str> {
    let after = text.trim_start_matches(|c: char| c.is_ascii_digit());
    (after.len() < text.len()).then_some(after)
}

fn skip_tag(text: &str) -> Option<&str> {
    let (line, after) = text.split_once('\n')?;
    let (name, value) = line.strip_prefix('[')?.split_once(" \"")?;
    let value = value.strip_suffix("\"]")?;
    let is_valid = name.starts_with(|c: char| c.is_ascii_uppercase())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && !value.replace("\\\\", "").replace("\\\"", "").contains('"');
    is_valid.then_some(after)
}

/// Skips a move with its number and its signs.
fn skip_move(text: &str) -> Option<&str> {
    let after_number = skip_digits(text)
        .and_then(|dots| dots.strip_prefix("... ").or(dots.strip_prefix(". ")))
        .unwrap_or(text);
    let after =
        after_number.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "-:".contains(c));
    let squares = &after_number[..after_number.len() - after.len()];
    if squares.len() < 3 || !squares.ends_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let is_sign = |c| matches!(c, '!' | '?');
    match after.strip_prefix('(') {
        Some(inside) if inside.starts_with(is_sign) => {
            inside.trim_start_matches(is_sign).strip_prefix(')')
        }
        _ => Some(after.trim_start_matches(is_sign)),
    }
}

#[test]
fn the_check_refuses_what_the_grammar_does() {
    assert_eq!(
        first_violation("[A \"b\"]\n1. 32-28! (1. 31-27(?)) $1 {c} *"),
        None
    );
    for text in [
        "*",
        "1. {c} *",
        "32-28 ! *",
        "32-28 () *",
        "32-28 -- *",
        "[é \"b\"]\n*",
    ] {
        assert!(first_violation(text).is_some(), "{text}");
    }
}

#[test]
fn loose_signs_and_empty_brackets_are_not_written() {
    let typed = "[GameType \"20\"] ? 1. 32-28 {note} ! (()) 19-23 ! !!! *";
    assert_eq!(
        converted_moves(typed),
        ["$2 1. 32-28 {note} $1 1... 19-23! {!!!} *"]
    );
    assert_eq!(
        messages(typed),
        ["these brackets are empty, and are not written"]
    );
}

#[test]
fn a_game_with_nothing_in_it_gets_a_tag() {
    assert_eq!(convert("*"), "[Result \"*\"]\n\n*\n\n");
}

#[test]
fn a_fen_has_no_blanks_or_final_dot_even_if_its_variant_is_not_known() {
    assert_eq!(
        convert("[FEN \"W: W21, 22 :B1.\"]"),
        "[FEN \"W:W21,22:B1\"]\n\n*\n\n"
    );
}

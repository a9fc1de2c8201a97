//! Small helpers for text that people type and read.

use std::{fmt::Display, path::PathBuf};

/// Escapes every character that a terminal would obey instead of showing.
pub fn printable(text: impl Display) -> String {
    let mut escaped = String::new();
    for symbol in text.to_string().chars() {
        let changes_direction = matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if symbol.is_control() || changes_direction {
            escaped.extend(symbol.escape_default());
        } else {
            escaped.push(symbol);
        }
    }
    escaped
}

/// Writes the items with a separator between them.
pub fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let texts: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    texts.join(separator)
}

/// Splits a typed line into its first word, in lower case, and the rest.
pub fn split_command(line: &str) -> (String, &str) {
    let line = line.trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_lowercase(), rest.trim())
}

/// The file that the rest of a typed line names, if it names one.
pub fn file_name(rest: &str) -> Option<PathBuf> {
    (!rest.is_empty()).then(|| rest.into())
}

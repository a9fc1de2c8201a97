//! The words that seat a player: a level, `human`, or a person's name.

use crate::{language::Language, translate};

/// The word for a person who has given no name.
pub const HUMAN: &str = "human";

const LONGEST_NAME: usize = 100;
const CZECH: [(&str, &str); 6] = [
    (HUMAN, "člověk"),
    ("random", "náhodný"),
    ("easy", "lehký"),
    ("medium", "střední"),
    ("hard", "těžký"),
    ("master", "mistr"),
];

/// A person's name without the spaces around it, if it has a fit length.
pub fn checked(name: &str) -> Result<&str, String> {
    let name = name.trim();
    if (1..=LONGEST_NAME).contains(&name.chars().count()) {
        Ok(name)
    } else {
        Err(format!(
            "a player's name has from 1 to {LONGEST_NAME} characters"
        ))
    }
}

/// A level or [`HUMAN`] in the player's language. A name stays as it is.
pub fn translated(word: &str, language: Language) -> &str {
    let found = CZECH.iter().find(|(english, _)| *english == word);
    match found {
        Some((_, czech)) if language == Language::Czech => czech,
        _ => word,
    }
}

/// A warning if a person's name is within one slip of a level, in either language and either game.
pub fn warning(name: &str, levels: &str, language: Language) -> Option<String> {
    let typed = name.to_lowercase();
    let is_near = |word: &str| strsim::osa_distance(&typed, word) <= 1;
    let mut words = CZECH.iter().filter(|(english, _)| *english != HUMAN);
    let is_suspect = words.any(|(english, czech)| is_near(english) || is_near(czech));
    is_suspect.then(|| {
        translate!(
            language,
            "\"{name}\" is taken as a person's name. For a computer, write one of: {levels}.",
            "„{name}“ se bere jako jméno člověka. Počítač zadáte jedním ze slov: {levels}."
        )
    })
}

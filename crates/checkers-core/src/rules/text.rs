//! The text form of rules: a preset, then the settings that differ from it.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt, str::FromStr};

use super::{Rules, RulesBuilder, RulesError, RulesErrorKind as Kind, axes::Worded, game_type};
use crate::util::Quoted;

/// One `key=value` of the text form. `set` fails with a description of the values that it takes.
struct Setting {
    key: &'static str,
    get: fn(&Rules) -> String,
    set: fn(RulesBuilder, &str) -> Result<RulesBuilder, String>,
}

fn parse_word<T: Worded>(text: &str) -> Result<T, String> {
    Ok(T::VALUES[find_word(T::WORDS, text)?])
}

/// The index of the text among the words. It is not generic, so that it is compiled once.
fn find_word(words: &[&str], text: &str) -> Result<usize, String> {
    let index = words.iter().position(|word| *word == text);
    index.ok_or_else(|| format!("one of {}", words.join(", ")))
}

fn parse_count(text: &str) -> Result<u8, String> {
    text.parse().map_err(|_| "a small number".into())
}

fn parse_limit(text: &str) -> Result<Option<u8>, String> {
    if text == "none" {
        Ok(None)
    } else {
        text.parse()
            .map(Some)
            .map_err(|_| "a small number or none".into())
    }
}

fn parse_size(text: &str) -> Option<(u8, u8)> {
    let (files, ranks) = text.split_once('x')?;
    Some((files.parse().ok()?, ranks.parse().ok()?))
}

fn write_limit(limit: Option<u8>) -> String {
    limit.map_or_else(|| "none".into(), |count| count.to_string())
}

fn write_word(value: impl Worded) -> String {
    value.word().into()
}

fn write_count(count: u8) -> String {
    count.to_string()
}

/// A setting whose getter on [`Rules`] and setter on [`RulesBuilder`] have this name.
macro_rules! setting {
    ($key:literal, $name:ident) => {
        setting!($key, $name, write_word, parse_word)
    };
    ($key:literal, $name:ident, $write:ident, $parse:ident) => {
        Setting {
            key: $key,
            get: |rules| $write(rules.$name()),
            set: |builder, text| Ok(builder.$name($parse(text)?)),
        }
    };
}

static SETTINGS: &[Setting] = &[
    Setting {
        key: "size",
        get: |rules| format!("{}x{}", rules.movement.files, rules.movement.ranks),
        set: |builder, text| match parse_size(text) {
            Some((files, ranks)) => Ok(builder.size(files, ranks)),
            None => Err("files by ranks, such as 10x8".into()),
        },
    },
    setting!("grid", grid),
    setting!("start-ranks", start_ranks, write_count, parse_count),
    setting!(
        "empty-back-ranks",
        empty_back_ranks,
        write_count,
        parse_count
    ),
    setting!("first", first_mover),
    setting!("men-capture", men_capture),
    setting!("capture-lines", capture_lines),
    setting!("kings", king_range),
    setting!("men-take", men_take),
    setting!("removal", removal),
    setting!("crowning", crowning),
    setting!("priority", priority),
    setting!("capture", obligation),
    setting!("king-move-limit", king_move_limit, write_limit, parse_limit),
    setting!("goal", goal),
    setting!("repetitions", repetitions, write_limit, parse_limit),
    setting!("idle-moves", idle_moves, write_limit, parse_limit),
    setting!("endings", endings),
    setting!("drawing", drawing),
    setting!("notation", notation),
    setting!("corner", corner),
];

impl Rules {
    /// The longest text, in bytes, that parses as rules.
    pub const MAX_TEXT_LEN: usize = 1024;
}

/// Prints the preset's name and the settings that differ from it. `{:#}` prints every setting.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let preset = self.preset();
        let mut text = String::from(self.name());
        if f.alternate() || *self != preset {
            // The builder fits the starting ranks to a new height, unless the text names them.
            let has_new_height = self.movement.ranks != preset.movement.ranks;
            for Setting { key, get, .. } in SETTINGS {
                let value = get(self);
                let is_needed = value != get(&preset) || (has_new_height && *key == "start-ranks");
                if f.alternate() || is_needed {
                    text += &format!(",{key}={value}");
                }
            }
        }
        f.pad(&text)
    }
}

/// Reads a name or a PDN GameType, then any `,key=value` settings, in any letter case.
impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Rules, RulesError> {
        if text.len() > Rules::MAX_TEXT_LEN {
            let message = format!("rules are at most {} bytes of text", Rules::MAX_TEXT_LEN);
            return Err(RulesError::new(Kind::TooLong, message));
        }
        let text = text.to_ascii_lowercase();
        let items: Vec<&str> = text.split(',').map(str::trim).collect();
        let is_game_type = items[0].starts_with(|c: char| c.is_ascii_digit());
        let first_setting = if is_game_type {
            items.iter().take_while(|item| !item.contains('=')).count()
        } else {
            1
        };
        let mut builder = if is_game_type {
            game_type::parse(&items[..first_setting])?
        } else {
            parse_name(items[0])?
        };
        let mut seen_keys = Vec::new();
        for item in &items[first_setting..] {
            builder = apply_setting(builder, item, &mut seen_keys)?;
        }
        builder.build()
    }
}

/// Finds a preset by any of its names, with an optional size as in `international-10x8`.
fn parse_name(text: &str) -> Result<RulesBuilder, RulesError> {
    let hyphenated = text.replace([' ', '_'], "-");
    let mut name = hyphenated.as_str();
    let mut size = None;
    if let Some((before, last_word)) = name.rsplit_once('-')
        && let Some(parsed) = parse_size(last_word)
    {
        name = before;
        size = Some(parsed);
    }
    if let Some(bare) = name
        .strip_suffix("-draughts")
        .or(name.strip_suffix("-checkers"))
    {
        name = bare;
    }

    let has_the_name = |rules: &&Rules| rules.definition().names.contains(&name);
    let Some(preset) = Rules::PRESETS.iter().find(has_the_name) else {
        let names: Vec<_> = Rules::PRESETS.iter().map(Rules::name).collect();
        let message = format!(
            "{} is not a known game; the games are {}",
            Quoted(text),
            names.join(", ")
        );
        return Err(RulesError::new(Kind::UnknownName, message));
    };
    Ok(match size {
        Some((files, ranks)) => preset.builder().size(files, ranks),
        None => preset.builder(),
    })
}

/// Applies one `key=value`. A key may be set only once.
fn apply_setting(
    builder: RulesBuilder,
    item: &str,
    seen_keys: &mut Vec<&'static str>,
) -> Result<RulesBuilder, RulesError> {
    let refuse = |message| RulesError::new(Kind::BadSetting, message);
    let (key, value) = item.split_once('=').unwrap_or((item, ""));
    let Some(setting) = SETTINGS.iter().find(|setting| setting.key == key.trim()) else {
        let keys: Vec<_> = SETTINGS.iter().map(|setting| setting.key).collect();
        return Err(refuse(format!(
            "{} is not a setting; the settings are {}",
            Quoted(key),
            keys.join(", ")
        )));
    };
    if seen_keys.contains(&setting.key) {
        return Err(refuse(format!("{} is set twice", setting.key)));
    }
    seen_keys.push(setting.key);
    (setting.set)(builder, value.trim()).map_err(|expected| {
        refuse(format!(
            "{} takes {expected}, not {}",
            setting.key,
            Quoted(value)
        ))
    })
}

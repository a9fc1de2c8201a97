//! The options that `set-param` and the command line set.

use std::{num::NonZeroUsize, ops::RangeInclusive, path::Path};

use checkers_core::Rules;
use checkers_engine::{
    Engine, Weights,
    protocol::hub::{Line, Notation, Numbering},
};

use crate::{table_folder::TableFolder, thinking};

const THREADS: RangeInclusive<usize> = 1..=Engine::MAX_THREADS;
const LINES: RangeInclusive<usize> = 1..=64;
/// Clients give the table's size as the base-2 logarithm of a number of 16-byte entries.
const TABLE_BITS: RangeInclusive<usize> = 16..=30;
const DEFAULT_TABLE_BITS: usize = 22;
const TABLE_BITS_OF_A_MEBIBYTE: usize = 16;

const AS_POSITION: &str = "position";
const PYDRAUGHTS_06: &str = "pydraughts-0.6";

pub(super) struct Options {
    variant: Notation,
    numbering: Numbering,
    threads: NonZeroUsize,
    table_bits: usize,
    lines: NonZeroUsize,
    weights: Option<WeightsFile>,
    tables: Option<TableFolder>,
}

struct WeightsFile {
    name: String,
    weights: Weights,
}

impl Options {
    pub(super) fn new() -> Options {
        Options {
            variant: Notation::new(Rules::INTERNATIONAL).expect("Hub was made for this game"),
            numbering: Numbering::default(),
            threads: NonZeroUsize::MIN,
            table_bits: DEFAULT_TABLE_BITS,
            lines: NonZeroUsize::MIN,
            weights: None,
            tables: None,
        }
    }

    /// Sets an option. One that is not known is ignored, as the protocol asks: clients send every
    /// engine the options of Scan.
    pub(super) fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        match name {
            "variant" => {
                self.variant = Notation::named(value).map_err(|error| error.to_string())?;
            }
            "numbering" => self.numbering = numbering(value)?,
            "threads" => self.threads = count(value, THREADS)?,
            "tt-size" => self.table_bits = count(value, TABLE_BITS)?.get(),
            "multi-pv" => self.lines = count(value, LINES)?,
            "weights" if value.is_empty() => self.weights = None,
            "weights" => {
                self.weights = Some(WeightsFile {
                    name: value.to_owned(),
                    weights: thinking::read_weights(Path::new(value))?,
                });
            }
            "tables" if value.is_empty() => self.tables = None,
            "tables" => {
                let tables = TableFolder::open(Path::new(value));
                self.tables = Some(tables.map_err(|error| error.to_string())?);
            }
            _ => {}
        }
        Ok(())
    }

    /// Whether an option takes effect only through [`new_engine`](Options::new_engine).
    pub(super) fn needs_new_engine(name: &str) -> bool {
        matches!(name, "tt-size" | "weights" | "tables")
    }

    pub(super) fn new_engine(&self) -> Engine {
        let mebibytes = 1 << (self.table_bits - TABLE_BITS_OF_A_MEBIBYTE);
        let mut engine = Engine::with_table_mebibytes(mebibytes);
        if let Some(file) = &self.weights {
            engine.set_weights(file.weights.clone());
        }
        if let Some(tables) = &self.tables {
            engine.set_endgames(tables.endgames());
        }
        engine
    }

    pub(super) fn configure(&self, engine: &mut Engine) {
        engine.set_threads(self.threads);
        engine.set_lines(self.lines);
    }

    pub(super) fn notation(&self) -> Notation {
        self.variant.clone().numbering(self.numbering)
    }

    pub(super) fn tables(&self) -> Option<&TableFolder> {
        self.tables.as_ref()
    }

    /// An error for the weights and one for the tables, if they are not used for these rules.
    pub(super) fn unsuited_files(&self, rules: &Rules) -> Vec<String> {
        let error = |name: &str, made_for: &Rules| {
            format!("{name} is for {made_for}, and is not used for {rules}")
        };
        let mut errors = Vec::new();
        if let Some(WeightsFile { name, weights }) = &self.weights
            && !weights.suit(rules)
        {
            errors.push(error(name, weights.rules()));
        }
        if let Some(folder) = &self.tables
            && !folder.tables().suit(rules)
        {
            errors.push(error(folder.name(), folder.tables().rules()));
        }
        errors
    }

    /// The `param` lines.
    pub(super) fn declarations(&self) -> Vec<Line> {
        let numbering = match self.numbering {
            Numbering::Pydraughts06 => PYDRAUGHTS_06,
            _ => AS_POSITION,
        };
        let weights = self.weights.as_ref().map_or("", |file| &file.name);
        let tables = self.tables.as_ref().map_or("", TableFolder::name);
        vec![
            declare_enum("variant", &self.variant.variant_name(), &variant_names()),
            declare_enum("numbering", numbering, &[AS_POSITION, PYDRAUGHTS_06]),
            declare_int("threads", self.threads.get(), THREADS),
            declare_int("tt-size", self.table_bits, TABLE_BITS),
            declare_int("multi-pv", self.lines.get(), LINES),
            declare("weights", weights).with("type", "string"),
            declare("tables", tables).with("type", "string"),
        ]
    }
}

fn numbering(value: &str) -> Result<Numbering, String> {
    match value {
        AS_POSITION => Ok(Numbering::AsPosition),
        PYDRAUGHTS_06 => Ok(Numbering::Pydraughts06),
        _ => Err(format!(
            "expected {AS_POSITION} or {PYDRAUGHTS_06}, found {value:?}"
        )),
    }
}

fn count(value: &str, range: RangeInclusive<usize>) -> Result<NonZeroUsize, String> {
    match value.parse::<NonZeroUsize>() {
        Ok(count) if range.contains(&count.get()) => Ok(count),
        _ => {
            let (least, most) = range.into_inner();
            Err(format!("expected {least} to {most}, found {value:?}"))
        }
    }
}

/// Hub's own names, and then those of all the presets that it can express.
fn variant_names() -> Vec<&'static str> {
    let mut names = vec!["normal", "bt", "frisian", "losing"];
    for &rules in Rules::PRESETS {
        if Notation::new(rules).is_ok() && !names.contains(&rules.name()) {
            names.push(rules.name());
        }
    }
    names
}

fn declare(name: &str, value: &str) -> Line {
    let line = Line::new("param").with("name", name);
    // pydraughts fails on a value that holds `=`, as house rules do. The value is only for show.
    if value.contains('=') {
        line
    } else {
        line.with("value", value)
    }
}

/// draughtsnet needs the list of values to come last.
fn declare_enum(name: &str, value: &str, values: &[&str]) -> Line {
    declare(name, value)
        .with("type", "enum")
        .with("values", values.join(" "))
}

fn declare_int(name: &str, value: usize, range: RangeInclusive<usize>) -> Line {
    declare(name, &value.to_string())
        .with("type", "int")
        .with("min", range.start())
        .with("max", range.end())
}

//! The weights that come with the crate. `weights/README.md` has the commands that made them.

use std::sync::OnceLock;

use checkers_core::Rules;

use super::{Weights, share_weights};

/// A file in the crate, which is unpacked when it is first wanted.
struct BuiltIn {
    rules: Rules,
    name: &'static str,
    file: Option<&'static [u8]>,
    unpacked: OnceLock<Option<Weights>>,
}

macro_rules! built_in {
    ($preset:ident, $name:literal) => {
        BuiltIn {
            rules: Rules::$preset,
            name: concat!($name, ".weights"),
            #[cfg(feature = "weights")]
            file: Some(include_bytes!(concat!("../../weights/", $name, ".weights"))),
            #[cfg(not(feature = "weights"))]
            file: None,
            unpacked: OnceLock::new(),
        }
    };
}

/// `classic` has the moves of `english`, and `portuguese` those of `spanish`.
static ALL: [BuiltIn; 18] = [
    built_in!(ANTIDRAUGHTS, "antidraughts"),
    built_in!(BRAZILIAN, "brazilian"),
    built_in!(BREAKTHROUGH, "breakthrough"),
    built_in!(CANADIAN, "canadian"),
    built_in!(CLASSIC_FREE, "classic-free"),
    built_in!(CLASSIC_ITALIAN, "classic-italian"),
    built_in!(CZECH, "czech"),
    built_in!(ENGLISH, "english"),
    built_in!(FRISIAN, "frisian"),
    built_in!(FRYSK, "frysk"),
    built_in!(INTERNATIONAL, "international"),
    built_in!(ITALIAN, "italian"),
    built_in!(POOL, "pool"),
    built_in!(RUSSIAN, "russian"),
    built_in!(SPANISH, "spanish"),
    built_in!(SPANTSIRETTI, "spantsiretti"),
    built_in!(THAI, "thai"),
    built_in!(TURKISH, "turkish"),
];

fn entry_for(rules: &Rules) -> Option<&'static BuiltIn> {
    ALL.iter().find(|entry| share_weights(&entry.rules, rules))
}

pub(super) fn name(rules: &Rules) -> Option<&'static str> {
    entry_for(rules).map(|entry| entry.name)
}

pub(super) fn find(rules: &Rules) -> Option<Weights> {
    let entry = entry_for(rules)?;
    let unpack = || Weights::read(entry.file?).ok();
    entry.unpacked.get_or_init(unpack).clone()
}

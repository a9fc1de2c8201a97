//! Any bytes as a match that the `square` program has saved. Whatever loads must be saved in a form
//! that loads as the same match.

#![no_main]

#[path = "../../examples/square/player.rs"]
#[expect(dead_code, reason = "the program uses more of it")]
mod player;
#[path = "../../examples/square/saved.rs"]
#[expect(dead_code, reason = "the program uses more of it")]
mod saved;

use kit::language::Language;
use saved::SavedMatch;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(loaded) = SavedMatch::parse(bytes, Language::English) else {
        return;
    };
    let written = loaded.to_bytes().unwrap();
    let again = SavedMatch::parse(&written, Language::English).unwrap();
    assert_eq!(again.record, loaded.record);
    assert!(again.players == loaded.players);
    assert_eq!(again.to_bytes().unwrap(), written);
});

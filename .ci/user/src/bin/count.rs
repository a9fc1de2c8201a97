//! Runs perft and playouts for every preset and instruction set, on a thread with a default stack.

use std::thread;

use checkers_core::{
    Position, Rules,
    perft::{Instructions, Perft, Playouts},
};

/// House rules run other copies of the code than the presets do, on narrow and on wide boards.
const HOUSE_RULES: [&str; 3] = [
    "english,removal=at-once",
    "international,crowning=ends-move",
    "canadian,crowning=ends-move",
];
const DEPTH_FROM_THE_START: u32 = 5;
const DEPTH_IN_MID_GAME: u32 = 3;
const PLIES_BETWEEN_COUNTS: usize = 9;
const GAMES: u64 = 16;

fn check_perft(position: &Position, depth: u32) {
    let perft = Perft::new(depth);
    let leaves = perft.count_plain(position);
    for set in Instructions::available() {
        let count = perft.instructions(set).count(position);
        assert_eq!(count, leaves, "{position:?} with {set}");
    }
}

fn check(rules: Rules) {
    let start = Position::new(rules);
    check_perft(&start, DEPTH_FROM_THE_START);

    let playouts = Playouts::new(1).ply_limit(200);
    let lengths = (0..GAMES).map(|game| playouts.moves(&start, game).len() as u64);
    let plies: u64 = lengths.sum();
    for set in Instructions::available() {
        let totals = playouts.instructions(set).play(&start, 0..GAMES).unwrap();
        assert_eq!(totals.plies(), plies, "{rules} with {set}");
    }

    // Later positions have the kings and the long captures that the start lacks.
    let mut position = start;
    for moves in playouts.moves(&start, 0).chunks(PLIES_BETWEEN_COUNTS) {
        for &mv in moves {
            position.play_unchecked(mv);
        }
        check_perft(&position, DEPTH_IN_MID_GAME);
    }
}

fn main() {
    // A run on another kind of processor is there to test its vectors, so it must find them.
    if cfg!(not(target_arch = "x86_64")) {
        assert_ne!(Instructions::best(), Instructions::Portable);
    }

    let mut all_rules = Rules::PRESETS.to_vec();
    all_rules.extend(HOUSE_RULES.map(|text| text.parse::<Rules>().unwrap()));
    for &rules in &all_rules {
        if cfg!(target_family = "wasm") {
            check(rules);
            continue;
        }
        // The main thread has more stack than the 2 MiB of a spawned one. The name tells which
        // rules have overflowed it.
        let thread = thread::Builder::new().name(rules.to_string());
        thread.spawn(move || check(rules)).unwrap().join().unwrap();
    }

    let sets: Vec<_> = Instructions::available()
        .map(|set| set.to_string())
        .collect();
    println!(
        "Ran {} sets of rules with: {}",
        all_rules.len(),
        sets.join(", ")
    );
}

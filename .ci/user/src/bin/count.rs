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
const DEPTH: u32 = 5;
const GAMES: u64 = 16;

fn run(rules: Rules) {
    let start = Position::new(rules);
    let perft = Perft::new(DEPTH);
    let leaves = perft.count_plain(&start).unwrap();
    let playouts = Playouts::new(1).ply_limit(200);
    let lengths = (0..GAMES).map(|game| playouts.moves(&start, game).len() as u64);
    let plies: u64 = lengths.sum();

    for set in Instructions::available() {
        let count = perft.instructions(set).count(&start);
        assert_eq!(count, Ok(leaves), "{rules} with {set}");
        let totals = playouts.instructions(set).play(&start, 0..GAMES).unwrap();
        assert_eq!(totals.plies(), plies, "{rules} with {set}");
    }
}

fn main() {
    let mut all_rules = Rules::PRESETS.to_vec();
    all_rules.extend(HOUSE_RULES.map(|text| text.parse::<Rules>().unwrap()));
    for &rules in &all_rules {
        // The main thread has more stack than the 2 MiB of a spawned one. The name tells which
        // rules have overflowed it.
        let thread = thread::Builder::new().name(rules.to_string());
        thread.spawn(move || run(rules)).unwrap().join().unwrap();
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

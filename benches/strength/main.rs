//! Plays each level of opponent against the one below, and prints the results with their 95%
//! intervals.
//!
//! Run it with `cargo bench --bench strength`, optionally followed by `-- checkers` or `-- square`.

mod checkers;
mod square;
mod trials;

fn main() {
    let is_named = |game: &str| std::env::args().any(|argument| argument == game);
    if !is_named("square") {
        checkers::print_table();
    }
    if !is_named("checkers") {
        square::print_table();
    }
}

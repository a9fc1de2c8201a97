//! Prints the leaves that kish counts from the Turkish start at depth 8, and the seconds it takes.

use std::hint::black_box;
use std::time::Instant;

fn main() {
    let started = Instant::now();
    let leaves = black_box(kish::Board::new_default()).perft(black_box(8));
    println!("{leaves} {}", started.elapsed().as_secs_f64());
}

//! The `self-play` program.

use crate::pipes::run;

#[test]
fn the_agent_learns_to_beat_random_play() {
    let training = run("self-play --games 128", "");
    let words = training.last_line().split(' ');
    let numbers: Vec<u32> = words.filter_map(|word| word.parse().ok()).collect();
    let [wins, losses] = numbers[..] else {
        panic!("no score in {training:?}");
    };
    assert!(wins > 2 * losses, "{}", training.out);
}

//! The `perft` program.

use crate::pipes::run;

fn perft(flags: &str) -> String {
    run(&format!("perft {flags}"), "").out
}

#[test]
fn the_count_is_the_only_output() {
    for (flags, count) in [
        ("7", 179_740),
        ("--variant POLISH --threads 3 --hash 1 6", 167_140),
        ("--variant 20,W,10,8,N2,0 --plain 3", 658),
        ("--variant classic-italian 6", 485_125),
        (
            "--variant english,kings=flying --instructions portable 0",
            1,
        ),
    ] {
        assert_eq!(perft(flags), format!("{count}\n"), "{flags}");
    }
}

#[test]
fn divide_prints_a_line_for_each_move_or_route() {
    // The king can take the four men clockwise or anticlockwise.
    let circle = "--variant international --fen W:WK2:B7,8,17,18 --divide 1";
    assert_eq!(perft(circle), "2x11x22x13x2 1\n1\n");
    let kept = perft(&format!("{circle} --routes kept"));
    assert_eq!(kept, "2x11x22x13x2 1\n2x13x22x11x2 1\n2\n");
}

#[test]
fn playouts_depend_on_the_seed_and_not_on_the_threads() {
    let totals = perft("--playouts 900 --seed 4");
    assert!(totals.starts_with("games=900 plies="), "{totals}");
    assert_ne!(perft("--playouts 900 --seed 5"), totals);
    assert_eq!(perft("--playouts 900 --seed 4 --threads 1"), totals);
    assert_eq!(perft("--playouts 900 --seed 4 --threads 5"), totals);
}

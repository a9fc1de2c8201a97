//! A board, and after an `@` a record of moves: what is read must write and read back the same.

#![no_main]

use square_core::{Board, Command, Match, Players, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (board, moves) = text.split_once('@').unwrap_or((text, ""));
    let board: Board = board.parse().unwrap_or_default();
    assert_eq!(board.to_string().parse(), Ok(board));

    let mut game = Match::new(Rules::builder(Players::Three).board(board).build().unwrap());
    for command in moves.split(' ').flat_map(str::parse::<Command>) {
        assert_eq!(command.to_string().parse(), Ok(command));
        let before = game.clone();
        assert!(game.apply(command).is_ok() || game == before);
    }
    assert_eq!(
        game.view().diagram().to_string().lines().count(),
        2 * board.ranks()
    );
});

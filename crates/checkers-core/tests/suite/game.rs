//! Results that the players declare, and the other goals.

use checkers_core::{Color, Game, MoveError, MoveErrorKind, Outcome, Reason};

use crate::helpers::{game, play, position, routes, square};

#[track_caller]
fn assert_ended(game: &Game, winner: Option<Color>, reason: Reason) {
    let outcome = game.outcome().expect("the game is over");
    assert_eq!(outcome.winner(), winner);
    assert_eq!(outcome.reason(), reason);
}

#[test]
fn a_declared_result_ends_the_game_until_it_is_withdrawn() {
    let mut game = game("english", "start", "11-15");
    let mv = game.legal_moves()[0];
    game.resign(Color::Black).unwrap();
    assert_ended(&game, Some(Color::White), Reason::Resignation);
    assert!(game.legal_moves().is_empty());
    assert_eq!(game.play(mv).unwrap_err().kind(), MoveErrorKind::GameOver);
    assert_eq!(
        game.agree_draw().unwrap_err().kind(),
        MoveErrorKind::GameOver
    );

    game.reopen();
    game.agree_draw().unwrap();
    assert_ended(&game, None, Reason::Agreement);

    game.undo();
    assert_eq!(game, Game::default());
    game.resign(Color::White).unwrap();
    game.restart();
    assert_eq!(game, Game::default());
}

#[test]
fn a_claim_needs_a_rule() {
    let mut game = game("english", "W:WK30:BK2", "30-26 2-6 26-30 6-2 30-26 2-6");
    let refusal = game.claim_draw().unwrap_err();
    assert_eq!(refusal.kind(), MoveErrorKind::NoDrawToClaim);
    assert!(
        refusal
            .to_string()
            .ends_with("occurrence 2 of the position, after 3 moves without progress")
    );
    play(&mut game, "26-30");
    assert_eq!(
        game.claim_draw().map(|outcome| outcome.reason()),
        Ok(Reason::Repetition)
    );
    assert_eq!(game.claimable_draw(), None);
}

#[test]
fn the_other_goals_have_other_winners() {
    let gave_all = game("antidraughts", "W:W39:B44", "39x50");
    assert_ended(&gave_all, Some(Color::Black), Reason::NoPieces);
    let crowned = game("breakthrough", "W:W7:B20", "7-1");
    assert_ended(&crowned, Some(Color::White), Reason::FirstKing);
    let set_up_with_a_king = game("breakthrough", "B:W17:BK20", "");
    assert_ended(&set_up_with_a_king, Some(Color::Black), Reason::FirstKing);
}

#[test]
fn a_frisian_king_moves_three_times_while_its_side_has_men() {
    let line = "46-41 1-6 41-47 6-11 47-42 5-10";
    let with_a_man = game("frisian", "W:W36,K46:B5,1", line);
    assert_eq!(with_a_man.position().fen(), "W:W36,K42:B10,11:+0+342");
    assert_eq!(routes(with_a_man.position()), ["36-31"]);
    let without_the_count = position("frisian", "W:W36,K42:B10,11");
    assert_ne!(with_a_man.position().key(), without_the_count.key());

    let alone = game("frisian", "W:WK46:B5,1", line);
    assert_eq!(alone.position().fen(), "W:WK42:B10,11");
}

#[test]
fn a_game_can_be_played_on_up_to_its_limit() {
    let mut game = game("international", "W:WK47,36:BK2,15", "");
    let cycle = ["47-42", "2-7", "42-47", "7-2"];
    for ply in 0..Game::MAX_PLIES {
        let mv = game.position().parse_move(cycle[ply % 4]).unwrap();
        game.play_on(mv).unwrap();
    }
    assert_eq!(game.occurrences(), Game::MAX_PLIES / 4 + 1);
    let mv = game.position().parse_move("36-31").unwrap();
    assert_eq!(
        game.play_on(mv).unwrap_err().kind(),
        MoveErrorKind::GameTooLong
    );
}

#[test]
fn a_count_of_king_moves_ends_with_the_king_or_the_last_man() {
    let after = |fen, mv| game("frisian", fen, mv).position().key();
    assert_eq!(
        after("W:W39:B33,K2:+202+0", "39x28"),
        position("frisian", "B:W28:BK2").key()
    );
    assert_eq!(
        after("W:W39:BK33,2:+233+0", "39x28"),
        position("frisian", "B:W28:B2").key()
    );
}

#[test]
fn huffs_and_idle_moves_are_tracked_at_the_top_of_a_wide_board() {
    let rules = "canadian,priority=free,capture=huffing";
    let missed = *game(rules, "B:Wa1,c11:Bd12,i11", "i11-j10").position();
    assert_eq!(missed.huffable().collect::<Vec<_>>(), [square("d12")]);
    assert_eq!(position(rules, &missed.fen()), missed);

    for (fen, mv, idle_plies) in [
        ("B:Wa1:Bd12", "d12-e11", 0),
        ("B:Wa1:BKd12", "d12-e11", 1),
        ("B:Wa1:Bl10", "l10-k9", 0),
        ("B:Wa1:BKl10", "l10-k9", 1),
    ] {
        let clock = game("canadian", fen, mv).draw_clock();
        assert_eq!(clock.idle_plies(), idle_plies, "{fen}");
    }
}

#[test]
fn a_game_can_end_off_the_board() {
    type Declare = fn(&mut Game, Color) -> Result<Outcome, MoveError>;

    let endings: [(Declare, &str); 5] = [
        (Game::lose_on_time, "Black wins (time)"),
        (Game::forfeit, "Black wins (forfeit)"),
        (Game::abandon, "Black wins (abandonment)"),
        (
            |game, side| game.adjudicate(Some(side)),
            "White wins (arbiter's decision)",
        ),
        (|game, _| game.adjudicate(None), "draw (arbiter's decision)"),
    ];
    for (declare, result) in endings {
        let open = game("english", "start", "11-15");
        let mut game = open.clone();
        let outcome = declare(&mut game, Color::White).unwrap();
        assert_eq!(outcome.to_string(), result);
        assert!(game.legal_moves().is_empty());

        let second = declare(&mut game, Color::Black).unwrap_err();
        assert_eq!(second.kind(), MoveErrorKind::GameOver);
        assert_eq!(game.outcome(), Some(outcome));
        game.reopen();
        assert_eq!(game, open);
    }
}

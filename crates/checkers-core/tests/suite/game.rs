//! Results that the players declare, and the other goals.

use checkers_core::{Color, Game, MoveErrorKind, Reason};

use crate::{game, position};

fn result(game: &Game) -> Option<(Option<Color>, Reason)> {
    game.outcome()
        .map(|outcome| (outcome.winner(), outcome.reason()))
}

#[test]
fn a_declared_result_ends_the_game_until_it_is_withdrawn() {
    let mut game = game("english", "start", "11-15");
    let mv = game.legal_moves()[0];
    game.resign(Color::Black).unwrap();
    assert_eq!(
        result(&game),
        Some((Some(Color::White), Reason::Resignation))
    );
    assert!(game.legal_moves().is_empty());
    assert_eq!(game.play(mv).unwrap_err().kind(), MoveErrorKind::GameOver);
    assert_eq!(
        game.agree_draw().unwrap_err().kind(),
        MoveErrorKind::GameOver
    );
    game.reopen();
    game.agree_draw().unwrap();
    assert_eq!(result(&game), Some((None, Reason::Agreement)));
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
    crate::play(&mut game, "26-30");
    assert_eq!(
        game.claim_draw().map(|outcome| outcome.reason()),
        Ok(Reason::Repetition)
    );
    assert_eq!(game.claimable_draw(), None);
}

#[test]
fn the_other_goals_have_other_winners() {
    assert_eq!(
        result(&game("antidraughts", "W:W39:B44", "39x50")),
        Some((Some(Color::Black), Reason::NoPieces))
    );
    assert_eq!(
        result(&game("breakthrough", "W:W7:B20", "7-1")),
        Some((Some(Color::White), Reason::FirstKing))
    );
    assert_eq!(
        result(&game("breakthrough", "B:W17:BK20", "")),
        Some((Some(Color::Black), Reason::FirstKing))
    );
}

#[test]
fn a_frisian_king_moves_three_times_while_its_side_has_men() {
    let line = "46-41 5-10 41-47 10-15 47-42 15-20";
    let with_a_man = game(
        "frisian",
        "W:W36,K46:B5,1",
        "46-41 1-6 41-47 6-11 47-42 5-10",
    );
    assert_eq!(with_a_man.position().fen(), "W:W36,K42:B10,11:+0+342");
    assert_eq!(crate::routes(with_a_man.position()), ["36-31"]);
    let alone = game(
        "frisian",
        "W:WK46:B5,1",
        &line
            .replace("5-10", "1-6")
            .replace("10-15", "6-11")
            .replace("15-20", "5-10"),
    );
    assert_eq!(alone.position().fen(), "W:WK42:B10,11");
    assert_ne!(
        with_a_man.position().key(),
        position("frisian", "W:W36,K42:B10,11").key()
    );
}

#[test]
fn a_game_can_be_played_on_up_to_its_limit() {
    let mut game = game("international", "W:WK47,36:BK2,15", "");
    for text in "47-42 2-7 42-47 7-2"
        .split(' ')
        .cycle()
        .take(Game::MAX_PLIES)
    {
        game.play_on(game.position().parse_move(text).unwrap())
            .unwrap();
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
fn the_top_of_a_wide_board_remembers_as_the_rest_does() {
    let rules = "canadian,priority=free,capture=huffing";
    let failed = game(rules, "B:Wa1,c11:Bd12,i11", "i11-j10");
    assert_eq!(
        failed.position().huffable().collect::<Vec<_>>(),
        ["d12".parse().unwrap()]
    );
    assert_eq!(
        position(rules, &failed.position().fen()),
        *failed.position()
    );
    for (from, to) in [("d12", "e11"), ("l10", "k9")] {
        let idle = |role| {
            let moved = game(
                "canadian",
                &format!("B:Wa1:B{role}{from}"),
                &format!("{from}-{to}"),
            );
            moved.draw_clock().idle_plies()
        };
        assert_eq!((idle(""), idle("K")), (0, 1));
    }
}

//! Each draw rule, one ply before it applies and when it does.

use checkers_core::{Drawing, Game, Move, Reason};

use crate::{game, play};

fn draw(game: &Game) -> Option<Reason> {
    let ended = game.outcome().map(|outcome| outcome.reason());
    assert!(
        ended.is_none() || game.rules().drawing() == Drawing::Automatic,
        "{ended:?} needed a claim"
    );
    ended.or(game.claimable_draw())
}

/// Plays king moves that offer no capture and repeat nothing, for as long as `keeps` holds of each, backtracking
/// when there is none.
fn wander(game: &mut Game, plies: usize, keeps: &dyn Fn(Move) -> bool) -> bool {
    if plies == 0 {
        return true;
    }
    for mv in game.legal_moves().to_vec() {
        if mv.is_capture() || !game.position().kings(game.turn()).contains(mv.from()) || !keeps(mv)
        {
            continue;
        }
        game.play(mv).unwrap();
        if game.occurrences() == 1
            && !game.position().can_capture()
            && wander(game, plies - 1, keeps)
        {
            return true;
        }
        game.undo();
    }
    false
}

fn assert_drawn_after(game: &mut Game, plies: usize, reason: Reason, keeps: &dyn Fn(Move) -> bool) {
    assert!(
        wander(game, plies, keeps),
        "{:?} ends before {plies} plies",
        game.start()
    );
    assert_eq!(draw(game), Some(reason), "{:?}", game.start());
    game.undo();
    assert_eq!(draw(game), None, "{:?}", game.start());
}

fn off_the_long_diagonal(mv: Move) -> bool {
    mv.to().file().index() != mv.to().rank().index()
}

#[test]
fn idle_moves() {
    let (eight, ten) = (
        "W:WK30,K31,21,28:BK2,K3,5,12",
        "W:WK47,K48,36,45:BK2,K3,6,15",
    );
    let turned = "W:WK2,K3,5,12:BK30,K31,21,28";
    for (rules, fen, moves) in [
        ("english", eight, 40),
        ("classic", turned, 40),
        ("italian", eight, 40),
        ("pool", eight, 30),
        ("russian", eight, 15),
        ("brazilian", eight, 15),
        ("czech", eight, 15),
        ("spanish", turned, 20),
        ("portuguese", turned, 20),
        ("spantsiretti", "W:WK37,K38,26:BK2,K3,15", 15),
        ("international", ten, 25),
        ("antidraughts", ten, 25),
        ("canadian", "W:WK68,K69,55:BK2,K3,18", 25),
    ] {
        assert_drawn_after(
            &mut game(rules, fen, ""),
            2 * moves,
            Reason::IdleMoves,
            &|_| true,
        );
    }
}

#[test]
fn a_mans_move_starts_the_idle_count_again() {
    let mut game = game("international", "W:WK47,K48,36,45:BK2,K3,6,15", "");
    assert!(wander(&mut game, 48, &|mv| mv.to().rank().index() % 9 < 2
        || mv.to().rank().index() == 8));
    let keeps_quiet = |mv: &&Move| !game.position().after_unchecked(**mv).can_capture();
    let by_a_man = game
        .legal_moves()
        .iter()
        .filter(keeps_quiet)
        .find(|mv| game.position().men(game.turn()).contains(mv.from()));
    game.play(*by_a_man.unwrap()).unwrap();
    assert_eq!(game.draw_clock().idle_plies(), 0);
    assert_drawn_after(&mut game, 50, Reason::IdleMoves, &|_| true);
}

#[test]
fn endings() {
    for (rules, fen, moves) in [
        ("international", "W:WK47,36,45:BK2", 16),
        ("international", "B:WK47:BK2,K3,K4", 16),
        ("international", "W:WK47,36:BK2", 5),
        ("international", "W:WK47:BK2", 5),
        ("russian,idle-moves=none", "W:WKc1,Ke1,Kg1,h2:BKb8", 15),
        ("russian,idle-moves=none", "W:WKc1,h2:BKb8,a7", 30),
        ("russian,idle-moves=none", "W:WKc1,Ke1,h2:BKb8,a7", 30),
        ("russian,idle-moves=none", "W:WKc1,Ke1,h2:BKb8,Kd8,a7", 60),
        (
            "russian,idle-moves=none",
            "W:WKc1,Ke1,h2,a3:BKb8,Kd8,a7",
            60,
        ),
        ("brazilian", "W:WKc1,h2:BKb8", 5),
        ("pool", "W:WK30,K31,K32:BK2", 13),
        ("portuguese", "W:WK1,K2,K3:BK30", 12),
        ("frisian", "W:WK47,K48:BK2", 7),
        ("frysk", "W:WK47:BK2", 2),
    ] {
        let keeps = |mv| !rules.starts_with("russian") || off_the_long_diagonal(mv);
        assert_drawn_after(&mut game(rules, fen, ""), 2 * moves, Reason::Ending, &keeps);
    }
}

#[test]
fn a_lone_king_on_the_long_diagonal_draws_in_five() {
    let mut game = game("russian", "W:WKc1,h2,a3:BKh8", "");
    let lone_king_stays = |mv: Move| {
        off_the_long_diagonal(mv) == (mv.from().file().index() != mv.from().rank().index())
    };
    assert_drawn_after(&mut game, 10, Reason::Ending, &lone_king_stays);
}

#[test]
fn the_portuguese_count_waits_for_the_long_diagonal() {
    let off = |mv: Move| mv.to().file().index() + mv.to().rank().index() != 7;
    assert_drawn_after(
        &mut game("portuguese", "W:WK2,K3,K4:BK30", ""),
        40,
        Reason::IdleMoves,
        &off,
    );
}

#[test]
fn a_mans_move_does_not_restart_an_ending() {
    let mut game = game("international", "W:WK47,36:BK2", "47-42 2-7 36-31");
    assert_drawn_after(&mut game, 7, Reason::Ending, &|_| true);
}

#[test]
fn crowning_restarts_the_russian_count_of_thirty() {
    let mut game = game(
        "russian,idle-moves=none",
        "W:WKc1,e7:BKb8,a7",
        "c1-d2 b8-h2 e7-f8",
    );
    assert_drawn_after(&mut game, 60, Reason::Ending, &|_| true);
}

#[test]
fn one_piece_each_is_drawn_in_turkish() {
    assert_eq!(
        draw(&game("turkish", "W:WKa1:Bh6", "")),
        Some(Reason::Ending)
    );
    assert_eq!(draw(&game("turkish", "W:WKa1:Bh6,a4", "")), None);
    assert_eq!(
        draw(&game("turkish", "W:WKa1:Bh6,a4", "a1xa5")),
        Some(Reason::Ending)
    );
}

#[test]
fn repetition() {
    for (rules, fen, cycle, plies) in [
        (
            "international",
            "W:WK47,36:BK2,15",
            "47-42 2-7 42-47 7-2",
            8,
        ),
        ("frisian", "W:WK47,K49:BK2,K4", "47-41 2-7 41-47 7-2", 8),
        ("thai", "W:WK1:BK30", "1-5 30-26 5-1 26-30", 8),
        ("italian", "W:WK30:BK2", "30-26 2-6 26-30 6-2", 12),
        // Men go sideways, and so can repeat.
        ("turkish", "W:Wa2,h2:Ba7,h7", "a2-b2 a7-b7 b2-a2 b7-a7", 8),
        // The claim can be made when the next move would bring the third occurrence.
        ("english", "W:WK30:BK2", "30-26 2-6 26-30 6-2", 7),
    ] {
        let mut game = game(rules, fen, "");
        for text in cycle.split(' ').cycle().take(plies) {
            assert_eq!(draw(&game), None, "{rules}");
            play(&mut game, text);
        }
        assert_eq!(draw(&game), Some(Reason::Repetition), "{rules}");
    }
}

#[test]
fn a_win_beats_a_count_that_runs_out_with_it() {
    let rules = "english,idle-moves=1,drawing=automatic";
    assert_eq!(
        draw(&game(rules, "B:WK27:BK5,28", "5-1 27-32")),
        Some(Reason::IdleMoves)
    );
    assert_eq!(
        draw(&game(rules, "B:WK30,22,18:BK25", "25-29 30-25")),
        Some(Reason::Blocked)
    );
}

#[test]
fn the_counters_are_what_the_history_says() {
    crate::for_all_rules(3, |rules, choices| {
        let (mut game, mut idle, mut reversible) =
            (Game::from_position(choices.position(rules)), 0, 0);
        for _ in 0..120 {
            let (before, moves) = (*game.position(), game.position().legal_moves());
            let Some(&mv) = moves.get(choices.below(moves.len())) else {
                return;
            };
            game.play_on(mv).unwrap();
            let (by_king, is_quiet) = (
                before.kings(before.turn()).contains(mv.from()),
                !mv.is_capture() && mv.huff().is_none(),
            );
            idle = if is_quiet && by_king { idle + 1 } else { 0 };
            reversible = if is_quiet && (by_king || mv.from().rank() == mv.to().rank()) {
                reversible + 1
            } else {
                0
            };
            assert_eq!(
                (
                    game.draw_clock().idle_plies(),
                    game.draw_clock().reversible_plies()
                ),
                (idle, reversible)
            );
            assert_eq!(
                game.occurrences(),
                1 + game
                    .history()
                    .filter(|(at, _)| at == game.position())
                    .count()
            );
        }
    });
}

#[test]
fn a_king_that_captures_or_huffs_starts_the_idle_count_again() {
    let idle = |rules, fen, moves| game(rules, fen, moves).draw_clock().idle_plies();
    assert_eq!(idle("english", "W:WK30:BK2,K23", "30-26 23x30"), 0);
    assert_eq!(
        idle("classic-italian", "W:WK14,K1:BK18,K32", "1-5 14~32-28"),
        0
    );
    assert_eq!(
        idle(
            "classic-italian",
            "W:WK14,K1:BK18,K32",
            "1-6 14~32-28 6-10 28-24 10-14"
        ),
        3
    );
}

#[test]
fn the_portuguese_count_goes_on_when_the_long_diagonal_is_left() {
    let off = |mv: Move| mv.to().file().index() + mv.to().rank().index() != 7;
    let mut left = game("portuguese", "W:WK5,K2,K3:BK30", "5-9");
    assert_drawn_after(&mut left, 23, Reason::Ending, &off);
}

#[test]
fn the_russian_count_of_five_needs_the_lone_king_alone_on_the_long_diagonal() {
    let mut shared = game("russian,idle-moves=none", "W:WKc1,a1,b2:BKh8", "");
    let lone_king_stays = |mv: Move| {
        off_the_long_diagonal(mv) == (mv.from().file().index() != mv.from().rank().index())
    };
    assert!(wander(&mut shared, 12, &lone_king_stays));
}

#[test]
fn an_ending_needs_a_king_on_the_stronger_side() {
    let clock = |fen| game("international", fen, "").draw_clock();
    assert_eq!(clock("W:W46,50:BK3"), clock("start"));
    assert_ne!(clock("W:WK46,50:BK3"), clock("start"));
}

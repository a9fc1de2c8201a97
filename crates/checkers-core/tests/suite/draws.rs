//! Each draw rule, one ply before it applies and when it does.

use checkers_core::{Drawing, Game, Move, Outcome, Reason, Square};
use test_kit::{
    checkers::{compose, for_all_rules},
    property::assert_ran,
};

use crate::helpers::{count_occurrences, game, play};

/// Which moves a test allows.
type Filter = fn(Move) -> bool;

/// Why the game has ended, or else the draw that can be claimed.
fn draw(game: &Game) -> Option<Reason> {
    let Some(outcome) = game.outcome() else {
        return game.claimable_draw();
    };
    let needs_no_claim = match game.rules().drawing() {
        Drawing::Automatic => true,
        Drawing::RepetitionOnClaim => outcome.reason() != Reason::Repetition,
        _ => false,
    };
    assert!(needs_no_claim, "{outcome:?} needed a claim");
    Some(outcome.reason())
}

/// Plays so many allowed king moves that offer no capture and repeat no position. Backtracks from
/// dead ends, and returns whether there is such a line.
fn play_king_moves(game: &mut Game, plies: usize, allows: Filter) -> bool {
    if plies == 0 {
        return true;
    }
    for mv in game.legal_moves().to_vec() {
        let is_by_king = game.position().kings(game.turn()).contains(mv.from());
        if mv.is_capture() || !is_by_king || !allows(mv) {
            continue;
        }
        game.play(mv).unwrap();
        let is_new_and_quiet = game.occurrences() == 1 && !game.position().can_capture();
        if is_new_and_quiet && play_king_moves(game, plies - 1, allows) {
            return true;
        }
        game.undo();
    }
    false
}

/// Panics unless so many king moves draw the game, and one fewer does not.
fn assert_drawn_after(mut game: Game, plies: usize, reason: Reason, allows: Filter) {
    let start = game.start();
    assert!(
        play_king_moves(&mut game, plies, allows),
        "{start:?} ends before {plies} plies"
    );
    assert_eq!(draw(&game), Some(reason), "{start:?}");
    game.undo();
    assert_eq!(draw(&game), None, "{start:?}");
}

fn any_move(_: Move) -> bool {
    true
}

fn is_on_long_diagonal(square: Square) -> bool {
    square.file().index() == square.rank().index()
}

fn ends_off_long_diagonal(mv: Move) -> bool {
    !is_on_long_diagonal(mv.to())
}

fn neither_enters_nor_leaves_long_diagonal(mv: Move) -> bool {
    is_on_long_diagonal(mv.from()) == is_on_long_diagonal(mv.to())
}

/// The Portuguese board is mirrored, so its long diagonal runs from h1 to a8.
fn ends_off_mirrored_diagonal(mv: Move) -> bool {
    mv.to().file().index() + mv.to().rank().index() != 7
}

#[test]
fn each_game_is_drawn_after_its_number_of_idle_moves() {
    let eight = "W:WK30,K31,21,28:BK2,K3,5,12";
    let ten = "W:WK47,K48,36,45:BK2,K3,6,15";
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
        ("antidraughts,idle-moves=25", ten, 25),
        ("canadian", "W:WK68,K69,55:BK2,K3,18", 25),
    ] {
        assert_drawn_after(game(rules, fen, ""), 2 * moves, Reason::IdleMoves, any_move);
    }
}

#[test]
fn a_mans_move_starts_the_idle_count_again() {
    let mut game = game("international", "W:WK47,K48,36,45:BK2,K3,6,15", "");
    let stays_near_back_ranks = |mv: Move| matches!(mv.to().rank().index(), 0 | 1 | 8 | 9);
    assert!(play_king_moves(&mut game, 48, stays_near_back_ranks));

    let position = *game.position();
    let by_a_man = position
        .legal_moves()
        .into_iter()
        .filter(|mv| position.men(position.turn()).contains(mv.from()))
        .find(|&mv| !position.after_unchecked(mv).can_capture());
    game.play(by_a_man.unwrap()).unwrap();
    assert_eq!(game.draw_clock().idle_plies(), 0);
    assert_drawn_after(game, 50, Reason::IdleMoves, any_move);
}

#[test]
fn each_ending_is_drawn_after_its_number_of_moves() {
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
        ("brazilian,endings=brazilian", "W:WKc1,Ke1:BKb8,Kd8", 5),
        ("brazilian,endings=brazilian", "W:WKc1,Ke1:BKb8,a7", 5),
        ("brazilian,endings=brazilian", "W:WKc1,Ke1:BKb8", 5),
        ("brazilian,endings=brazilian", "W:WKc1:BKb8,a7", 5),
        ("brazilian,endings=brazilian", "W:WKc1:BKb8", 5),
        ("pool", "W:WK30,K31,K32:BK2", 13),
        ("portuguese", "W:WK1,K2,K3:BK30", 12),
        ("frisian", "W:WK47,K48:BK2", 7),
        ("frysk", "W:WK47:BK2", 2),
    ] {
        // A lone king on the long diagonal would start a shorter count.
        let allows = if rules.starts_with("russian") || rules == "international" {
            ends_off_long_diagonal
        } else {
            any_move
        };
        assert_drawn_after(game(rules, fen, ""), 2 * moves, Reason::Ending, allows);
    }
}

#[test]
fn a_lone_king_on_the_long_diagonal_draws_in_five() {
    let game = game("russian", "W:WKc1,h2,a3:BKh8", "");
    assert_drawn_after(
        game,
        10,
        Reason::Ending,
        neither_enters_nor_leaves_long_diagonal,
    );
}

#[test]
fn the_portuguese_count_waits_for_the_long_diagonal() {
    let game = game("portuguese", "W:WK2,K3,K4:BK30", "");
    assert_drawn_after(game, 40, Reason::IdleMoves, ends_off_mirrored_diagonal);
}

#[test]
fn a_mans_move_does_not_restart_an_ending() {
    let game = game("international", "W:WK47,36:BK2", "47-42 2-7 36-31");
    assert_drawn_after(game, 7, Reason::Ending, any_move);
}

#[test]
fn crowning_does_not_restart_an_international_ending() {
    let game = game("international", "W:WK47,6:BK3", "47-42 3-9 6-1");
    assert_drawn_after(game, 7, Reason::Ending, any_move);
}

#[test]
fn crowning_restarts_the_russian_count_of_thirty() {
    let game = game(
        "russian,idle-moves=none",
        "W:WKc1,e7:BKb8,a7",
        "c1-d2 b8-h2 e7-f8",
    );
    assert_drawn_after(game, 60, Reason::Ending, any_move);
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
fn each_game_is_drawn_after_its_number_of_repetitions() {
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
    let mut checked = 0;
    for_all_rules(3, |rules, choices| {
        let mut game = Game::from_position(compose::scattered(choices, rules));
        let mut idle = 0;
        let mut reversible = 0;
        for _ in 0..120 {
            let before = *game.position();
            let Some(mv) = choices.try_of(&before.legal_moves()) else {
                break;
            };
            game.play_on(mv).unwrap();

            let is_quiet = !mv.is_capture() && mv.huff().is_none();
            let is_by_king = before.kings(before.turn()).contains(mv.from());
            let is_sideways = mv.from().rank() == mv.to().rank();
            let is_reversible = is_quiet && (is_by_king || is_sideways);
            idle = if is_quiet && is_by_king { idle + 1 } else { 0 };
            reversible = if is_reversible { reversible + 1 } else { 0 };
            assert_eq!(game.draw_clock().idle_plies(), idle);
            assert_eq!(game.draw_clock().reversible_plies(), reversible);
            assert_eq!(game.occurrences(), count_occurrences(&game));
            checked += 1;
        }
    });
    assert_ran(checked, 2000);
}

#[test]
fn a_king_that_captures_or_huffs_starts_the_idle_count_again() {
    let idle = |rules, fen, moves| game(rules, fen, moves).draw_clock().idle_plies();
    assert_eq!(idle("english", "W:WK30:BK2,K23", "30-26 23x30"), 0);
    assert_eq!(idle("classic-italian", "B:WK1,K22:BK18:X1", "1~18x25"), 0);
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
    let game = game("portuguese", "W:WK5,K2,K3:BK30", "5-9");
    assert_drawn_after(game, 23, Reason::Ending, ends_off_mirrored_diagonal);
}

#[test]
fn the_russian_count_of_five_needs_the_lone_king_alone_on_the_long_diagonal() {
    let mut shared = game("russian,idle-moves=none", "W:WKc1,a1,b2:BKh8", "");
    assert!(play_king_moves(
        &mut shared,
        12,
        neither_enters_nor_leaves_long_diagonal
    ));
    assert_eq!(draw(&shared), None);
}

#[test]
fn an_ending_needs_a_king_on_the_stronger_side() {
    let clock = |fen| game("international", fen, "").draw_clock();
    assert_eq!(clock("W:W46,50:BK3"), clock("start"));
    assert_ne!(clock("W:WK46,50:BK3"), clock("start"));
}

/// Why the game has ended by itself.
fn ending(rules: &str, fen: &str, moves: &str) -> Option<Reason> {
    game(rules, fen, moves).outcome().map(Outcome::reason)
}

#[test]
fn antidraughts_is_drawn_only_by_repetition() {
    let fen = "W:WK47:BK3";
    let moves = "47-41 3-20 41-32 20-24 32-27 24-42 27-18 42-26 18-1 26-31";
    assert_eq!(draw(&game("antidraughts", fen, moves)), None);
    assert_eq!(ending("international", fen, moves), Some(Reason::Ending));

    let mut idle = game("antidraughts", "W:WK47,K48,36,45:BK2,K3,6,15", "");
    assert!(play_king_moves(&mut idle, 60, any_move));
    assert_eq!(draw(&idle), None);

    let twice_round = "47-41 3-9 41-47 9-3 ".repeat(2);
    assert_eq!(
        ending("antidraughts", fen, &twice_round),
        Some(Reason::Repetition)
    );
}

#[test]
fn an_international_king_with_the_long_diagonal_to_itself_draws_in_five() {
    let fen = "W:WK6,K16,K26:BK5";
    let moves = "26-8 5-41 8-12 41-10 12-18 10-41 18-4 41-46 6-39 46-14";
    let mut drawn = game("international", fen, moves);
    assert_eq!(drawn.outcome().map(Outcome::reason), Some(Reason::Ending));
    drawn.undo();
    assert_eq!(draw(&drawn), None);
    assert_eq!(
        ending("international,endings=international", fen, moves),
        None
    );

    let shared = game("international", "W:WK47,46,41:BK5", "");
    assert_drawn_after(
        shared,
        32,
        Reason::Ending,
        neither_enters_nor_leaves_long_diagonal,
    );
}

#[test]
fn a_board_that_is_not_square_has_no_long_diagonal() {
    let game = game("international,size=10x8", "W:WKc1,j2,a3:BKh8", "");
    assert!(!game.rules().summary().contains("long diagonal"));
    assert_drawn_after(
        game,
        32,
        Reason::Ending,
        neither_enters_nor_leaves_long_diagonal,
    );
}

#[test]
fn a_czech_repetition_must_be_claimed_but_idle_moves_need_not_be() {
    let twice_round = "c1-d2 b8-a7 d2-c1 a7-b8 ".repeat(2);
    let mut repeated = game("czech", "W:WKc1:BKb8", &twice_round);
    assert_eq!(repeated.outcome(), None);
    assert_eq!(repeated.claim_draw().unwrap().reason(), Reason::Repetition);
    repeated.undo();
    assert_eq!(draw(&repeated), None);

    // The thirtieth ply also repeats a position, which must not hide the limit.
    let thirty_plies = "c1-d2 b8-a7 d2-c1 a7-b8 ".repeat(7) + "c1-d2 b8-a7";
    assert_eq!(
        ending("czech", "W:WKc1:BKb8", &thirty_plies),
        Some(Reason::IdleMoves)
    );
}

#[test]
fn brazils_book_draws_two_kings_against_two_and_no_larger_ending() {
    let book = "brazilian,idle-moves=20,endings=brazilian";
    let fen = "W:WKc1,Ke1:BKb8,Kd8";
    let moves = "c1-e3 d8-a5 e3-g1 b8-a7 e1-f2 a5-d2 f2-h4 d2-f4 g1-h2 f4-c1";
    assert_eq!(ending(book, fen, moves), Some(Reason::Ending));
    assert_eq!(ending("brazilian", fen, moves), None);

    for fen in ["W:WKc1,h2:BKb8,a7", "W:WKc1,Ke1,Kg1:BKb8"] {
        assert_drawn_after(game(book, fen, ""), 40, Reason::IdleMoves, any_move);
    }
}

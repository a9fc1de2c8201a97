//! The search with a hook for endgame tables. The programs' tests give it real ones.

use std::{
    num::NonZeroUsize,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use checkers_core::{Color, Game, Position};
use checkers_engine::{Analysis, Endgames, Engine, Level, Limits, Opponent, Score};
use test_kit::checkers::game_from;

const TWO_KINGS: &str = "W:WK29,K30:BK1";

/// Tables of three pieces that know these positions, and give all others one score.
fn tables(known: &'static [(&str, Score)], otherwise: Option<Score>) -> Endgames {
    Endgames::new(3, move |position| {
        let entry = known.iter().find(|(fen, _)| position.fen() == *fen);
        entry.map(|&(_, score)| score).or(otherwise)
    })
}

fn search(game: &Game, endgames: Endgames, lines: usize) -> Analysis {
    let mut engine = Engine::with_table_mebibytes(1);
    engine.set_endgames(endgames);
    engine.set_lines(NonZeroUsize::new(lines).unwrap());
    engine.search(game, Limits::new().depth(6)).unwrap()
}

fn moves_and_scores(game: &Game, analysis: &Analysis) -> Vec<String> {
    let text = |mv| game.position().move_text(mv);
    let variations = analysis.variations().iter();
    let describe = variations.map(|it| format!("{} {}", text(it.line()[0]), it.score()));
    describe.collect()
}

#[test]
fn the_root_ranks_its_moves_by_the_tables() {
    const KNOWN: &[(&str, Score)] = &[
        ("B:WK25,K30:BK1", Score::loss_in(300)),
        ("B:WK26,K29:BK1", Score::loss_in(20)),
    ];
    let game = game_from("english", TWO_KINGS);
    let analysis = search(&game, tables(KNOWN, Some(Score::win_in(7))), 5);
    let expected = [
        "30-26 win at ply 21",
        "29-25 win at ply 301",
        "30-25 loss at ply 8",
    ];
    assert_eq!(moves_and_scores(&game, &analysis), expected);
}

#[test]
fn among_draws_the_search_keeps_its_pieces_and_reports_a_draw() {
    const KNOWN: &[(&str, Score)] = &[("B:WK18,K26:BK10", Score::win_in(9))];
    // The first legal moves give a king away.
    let game = game_from("english", "W:WK18,K30:BK10");
    let analysis = search(&game, tables(KNOWN, Some(Score::EVEN)), 6);
    let lines = moves_and_scores(&game, &analysis);
    assert!(
        !game
            .position()
            .after_unchecked(analysis.best_move())
            .can_capture()
    );
    assert!(lines[..5].iter().all(|line| line.ends_with(" +0.00")));
    assert_eq!(lines[5], "30-26 loss at ply 10");
}

#[test]
fn a_move_into_a_draw_rule_is_no_win() {
    let mut game = game_from("english,idle-moves=1", "B:WK29,30:BK1");
    game.play(game.legal_moves()[0]).unwrap();
    let analysis = search(&game, tables(&[], Some(Score::loss_in(4))), 3);
    let mut lines = moves_and_scores(&game, &analysis);
    assert_eq!(lines.pop().unwrap(), "29-25 +0.00");
    assert!(lines.iter().all(|line| line.ends_with("win at ply 5")));
}

#[test]
fn a_search_that_reaches_the_tables_adds_its_own_plies() {
    let white_wins = |position: &Position| {
        assert!(position.pieces().count() <= 3);
        Some(match position.turn() {
            Color::White => Score::win_in(41),
            Color::Black => Score::loss_in(40),
        })
    };
    // White can offer a king at once, and then Black must take it.
    let game = game_from("english", "W:WK18,K30,K32:BK10");
    let analysis = search(&game, Endgames::new(3, white_wins), 1);
    assert_eq!(analysis.score().plies_to_win(), Some(43));
}

#[test]
fn tables_that_know_nothing_change_nothing() {
    let game = game_from("english", TWO_KINGS);
    let alone = Engine::with_table_mebibytes(1).search(&game, Limits::new().depth(6));
    assert_eq!(Some(search(&game, tables(&[], None), 1)), alone);
}

#[test]
fn only_master_probes() {
    let probes = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&probes);
    let endgames = Endgames::new(3, move |_| {
        counter.fetch_add(1, Relaxed);
        Some(Score::loss_in(2))
    });
    let game = game_from("english", TWO_KINGS);
    for &level in Level::ALL {
        Opponent::new(level, 1).choose_with(&game, None, Some(&endgames));
        assert_eq!(probes.load(Relaxed) > 0, level == Level::Master, "{level}");
    }
}

//! Composed positions in which routes multiply. The tests bound memory and not time, because memory
//! is the same on every machine. Storing the routes of these positions would take gigabytes.

use allocation_counter::measure;
use checkers_core::{Game, MoveErrorKind as Kind, Position, Turn, batch::Batch};
use test_kit::checkers::{compose, for_all_rules, oracle};

use crate::helpers::{CANADIAN_MAZE, FRISIAN_MAZE, position};

const TURKISH_MAZE: &str = "W:WKa1,Ka2,Ka3,Ka4,Ka5,Ka6,Kb8,Kc8,Kd8,Ke8,Kf8,Kg8,Kh8\
    :BKd1,Kg1,c2,e2,h2,d3,f3,c4,e4,g4,b5,d5,f5,c6,e6,d7";

#[track_caller]
fn assert_takes_under(mebibytes: u64, work: impl FnOnce()) {
    let used = measure(work).bytes_max;
    assert!(used < mebibytes << 20, "{used} bytes were in use");
}

fn click(turn: &mut Turn, name: &str) -> Result<(), Kind> {
    let square = turn.position().rules().parse_square(name).unwrap();
    turn.click(square).map(|_| ()).map_err(|error| error.kind())
}

#[test]
fn a_wrong_click_in_a_maze_gets_the_plain_reason() {
    assert_takes_under(32, || {
        let mut turn = Turn::new(&position("frisian", FRISIAN_MAZE));
        assert_eq!(click(&mut turn, "4"), Ok(()));
        assert_eq!(click(&mut turn, "46"), Err(Kind::MustCapture));
    });
}

#[test]
fn a_move_in_a_maze_can_be_spelt_read_and_clicked() {
    let maze = position("frisian", FRISIAN_MAZE);
    let mv = maze.legal_moves()[0];
    assert_takes_under(32, || {
        let route = maze.route(mv).unwrap();
        assert_eq!(route.captured().len(), mv.captured().len());
        assert_eq!(maze.resolve(route.text()), Ok(mv));

        let mut turn = Turn::new(&maze);
        for &square in route.squares() {
            turn.click(square).unwrap();
        }
        assert_eq!(turn.as_move(), Some(mv));
    });
}

#[test]
fn a_route_in_a_maze_can_be_kept_and_dragged() {
    let maze = position("frisian", FRISIAN_MAZE);
    assert_takes_under(32, || {
        // The last square on offer leads away from the first route.
        let mut turn = Turn::new(&maze);
        while let Some(square) = turn.next_squares().last() {
            turn.click(square).unwrap();
        }
        let route = turn.route().unwrap();
        let mut game = Game::from_position(maze);
        let mv = game.play_text(route.text()).unwrap();
        assert_ne!(maze.route(mv).unwrap(), route);
        assert_eq!(game.route(0).unwrap(), route);

        let mut turn = Turn::new(&maze);
        turn.click(mv.from()).unwrap();
        let rivals = maze.matching_moves(&format!("{}x{}", mv.from(), mv.to()).parse().unwrap());
        let is_accepted = turn.next_squares().contains(mv.to()) || rivals.len() == 1;
        assert_eq!(turn.drag_to(mv.to()).is_ok(), is_accepted);
    });
}

#[test]
fn a_search_that_skips_the_states_it_has_seen_loses_no_move() {
    /// The first table of states that have been seen takes this much.
    const TABLE_BYTES: u64 = 48 << 10;

    for (rules, fen) in [
        ("frisian", "W:WK4:B1,7,12,19,27,32,34,36,37,38,39,40,43,K47"),
        (
            "frisian,priority=italian",
            "W:WK44,48:B1,K4,K9,K13,K14,K21,27,K31,K34,K36,38,K39,40,41,43",
        ),
        (
            "frisian,removal=at-once-turning-back",
            "W:WK17,36:B2,K4,K9,K13,21,K27,28,29,31,38,40,42,K43",
        ),
        (
            "frisian,removal=at-once-turning-back,priority=italian",
            "W:WK17,36:B2,K4,K9,K13,21,K27,28,29,31,38,40,42,K43",
        ),
        (
            "turkish,start-ranks=3,empty-back-ranks=0",
            "W:WKa1,Kf1,Kh2:Bc1,b2,e2,b3,d3,f3,h3,a4,Kb4,c4,e4,g4,b5,e5,b7,Kd7,Kg7,Kh7,b8,f8",
        ),
    ] {
        let maze = position(rules, fen);
        let memory = measure(|| drop(maze.legal_moves()));
        assert!(memory.bytes_max >= TABLE_BYTES, "{rules} needs no table");
        oracle::assert_agrees(&maze);
    }
}

#[test]
fn states_that_differ_only_at_the_top_of_a_wide_board_are_told_apart() {
    // The oracle is too slow for this maze. Turning the board round changes which of its pieces are
    // in the upper half of the bitboards.
    let fen = "W:WK67:B9,10,11,12,21,22,24,34,35,36,44,46,47,56,57,58,59,60";
    let maze = position("canadian,priority=free,removal=at-once", fen);
    assert_eq!(maze.legal_moves().len(), maze.flipped().legal_moves().len());
}

#[test]
fn the_routes_of_a_king_that_may_turn_back_share_their_ends() {
    let fen = "W:WK17,36:B2,K4,K9,12,K13,18,K19,20,21,22,K24,K25,K27,28,29,31,38,40,42,K43";
    let maze = position("frisian,removal=at-once-turning-back", fen);
    assert_takes_under(80, || {
        let texts = maze.long_move_texts();
        assert_eq!(texts.len(), 49);
        assert!(texts.iter().all(|text| text.squares().len() == 21));
    });
}

#[test]
fn a_batch_can_start_in_a_maze() {
    let maze = position("frisian", FRISIAN_MAZE);
    assert_takes_under(32, || assert!(Batch::from_position(maze, 1).is_ok()));
}

#[test]
fn a_rule_is_not_relaxed_into_a_maze() {
    let fen = "W:WK5:B1,3,7,12,16,17,18,19,21,23,27,28,29,32,34,36,37,38,39,K47";
    let maze = position("frisian,kings=short", fen);
    assert_takes_under(1, || {
        assert_eq!(
            maze.parse_move("5-14").unwrap_err().kind(),
            Kind::Unreachable
        );
    });
    // With a budget to spare, the same move gets the better reason.
    let open = position("frisian,kings=short", "W:WK5:B1");
    assert_eq!(open.parse_move("5-14").unwrap_err().kind(), Kind::TooFar);
}

#[test]
fn hundreds_of_candidates_are_all_listed_in_order() {
    let maze = position("canadian,priority=free,capture=optional", CANADIAN_MAZE);
    assert_takes_under(32, || {
        let error = maze.parse_move("6x38").unwrap_err();
        assert_eq!(error.candidates().len(), 456);
        assert!(error.candidates().is_sorted_by_key(|text| text.squares()));
    });
}

/// Panics unless the ways to find a move's first route agree, for every `step`th move.
fn assert_first_routes_agree(position: &Position, step: usize) {
    let moves = position.legal_moves();
    let texts = position.long_move_texts();
    assert_eq!(texts.len(), moves.len());
    for (&mv, text) in moves.iter().zip(&texts).step_by(step) {
        let route = position.route(mv).unwrap();
        assert_eq!(route, position.routes(mv)[0]);
        assert_eq!(route.text(), text);
        assert_eq!(position.long_move_text(mv), *text);
    }
}

#[test]
fn spelling_all_moves_at_once_gives_the_same_texts() {
    assert_first_routes_agree(&position("turkish", TURKISH_MAZE), 40);
    for_all_rules(10, |rules, choices| {
        let position = compose::scattered(choices, rules);
        assert_first_routes_agree(&position, position.count_moves() / 8 + 1);
    });
}

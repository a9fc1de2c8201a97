//! The routes that a game keeps, and moves entered by a drag.

use checkers_core::{Game, Move, MoveErrorKind as Kind, MoveText, Position, Route, Square, Turn};
use test_kit::{
    checkers::{compose, for_all_rules},
    property::assert_ran,
};

use crate::helpers::{game, play, position};

const CIRCLE: &str = "W:WK2:B7,8,17,18,20";
const FIRST_WAY: &str = "2x11x22x13x2";
const OTHER_WAY: &str = "2x13x22x11x2";

fn text(text: &str) -> MoveText {
    text.parse().unwrap()
}

fn route_of(game: &Game, ply: usize) -> String {
    game.route(ply).unwrap().text().to_string()
}

#[test]
fn text_that_leaves_stops_out_gets_the_first_route_that_fits() {
    for (typed, kept) in [
        ("2x2", FIRST_WAY),
        ("2x22x2", FIRST_WAY),
        ("2x13x22x2", OTHER_WAY),
        ("2x22x11x2", OTHER_WAY),
        ("d10:f8:d6:b8:d10", OTHER_WAY),
    ] {
        let mut game = game("international", CIRCLE, "");
        game.play_text(&text(typed)).unwrap();
        assert_eq!(route_of(&game, 0), kept, "{typed}");
    }
}

#[test]
fn only_a_legal_move_has_a_matching_route() {
    let circle = position("international", CIRCLE);
    let mv = circle.parse_move("2x2").unwrap();
    let route = circle.matching_route(mv, &text(OTHER_WAY)).unwrap();
    assert_eq!(route.text().to_string(), OTHER_WAY);

    let broken_circle = position("international", "W:WK2:B7,8,17,20");
    assert_eq!(broken_circle.matching_route(mv, &text(OTHER_WAY)), None);
}

#[test]
fn a_move_is_written_with_its_stops_only_if_another_has_its_ends() {
    let position = position("english", "W:W22,28:B9,10,16,17,18,24");
    let mut texts: Vec<_> = position
        .legal_moves()
        .iter()
        .map(|&mv| position.move_text(mv).to_string())
        .collect();
    texts.sort();
    assert_eq!(texts, ["22x13x6", "22x15x6", "28x12"]);
}

#[test]
fn a_route_is_taken_back_with_its_move() {
    let take_backs: [fn(&mut Game); 2] = [Game::restart, |game| while game.undo().is_some() {}];
    for take_back in take_backs {
        let mut game = game("international", CIRCLE, "");
        game.play_text(&text(OTHER_WAY)).unwrap();
        play(&mut game, "20-25 2-7");
        game.undo();
        assert_eq!(route_of(&game, 0), OTHER_WAY);
        assert_eq!(route_of(&game, 1), "20-25");
        assert_eq!(game.route(2), None);

        take_back(&mut game);
        play(&mut game, "2x2");
        assert_eq!(route_of(&game, 0), FIRST_WAY);
    }
}

#[test]
fn the_last_route_changes_only_to_one_of_the_same_move() {
    let mut game = game("international", CIRCLE, "");
    assert!(!game.set_last_route(&text(OTHER_WAY)));
    play(&mut game, "2x2");
    let by_first_way = game.clone();
    assert!(game.set_last_route(&text(OTHER_WAY)));
    for other in ["2x13", "13x2", "2x13x13x2", "2x99x2", "20~2x2"] {
        assert!(!game.set_last_route(&text(other)), "{other}");
    }
    assert_eq!(route_of(&game, 0), OTHER_WAY);
    assert_eq!(game, by_first_way);
}

#[test]
fn text_is_not_played_in_a_game_that_is_over() {
    let mut game = game("english", "start", "");
    game.agree_draw().unwrap();
    for typed in ["11-15", "11-12"] {
        assert_eq!(
            game.play_text(&text(typed)).unwrap_err().kind(),
            Kind::GameOver
        );
    }
}

/// Every legal move with every route, unless there are too many to try.
fn all_routes(position: &Position) -> Vec<(Move, Route)> {
    const MAX_MOVES: usize = 60;

    let mut all = Vec::new();
    if position.count_moves() <= MAX_MOVES {
        for mv in position.legal_moves() {
            all.extend(position.routes(mv).into_iter().map(|route| (mv, route)));
        }
    }
    all
}

fn turn_after(position: &Position, huff: Option<Square>, path: &[Square]) -> Turn {
    let mut turn = Turn::new(position);
    for &square in huff.iter().chain(path) {
        turn.click(square).unwrap();
    }
    turn
}

#[test]
fn every_route_that_is_clicked_is_kept() {
    let mut later_routes = 0;
    for_all_rules(50, |rules, choices| {
        let position = compose::scattered(choices, rules);
        let mut game = Game::from_position(position);
        if game.outcome().is_some() {
            return;
        }
        for (mv, route) in all_routes(&position).into_iter().take(40) {
            let turn = turn_after(&position, mv.huff(), route.squares());
            assert_eq!(turn.route().unwrap(), route);
            assert_eq!(game.play_text(route.text()), Ok(mv));
            assert_eq!(game.route(0).unwrap(), route);
            game.undo();
            if position.route(mv).unwrap() != route {
                // The PDN reader looks for the routes of longer captures only.
                assert!(mv.captured().len() > 2);
                later_routes += 1;
            }
        }
    });
    assert_ran(later_routes, 40);
}

#[test]
fn a_drag_is_accepted_when_just_one_move_fits() {
    let mut accepted = 0;
    let mut ambiguous = 0;
    for_all_rules(20, |rules, choices| {
        let position = compose::scattered(choices, rules);
        let all = all_routes(&position);
        let Some((dragged, route)) = all.iter().max_by_key(|(_, route)| route.squares().len())
        else {
            return;
        };
        let clicks = &route.squares()[..1 + choices.below(route.squares().len() - 1) / 2];
        let start = turn_after(&position, dragged.huff(), clicks);
        for end in rules
            .squares()
            .filter(|&end| !start.next_squares().contains(end))
        {
            let mut fitting = Vec::new();
            for (mv, route) in &all {
                let goes_on = route.squares().len() > clicks.len() && mv.to() == end;
                let is_begun =
                    mv.huff() == dragged.huff() && is_clickable(&position, *mv, route, clicks);
                if goes_on && is_begun && !fitting.contains(mv) {
                    fitting.push(*mv);
                }
            }
            let mut turn = start.clone();
            match turn.drag_to(end) {
                Ok(mv) => {
                    assert_eq!(fitting, [mv.unwrap()]);
                    assert_eq!(turn.as_move(), mv);
                    assert!(turn.path().starts_with(clicks));
                    accepted += 1;
                }
                Err(error) => {
                    assert_ne!(fitting.len(), 1, "{error}");
                    assert_eq!(error.kind() == Kind::Ambiguous, fitting.len() > 1);
                    assert_eq!(turn.path(), clicks);
                    ambiguous += usize::from(fitting.len() > 1);
                }
            }
        }
    });
    assert_ran(accepted, 100);
    assert_ran(ambiguous, 10);
}

/// Whether the route can be entered with these clicks in the place of its first squares. They may
/// differ from those squares where a flying king goes straight on.
fn is_clickable(position: &Position, mv: Move, route: &Route, clicks: &[Square]) -> bool {
    let Some(rest) = route.squares().get(clicks.len()..) else {
        return false;
    };
    if mv.from() != clicks[0] {
        return false;
    }
    let mut turn = Turn::new(position);
    for &square in mv.huff().iter().chain(clicks).chain(rest) {
        if !turn.next_squares().contains(square) {
            return false;
        }
        turn.click(square).unwrap();
    }
    turn.route().as_ref() == Some(route)
}

#[test]
fn a_refused_drag_gives_its_reason() {
    let position = position("english", "W:W22:B9,10,17,18,19");
    let numbered = |name| position.rules().parse_square(name).unwrap();
    let mut turn = Turn::new(&position);
    assert_eq!(turn.drag_to(numbered("22")), Ok(None));
    let error = turn.drag_to(numbered("6")).unwrap_err();
    assert_eq!(
        error.to_string(),
        "22x6 is ambiguous: it could be 22x13x6 or 22x15x6"
    );
    assert_eq!(
        turn.drag_to(numbered("1")).unwrap_err().kind(),
        Kind::MustCapture
    );
    assert_eq!(
        turn.drag_to("a2".parse().unwrap()).unwrap_err().kind(),
        Kind::OffBoard
    );
    assert_eq!(turn.drag_to(numbered("15")), Ok(None));
    assert_eq!(
        turn.drag_to(numbered("6")),
        position.parse_move("22x15x6").map(Some)
    );
}

#[test]
fn a_drag_to_the_end_of_a_shorter_capture_is_refused_for_its_length() {
    let position = position("brazilian", "W:Wc1:Bb2,b4,d2,f4,f6");
    let mut turn = Turn::new(&position);
    turn.click("c1".parse().unwrap()).unwrap();
    let error = turn.drag_to("c5".parse().unwrap()).unwrap_err();
    assert_eq!(error.kind(), Kind::MoreCanBeTaken, "{error}");
}

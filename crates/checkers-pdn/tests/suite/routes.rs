//! A capture with several routes keeps the one that was played.

use checkers_core::{Game, Position, Rules, perft::Playouts};
use checkers_pdn::{Record, Svg};

use crate::{converted_moves, first_entry, written};

/// The king can go round these four men either way.
const FEN: &str = "W:WK2:B7,8,17,18";
const FIRST_WAY: &str = "2x11x22x13x2";
const OTHER_WAY: &str = "2x13x22x11x2";

fn record_of(moves: &str) -> String {
    format!("[GameType \"20\"] [FEN \"{FEN}\"] 1. {moves} *")
}

fn played(text: &str) -> Game {
    let start = Position::from_fen(Rules::INTERNATIONAL, FEN).unwrap();
    let mut game = Game::from_position(start);
    game.play_text(&text.parse().unwrap()).unwrap();
    game
}

#[test]
fn a_route_is_written_and_read_back() {
    for way in [FIRST_WAY, OTHER_WAY] {
        let game = played(way);
        let entry = first_entry(written(&Record::from_game(&game)));
        let route = entry.game().unwrap().route(0).unwrap();
        assert_eq!(route.text().to_string(), way);
    }
}

#[test]
fn converting_keeps_routes_in_variations_too() {
    let converted = converted_moves(record_of("2x13x22x2 (1. 2x22x11x2) (1. 2x2)"));
    let expected = format!("1. {OTHER_WAY} (1. {OTHER_WAY}) (1. {FIRST_WAY}) *");
    assert_eq!(converted[0].trim(), expected);
}

#[test]
fn only_a_route_that_the_ends_do_not_stand_for_is_written_in_full() {
    let fen = "W:W33:B7,8,17,18,28";
    let position = Position::from_fen(Rules::INTERNATIONAL, fen).unwrap();
    let mut texts = Vec::new();
    for route in position.routes(position.legal_moves()[0]) {
        let mut game = Game::from_position(position);
        game.play_text(route.text()).unwrap();
        let saved = written(&Record::from_game(&game));
        assert_eq!(first_entry(&saved).game().unwrap().route(0), Some(route));
        texts.push(saved.split_whitespace().nth_back(1).unwrap().to_owned());
    }
    assert_eq!(texts, ["33x22", "33x22x13x2x11x22"]);
}

#[test]
fn going_the_other_way_after_an_undo_is_saved() {
    let entry = first_entry(record_of(FIRST_WAY));
    let saved = written(&entry.updated(&played(OTHER_WAY)).unwrap());
    assert!(
        saved.contains(&format!("1. {OTHER_WAY} (1. {FIRST_WAY})")),
        "{saved}"
    );
}

#[test]
fn a_diagram_shows_the_route_that_was_played() {
    let game = played(OTHER_WAY);
    let expected = Svg::new(game.position()).route(game.route(0).unwrap());
    assert_eq!(Svg::of_game(&game).to_string(), expected.to_string());
    assert_ne!(
        Svg::of_game(&played(FIRST_WAY)).to_string(),
        expected.to_string()
    );
}

/// A game from the usual start with nothing but moves is replayed by a short cut of its own.
#[test]
fn a_route_is_kept_in_a_game_of_plain_moves() {
    let start = Position::new(Rules::INTERNATIONAL);
    for index in 0..10_000 {
        let mut game = Game::from_position(start);
        for mv in Playouts::new(1).ply_limit(80).moves(&start, index) {
            let routes = game.position().routes(mv);
            game.play(mv).unwrap();
            if let [_, other, ..] = &routes[..]
                && other.squares().len() <= 6
            {
                game.set_last_route(other.text());
                let entry = first_entry(written(&Record::from_game(&game)));
                let last_ply = game.history().len() - 1;
                assert_eq!(entry.game().unwrap().route(last_ply).as_ref(), Some(other));
                return;
            }
        }
    }
    panic!("no game had a capture with two routes");
}

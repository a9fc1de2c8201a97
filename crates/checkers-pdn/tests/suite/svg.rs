//! Diagrams, checked by parsing them as XML.

use std::time::Duration;

use checkers_core::{Color, Game, Notation, Position, Rules};
use checkers_pdn::{Svg, SvgErrorKind, Tint, limits};
use roxmltree::{Document, Node};

use crate::{first_entry, round_trips::random_game};

const SECOND: Duration = Duration::from_secs(1);

/// The value of the named attribute on each element of a class.
fn attributes(svg: &Svg, class: &str, name: &str) -> Vec<String> {
    let text = svg.to_string();
    let document = Document::parse(&text).unwrap();
    document
        .descendants()
        .filter(|node| node.attribute("class") == Some(class))
        .map(|node| node.attribute(name).unwrap().into())
        .collect()
}

fn count_labels(svg: &Svg) -> usize {
    svg.to_string().matches("<text").count()
}

#[test]
fn every_board_has_its_pieces_and_coordinates() {
    for &rules in Rules::PRESETS {
        let position = Position::new(rules);
        let svg = Svg::new(&position);
        let pieces = attributes(&svg, "piece", "cx");
        assert_eq!(pieces.len(), position.pieces().count(), "{rules}");

        let labels = if rules.notation() == Notation::Numeric {
            rules.squares().len()
        } else {
            rules.files().len() + rules.ranks().len()
        };
        assert_eq!(count_labels(&svg), labels, "{rules}");
        assert_eq!(count_labels(&svg.coordinates(false)), 0, "{rules}");
    }
}

#[test]
fn the_last_capture_is_drawn_either_way_up() {
    let start = Position::from_fen(Rules::RUSSIAN, "W:WKa1:Bb2,d4,a7").unwrap();
    let mut game = Game::from_position(start);
    game.play(start.parse_move("a1:h8").unwrap()).unwrap();
    let svg = Svg::of_game(&game);
    assert_eq!(
        attributes(&svg, "route", "points"),
        ["48,384 144,288 384,48"]
    );
    assert_eq!(
        attributes(&svg.clone().bottom(Color::Black), "route", "points"),
        ["384,48 288,144 48,384"]
    );
    assert_eq!(attributes(&svg, "captured", "d").len(), 2);
    assert_eq!(attributes(&svg, "last-move", "x").len(), 2);
    assert_eq!(attributes(&svg, "crown", "d").len(), 1);
}

#[test]
fn a_caption_stays_text() {
    let text = Svg::new(&Position::new(Rules::ENGLISH))
        .caption("</text><script>'&\"\0\u{ffff}")
        .to_string();
    let document = Document::parse(&text).unwrap();
    assert_eq!(
        document.root_element().last_element_child().unwrap().text(),
        Some("</text><script>'&\"\\u{0}\\u{ffff}")
    );
}

#[test]
fn arrows_and_marks_follow_the_board_and_stay_on_it() {
    let square = |name: &str| name.parse().unwrap();
    let board = Svg::new(&Position::new(Rules::RUSSIAN));
    let svg = board
        .clone()
        .arrow(square("a1"), square("h8"), Tint::Green)
        .unwrap();
    let svg = svg.mark(square("b1"), Tint::Red).unwrap();
    assert_eq!(
        attributes(&svg, "arrow", "transform"),
        ["translate(48 384) rotate(-45.0)"]
    );
    assert_eq!(attributes(&svg, "mark", "cx"), ["96"]);

    let flipped = svg.bottom(Color::Black);
    assert_eq!(
        attributes(&flipped, "arrow", "transform"),
        ["translate(384 48) rotate(135.0)"]
    );
    assert_eq!(attributes(&flipped, "mark", "cx"), ["336"]);

    for (from, to) in [("a1", "i1"), ("a9", "a1")] {
        let error = board
            .clone()
            .arrow(square(from), square(to), Tint::Blue)
            .unwrap_err();
        assert_eq!(error.kind(), SvgErrorKind::OffBoard);
    }
}

/// Whether a shape is seen after so many seconds, or with `None` in a viewer that cannot animate.
fn is_seen(shape: Node<'_, '_>, seconds: Option<f64>) -> bool {
    let group = shape.parent_element().unwrap();
    let Some(still) = group.attribute("visibility") else {
        return true;
    };
    let Some(seconds) = seconds else {
        return still == "visible";
    };
    let animation = group.first_element_child().unwrap();
    let list = |name| animation.attribute(name).unwrap().split(';');
    let duration = animation.attribute("dur").unwrap().trim_end_matches('s');
    let fraction = seconds / duration.parse::<f64>().unwrap();
    let (_, value) = list("keyTimes")
        .zip(list("values"))
        .take_while(|(time, _)| time.parse::<f64>().unwrap() <= fraction)
        .last()
        .unwrap();
    value == "visible"
}

/// The source of each piece, route and highlight that is seen, in sorted order.
fn shapes_seen(document: &Document<'_>, seconds: Option<f64>) -> Vec<String> {
    let mut shapes: Vec<String> = document
        .descendants()
        .filter(|node| node.has_attribute("class") && is_seen(*node, seconds))
        .map(|node| document.input_text()[node.range()].into())
        .collect();
    shapes.sort();
    shapes
}

fn still_shapes(game: &Game) -> Vec<String> {
    let text = Svg::of_game(game).to_string();
    shapes_seen(&Document::parse(&text).unwrap(), None)
}

#[test]
fn each_frame_of_an_animation_is_the_diagram_of_its_ply() {
    for (rules, plies) in [
        (Rules::RUSSIAN, 60),
        (Rules::TURKISH, 30),
        (Rules::ENGLISH, 0),
    ] {
        let mut game = random_game(rules, 1, 0, plies);
        let text = Svg::animated(&game, SECOND).unwrap().to_string();
        assert!(!text.contains("script"));
        let document = Document::parse(&text).unwrap();
        assert_eq!(shapes_seen(&document, None), still_shapes(&game));
        let last_ply = game.history().len();
        for ply in (0..=last_ply).rev() {
            let seen = shapes_seen(&document, Some(ply as f64 + 0.5));
            assert_eq!(seen, still_shapes(&game), "{rules} at ply {ply}");
            game.undo();
        }
    }
}

#[test]
fn an_animation_shows_the_route_that_was_written() {
    let route = |moves: &str| {
        let entry = first_entry(format!(
            "[GameType \"20\"] [FEN \"W:WK2:B7,8,17,18,36\"] {moves} 36-41"
        ));
        let svg = Svg::animated(entry.game().unwrap(), SECOND).unwrap();
        attributes(&svg, "route", "points").remove(0)
    };
    assert_eq!(
        route("2x13x22x11x2"),
        "192,48 288,144 192,240 96,144 192,48"
    );
    assert_eq!(
        route("2x11x22x13x2"),
        "192,48 96,144 192,240 288,144 192,48"
    );
}

#[test]
fn an_animation_has_a_bounded_size() {
    let mut game = Game::from_position(Position::from_fen(Rules::ENGLISH, "W:WK32:BK1").unwrap());
    let mut moves = ["32-28", "1-5", "28-32", "5-1"].into_iter().cycle();
    let mut play = |game: &mut Game| {
        let mv = game.position().parse_move(moves.next().unwrap()).unwrap();
        game.play_on(mv).unwrap();
    };
    for _ in 0..limits::ANIMATED_PLIES {
        play(&mut game);
    }
    assert!(Svg::animated(&game, SECOND).unwrap().to_string().len() < 1_200_000);
    for time in [Duration::ZERO, Duration::MAX] {
        assert_eq!(
            Svg::animated(&game, time).unwrap_err().kind(),
            SvgErrorKind::FrameTime
        );
    }
    play(&mut game);
    assert_eq!(
        Svg::animated(&game, SECOND).unwrap_err().kind(),
        SvgErrorKind::TooLong
    );
}

//! Diagrams, checked by parsing them as XML.

use checkers_core::{Color, Game, Position, Rules};
use checkers_pdn::Svg;
use roxmltree::Document;

fn attributes(svg: &Svg, class: &str, name: &str) -> Vec<String> {
    let text = svg.to_string();
    let document = Document::parse(&text).unwrap();
    document
        .descendants()
        .filter(|node| node.attribute("class") == Some(class))
        .map(|node| node.attribute(name).unwrap().into())
        .collect()
}

#[test]
fn every_board_has_its_pieces_and_coordinates() {
    for &rules in Rules::PRESETS {
        let (position, labels) = (Position::new(rules), |svg: Svg| {
            svg.to_string().matches("<text").count()
        });
        assert_eq!(
            attributes(&Svg::new(&position), "piece", "cx").len(),
            position.pieces().count()
        );
        let expected = if rules.notation() == checkers_core::Notation::Numeric {
            rules.squares().len()
        } else {
            rules.files().len() + rules.ranks().len()
        };
        assert_eq!(
            (
                labels(Svg::new(&position)),
                labels(Svg::new(&position).coordinates(false))
            ),
            (expected, 0)
        );
    }
}

#[test]
fn the_last_capture_is_drawn_either_way_up() {
    let mut game =
        Game::from_position(Position::from_fen(Rules::RUSSIAN, "W:WKa1:Bb2,d4,a7").unwrap());
    game.play(game.position().parse_move("a1:h8").unwrap())
        .unwrap();
    let svg = Svg::of_game(&game);
    assert_eq!(
        attributes(&svg, "route", "points"),
        ["48,384 144,288 384,48"]
    );
    assert_eq!(
        attributes(&svg.clone().bottom(Color::Black), "route", "points"),
        ["384,48 288,144 48,384"]
    );
    assert_eq!(
        [("captured", "d"), ("last-move", "x"), ("crown", "d")]
            .map(|(class, name)| attributes(&svg, class, name).len()),
        [2, 2, 1]
    );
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

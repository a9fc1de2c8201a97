//! Diagrams, checked by parsing them as XML.

use checkers_core::{Color, Game, Notation, Position, Rules};
use checkers_pdn::Svg;
use roxmltree::Document;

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

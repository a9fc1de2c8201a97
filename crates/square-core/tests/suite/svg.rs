//! SVG diagrams, read back with an XML parser.

use roxmltree::{Document, Node};
use square_core::{Command, PlayErrorKind, Players, Seat, Size, Svg};
use test_kit::square::for_all_states;

use crate::helpers::{played, point};

fn of_class<'a>(image: &'a Document<'_>, class: &str) -> Vec<Node<'a, 'a>> {
    let has_class = |node: &Node<'_, '_>| {
        let classes = node.attribute("class").unwrap_or_default();
        classes.split(' ').any(|name| name == class)
    };
    image.descendants().filter(has_class).collect()
}

fn texts(image: &Document<'_>) -> Vec<String> {
    let labels = image.descendants().filter(|node| node.has_tag_name("text"));
    labels.map(|node| node.text().unwrap().into()).collect()
}

fn number(node: Node<'_, '_>, attribute: &str) -> usize {
    node.attribute(attribute).unwrap().parse().unwrap()
}

#[test]
fn each_visible_piece_is_drawn_on_its_point() {
    for_all_states(2, |game| {
        let view = game.view();
        let text = Svg::new(&view).to_string();
        let image = Document::parse(&text).unwrap();

        let mut drawn = Vec::new();
        for piece in of_class(&image, "piece") {
            let disc = piece.first_element_child().unwrap();
            let initial = piece.last_element_child().unwrap().text().unwrap();
            let file = number(disc, "cx") / 64;
            let rank = view.board().ranks() - 1 - number(disc, "cy") / 64;
            let is_big = number(disc, "r") > 15;
            drawn.push(format!("{file} {rank} {initial} {is_big}"));
        }
        let visible = view.board().points().filter_map(|point| {
            let piece = view.piece_at(point)?;
            let initial = &piece.seat().to_string()[..1];
            let is_big = piece.size() == Size::Big;
            Some(format!(
                "{} {} {initial} {is_big}",
                point.file(),
                point.rank()
            ))
        });
        assert_eq!(drawn, visible.collect::<Vec<_>>());
        assert_eq!(
            of_class(&image, "square").len(),
            view.board().squares().len()
        );
        assert_eq!(of_class(&image, "row").len(), view.winning_rows().count());
    });
}

#[test]
fn it_shows_the_money_the_closed_squares_and_the_piece_in_hand() {
    let mut game = played(Players::Three, "Sc3 Sd3 Sc4 Sd4");
    let text = Svg::new(&game.view()).to_string();
    let image = Document::parse(&text).unwrap();
    assert_eq!(of_class(&image, "closed").len(), 1);
    let red_purse = game.purses()[Seat::Red.index()].to_string();
    for label in [&red_purse, "×4", "Bank 65", "f", "6"] {
        assert!(texts(&image).iter().any(|text| text == label), "{label}");
    }
    let bare = Svg::new(&game.round().view())
        .coordinates(false)
        .to_string();
    assert!(!bare.contains("Bank") && !bare.contains(">f<"));

    let in_hand = Svg::new(&played(Players::Three, "^S").view()).to_string();
    assert_eq!(
        of_class(&Document::parse(&in_hand).unwrap(), "touched").len(),
        1
    );

    game.apply("^d3".parse::<Command>().unwrap()).unwrap();
    let text = Svg::new(&game.view()).to_string();
    assert_eq!(
        of_class(&Document::parse(&text).unwrap(), "lifted").len(),
        1
    );
}

#[test]
fn arrows_and_marks_are_drawn_or_refused() {
    let svg = || Svg::new(&played(Players::Three, "Sc3").view());
    let annotated = svg()
        .last_move("c3-d4".parse().unwrap())
        .and_then(|svg| svg.arrow(point("a1"), point("c1")))
        .and_then(|svg| svg.arrow(point("b2"), point("b2")))
        .and_then(|svg| svg.mark(point("f6")));
    let text = annotated.unwrap().to_string();
    let image = Document::parse(&text).unwrap();
    assert_eq!(of_class(&image, "last-move").len(), 2);
    assert_eq!(of_class(&image, "mark").len(), 2);
    let [arrow] = of_class(&image, "arrow")[..] else {
        panic!("{text}");
    };
    // The tip lies just left of c1, which is at 176 368.
    assert!(arrow.attribute("d").unwrap().contains(" 166 368 "));

    let outside = point("g1");
    for refused in [
        svg().mark(outside),
        svg().arrow(outside, point("a1")),
        svg().arrow(point("a1"), outside),
        svg().last_move("g1-a1".parse().unwrap()),
    ] {
        let error = refused.unwrap_err();
        assert_eq!(error.kind(), PlayErrorKind::OffBoard);
        assert_eq!(error.point(), Some(outside));
    }
}

/// The lines of text that a caption adds to an image.
fn caption_lines(caption: &str) -> Vec<String> {
    let svg = Svg::new(&played(Players::Three, "").view());
    let plain = svg.to_string();
    let labels = texts(&Document::parse(&plain).unwrap()).len();
    let captioned = svg.caption(caption).to_string();
    texts(&Document::parse(&captioned).unwrap()).split_off(labels)
}

#[test]
fn a_caption_stays_text() {
    for caption in ["</text><script>a()</script>", "&amp; \"Č\" ']]> <!--"] {
        assert_eq!(caption_lines(caption), [caption]);
    }
    assert_eq!(
        caption_lines("\0\u{1b}\u{202e}\u{ffff}"),
        [r"\u{0}\u{1b}\u{202e}\u{ffff}"]
    );
}

#[test]
fn a_long_caption_is_wrapped_and_loses_nothing() {
    let caption = "Žluťoučký kůň ".repeat(9) + &"w".repeat(100);
    let lines = caption_lines(&caption);
    assert!(lines.iter().all(|line| line.chars().count() <= 46));
    assert_eq!(lines.concat().replace(' ', ""), caption.replace(' ', ""));
}

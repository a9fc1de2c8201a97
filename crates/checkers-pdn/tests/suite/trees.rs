//! A cursor has the position at every node of whatever the reader accepts.

use std::time::Duration;

use checkers_core::{Color, Rules};
use checkers_pdn::{Archive, Comment, Cursor, Element, Entry, FaultKind, Line, Reader, Tree};
use proptest::prelude::*;

use crate::{
    entries, first_entry, grammar,
    round_trips::{config, jumbled_pdn},
    written,
};

/// The tree of an International game.
pub(crate) fn tree_of(text: &str) -> Tree {
    let entry = first_entry(format!("[GameType \"20\"] {text}"));
    entry.tree().unwrap()
}

pub(crate) fn saved(tree: &Tree) -> String {
    written(&tree.to_record().unwrap())
}

/// The tree's moves as they are written, on one line.
pub(crate) fn saved_moves(tree: &Tree) -> String {
    let text = saved(tree);
    text.split("\n\n").nth(1).unwrap().replace('\n', " ")
}

/// The text of a node's move or set-up.
pub(crate) fn label(node: Cursor<'_>) -> String {
    match node.element() {
        Some(Element::Move(text)) => text.to_string(),
        Some(Element::BadMove(text) | Element::Setup(text)) => text.into(),
        Some(_) => "unknown".into(),
        None => "start".into(),
    }
}

/// A line, with the variations from each node in brackets after it, and a `#` on each node that
/// has no position.
fn outline(first: Cursor<'_>) -> String {
    let mut text = label(first);
    if first.position().is_none() {
        text.push('#');
    }
    for variation in first.variations() {
        text += &format!(" [{}]", outline(variation));
    }
    if let Some(next) = first.next() {
        text += &format!(" {}", outline(next));
    }
    text
}

/// All that a cursor shows of each node.
pub(crate) fn descriptions(tree: &Tree) -> Vec<String> {
    let describe = |node: Cursor<'_>| {
        format!(
            "{} {:?} {:?} {:?} {:?} {:?} {:?} {:?} next={} variations={}",
            label(node),
            node.move_number(),
            node.mover(),
            node.position().map(|position| position.fen()),
            node.route().map(|route| route.text().to_string()),
            node.marks(),
            node.introduction().collect::<Vec<_>>(),
            node.comments().collect::<Vec<_>>(),
            node.next().is_some(),
            node.variations().len(),
        )
    };
    tree.nodes().map(describe).collect()
}

/// The number of moves and set-ups in a line and its variations.
pub(crate) fn count_steps(line: Line<'_>) -> usize {
    line.map(|(_, element)| match element {
        Element::Variation(line) => count_steps(line),
        Element::Mark(_) | Element::Comment(_) => 0,
        _ => 1,
    })
    .sum()
}

/// Checks each position against its parent's, and the main line against the entry's own replay.
pub(crate) fn assert_matches_entry(tree: &Tree, entry: &Entry) {
    for node in tree.nodes() {
        for child in node.next().into_iter().chain(node.variations()) {
            assert_eq!(child.parent().unwrap().id(), node.id());
            if let Some(mv) = child.played() {
                let before = node.position().unwrap();
                assert_eq!(child.position(), Some(&before.after(mv).unwrap()));
                assert_eq!(child.mover(), Some(before.turn()));
            }
        }
    }
    if let Ok(game) = entry.game() {
        let end = tree.main_line().filter_map(Cursor::position).last();
        assert_eq!(end, Some(game.position()));
    }
}

/// Writes the tree, reads it, and compares.
pub(crate) fn assert_reads_back(tree: &Tree) {
    let text = saved(tree);
    let read = entries(&text);
    assert_eq!(read.len(), 1, "{text}");
    let mut again = read[0].tree().unwrap();
    assert_eq!(saved(&again), text);

    // Guessed rules are not written down until a move depends on them, so the reader is told them.
    if tree.nodes().all(|node| node.played().is_none()) {
        again = tree_under(tree.rules(), &text);
    }
    assert_eq!(descriptions(&again), descriptions(tree), "{text}");
}

/// The tree of a game that takes the caller's rules if it names none.
fn tree_under(rules: Rules, text: &str) -> Tree {
    let mut archive = Archive::new(Reader::new(text.as_bytes())).default_rules(rules);
    archive.next().unwrap().unwrap().tree().unwrap()
}

#[test]
fn a_problem_with_no_moves_names_the_callers_rules_but_not_a_guess() {
    let problem = "[FEN \"W:W29,22:B9,6\"] *";
    let guessed = first_entry(problem).tree().unwrap();
    assert!(!saved(&guessed).contains("GameType"));
    assert_reads_back(&guessed);

    let told = tree_under(Rules::ENGLISH, problem);
    assert!(saved(&told).contains("[GameType \"21\"]"));
    assert_reads_back(&told);
}

#[test]
fn every_kind_of_line_has_its_place_in_the_tree() {
    for (text, expected) in [
        (
            "32-28 (31-27 (33-29) 19-23) 18-23",
            "start [31-27 19-23] [33-29] 32-28 18-23",
        ),
        // Variations that go on from a move.
        ("32-28 (19-23) 18-23", "start 32-28 [19-23] 18-23"),
        ("32-28 (19-23 (18-23))", "start 32-28 [19-23] [18-23]"),
        ("32-28 ({a} 32-28 19-23)", "start 32-28 [19-23]"),
        (
            "32-28 (32-28 19-23) 18-23",
            "start [32-28 19-23] 32-28 18-23",
        ),
        ("(31-27) 32-28", "start [31-27] 32-28"),
        ("(31-27) *", "start [31-27]"),
        // Set-ups.
        (
            "32-28 (19-23) /FEN \"W:W33:B1\"/ (33-29) 33-28",
            "start 32-28 [19-23] W:W33:B1 [33-29] 33-28",
        ),
        (
            "32-28 (/FEN \"?:W33:B1\"/ 1-6)",
            "start [B:W33:B1 1-6] 32-28",
        ),
        (
            "[FEN \"W:W33:B1\"] 33-28 /FEN \"W::\"/ 28-22",
            "start 33-28 W:W28:B1 28-22",
        ),
        (
            "32-28 (/FEN \"W:W99:B1\"/ 33-28)",
            "start [W:W99:B1# 33-28#] 32-28",
        ),
        ("[FEN \"W:W99:B1\"] 32-28", "start# 32-28#"),
        // Moves that cannot be played.
        (
            "1. 32-28 - (19-23) /FEN \"W:W33:B1\"/ 33-28",
            "start 32-28 [19-23] unknown# W:W33:B1 33-28",
        ),
        (
            "1. 32-28 19-23 2. Nf3 14-19",
            "start 32-28 19-23 Nf3# 14-19#",
        ),
        (
            "32-28 (32-21 19-23 (18-23)) 19-23",
            "start [32-21# [18-23#] 19-23#] 32-28 19-23",
        ),
        ("32-28 (19-23 (18-28))", "start 32-28 [19-23] [18-28#]"),
    ] {
        let entry = first_entry(format!("[GameType \"20\"] {text}"));
        let tree = entry.tree().unwrap();
        assert_eq!(outline(tree.start()), expected, "{text}");
        assert_matches_entry(&tree, &entry);
        assert_reads_back(&tree);
    }
}

#[test]
fn moves_are_those_that_were_meant() {
    for (text, expected) in [
        (
            "[P1 \"A\"] [Variant \"Pool\"] c3-d4 (c3-b4)",
            "start [11-16] 11-15",
        ),
        (
            "[GameType \"25\"] cd4 ba5 (fg5 bc3)",
            "start c3-d4 [f6-g5 b2-c3] b6-a5",
        ),
        (
            "[GameType \"21\"] [FEN \"B:W6,7,14,15:B2\"] 2x18 7-3",
            "start 2x9x18 7-3",
        ),
        (
            "[GameType \"21\"] [FEN \"B:W6,7,14,15:B2\"] 2x18 6-1",
            "start 2x11x18 6-1",
        ),
    ] {
        let tree = first_entry(text).tree().unwrap();
        assert_eq!(outline(tree.start()), expected, "{text}");
        assert_reads_back(&tree);
    }
}

#[test]
fn each_route_is_kept_as_it_was_written() {
    let mut tree = tree_of("[FEN \"W:WK2:B7,8,17,18\"] 2x13x22x11x2");
    let other = "2x11x22x13x2".parse().unwrap();
    tree.play(tree.start().id(), &other).unwrap();
    let routes: Vec<_> = tree
        .nodes()
        .filter_map(Cursor::route)
        .map(|route| route.text().to_string())
        .collect();
    assert_eq!(routes, ["2x13x22x11x2", "2x11x22x13x2"]);
    assert_eq!(saved_moves(&tree), "1. 2x13x22x11x2 (1. 2x11x22x13x2) *");
}

#[test]
fn move_numbers_follow_from_the_position() {
    let tree = tree_of("[FEN \"B:W33:B1\"] 7. 1-6 (33-29) 33-28 /FEN \"W:W33:B1\"/ (33-29) 33-28");
    let numbers: Vec<_> = tree
        .main_line()
        .filter_map(|node| node.move_number().zip(node.mover()))
        .collect();
    assert_eq!(
        numbers,
        [(7, Color::Black), (8, Color::White), (9, Color::White)]
    );
    assert_eq!(
        saved_moves(&tree),
        "7... 1-6 8. 33-28 (8. 33-29) /FEN \"W:W33:B1\"/ 9. 33-28 (9. 33-29) *"
    );
}

#[test]
fn comments_stay_in_their_places() {
    let moves = "{a} 1. 32-28! $14 {b} ({c} 1. 31-27 {d}) {e} 1... 19-23 *";
    let tree = tree_of(moves);
    assert_eq!(saved_moves(&tree), moves);
    let comments: Vec<String> = tree
        .nodes()
        .map(|node| node.comments().map(Comment::text).collect())
        .collect();
    assert_eq!(comments, ["a", "be", "", "d"]);
    assert_eq!(
        saved_moves(&tree_of("32-28 ({aside}) 19-23")),
        "1. 32-28 {aside} 1... 19-23 *"
    );
}

#[test]
fn clocks_are_read_in_both_forms() {
    for (comment, millis) in [
        ("[%clk 1:05:23]", Some(3_923_000)),
        ("fast [%eval 1] [%clk 0:00:07.25]", Some(7_250)),
        ("[%clock w0:01:00 B0:02:00]", Some(60_000)),
        ("[%clock B0:02:00]", None),
        ("[%clk 0:61:00]", None),
        ("[%clk 9999999999999999999:00:00]", None),
        ("[%clk 0:00:01.é]", None),
        ("[%clk 0:00:01", None),
    ] {
        let tree = tree_of(&format!("32-28 {{{comment}}}"));
        let clock = tree.start().next().unwrap().clock();
        assert_eq!(clock, millis.map(Duration::from_millis), "{comment}");
    }
}

#[test]
fn a_game_with_unknown_rules_has_no_tree() {
    let entry = first_entry("[GameType \"0\"] 1. e4 *");
    assert_eq!(entry.tree().unwrap_err().kind(), FaultKind::UnknownRules);
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn anything_that_is_read_can_be_walked_and_written(text in jumbled_pdn()) {
        for entry in entries(&text) {
            let Ok(tree) = entry.tree() else { continue };
            assert_matches_entry(&tree, &entry);
            prop_assert_eq!(grammar::first_violation(&saved(&tree)), None, "{}", text);
        }
    }
}

//! Edits of a tree do what they say, read back the same, and change nothing when they are refused.

use std::time::Duration;

use checkers_core::{Color, Game, MoveErrorKind, MoveText, Rules};
use checkers_pdn::{Comment, EditError, EditErrorKind, Mark, NodeId, Tree, limits};
use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::{Index, select},
};

use crate::{
    first_entry, grammar,
    round_trips::{all_rules, awkward_text, config, random_game},
    trees::{
        assert_matches_entry, assert_reads_back, descriptions, label, saved, saved_moves, tree_of,
    },
};

fn text(text: &str) -> MoveText {
    text.parse().unwrap()
}

fn signs(signs: &str) -> Mark {
    Mark::from_signs(signs).unwrap()
}

/// The first node with this move.
fn find(tree: &Tree, wanted: &str) -> NodeId {
    tree.nodes()
        .find(|&node| label(node) == wanted)
        .unwrap()
        .id()
}

/// The kind of an edit's error, once it is seen to have changed nothing.
fn refusal<T>(
    tree: &mut Tree,
    edit: impl FnOnce(&mut Tree) -> Result<T, EditError>,
) -> EditErrorKind {
    let before = tree.to_record().unwrap();
    let error = edit(tree).err().unwrap();
    assert!(tree.to_record().unwrap() == before);
    error.kind()
}

#[test]
fn a_move_extends_a_line_or_starts_a_variation() {
    let mut tree = tree_of("32-28 19-23");
    let opening = find(&tree, "32-28");
    let reply = tree.play(opening, &text("19-23")).unwrap();
    assert_eq!(reply, find(&tree, "19-23"));
    tree.play(opening, &text("18-23")).unwrap();
    let capture = tree.play(reply, &text("28:19")).unwrap();
    tree.play_variation(capture, &text("14x23")).unwrap();
    assert_eq!(
        saved_moves(&tree),
        "1. 32-28 19-23 (1... 18-23) 2. 28x19 (2. 28x19 14x23) *"
    );
    assert_eq!(first_entry(saved(&tree)).faults(), []);
}

#[test]
fn a_variation_is_promoted_one_level_at_a_time() {
    let mut tree = tree_of("32-28 (33-29) ({also} 31-27 19-23 (18-23 {a})) 17-22");
    let deep = find(&tree, "18-23");
    tree.promote(deep).unwrap();
    assert_eq!(
        saved_moves(&tree),
        "1. 32-28 (1. 33-29) ({also} 1. 31-27 18-23 {a} (1... 19-23)) 1... 17-22 *"
    );
    tree.promote(deep).unwrap();
    assert_eq!(
        saved_moves(&tree),
        "{also} 1. 31-27 (1. 33-29) (1. 32-28 17-22) 1... 18-23 {a} (1... 19-23) *"
    );
    assert_eq!(
        refusal(&mut tree, |tree| tree.promote(deep)),
        EditErrorKind::NoVariation
    );
}

#[test]
fn deleting_a_move_leaves_its_alternatives_as_variations() {
    let mut tree = tree_of("32-28 19-23 (18-23) 28x19 *");
    let later = find(&tree, "28x19");
    tree.delete(find(&tree, "19-23")).unwrap();
    assert_eq!(saved_moves(&tree), "1. 32-28 (1. 32-28 18-23) *");
    assert!(tree.get(later).is_none());
    assert_eq!(
        refusal(&mut tree, |tree| tree.set_comment(later, "a")),
        EditErrorKind::NoNode
    );
}

#[test]
fn an_illegal_variation_does_not_turn_into_a_continuation() {
    let mut tree = tree_of("[FEN \"W:W33:B22\"] 33-29 (33-28) (22x33)");
    tree.promote(find(&tree, "33-28")).unwrap();
    assert_eq!(
        saved_moves(&tree),
        "1. 33-28 (1. 33-29) ({[%unread 22x33]}) *"
    );
}

#[test]
fn the_result_holds_until_the_main_line_changes() {
    let mut tree = tree_of("[FEN \"W:W33:B17\"] [PlyCount \"1\"] 33-28 2-0");
    let last = tree
        .play_variation(find(&tree, "33-28"), &text("17-22"))
        .unwrap();
    tree.play(last, &text("28x17")).unwrap();
    let record = tree.to_record().unwrap();
    assert_eq!(record.tag("Result"), Some("2-0"));
    assert_eq!(record.tag("OriginalResult"), None);

    tree.promote(last).unwrap();
    let record = tree.to_record().unwrap();
    assert_eq!(record.tag("Result"), Some("2-0"));
    assert_eq!(record.tag("Ending"), Some("no pieces left"));
    assert_eq!(record.tag("PlyCount"), Some("3"));

    tree.delete(last).unwrap();
    tree.delete(find(&tree, "33-28")).unwrap();
    let record = tree.to_record().unwrap();
    assert_eq!(record.tag("Result"), Some("*"));
    assert_eq!(record.tag("OriginalResult"), Some("2-0"));
}

#[test]
fn a_comment_and_a_clock_leave_each_other_alone() {
    let mut tree = tree_of("32-28 {old [%clock w0:01:00 B0:02:00][%eval 1]}");
    let id = find(&tree, "32-28");
    tree.set_comment(id, "new [%eval 2]").unwrap();
    assert_eq!(
        saved_moves(&tree),
        "1. 32-28 {new [%eval 2]} {[%clock w0:01:00 B0:02:00]} *"
    );
    let prose: String = tree
        .get(id)
        .unwrap()
        .comments()
        .map(Comment::prose)
        .collect();
    assert_eq!(prose, "new");

    tree.set_clock(id, Some(Duration::from_millis(3_600_500)))
        .unwrap();
    tree.set_marks(id, &[signs("!"), signs("?")]).unwrap();
    assert_eq!(
        saved_moves(&tree),
        "1. 32-28! $2 {new [%eval 2]} {[%clk 1:00:00.5]} *"
    );
    tree.set_comment(id, "").unwrap();
    tree.set_clock(id, None).unwrap();
    tree.set_marks(id, &[]).unwrap();
    assert_eq!(saved_moves(&tree), "1. 32-28 {[%eval 2]} *");
}

#[test]
fn an_edit_that_makes_no_sense_is_refused() {
    use EditErrorKind::{IllegalMove, NoMove, NoPosition};

    let tree = &mut tree_of("32-28! (32-21) 19-23");
    let start = tree.start().id();
    let illegal = find(tree, "32-21");
    assert_eq!(
        refusal(tree, |tree| tree.play(start, &text("19-23"))),
        IllegalMove
    );
    assert_eq!(
        refusal(tree, |tree| tree.play(illegal, &text("19-23"))),
        NoPosition
    );
    assert_eq!(refusal(tree, |tree| tree.delete(start)), NoMove);
    assert_eq!(refusal(tree, |tree| tree.set_clock(start, None)), NoMove);
    let marks = [signs("?"), signs("!!!")];
    assert_eq!(
        refusal(tree, |tree| tree.set_marks(find(tree, "32-28"), &marks)),
        NoMove
    );

    let tree = &mut tree_of("[FEN \"W:W32:B28\"]");
    let error = tree.play(tree.start().id(), &text("32-27")).unwrap_err();
    assert_eq!(
        error.move_error().unwrap().kind(),
        MoveErrorKind::MustCapture
    );
}

/// Two kings, and their moves to and fro for ever.
fn endless_game() -> (Tree, impl Iterator<Item = MoveText>) {
    let tree = first_entry("[GameType \"21\"] [FEN \"W:WK32:BK1\"]")
        .tree()
        .unwrap();
    let moves = ["32-28", "1-5", "28-32", "5-1"].map(text);
    (tree, moves.into_iter().cycle())
}

#[test]
fn variations_are_not_nested_past_the_limit() {
    let (mut tree, mut moves) = endless_game();
    let start = tree.start().id();
    let mut last = tree.play(start, &moves.next().unwrap()).unwrap();
    for mv in moves.by_ref().take(limits::NESTING) {
        last = tree.play_variation(last, &mv).unwrap();
    }
    let mv = moves.next().unwrap();
    assert_eq!(
        refusal(&mut tree, |tree| tree.play_variation(last, &mv)),
        EditErrorKind::TooLarge
    );
    let other = tree.play(start, &text("32-27")).unwrap();
    assert_eq!(
        refusal(&mut tree, |tree| tree.promote(other)),
        EditErrorKind::TooLarge
    );
    assert_reads_back(&tree);
}

#[test]
fn a_line_is_no_longer_than_a_game_can_be() {
    let (mut tree, mut moves) = endless_game();
    let mut last = tree.start().id();
    for mv in moves.by_ref().take(Game::MAX_PLIES) {
        last = tree.play(last, &mv).unwrap();
    }
    let error = tree.play(last, &moves.next().unwrap()).unwrap_err();
    assert_eq!(error.kind(), EditErrorKind::TooLarge);
    assert!(first_entry(saved(&tree)).game().is_ok());
}

#[test]
fn text_and_marks_stay_within_the_limits_and_deleting_makes_room() {
    let mut tree = Tree::from_game(&random_game(Rules::ENGLISH, 1, 0, 20));
    let ids: Vec<_> = tree.main_line().map(|node| node.id()).collect();
    let long = "a".repeat(limits::COMMENT_LEN + 1);
    assert_eq!(
        refusal(&mut tree, |tree| tree.set_comment(ids[0], &long)),
        EditErrorKind::TooLarge
    );
    // The tags take a little of the room.
    let fitting = limits::GAME_TEXT_LEN / limits::COMMENT_LEN - 1;
    for &id in &ids[1..=fitting] {
        tree.set_comment(id, &long[1..]).unwrap();
    }
    assert_eq!(
        refusal(&mut tree, |tree| tree.set_comment(ids[0], &long[1..])),
        EditErrorKind::TooLarge
    );
    tree.delete(ids[fitting]).unwrap();
    tree.set_comment(ids[0], &long[1..]).unwrap();

    let marks = vec![Mark::numbered(1); limits::ELEMENTS];
    assert_eq!(
        refusal(&mut tree, |tree| tree.set_marks(ids[1], &marks)),
        EditErrorKind::TooLarge
    );
}

#[test]
fn the_tree_of_a_game_keeps_its_ending() {
    let mut game = random_game(Rules::RUSSIAN, 1, 3, 9);
    game.resign(Color::White).unwrap();
    assert_eq!(
        first_entry(saved(&Tree::from_game(&game))).game(),
        Ok(&game)
    );
}

#[derive(Clone, Debug)]
enum Edit {
    Play(Index),
    PlayVariation(Index),
    Delete,
    Promote,
    Comment(String),
    Marks(Vec<Mark>),
    Clock(Option<Duration>),
}

impl Edit {
    /// Makes the edit, and checks that the node then shows it.
    fn apply(&self, tree: &mut Tree, id: NodeId) -> Result<(), EditError> {
        let position = tree.get(id).unwrap().position();
        let legal = position.map(|position| position.long_move_texts());
        let choose = |index: &Index| match legal.as_deref() {
            None | Some([]) => text("1-2"),
            Some(moves) => index.get(moves).clone(),
        };
        match self {
            Edit::Play(index) => drop(tree.play(id, &choose(index))?),
            Edit::PlayVariation(index) => {
                let main_plies = tree.main_line().count();
                tree.play_variation(id, &choose(index))?;
                assert_eq!(tree.main_line().count(), main_plies);
            }
            Edit::Delete => {
                tree.delete(id)?;
                assert!(tree.nodes().all(|node| node.id() != id));
            }
            Edit::Promote => {
                let nodes = tree.nodes().count();
                tree.promote(id)?;
                assert_eq!(tree.nodes().count(), nodes);
            }
            Edit::Comment(text) => {
                tree.set_comment(id, text)?;
                let first = tree.get(id).unwrap().comments().next();
                assert!(text.is_empty() || first.unwrap().text() == text);
            }
            Edit::Marks(marks) => {
                tree.set_marks(id, marks)?;
                assert_eq!(tree.get(id).unwrap().marks().len(), marks.len());
            }
            Edit::Clock(time) => {
                tree.set_clock(id, *time)?;
                assert_eq!(tree.get(id).unwrap().clock(), *time);
            }
        }
        Ok(())
    }
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let marks = vec![signs("!"), signs("(?!)"), Mark::numbered(7)];
    prop_oneof![
        5 => any::<Index>().prop_map(Edit::Play),
        2 => any::<Index>().prop_map(Edit::PlayVariation),
        1 => Just(Edit::Delete),
        3 => Just(Edit::Promote),
        1 => awkward_text().prop_map(Edit::Comment),
        1 => vec(select(marks), 0..3).prop_map(Edit::Marks),
        1 => option::of(any::<u64>().prop_map(Duration::from_nanos)).prop_map(Edit::Clock),
    ]
}

/// A plain game under any rules, or one with all that is unusual in a tree.
fn any_tree() -> impl Strategy<Value = Tree> {
    let unusual = vec![
        "1. 32-28 {a} ({b} /FEN \"B:W33:B1\"/ 1-6 (1-7)) {c} 19-23 (28x19) /FEN \"W:W33:B1\"/ 33-28",
        "1. 32-28 - (19-23 28x19) (19-30 (18-23) 33-29) /FEN \"B:W33:B1\"/ {a} (1-7) 1-6",
        "[FEN \"?:W33:B1\"] (1-7) 1-6 ({[%unread Nf3]} 33-28) 33-28 (6-11) 2-0",
    ];
    prop_oneof![
        (select(all_rules()), any::<u64>(), 0..40usize).prop_map(|(rules, seed, skipped)| {
            Tree::from_game(&random_game(rules, seed, skipped, skipped as u32 + 4))
        }),
        select(unusual).prop_map(tree_of),
    ]
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_edits_read_back_the_same(mut tree in any_tree(), edits in vec((any::<Index>(), any_edit()), 0..25)) {
        for (index, edit) in edits {
            let ids: Vec<_> = tree.nodes().map(|node| node.id()).collect();
            let before = tree.clone();
            if edit.apply(&mut tree, *index.get(&ids)).is_err() {
                prop_assert_eq!(descriptions(&tree), descriptions(&before));
            }
        }
        assert_reads_back(&tree);
        let text = saved(&tree);
        assert_matches_entry(&tree, &first_entry(&text));
        // The check of the grammar knows no huffs.
        if !text.contains('~') {
            prop_assert_eq!(grammar::first_violation(&text), None, "{}", text);
        }
    }
}

#[test]
fn the_id_of_another_trees_node_is_refused() {
    let mut tree = Tree::from_game(&Game::new(Rules::INTERNATIONAL));
    let start = tree.start().id();
    let shared = tree.play(start, &text("32-28")).unwrap();
    let mut clone = tree.clone();
    let own = tree.play(shared, &text("19-23")).unwrap();
    let foreign = clone.play(shared, &text("18-23")).unwrap();

    assert_ne!(own, foreign);
    assert!(tree.get(foreign).is_none());
    let error = tree.delete(foreign).unwrap_err();
    assert_eq!(error.kind(), EditErrorKind::NoNode);
    assert_eq!(tree.nodes().count(), 3);
}

//! What is written reads back the same.

use std::{env, fs, path::Path};

use checkers_core::{Color, Game, Position, Rules, perft::Playouts};
use checkers_pdn::{FaultKind, Mark, Reader, Record};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

use crate::{convert, entries, first_entry, grammar, written};

/// How many presets the golden file has games of. Later presets are added after these.
const GOLDEN_PRESETS: usize = 20;

/// The presets of the golden file, and some house rules.
fn all_rules() -> Vec<Rules> {
    let house = [
        "international-10x8",
        "english,kings=flying,first=white,corner=top-right",
        "russian,notation=numeric,capture=huffing",
        "turkish,size=6x8,idle-moves=9",
    ];
    Rules::PRESETS[..GOLDEN_PRESETS]
        .iter()
        .copied()
        .chain(house.map(|text| text.parse().unwrap()))
        .collect()
}

/// A random game of up to `plies` plies. Its first `skipped` plies only lead to its start position.
fn random_game(rules: Rules, seed: u64, skipped: usize, plies: u32) -> Game {
    let mut start = Position::new(rules);
    let moves = Playouts::new(seed).ply_limit(plies).moves(&start, 0);
    let (before, after) = moves.split_at(skipped.min(moves.len()));
    for &mv in before {
        start = start.after_unchecked(mv);
    }
    let mut game = Game::from_position(start);
    for &mv in after {
        game.play_on(mv).unwrap();
    }
    game
}

/// A way for the players to end a game.
#[derive(Clone, Copy, Debug)]
enum Ending {
    PlayOn,
    ClaimDraw,
    AgreeDraw,
    Resign(Color),
    LoseOnTime(Color),
    Forfeit(Color),
    Abandon(Color),
    Adjudicate(Option<Color>),
}

impl Ending {
    const ALL: [Ending; 11] = [
        Ending::PlayOn,
        Ending::ClaimDraw,
        Ending::AgreeDraw,
        Ending::Resign(Color::White),
        Ending::Resign(Color::Black),
        Ending::LoseOnTime(Color::White),
        Ending::LoseOnTime(Color::Black),
        Ending::Forfeit(Color::White),
        Ending::Abandon(Color::Black),
        Ending::Adjudicate(Some(Color::White)),
        Ending::Adjudicate(None),
    ];

    /// A game that is over already, or has no draw to claim, stays as it is.
    fn apply(self, game: &mut Game) {
        let _ = match self {
            Ending::PlayOn => return,
            Ending::ClaimDraw => game.claim_draw(),
            Ending::AgreeDraw => game.agree_draw(),
            Ending::Resign(color) => game.resign(color),
            Ending::LoseOnTime(color) => game.lose_on_time(color),
            Ending::Forfeit(color) => game.forfeit(color),
            Ending::Abandon(color) => game.abandon(color),
            Ending::Adjudicate(winner) => game.adjudicate(winner),
        };
    }
}

/// One step in building a record's tree.
#[derive(Clone, Debug)]
enum Edit {
    Move(&'static str),
    Mark(Mark),
    Comment(String),
    BeginVariation,
    EndVariation,
}

impl Edit {
    fn apply(self, record: &mut Record) {
        match self {
            Edit::Move(text) => record.push_move(text.parse().unwrap()).unwrap(),
            Edit::Mark(mark) => record.push_mark(mark).unwrap(),
            Edit::Comment(text) => record.push_comment(&text).unwrap(),
            Edit::BeginVariation => record.begin_variation().unwrap(),
            // There may be no variation to end.
            Edit::EndVariation => drop(record.end_variation()),
        }
    }
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let moves = vec!["32-28", "a1:c3:e5", "14~9-13"];
    let marks = vec![
        Mark::from_signs("!").unwrap(),
        Mark::from_signs("(?!)").unwrap(),
        Mark::numbered(7),
    ];
    prop_oneof![
        2 => select(moves).prop_map(Edit::Move),
        1 => select(marks).prop_map(Edit::Mark),
        1 => awkward_text().prop_map(Edit::Comment),
        1 => Just(Edit::BeginVariation),
        1 => Just(Edit::EndVariation),
    ]
}

/// Text for a tag or a comment, made of all that means something to a reader.
fn awkward_text() -> impl Strategy<Value = String> {
    let parts = [
        "\"",
        "\\",
        "{",
        "}",
        "[",
        "]",
        "\n",
        "\r",
        "\t",
        "\0",
        " ",
        "&#125;",
        "&#",
        "%",
        "*",
        "é",
        "\u{feff}",
        "\u{1b}",
        "[Event \"x\"]",
        "1. 32-28",
        "[%unknown]",
        "[%unread ",
        "(",
        ")",
    ];
    vec(select(parts.to_vec()), 0..10).prop_map(|parts| parts.concat())
}

/// Words of PDN, whole and broken, in any order.
fn jumbled_pdn() -> impl Strategy<Value = String> {
    let moves = [
        "32-28", "19-23", "28x19", "19x10", "c3-d4", "11-15", "3228", "1-300", "cd4", "f6-e5",
        "d:f6", "Nf3", "32-28*", "19-23;", "32-28,",
    ];
    let numbers_and_results = ["1.", "2.", "7...", "*", "1-0", "4-6", "0:1", "..."];
    let annotations = ["(", ")", "{", "}", "{x}", "!", "$1", "%", "(?!)", "()"];
    let fragments = ["-", "x", "word", "0:05", "\n\n", "\n", "[", "\""];
    let tags_and_set_ups = [
        "[Event \"a\"]",
        "[Result \"4-6\"]",
        "[GameType \"21\"]",
        "[FEN \"W:W33:B1\"]",
        "[FEN \"?:W33:B1\"]",
        "/FEN \"B::\"/",
        "[Round 3]",
        "[Город \"x\"]",
        "[Variant \"Frysk!\"]",
        "[Termination \"on time\"]",
    ];
    let words = [
        &moves[..],
        &numbers_and_results,
        &annotations,
        &fragments,
        &tags_and_set_ups,
    ]
    .concat();
    vec(select(words), 0..14).prop_map(|words| words.join(" "))
}

/// Whether the input is only text, with no game to convert.
fn has_no_game(text: &str) -> bool {
    entries(text)
        .iter()
        .flat_map(|entry| entry.faults())
        .any(|fault| fault.kind() == FaultKind::NoGame)
}

/// The seed is fixed, so that every run tries the same cases.
fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn games_of_every_kind_round_trip(
        rules in select(all_rules()),
        seed: u64,
        skipped in select(vec![0, 0, 7, 30]),
        plies in 0..200u32,
        ending in select(Ending::ALL.to_vec()),
    ) {
        let mut game = random_game(rules, seed, skipped, plies);
        ending.apply(&mut game);
        let text = written(&Record::from_game(&game));

        let read = entries(&text);
        prop_assert_eq!(read.len(), 1, "{}", text);
        prop_assert_eq!(read[0].game(), Ok(&game), "{}", text);
        prop_assert_eq!(read[0].faults(), [], "{}", text);
        prop_assert_eq!(convert(&text), text);
    }

    #[test]
    fn trees_of_any_text_round_trip(tag in awkward_text(), edits in vec(any_edit(), 0..25)) {
        let mut record = Record::new();
        record.set_tag("Event", &tag).unwrap();
        for edit in edits {
            edit.apply(&mut record);
        }
        while record.end_variation().is_ok() {}
        let text = written(&record);
        prop_assert!(!text.contains(['\x1b', '\r', '\0']));

        let read: Vec<_> = Reader::new(text.as_bytes()).map(Result::unwrap).collect();
        prop_assert_eq!(read[0].faults(), [], "{}", text);
        prop_assert_eq!(read, [record], "{}", text);
    }

    #[test]
    fn converting_anything_twice_changes_nothing(text in jumbled_pdn()) {
        prop_assume!(!has_no_game(&text));
        let once = convert(&text);
        prop_assert_eq!(convert(&once), once, "{}", text);
    }

    #[test]
    fn converting_anything_obeys_the_grammar_and_makes_no_game_legal(text in jumbled_pdn()) {
        prop_assume!(!has_no_game(&text));
        let converted = convert(&text);
        prop_assert_eq!(grammar::first_violation(&converted), None, "{}", text);
        let after = entries(&converted);
        let before = entries(&text);
        prop_assert_eq!(after.len(), before.len(), "{}", text);
        for (before, after) in before.iter().zip(&after) {
            if before.game().is_err_and(|fault| fault.kind() == FaultKind::IllegalMove) {
                prop_assert!(after.game().is_err(), "{}", text);
            }
        }
    }
}

#[test]
fn what_fuzzing_found_converts_once_for_all() {
    for text in [
        "[GameType \"25\"] 5. (15-19) *",
        "1. (1-300) *",
        "e1-d2 * 11-15 23-19 * 9-13 *",
        "32-28 ( - ) *",
        "32-28 1 - 0 19-23",
        "32-28 0100 19-23",
        "[GameType \"20\"] 32-28 19-23 28-19 19x10",
        "[GameType \"23\"] [FEN \"B:WKf6:BKc3\"] f6-g5",
        "32-28 0:051 19-23",
        "32-28 /\u{1b}[2J:/ *",
    ] {
        let once = convert(text);
        assert_eq!(convert(&once), once, "{text}");
        assert!(!once.contains('\u{1b}'), "{text}");
    }
}

#[test]
fn classic_can_be_exported_with_the_colours_swapped() {
    let mut record = Record::from_game(&random_game(Rules::CLASSIC, 1, 7, 30));
    record.set_tag("White", "red").unwrap();
    let english = first_entry(written(&record.classic_as_english().unwrap()));

    assert_eq!(english.rules(), Rules::ENGLISH);
    assert_eq!(english.game().unwrap().history().len(), 23);
    let moves = english.record().main_line().moves();
    assert!(moves.eq(record.main_line().moves()));
    assert_eq!(english.record().tag("Black"), Some("red"));
    assert_eq!(english.record().classic_as_english(), None);
}

/// The games of `games.pdn`, and after them the first one's record with awkward text in it.
fn golden_games() -> (Vec<Game>, Record) {
    let mut games: Vec<_> = all_rules()
        .into_iter()
        .map(|rules| random_game(rules, 1, 40, 52))
        .collect();
    Ending::AgreeDraw.apply(&mut games[0]);
    Ending::Resign(Color::White).apply(&mut games[1]);
    let mut annotated = Record::from_game(&games[0]);
    annotated.set_tag("Event", "\"a\" \\ b\n").unwrap();
    annotated.push_comment("{a} &#125;\n[Event \"x\"]").unwrap();
    (games, annotated)
}

/// No later version may change a golden file, or read it differently. This one is from version 0.1.
#[test]
fn the_first_saved_games_open_as_they_were() {
    let (games, annotated) = golden_games();
    let mut read = entries(include_str!("../golden/games.pdn"));
    let last = read.pop().unwrap();
    assert_eq!(last.record().tag("Event"), annotated.tag("Event"));
    let element = |(_, element)| element;
    let elements = last.record().main_line().map(element);
    assert!(elements.eq(annotated.main_line().map(element)));
    assert_eq!(read.len(), games.len());
    for (entry, game) in read.iter().zip(&games) {
        assert_eq!(entry.game(), Ok(game));
        assert_eq!(entry.faults(), []);
    }
}

#[test]
fn saved_games_never_change() {
    let (mut games, annotated) = golden_games();
    for ending in Ending::ALL {
        let mut game = random_game(Rules::ENGLISH, 1, 0, 4);
        ending.apply(&mut game);
        games.push(game);
    }
    let mut text = String::new();
    for game in &games {
        text += &written(&Record::from_game(game));
    }
    text += &written(&annotated);

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden/endings.pdn");
    if matches!(fs::exists(&path), Ok(false)) && env::var_os("WRITE_NEW_GOLDEN").is_some() {
        fs::write(&path, &text).unwrap();
    }
    let golden = fs::read_to_string(&path).unwrap();
    assert_eq!(text, golden);

    let mut read = entries(&golden);
    assert_eq!(read.pop().unwrap().record(), &annotated);
    assert_eq!(read.len(), games.len());
    for (entry, game) in read.iter().zip(&games) {
        assert_eq!(entry.game(), Ok(game));
    }
}

//! What is written reads back the same.

use checkers_core::{Color, Game, Position, Rules, perft::Playouts};
use checkers_pdn::{FaultKind, Mark, Reader, Record, Writer};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

use crate::{convert, entries};

fn written(record: &Record) -> String {
    let mut writer = Writer::new(Vec::new());
    writer.write(record).unwrap();
    String::from_utf8(writer.into_inner()).unwrap()
}

fn all_rules() -> Vec<Rules> {
    let house = [
        "international-10x8",
        "english,kings=flying,first=white,corner=top-right",
        "russian,notation=numeric,capture=huffing",
        "turkish,size=6x8,idle-moves=9",
    ];
    Rules::PRESETS[..20]
        .iter()
        .copied()
        .chain(house.map(|text| text.parse().unwrap()))
        .collect()
}

fn random_game(rules: Rules, seed: u64, skipped: usize, plies: u32) -> Game {
    let start = Position::new(rules);
    let moves = Playouts::new(seed).ply_limit(plies).moves(&start, 0);
    let (before, after) = moves.split_at(skipped.min(moves.len()));
    let mut game = Game::from_position(
        before
            .iter()
            .fold(start, |position, &mv| position.after_unchecked(mv)),
    );
    after.iter().for_each(|&mv| game.play_on(mv).unwrap());
    game
}

/// Text made of all that means something to a reader.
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
        "(",
        ")",
    ];
    vec(select(parts.to_vec()), 0..10).prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn games_of_every_kind_round_trip(rules in select(all_rules()), seed: u64, skipped in select(vec![0, 0, 7, 30]), plies in 0..200u32, ending in 0..5usize) {
        let mut game = random_game(rules, seed, skipped, plies);
        let endings = [Game::claim_draw, Game::agree_draw, |game: &mut Game| game.resign(Color::White), |game: &mut Game| game.resign(Color::Black)];
        let _ = endings.get(ending).map(|end| end(&mut game));
        let text = written(&Record::from_game(&game));
        let read = entries(&text);
        prop_assert_eq!((read.len(), read[0].game(), read[0].faults()), (1, Ok(&game), &[][..]), "{}", text);
        prop_assert_eq!(convert(&text), text);
    }

    #[test]
    fn trees_of_any_text_round_trip(tag in awkward_text(), steps in vec((0..6, awkward_text()), 0..25)) {
        let mut record = Record::new();
        record.set_tag("Event", &tag).unwrap();
        for (kind, text) in steps {
            let _ = match kind {
                0 => record.push_comment(&text),
                1 => record.begin_variation(),
                2 => record.end_variation(),
                3 => record.push_mark(Mark::from_signs(["!", "(?!)"][text.len() % 2]).filter(|_| text.len() < 9).unwrap_or(Mark::numbered(7))),
                _ => record.push_move(["32-28", "a1:c3:e5", "14~9-13"][text.len() % 3].parse().unwrap()),
            };
        }
        while record.end_variation().is_ok() {}
        let text = written(&record);
        let read: Vec<_> = Reader::new(text.as_bytes()).map(Result::unwrap).collect();
        prop_assert!(!text.contains(['\x1b', '\r', '\0']) && read[0].faults().is_empty());
        prop_assert_eq!(read, [record], "{}", text);
    }

    #[test]
    fn converting_anything_twice_changes_nothing(words in vec(select(vec![
        "32-28", "19-23", "28x19", "19x10", "c3-d4", "11-15", "1.", "2.", "7...", "(", ")", "{", "}", "{x}", "!", "$1", "*", "1-0", "4-6", "-", "x", "\n",
        "[Event \"a\"]", "[Result \"4-6\"]", "[GameType \"21\"]", "[FEN \"W:W33:B1\"]", "[FEN \"?:W33:B1\"]", "/FEN \"B::\"/", "[", "\"", "%", "3228", "1-300",
    ]), 0..14)) {
        let text = words.join(" ");
        prop_assume!(!entries(&text).iter().flat_map(|entry| entry.faults()).any(|fault| fault.kind() == FaultKind::NoGame));
        let once = convert(&text);
        prop_assert_eq!(convert(&once), once, "{}", text);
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
        "32-28 /\u{1b}[2J:/ *",
    ] {
        let once = convert(text);
        assert!(convert(&once) == once && !once.contains('\u{1b}'), "{text}");
    }
}

#[test]
fn classic_can_be_exported_with_the_colours_swapped() {
    let mut record = Record::from_game(&random_game(Rules::CLASSIC, 1, 7, 30));
    record.set_tag("White", "red").unwrap();
    let english = &entries(written(&record.classic_as_english().unwrap()))[0];
    assert_eq!(
        (english.rules(), english.game().unwrap().history().len()),
        (Rules::ENGLISH, 23)
    );
    assert!(
        english
            .record()
            .main_line()
            .moves()
            .eq(record.main_line().moves())
            && english.record().tag("Black") == Some("red")
    );
    assert_eq!(english.record().classic_as_english(), None);
}

/// The file is one that no later version may change.
#[test]
fn saved_games_never_change() {
    let mut games: Vec<_> = all_rules()
        .into_iter()
        .map(|rules| random_game(rules, 1, 40, 52))
        .collect();
    let _ = (games[0].agree_draw(), games[1].resign(Color::White));
    let mut annotated = Record::from_game(&games[0]);
    annotated.set_tag("Event", "\"a\" \\ b\n").unwrap();
    annotated.push_comment("{a} &#125;\n[Event \"x\"]").unwrap();
    let text: String = games
        .iter()
        .map(Record::from_game)
        .chain([annotated.clone()])
        .map(|record| written(&record))
        .collect();

    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden/games.pdn");
    if std::fs::exists(path).is_ok_and(|exists| !exists)
        && std::env::var_os("WRITE_NEW_GOLDEN").is_some()
    {
        std::fs::write(path, &text).unwrap();
    }
    let golden = std::fs::read_to_string(path).unwrap();
    assert_eq!(text, golden);
    assert!(
        entries(&golden)
            .iter()
            .zip(&games)
            .all(|(entry, game)| entry.game() == Ok(game))
    );
    assert_eq!(entries(&golden).last().unwrap().record(), &annotated);
}

//! Searching, counting and comparing the games of a collection.

use checkers_core::Color;
use checkers_pdn::{DuplicateFinder, Filter, GameResult, Record, Statistics, Target};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{convert, entries, first_entry};

const MOVES: &str = "1. 32-28 19-23 2. 28x19 14x23";
const PLAYERS: &str = r#"[White "Ann"] [Black "Bo"]"#;

fn international(tags: &str, moves: &str) -> String {
    format!("[GameType \"20\"] {tags} {moves} *\n\n")
}

fn finds_player(text: &str, name: &str) -> bool {
    let mut record = Record::new();
    record.set_tag("Black", name).unwrap();
    Filter::new().player(text).matches(&record)
}

#[test]
fn a_player_is_found_without_regard_to_case_accents_or_word_order() {
    for (typed, written) in [
        ("TINS", "MF Tinsley"),
        ("novakova", "Nováková"),
        ("nováková", "Nova\u{301}kova\u{301}"),
        ("lukasz sorensen", "Łukasz  Sørensen"),
        ("GROSS", "Groß"),
        ("isik", "IŞIK"),
        ("ilhan isik", "İlhan Işık"),
        ("nguyen duc", "Nguyễn Đức"),
        ("КОРОЛЕВ", "Королёв"),
        ("ΝΙΚΟΣ", "Νίκος"),
        ("n'diaye", "N’Diaye"),
        ("ton sijbrands", "Sĳbrands,\u{a0}Ton"),
    ] {
        assert!(finds_player(typed, written), "{typed} in {written}");
        assert!(finds_player(written, written), "{written}");
    }
}

#[test]
fn other_players_are_not_found() {
    for (typed, written) in [
        ("Anderson, A.", "Anderson, B."),
        ("ton wiersma", "Sijbrands, Ton"),
        ("?", "Ann"),
        ("มานี", "มานู"),
    ] {
        assert!(!finds_player(typed, written), "{typed} in {written}");
    }
}

#[test]
fn every_condition_of_a_filter_must_hold() {
    let entry = first_entry(international(
        &format!("{PLAYERS} [Event \"Léman Open\"]"),
        MOVES,
    ));
    let passes = |filter: Filter| filter.matches(entry.record());
    let both = || Filter::new().player("bo").player("ann");
    assert!(passes(both().tag("event", "leman")));
    assert!(!passes(both().tag("Site", "")));
    assert!(!passes(both().player("leman")));
    assert!(!passes(Filter::new().player("ann bo")));
}

#[test]
fn players_are_known_by_the_tags_of_sites_and_of_italian_archives() {
    for (tags, white, black) in [
        (r#"[GameType "20"] [P1 "Ann"] [P2 "Bo"]"#, "Ann", "Bo"),
        (r#"[GameType "21"] [P1 "Ann"] [P2 "Bo"]"#, "Bo", "Ann"),
        (r#"[White "?"] [Bianco "Ann"] [Nero " Bo"]"#, "Ann", "Bo"),
    ] {
        let entry = first_entry(format!("{tags} *"));
        assert_eq!(entry.player(Color::White), Some(white));
        assert_eq!(entry.player(Color::Black), Some(black));
        assert!(Filter::new().player("bo").matches(entry.record()));
    }
}

fn reaches(fen: Option<&str>, moves: &str, game: &str) -> bool {
    let mut target = Target::new(fen, moves).unwrap();
    let is_reached = target.is_reached_in(&first_entry(game));
    target.verify().unwrap();
    is_reached
}

#[test]
fn a_position_is_found_by_any_order_of_moves() {
    let game = international("", "1. 31-27 20-25 2. 33-28 (2. 34-30) 17-21");
    assert!(reaches(None, "33-28 20-25 31-27", &game));
    assert!(reaches(None, "1. 33-28 17-21! 2. 31-27 20-25", &game));
    assert!(reaches(Some("B:W27,32-50:B1-20"), "20-25", &game));
    assert!(!reaches(Some("W:W27,32-50:B1-20"), "", &game));
    assert!(!reaches(Some("B:WK27,32-50:B1-20"), "", &game));
    assert!(!reaches(None, "31-27 20-25 34-30", &game));
}

#[test]
fn a_frisian_position_is_found_however_often_its_kings_have_moved() {
    let game = r#"[GameType "40"] [FEN "W:WK46,50:B1"] 1. 46-41 1-6 *"#;
    assert!(reaches(Some("W:WK41,50:B6"), "", game));
}

#[test]
fn the_legal_part_of_a_broken_game_is_searched() {
    let game = international("", "1. 32-28 19-23 2. 31-27");
    assert!(first_entry(&game).game().is_err());
    assert!(reaches(None, "32-28 19-23", &game));
}

#[test]
fn a_target_is_refused_only_if_it_fits_the_rules_of_no_game() {
    let mut target = Target::new(None, "11-15").unwrap();
    assert!(!target.is_reached_in(&first_entry(international("", MOVES))));
    let error = target.verify().unwrap_err().to_string();
    assert!(error.starts_with("ply 1 of the moves, in international: "));

    assert!(target.is_reached_in(&first_entry("[GameType \"21\"] 11-15 *")));
    assert_eq!(target.verify(), Ok(()));
}

#[test]
fn moves_that_are_not_one_line_of_play_are_refused() {
    for moves in [
        "hello",
        "32-28 oops 19-23",
        "32-28 19_23",
        "1. 32-28 * 1. 31-27",
    ] {
        assert!(Target::new(None, moves).is_err(), "{moves}");
    }
}

/// Each move with its games, first wins, draws and second wins.
fn table(fen: Option<&str>, moves: &str, games: &str) -> Vec<String> {
    let mut statistics = Statistics::new(Target::new(fen, moves).unwrap());
    for entry in entries(games) {
        statistics.add(&entry);
    }
    let mut rows = Vec::new();
    for next in statistics.next_moves() {
        let results = [
            GameResult::FirstWins,
            GameResult::Draw,
            GameResult::SecondWins,
        ];
        let results = results.map(|result| next.games_with(result));
        rows.push(format!("{} {} {results:?}", next.text(), next.games()));
    }
    rows
}

#[test]
fn statistics_count_transpositions_and_any_spelling_of_a_move() {
    let games = "1. 31-27 20-25 2. 33-28 17-21 2-0
                 1. 33-28 20-25 2. 31-27 17 - 21 1-1
                 1. 33-28 20-25 2. 31-27 17-21 1/2-1/2
                 1. 33-28 20-25 2. 31-27 17-21 *
                 1. 33-28 20-25 2. 31-27 14-20 0-2
                 1. 33-28 20-25 2. 31-27 2-0
                 1. 33-28 18-23 2. 31-27 17-21 2-0";
    assert_eq!(
        table(None, "31-27 20-25 33-28", games),
        ["17-21 4 [1, 2, 0]", "14-20 1 [0, 0, 1]"]
    );
}

#[test]
fn a_game_that_returns_to_the_position_counts_once() {
    let fen = "W:WK47:BK1";
    let tags = format!("[FEN \"{fen}\"]");
    let game = international(&tags, "1. 47-42 1-6 2. 42-47 6-1 3. 47-41");
    assert_eq!(table(Some(fen), "", &game), ["47-42 1 [0, 0, 0]"]);
}

#[test]
fn a_game_without_a_result_counts_as_the_board_ended_it() {
    let fen = "B:W28:B23";
    let game = international(&format!("[FEN \"{fen}\"]"), "1... 23x32");
    assert_eq!(table(Some(fen), "", &game), ["23x32 1 [0, 0, 1]"]);
}

fn finder_of(games: &str) -> DuplicateFinder {
    let mut finder = DuplicateFinder::new();
    for entry in entries(games) {
        finder.add(&entry);
    }
    finder
}

/// The index of each dropped game, with that of the copy which is kept.
fn dropped(games: &[String]) -> Vec<(usize, usize)> {
    let text = games.concat();
    assert_eq!(entries(&text).len(), games.len());
    let duplicates = finder_of(&text).finish().into_iter();
    duplicates
        .map(|duplicate| (duplicate.index(), duplicate.kept_index()))
        .collect()
}

fn are_copies(first_tags: &str, second_tags: &str) -> bool {
    let games = [first_tags, second_tags].map(|tags| international(tags, MOVES));
    !dropped(&games).is_empty()
}

#[test]
fn the_fullest_copy_is_kept_and_the_first_of_equals() {
    let plain = international(PLAYERS, MOVES);
    let respelt = international(PLAYERS, "32-28 19-23 28:19 14:23");
    let with_site = international(&format!("{PLAYERS} [Site \"Brno\"]"), MOVES);
    let with_blanks = international(&format!("{PLAYERS} [Site \"?\"] [Event \"\"]"), MOVES);
    let annotated = international(PLAYERS, "1. 32-28! {centre} 19-23 2. 28x19 14x23");
    assert_eq!(dropped(&[plain.clone(), respelt]), [(1, 0)]);
    assert_eq!(dropped(&[with_blanks, with_site.clone()]), [(0, 1)]);
    assert_eq!(dropped(&[plain, annotated, with_site]), [(0, 1), (2, 1)]);
}

#[test]
fn games_whose_players_or_dates_differ_are_never_copies() {
    for (first, second) in [
        (PLAYERS, r#"[White "Bo"] [Black "Ann"]"#),
        (PLAYERS, r#"[White "Ann"] [Black "Bob"]"#),
        (PLAYERS, r#"[White "An"] [Black "nBo"]"#),
        (PLAYERS, r#"[White "Ann"]"#),
        (r#"[P1 "Ann"] [P2 "Bo"]"#, r#"[P1 "Ann"] [P2 "Cy"]"#),
        (r#"[Weiss "Ann"]"#, r#"[Weiss "Bo"]"#),
        (r#"[White "a_b"]"#, r#"[White "a-b"]"#),
        (r#"[Date "2024.01.02"]"#, r#"[Date "2024.02.01"]"#),
        (r#"[Date "2024.1.11"]"#, r#"[Date "2024.11.1"]"#),
        (r#"[Date "2024.05.??"]"#, r#"[Date "2024.??.05"]"#),
        (r#"[Date "2024.01.02"]"#, r#"[Date "?"]"#),
        (r#"[UTCDate "2024.01.02"]"#, r#"[UTCDate "2024.01.03"]"#),
    ] {
        assert!(!are_copies(first, second), "{first} and {second}");
    }
}

#[test]
fn players_and_dates_may_be_spelt_differently() {
    for (first, second) in [
        (r#"[White "José  Pérez"]"#, r#"[White "JOSE PEREZ "]"#),
        (r#"[Date "2024.01.02"]"#, r#"[Date "2024-1-2"]"#),
        (r#"[Date "2024.??.??"]"#, r#"[Date "2024"]"#),
        (r#"[White "?"] [Date "????.??.??"]"#, ""),
    ] {
        assert!(are_copies(first, second), "{first} and {second}");
    }
}

#[test]
fn a_detail_may_be_left_out_but_not_contradicted() {
    for (first, second) in [
        (r#"[Round "1"]"#, r#"[Round "3"]"#),
        (r#"[UTCTime "10:00:00"]"#, r#"[UTCTime "10:05:00"]"#),
        (r#"[Result "2-0"]"#, r#"[Result "1-1"]"#),
        (r#"[Event "Game 1"]"#, r#"[Event "Game 3"]"#),
    ] {
        let games = [first, second, "", first].map(|tags| international(tags, MOVES));
        assert_eq!(dropped(&games), [(3, 0)], "{first}");
        assert!(are_copies(first, ""), "{first}");
    }
    assert!(are_copies(r#"[Result "2-0"]"#, r#"[Result "1-0"]"#));
}

#[test]
fn the_event_may_have_two_names_if_the_players_and_the_day_are_known() {
    let tags = |date, event| format!("{PLAYERS} [Date \"{date}\"] [Event \"{event}\"]");
    let are_copies_on = |date| are_copies(&tags(date, "WCh"), &tags(date, "World title"));
    assert!(are_copies_on("2024.01.02"));
    assert!(!are_copies_on("2024.01.??"));
}

#[test]
fn games_that_differ_in_rules_start_or_any_written_move_are_not_copies() {
    let games = [
        international("", "1. 32-28"),
        "[GameType \"40\"] 1. 32-28 *\n".into(),
        international("[FEN \"W:W32:B1\"]", "1. 32-28"),
        international("", "1. 32-28 19-23"),
        // These two differ only in their illegal moves.
        international("", "1. 32-28 19-23 2. 31-27"),
        international("", "1. 32-28 19-23 2. 31-26"),
        // These two differ only before their set-ups.
        international("", "1. 31-27 /FEN \"W:W32:B1\"/ 32-28"),
        international("", "1. 31-26 /FEN \"W:W32:B1\"/ 32-28"),
        international("", "{Chapter 1}"),
        international("", "{Chapter 2}"),
    ];
    assert_eq!(dropped(&games), []);
    let twice = [games.clone(), games].concat();
    assert_eq!(dropped(&twice).len(), twice.len() / 2);
}

#[test]
fn a_converted_game_is_a_copy_of_its_original() {
    let original = "[White \"Ann\"] 1. cd4 ba5 2. dc5 d:b4 1-0\n\n";
    assert!(first_entry(original).game().is_ok());
    assert_eq!(dropped(&[original.into(), convert(original)]), [(0, 1)]);
}

#[test]
fn a_duplicate_says_whether_it_has_other_notes() {
    let games = ["{a long note}", "{short}", "{a long note}", ""]
        .map(|note| international(PLAYERS, &format!("{MOVES} {note}")));
    let duplicates = finder_of(&games.concat()).finish();
    let flags: Vec<_> = duplicates.iter().map(|it| it.has_other_notes()).collect();
    assert_eq!(flags, [true, false, false]);
}

const VARIED_TAGS: [&str; 4] = ["White", "Date", "Round", "Event"];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_copy_contradicts_the_kept_game_and_a_second_run_drops_nothing(
        values in prop::collection::vec([0..2_usize, 0..2, 0..3, 0..3], 0..24),
    ) {
        let mut games = Vec::new();
        for game in &values {
            let mut tags = String::new();
            for (name, &value) in VARIED_TAGS.iter().zip(game) {
                tags += &format!("[{name} \"{}\"] ", ["?", "1", "2"][value]);
            }
            games.push(international(&tags, "1. 32-28"));
        }
        let duplicates = dropped(&games);
        for &(index, kept) in duplicates.iter().rev() {
            prop_assert!(duplicates.iter().all(|&(other, _)| other != kept));
            prop_assert_eq!(&values[index][..2], &values[kept][..2]);
            for (&ours, &theirs) in values[index].iter().zip(&values[kept]) {
                prop_assert!(ours == theirs || ours == 0 || theirs == 0);
            }
            games.remove(index);
        }
        prop_assert_eq!(dropped(&games), []);
    }
}

//! Names, GameTypes, the text form and the builder.

use checkers_core::{Grid, Position, Rules, RulesErrorKind as Kind};
use test_kit::{
    checkers::{compose, for_all_rules, property},
    property::assert_ran,
};

use crate::helpers::{position, routes};

#[test]
fn names_and_game_types_are_read_in_any_case() {
    let names: Vec<_> = Rules::PRESETS.iter().map(Rules::to_string).collect();
    let expected = "classic classic-free classic-italian english international italian pool \
        spanish russian brazilian canadian portuguese czech turkish thai frisian spantsiretti \
        antidraughts breakthrough frysk";
    assert_eq!(names.join(" "), expected);
    for (text, rules) in [
        ("American", Rules::ENGLISH),
        (" POLISH ", Rules::INTERNATIONAL),
        ("Russian draughts", Rules::RUSSIAN),
        ("classic_free", Rules::CLASSIC_FREE),
        ("Frysk!", Rules::FRYSK),
        ("97", Rules::FRYSK),
        ("21,w,8,8,n1,0", Rules::CLASSIC),
    ] {
        assert_eq!(text.parse(), Ok(rules), "{text}");
    }
    let narrow: Rules = "international-10x8".parse().unwrap();
    assert_eq!("20,W,10,8,N2,0".parse(), Ok(narrow));
    assert_eq!(
        "23,W,8,8,A1,1".parse::<Rules>().unwrap().grid(),
        Grid::DiagonalMirrored
    );
}

#[test]
fn game_types_are_those_of_the_standard() {
    for (rules, long) in [
        (Rules::INTERNATIONAL, "20,W,10,10,N2,0"),
        (Rules::ENGLISH, "21,B,8,8,N1,0"),
        (Rules::ITALIAN, "22,W,8,8,N2,1"),
        (Rules::POOL, "23,B,8,8,N1,0"),
        (Rules::SPANISH, "24,W,8,8,N1,1"),
        (Rules::RUSSIAN, "25,W,8,8,A0,0"),
        (Rules::BRAZILIAN, "26,W,8,8,A0,0"),
        (Rules::CANADIAN, "27,W,12,12,N2,0"),
        (Rules::PORTUGUESE, "28,W,8,8,N1,1"),
        (Rules::CZECH, "29,W,8,8,A0,0"),
        (Rules::TURKISH, "30,W,8,8,A0,0"),
        (Rules::THAI, "31,B,8,8,N2,0"),
        (Rules::FRISIAN, "40,W,10,10,N2,0"),
        (Rules::SPANTSIRETTI, "41,W,10,8,A0,0"),
    ] {
        let short = &long[..2];
        assert_eq!(format!("{:#}", rules.game_type()), long);
        assert_eq!(rules.game_type().to_string(), short);
        assert_eq!(long.parse(), Ok(rules));
        assert_eq!(short.parse(), Ok(rules));
    }
    assert_eq!(Rules::CLASSIC.game_type().to_string(), "21,W,8,8,N1,0");
}

#[test]
fn rules_round_trip_through_both_text_forms() {
    for_all_rules(30, |rules, _| {
        assert_eq!(rules.to_string().parse(), Ok(rules));
        assert_eq!(format!("{rules:#}").to_uppercase().parse(), Ok(rules));
        assert_eq!(rules.builder().build(), Ok(rules));
        for square in rules.squares() {
            let name = rules.square_name(square).unwrap();
            assert_eq!(rules.locate(name), Some(square));
        }
    });
}

#[test]
fn what_cannot_be_played_is_refused_with_its_reason() {
    for (text, kind) in [
        ("chess", Kind::UnknownName),
        ("", Kind::UnknownName),
        ("0", Kind::BadGameType),
        ("2=0", Kind::BadGameType),
        ("20,W,10", Kind::BadGameType),
        ("20,X,10,10,N2", Kind::BadGameType),
        ("20,W,10,10,N4", Kind::BadGameType),
        ("20,W,10,10,N2,2", Kind::BadGameType),
        ("english,kings=far", Kind::BadSetting),
        ("english,colour=red", Kind::BadSetting),
        ("english,kings=short,kings=flying", Kind::BadSetting),
        ("english,size=9x8", Kind::BoardSize),
        ("english,size=8x14", Kind::BoardSize),
        ("english,size=2x8", Kind::BoardSize),
        ("english,size=255x255", Kind::BoardSize),
        ("turkish,size=10x8", Kind::BoardSize),
        ("turkish,size=8x10", Kind::BoardSize),
        ("frisian,size=12x10", Kind::BoardSize),
        ("frisian,size=10x12", Kind::BoardSize),
        ("english,start-ranks=4", Kind::StartRanks),
        ("english,start-ranks=0", Kind::StartRanks),
        (
            "english,start-ranks=255,empty-back-ranks=255",
            Kind::StartRanks,
        ),
        ("english,king-move-limit=0", Kind::OutOfRange),
        ("english,king-move-limit=10", Kind::OutOfRange),
        ("english,repetitions=1", Kind::OutOfRange),
        ("english,repetitions=10", Kind::OutOfRange),
        ("english,idle-moves=201", Kind::OutOfRange),
        ("italian,capture=huffing", Kind::Conflict),
        ("turkish,capture-lines=eight-ways", Kind::Conflict),
        ("russian,size=10x8", Kind::Conflict),
        (&"english,".repeat(200), Kind::TooLong),
    ] {
        let error = text.parse::<Rules>().expect_err(text);
        assert_eq!(error.kind(), kind, "{text}");
    }
    let at_the_limits = "english,king-move-limit=9,repetitions=9,idle-moves=200";
    assert!(at_the_limits.parse::<Rules>().is_ok());
}

#[test]
fn any_combination_that_builds_has_a_start_with_moves() {
    let mut built = 0;
    property(3000, |choices| {
        let mut builder = choices.of(Rules::PRESETS).builder();
        for _ in 0..6 {
            builder = compose::change_rule(choices, builder);
        }
        let Ok(rules) = builder.build() else {
            return;
        };
        let start = Position::new(rules);
        assert_eq!(Position::from_setup(rules, &start.to_setup()), Ok(start));
        assert!(start.count_moves() > 0, "{rules}");
        assert!(!start.can_capture(), "{rules}");
        built += 1;
    });
    assert_ran(built, 1000);
}

#[test]
fn the_summary_follows_the_rules() {
    let classic = Rules::CLASSIC.summary();
    assert!(classic.starts_with("The board is 8x8, and Red starts."));
    assert!(Rules::FRISIAN.summary().contains("at most 3 quiet moves"));
    assert!(!Rules::ENGLISH.summary().contains("quiet moves"));
    let pool = Rules::POOL.summary();
    assert!(pool.contains("after 13 moves each with three kings against one"));
}

#[test]
fn a_changed_rule_changes_its_sentence() {
    for (setting, words) in [
        ("goal=no-move", "by having no move left"),
        ("grid=orthogonal,start-ranks=2", "or sideways"),
        ("kings=flying", "at any distance"),
        ("men-capture=all-ways", "men jump backwards too"),
        ("men-take=men", "cannot capture a king"),
        ("capture=huffing", "may be huffed"),
        ("priority=most-pieces", "take the most pieces"),
        ("crowning=in-passing", "goes on as a king"),
        ("removal=at-once", "leave at once"),
        ("drawing=automatic", "It is a draw"),
        ("endings=russian", "long diagonal"),
    ] {
        let changed: Rules = format!("english,{setting}").parse().unwrap();
        assert!(!Rules::ENGLISH.summary().contains(words), "{setting}");
        assert!(changed.summary().contains(words), "{setting}");
    }
}

#[test]
fn a_board_without_a_long_diagonal_keeps_its_other_endings() {
    let rules: Rules = "international,size=10x8,start-ranks=3".parse().unwrap();
    assert!(rules.summary().contains("after 16 moves each"));
}

#[test]
fn text_may_be_as_long_as_its_limit() {
    let padded = format!("{:1$}", "pool", Rules::MAX_TEXT_LEN);
    assert_eq!(padded.parse(), Ok(Rules::POOL));
}

#[test]
fn in_the_leaflets_spanish_reading_a_player_must_jump_but_may_stop() {
    let moves = |rules| routes(&position(rules, "W:W1,9:B14,23"));
    assert_eq!(moves("classic,capture=first-jump"), ["9x18", "9x18x27"]);
    assert_eq!(moves("classic"), ["9x18x27"]);
    assert!(moves("classic-free").contains(&"9-13".into()));
    assert!("international,capture=first-jump".parse::<Rules>().is_err());
}

//! Names, GameTypes, the text form and the builder.

use checkers_core::{Grid, Position, Rules, RulesErrorKind as Kind};

use crate::{for_all_rules, property};

#[test]
fn names_and_game_types_are_read_in_any_case() {
    let names: Vec<_> = Rules::PRESETS.iter().map(Rules::to_string).collect();
    let expected = "classic classic-free classic-italian english international italian pool spanish russian brazilian canadian \
        portuguese czech turkish thai frisian spantsiretti antidraughts breakthrough frysk";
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
    assert_eq!(
        "20,W,10,8,N2,0".parse::<Rules>(),
        "international-10x8".parse()
    );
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
        assert_eq!(
            (
                format!("{:#}", rules.game_type()),
                rules.game_type().to_string()
            ),
            (long.into(), long[..2].into())
        );
        assert_eq!((long.parse(), long[..2].parse()), (Ok(rules), Ok(rules)));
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
            assert_eq!(
                rules.locate(rules.square_name(square).unwrap()),
                Some(square)
            );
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
        assert_eq!(
            text.parse::<Rules>().map_err(|error| error.kind()),
            Err(kind),
            "{text}"
        );
    }
    assert!(
        "english,king-move-limit=9,repetitions=9,idle-moves=200"
            .parse::<Rules>()
            .is_ok()
    );
}

#[test]
fn any_combination_that_builds_has_a_start_with_moves() {
    property(3000, |choices| {
        let preset = choices.of(Rules::PRESETS).builder();
        if let Ok(rules) = (0..6)
            .fold(preset, |builder, _| choices.change(builder))
            .build()
        {
            let start = Position::new(rules);
            assert_eq!(Position::from_setup(rules, &start.to_setup()), Ok(start));
            assert!(start.count_moves() > 0 && !start.can_capture(), "{rules}");
        }
    });
}

#[test]
fn the_summary_follows_the_rules() {
    assert!(
        Rules::CLASSIC
            .summary()
            .starts_with("The board is 8x8, and Red starts.")
    );
    assert!(
        Rules::FRISIAN.summary().contains("at most 3 quiet moves")
            && !Rules::ENGLISH.summary().contains("quiet moves")
    );
    assert!(
        Rules::POOL
            .summary()
            .contains("after 13 moves each with three kings against one")
    );
}

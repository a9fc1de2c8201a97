//! Hub's lines, positions and moves.

use checkers_core::{Game, Position, Rules, perft::Playouts};
use checkers_engine::protocol::{
    ProtocolErrorKind,
    hub::{Line, Notation, Numbering},
};

fn line(text: &str) -> Line {
    text.parse().unwrap()
}

fn first_moves(notation: &Notation) -> Vec<String> {
    let moves = Position::new(*notation.rules()).legal_moves();
    let texts = moves.iter().map(|&mv| notation.write_move(mv).unwrap());
    texts.collect()
}

#[test]
fn a_line_has_flags_values_and_quoted_values() {
    let read = line(" \tid fast name = Scan author=\"A = B\" empty=\"\" name=Last\r\n");
    assert_eq!(read.command(), "id");
    assert!(read.has("fast") && !read.has("slow"));
    assert_eq!(read.value("name"), Some("Last"));
    assert_eq!(read.value("author"), Some("A = B"));
    assert_eq!(read.value("empty"), Some(""));
    assert_eq!(read.value("slow"), None);
    assert_eq!(
        read.to_string(),
        "id fast name=Scan author=\"A = B\" empty=\"\" name=Last"
    );
}

#[test]
fn no_text_can_end_its_argument_or_its_line() {
    let written = Line::new("a b")
        .with("x=", "say \"hi\"\nquit")
        .with_flag("");
    assert_eq!(written.to_string(), "a_b x_=\"say 'hi' quit\" _");
    assert_eq!(line(&written.to_string()), written);
}

#[test]
fn a_malformed_line_says_where_and_names_its_command() {
    for (text, message) in [
        ("pos moves=\"32-28", "column 17: expected a closing quote"),
        ("pos pos=", "column 9: expected a value"),
        ("pos a=b=c", "column 8: expected a word"),
        ("pos \u{1b}[2J", "column 5: expected a word"),
    ] {
        let error = text.parse::<Line>().unwrap_err();
        assert_eq!(error.to_string(), message);
        assert_eq!(error.kind(), ProtocolErrorKind::Syntax);
        assert_eq!(error.command(), Some("pos"));
    }
}

#[test]
fn reading_goes_on_after_a_line_that_is_too_long_or_not_text() {
    let longest = format!("pos {}", "x".repeat(Line::MAX_LEN - 4));
    let mut bytes = format!("\n \r\n{longest}\n{longest}x quit\n").into_bytes();
    bytes.extend(b"id name=\xff\nping");
    let mut input = bytes.as_slice();

    assert_eq!(Line::read(&mut input).unwrap(), Some(line(&longest)));
    let too_long = Line::read(&mut input).unwrap_err();
    assert_eq!(too_long.kind(), ProtocolErrorKind::TooLong);
    assert_eq!(too_long.command(), Some("pos"));
    assert_eq!(Line::read(&mut input).unwrap_err().column(), Some(9));
    assert_eq!(Line::read(&mut input).unwrap(), Some(line("ping")));
    assert_eq!(Line::read(&mut input).unwrap(), None);
}

#[test]
fn every_game_that_hub_can_express_comes_back_the_same() {
    let house_rules = ["english,kings=flying,size=10x8".parse().unwrap()];
    let mut games = 0;
    for &rules in Rules::PRESETS.iter().chain(&house_rules) {
        let Ok(notation) = Notation::new(rules) else {
            continue;
        };
        let mut game = Game::new(rules);
        for mv in Playouts::new(1).ply_limit(200).moves(&game.start(), 0) {
            game.play_on(mv).unwrap();
        }
        for numbering in [Numbering::AsPosition, Numbering::Pydraughts06] {
            let writer = notation.clone().numbering(numbering);
            let reader = Notation::named(&writer.variant_name()).unwrap();
            let reader = reader.numbering(numbering);
            let sent = line(&writer.write_game(&game).unwrap().to_string());
            assert_eq!(reader.read_game(&sent).unwrap(), game, "{rules}");
        }
        games += 1;
    }
    assert_eq!(games, Rules::PRESETS.len());
}

#[test]
fn the_first_mover_is_always_white_and_at_the_bottom() {
    let start = line("pos pos=Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww moves=24-20");
    for (rules, first_move) in [(Rules::ENGLISH, "9-13"), (Rules::RUSSIAN, "g3-h4")] {
        let notation = Notation::new(rules).unwrap();
        let mut game = Game::new(rules);
        game.play(game.position().parse_move(first_move).unwrap())
            .unwrap();
        assert_eq!(notation.write_game(&game).unwrap(), start);
    }
}

#[test]
fn the_two_numberings_are_those_of_the_two_versions_of_pydraughts() {
    for (variant, as_position, in_pydraughts_06) in [
        ("russian", "21-17", "9-13"),
        ("brazilian", "21-17", "9-13"),
        ("english", "21-17", "12-16"),
        ("italian", "21-18", "21-18"),
        ("turkish", "41-33", "17-25"),
        ("normal", "31-26", "31-26"),
    ] {
        let notation = Notation::named(variant).unwrap();
        let moves = first_moves(&notation);
        let index = moves.iter().position(|text| text == as_position).unwrap();
        let renumbered = first_moves(&notation.numbering(Numbering::Pydraughts06));
        assert_eq!(renumbered[index], in_pydraughts_06, "{variant}");
    }
}

#[test]
fn a_capture_is_its_ends_and_its_pieces_in_any_order() {
    let notation = Notation::named("normal").unwrap();
    let position = Position::from_fen(Rules::INTERNATIONAL, "W:W28:B14,23").unwrap();
    let capture = position.parse_move("28x19x10").unwrap();
    assert_eq!(notation.write_move(capture).unwrap(), "28x10x14x23");
    for text in ["28x10x14x23", "28x10x23x14", "028x10x23x014"] {
        assert_eq!(notation.read_move(&position, text).unwrap(), capture);
    }
    let kind_of = |text| notation.read_move(&position, text).unwrap_err().kind();
    for text in ["28x19x10", "28x10x14", "28x10x14x23x23", "28-10"] {
        assert_eq!(kind_of(text), ProtocolErrorKind::IllegalMove, "{text}");
    }
    for text in [
        "", "28", "28x10", "28-22-17", "28-51", "0-1", "+28-22", "c3-d4",
    ] {
        assert_eq!(kind_of(text), ProtocolErrorKind::Syntax, "{text}");
    }
}

#[test]
fn a_bad_pos_line_says_what_is_wrong() {
    let notation = Notation::named("normal").unwrap();
    let error_of = |text: &str| notation.read_game(&line(text)).unwrap_err();
    assert_eq!(
        error_of("pos moves=\"32-28 32-28\"").to_string(),
        "ply 2: \"32-28\" is not a legal move"
    );
    assert_eq!(
        error_of("pos pos=We").to_string(),
        "a position of international has 51 letters, not 2"
    );
    let empty = "e".repeat(48);
    assert_eq!(
        error_of(&format!("pos pos=Wbé{empty}")).to_string(),
        "square 2 of the position is 'é', not e, w, W, b or B"
    );
    let uncrowned = error_of(&format!("pos pos=Wwb{empty}"));
    assert_eq!(uncrowned.kind(), ProtocolErrorKind::IllegalPosition);
}

#[test]
fn frisian_king_moves_are_counted_from_the_moves_and_never_dropped() {
    let notation = Notation::named("frisian").unwrap();
    let empty = "e".repeat(44);
    let moves = "46-41 1-6 41-46 6-11 46-41 11-16";
    let text = format!("pos pos=Wb{empty}Weeew moves=\"{moves}\"");
    let game = notation.read_game(&line(&text)).unwrap();
    assert!(notation.read_move(game.position(), "41-46").is_err());

    let without_history = Game::from_position(*game.position());
    let error = notation.write_game(&without_history).unwrap_err();
    assert_eq!(error.kind(), ProtocolErrorKind::Unsupported);
}

#[test]
fn rules_that_hub_cannot_express_are_refused_by_name() {
    for variant in ["killer", "classic-italian", "turkish,crowning=in-passing"] {
        let error = Notation::named(variant).unwrap_err();
        assert_eq!(error.kind(), ProtocolErrorKind::Unsupported);
        assert!(error.to_string().contains(variant), "{error}");
    }
}

#[test]
fn a_notation_refuses_other_rules_and_other_commands() {
    let notation = Notation::named("normal").unwrap();
    let frisian = Game::new(Rules::FRISIAN);
    let message = "this notation is for international, not frisian";
    let error = notation.read_move(frisian.position(), "32-28").unwrap_err();
    assert_eq!(error.to_string(), message);
    let error = notation.write_game(&frisian).unwrap_err();
    assert_eq!(error.to_string(), message);

    let error = notation.read_game(&Line::new("go")).unwrap_err();
    assert_eq!(error.kind(), ProtocolErrorKind::Syntax);
}

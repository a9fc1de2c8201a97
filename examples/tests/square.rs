//! The `square` program in plain lines.

use crate::{
    folder::Folder,
    pipes::{Run, assert_contains, run, run_in},
};

/// A saved match that every later version must open.
const GOLDEN_MATCH: &str = include_str!("golden/match.json");

/// The lines of a replay's report that follow the board.
fn summary(replay: &Run) -> Vec<&str> {
    let lines = replay.out.lines();
    lines
        .skip_while(|line| !line.starts_with("verdict"))
        .collect()
}

#[test]
fn replay_reports_a_won_round() {
    let won = run(
        "square replay --seats 3 'Sa1 Sa6 Sf1 Sb1 Sb6 Sf2 Sc1 Sc6 Sf3 Sd1'",
        "",
    );
    assert_eq!(won.status, 0);
    let expected = [
        "verdict: legal",
        "status: won",
        "winners: 0",
        "bank: 0",
        "purses: 510,495,495",
        "legal_moves: 0",
    ];
    assert_eq!(summary(&won), expected);
}

#[test]
fn replay_reports_the_state_before_an_illegal_word() {
    let refused = run("square replay --seats 4 --purses 5,10,15,20 'Sa1 ^B'", "");
    assert_eq!(refused.status, 1);
    let expected = [
        "verdict: illegal:2:big-too-early",
        "status: playing",
        "winners: -",
        "bank: 20",
        "purses: 0,5,10,15",
        "legal_moves: 35",
    ];
    assert_eq!(summary(&refused), expected);
}

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(run("square perft --seats 3 3", "").out, "42840\n");
}

#[test]
fn the_game_speaks_both_languages() {
    let input = "Sc3\nSd3\nSc4\nBd4\nSd4\nhelp\nrules\n";
    let english = run("square --players A,B,C", input);
    assert_contains(&english.out, "SQUARE! Red pays 50.");
    assert_contains(&english.err, "big-too-early");
    assert_eq!(english.last_line(), "purses: 445,495,495 bank: 65");

    let czech = run("square --players A,B,C --lang cs", input);
    assert_contains(&czech.out, "SQUARE! Červený platí 50.");
    assert_contains(&czech.out, "čtyři své figurky");
    assert_contains(&czech.err, "malými");
}

#[test]
fn control_characters_in_a_name_are_escaped() {
    let game = run("square --players \u{1b}[31mA,B,C", "Sc3\n");
    assert_contains(&game.out, "[31mA");
    assert!(!game.out.contains('\u{1b}'));
}

/// Lines for a person to type without looking at the board. Most of them are illegal moves.
fn blind_moves() -> Vec<String> {
    let mut lines = Vec::new();
    for step in 0..150 {
        let piece = ["S", "B", "a1-", "c2-"][step % 4];
        let file = ["a", "c", "e", "b", "d"][step % 5];
        let rank = 1 + step / 3 % 4;
        lines.push(format!("{piece}{file}{rank}\n"));
    }
    lines
}

/// The number of moves by the first player that the program accepted.
fn red_moves(game: &Run) -> usize {
    game.out
        .lines()
        .filter(|line| line.starts_with("Red: "))
        .count()
}

#[test]
fn a_loaded_match_goes_on_exactly_as_it_would_have() {
    let folder = Folder::new();
    let board = "5 . 10 .\r\n. 20 . 5\r\n10 . 50 .\r\n";
    folder.write("board.txt", board);
    let start = "square --players Ann,medium,easy,medium --board board.txt --rounds 30 --seed 5";
    let moves = blind_moves();
    let (early_moves, late_moves) = moves.split_at(9);

    let whole = run_in(
        &folder,
        &format!("{start} --save whole.json"),
        moves.concat(),
    );
    let early = run_in(
        &folder,
        &format!("{start} --save parts.json"),
        early_moves.concat(),
    );
    let late = run_in(
        &folder,
        "square --load parts.json --save parts.json",
        late_moves.concat(),
    );

    // The comparison means something only if moves were played both before and after loading.
    assert!(red_moves(&early) >= 2, "{}", early.out);
    assert!(red_moves(&late) >= 20, "{}", late.out);
    assert_contains(&whole.out, "Round 2/");
    assert_eq!(whole.last_line(), late.last_line());
    assert_eq!(folder.read("whole.json"), folder.read("parts.json"));
}

fn load(saved_match: &str) -> Run {
    let folder = Folder::new();
    folder.write("match.json", saved_match);
    run_in(&folder, "square --load match.json", "")
}

#[test]
fn a_match_saved_by_the_first_release_opens() {
    assert_eq!(
        load(GOLDEN_MATCH).last_line(),
        "purses: 505,440,490 bank: 65"
    );
}

#[test]
fn a_damaged_match_is_refused_with_the_reason() {
    let newer = GOLDEN_MATCH.replacen("\"version\": 1", "\"version\": 2", 1);
    let truncated = GOLDEN_MATCH[..GOLDEN_MATCH.len() / 2].to_owned();
    let illegal_move = GOLDEN_MATCH.replace("Sd4", "Bd4");
    let missing_player = GOLDEN_MATCH.replacen("\"A\",", "", 1);
    let oversized = GOLDEN_MATCH.to_owned() + &" ".repeat(5 << 20);
    for (text, reason) in [
        (newer, "format version 2"),
        (truncated, "EOF"),
        (illegal_move, "Bd4 is not legal"),
        (missing_player, "a player for each seat"),
        (oversized, "limit"),
    ] {
        let refused = load(&text);
        assert_eq!(refused.status, 1, "{refused:?}");
        assert_contains(&refused.err, reason);
    }
}

#[test]
fn a_match_saved_by_the_first_release_is_saved_again_unchanged() {
    let folder = Folder::new();
    folder.write("match.json", GOLDEN_MATCH);
    run_in(&folder, "square --load match.json --save copy.json", "");
    assert_eq!(folder.read("copy.json"), GOLDEN_MATCH);
}

#[test]
fn a_match_that_an_editor_saved_in_utf_16_keeps_its_original() {
    let folder = Folder::new();
    let text = format!("\u{feff}{GOLDEN_MATCH}");
    let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    folder.write("match.json", bytes);
    run_in(&folder, "square --load match.json --save match.json", "Sa1");
    assert_contains(&folder.read("match.json"), "Sa1");
    assert_eq!(folder.names(), ["match-1.json", "match.json"]);
}

#[test]
fn a_resignation_is_saved() {
    let folder = Folder::new();
    let resigned = run_in(&folder, "square --save match.json", "Sc3\nresign");
    let reloaded = run_in(&folder, "square --load match.json", "Sa1");
    assert_contains(&reloaded.out, "The match is over.");
    assert_eq!(reloaded.last_line(), resigned.last_line());
}

#[test]
fn loading_restores_the_players_and_the_language_unless_flags_name_others() {
    let folder = Folder::new();
    run_in(&folder, "square --players Ann,Bo,Cy --lang cs --save m", "");
    for (flags, input, status) in [
        ("--load m", "", "Na tahu je Červený (Ann)"),
        ("", "load m", "Na tahu je Červený (Ann)"),
        ("--load m", "new\nSc3", "Na tahu je Modrý (Bo)"),
        ("--lang en", "load m", "Red (Ann) to move"),
        (
            "--load m --save m --lang en --players X,Y,Z",
            "",
            "Red (X) to move",
        ),
        ("--load m", "", "Red (X) to move"),
    ] {
        let game = run_in(&folder, &format!("square {flags}"), input);
        assert_contains(&game.out, status);
    }
}

//! The programs' flags, output and exit statuses, through pipes.

use std::{fs, process::Stdio};

use checkers_core::Rules;

use crate::{program, run, run_in};

#[test]
fn perft_counts_and_divides() {
    for (flags, count) in [
        ("7", "179740"),
        ("--variant POLISH --threads 3 --hash 1 6", "167140"),
        ("--variant 20,W,10,8,N2,0 --plain 3", "658"),
        ("--variant classic-italian 6", "485125"),
        (
            "--variant english,kings=flying --instructions portable 0",
            "1",
        ),
    ] {
        assert_eq!(
            run(&format!("perft {flags}"), "").out,
            format!("{count}\n"),
            "{flags}"
        );
    }
    let circle = "perft --variant international --fen W:WK2:B7,8,17,18 --divide 1";
    assert_eq!(run(circle, "").out, "2x11x22x13x2 1\n1\n");
    assert_eq!(
        run(&format!("{circle} --routes kept"), "").out,
        "2x11x22x13x2 1\n2x13x22x11x2 1\n2\n"
    );
    let playouts = |flags: &str| run(&format!("perft --playouts 900 {flags}"), "").out;
    assert!(
        playouts("--seed 4").starts_with("games=900 plies=")
            && playouts("--seed 4") != playouts("--seed 5")
    );
    assert_eq!(
        playouts("--seed 4 --threads 1"),
        playouts("--seed 4 --threads 5")
    );
}

#[test]
fn exit_statuses_tell_a_broken_rule_from_a_wrong_call() {
    for (line, status) in [
        ("perft --fen W:W1:B2 1", 1),
        ("perft --variant chess 1", 2),
        ("perft --threads 0 1", 2),
        ("perft 999", 2),
        ("perft", 2),
        ("checkers --fen W:W99:B2", 1),
        ("checkers --first nobody", 2),
        ("checkers --load missing.pdn", 2),
        ("checkers --load Cargo.toml", 1),
        ("checkers --save missing/game.pdn", 2),
        ("checkers best --fen W:W:B20", 1),
        ("pdn check missing.pdn", 2),
        ("pdn check docs", 2),
        ("pdn svg - --game 1", 2),
        ("square --players a,b", 2),
        ("square --rounds 0", 2),
        ("square --board Cargo.toml", 1),
        ("square --load Cargo.toml", 1),
        ("square replay --seats 5 Sa1", 2),
        ("square replay --seats 3 --purses 7,5,5 Sa1", 2),
        ("square perft --seats 3 --moves Ba1 1", 1),
    ] {
        let run = run(line, "");
        assert!(
            run.status == status
                && ["", "games=0 legal=0\n"].contains(&&*run.out)
                && run.err.starts_with("error"),
            "{line}: {} {}",
            run.status,
            run.err
        );
    }
}

#[test]
fn a_closed_pipe_ends_a_program_quietly() {
    for line in [
        "perft --divide 3",
        "checkers --first random --second random",
        "square --players random,random,random",
        "pdn convert crates/checkers-pdn/tests/golden/games.pdn",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let (name, flags) = line.split_once(' ').unwrap();
        let output = std::process::Command::new(program(name))
            .args(flags.split(' '))
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{line}: {output:?}"
        );
    }
}

#[test]
fn computers_finish_every_preset_and_repeat_themselves() {
    for rules in Rules::PRESETS {
        let line = format!("checkers --variant {rules} --first easy --second random --seed 1");
        let game = run(&line, "");
        assert!(
            ["result: first", "result: second", "result: draw"].contains(&game.last_line()),
            "{rules}"
        );
        assert_eq!(game.out, run(&line, "").out);
    }
}

#[test]
fn a_person_gets_reasons_and_commands() {
    let game = run(
        "checkers --second human",
        b"11-15\n22-18\n9-13\n\xff\x1b[2J\nmoves\nhint\nhelp\nrules\n15\n22\nundo\nflip\ndraw\nresign\n",
    );
    assert!(
        game.err
            .starts_with("9-13 is not allowed: 15 must capture 18\n")
            && game.err.contains("no draw can be claimed")
    );
    assert!(
        [
            "\n15x22\n",
            "Hint: 15x22",
            "Red starts",
            "Red plays 15x22",
            "Taken back"
        ]
        .iter()
        .all(|words| game.out.contains(words)),
        "{}",
        game.out
    );
    assert!(
        game.status == 0
            && game.last_line() == "result: second"
            && !(game.out + &game.err).contains('\u{1b}')
    );

    assert_eq!(run("checkers", "").last_line(), "result: unfinished");
    assert_eq!(
        run("checkers --second human", "offer").last_line(),
        "result: draw"
    );
    let huffed = run(
        "checkers --variant classic-italian --second human --fen W:W9,14:B18,32",
        "9-13\nhuff 14\n18-15\nfen",
    );
    assert!(huffed.out.contains("W:W13:B15,32"), "{}", huffed.out);
    assert!(
        run(
            "checkers --variant classic-free --second human --fen W:W9:B14,23",
            "9\n18\nstop\nfen"
        )
        .out
        .contains("B:W18:B23")
    );
    assert_eq!(
        run(
            "checkers best --variant international --fen W:WK46:B37,19,9 --millis 20",
            ""
        )
        .last_line(),
        "46x32x14x3"
    );
}

#[test]
fn a_checkers_game_is_saved_and_taken_up_again() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line, input| run_in(folder.path(), line, input);
    run(
        "checkers --variant russian,kings=short --second easy --seed 1 --save a.pdn",
        "c3-d4\nquit\n",
    );
    assert_eq!(run("pdn check a.pdn", "").out, "games=1 legal=1\n");
    assert_eq!(
        run("checkers --load a.pdn --save a.pdn", "undo\nresign\n").last_line(),
        "result: second"
    );
    assert_eq!(
        run("checkers --load a.pdn", "").last_line(),
        "result: second"
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);

    let archive = "32-28 * 31-27 *";
    fs::write(folder.path().join("b.pdn"), archive).unwrap();
    assert_eq!(run("checkers --load b.pdn --save b.pdn", "").status, 2);
    assert_eq!(
        fs::read_to_string(folder.path().join("b.pdn")).unwrap(),
        archive
    );
}

#[test]
fn pdn_checks_converts_and_draws() {
    let archive = "[White \"<b>\"] 11-15 22-18 15x22 *\n11-15 22-18 9-13 *";
    let check = run("pdn check --variant english -", archive);
    assert_eq!(
        (check.status, &*check.out),
        (
            1,
            "-:2:13: ply 3: 9-13 is not allowed: 15 must capture 18\ngames=2 legal=1\n"
        )
    );
    assert!(
        run("pdn check -", "32-28")
            .err
            .contains("variant: international")
    );
    let convert = run("pdn convert --variant english -", archive);
    assert!(convert.status == 1 && convert.out.contains("2. 9-13 *"));
    assert_eq!(run("pdn convert -", &convert.out).out, convert.out);
    let pieces = |flags: &str| {
        run(&format!("pdn svg --variant english - {flags}"), archive)
            .out
            .matches("class=\"piece\"")
            .count()
    };
    assert_eq!(
        [
            "--game 1",
            "--game 1 --ply 2",
            "--game 1 --ply 4",
            "--game 2",
            "--game 2 --ply 2"
        ]
        .map(pieces),
        [23, 24, 0, 0, 24]
    );
    assert!(!run("pdn svg - --game 1", archive).out.contains("<b>"));
}

#[test]
fn square_replays_and_counts() {
    let won = run(
        "square replay --seats 3 Sa1_Sa6_Sf1_Sb1_Sb6_Sf2_Sc1_Sc6_Sf3_Sd1",
        "",
    );
    assert!(
        won.status == 0
            && won.out.ends_with(
                "verdict: legal\nstatus: won\nwinners: 0\nbank: 0\npurses: 510,495,495\nlegal_moves: 0\n"
            )
    );
    let refused = run("square replay --seats 4 --purses 5,10,15,20 Sa1_^B", "");
    assert!(refused.status == 1 && refused.out.ends_with("illegal:2:big-too-early\nstatus: playing\nwinners: -\nbank: 20\npurses: 0,5,10,15\nlegal_moves: 35\n"));
    assert_eq!(run("square perft --seats 3 3", "").out, "42840\n");
}

#[test]
fn square_speaks_both_languages_and_keeps_names_as_text() {
    let moves = "Sc3\nSd3\nSc4\nBd4\nSd4\nhelp\nrules\n";
    let english = run("square --players \u{1b}[31mA,B,C", moves);
    assert!(
        english.out.contains("SQUARE! Red pays 50.")
            && english.err.contains("big-too-early")
            && !english.out.contains('\u{1b}')
    );
    assert_eq!(english.last_line(), "purses: 445,495,495 bank: 65");
    let czech = run("square --players A,B,C --lang cs", moves);
    assert!(
        czech.out.contains("SQUARE! Červený platí 50.")
            && czech.out.contains("čtyři své figurky")
            && czech.err.contains("malými")
    );
}

#[test]
fn a_loaded_match_goes_on_exactly_as_it_would_have() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("board.txt"),
        "5 . 10 .\r\n. 20 . 5\r\n10 . 50 .\r\n",
    )
    .unwrap();
    let tries: Vec<_> = (0..150)
        .map(|step| {
            format!(
                "{}{}{}\n",
                ["S", "B", "a1-", "c2-"][step % 4],
                ["a", "c", "e", "b", "d"][step % 5],
                1 + step / 3 % 4
            )
        })
        .collect();
    let start =
        "square --players Ann,medium,easy,medium --board board.txt --rounds 30 --seed 5 --save";
    let whole = run_in(
        folder.path(),
        &format!("{start} whole.json"),
        tries.concat(),
    );
    run_in(
        folder.path(),
        &format!("{start} parts.json"),
        tries[..9].concat(),
    );
    let resumed = run_in(
        folder.path(),
        "square --load parts.json --save parts.json",
        tries[9..].concat(),
    );
    assert!(whole.out.contains("Round 2/") && whole.last_line() == resumed.last_line());
    assert_eq!(
        fs::read(folder.path().join("whole.json")).unwrap(),
        fs::read(folder.path().join("parts.json")).unwrap()
    );
}

/// The saved match is a file that every later version must open.
#[test]
fn saved_matches_open_and_damaged_ones_are_refused() {
    let golden = include_str!("golden/match.json");
    let folder = tempfile::tempdir().unwrap();
    let load = |text: &str| {
        fs::write(folder.path().join("m.json"), text).unwrap();
        run_in(folder.path(), "square --load m.json", "")
    };
    assert_eq!(load(golden).last_line(), "purses: 505,440,490 bank: 65");
    for (text, cause) in [
        (
            golden.replacen("\"version\": 1", "\"version\": 2", 1),
            "format version 2",
        ),
        (golden[..golden.len() / 2].into(), "EOF"),
        (golden.replace("Sd4", "Bd4"), "Bd4 is not legal"),
        (golden.replacen("\"A\",", "", 1), "a player for each seat"),
        (golden.to_owned() + &" ".repeat(5 << 20), "limit"),
    ] {
        let refused = load(&text);
        assert!(
            refused.status == 1 && refused.err.contains(cause),
            "{}",
            refused.err
        );
    }
}

#[test]
fn the_self_play_example_learns() {
    let out = run("self-play", "");
    let counts: Vec<u32> = out.last_line().split(' ').flat_map(str::parse).collect();
    assert!(counts[0] > 2 * counts[1], "{}", out.out);
}

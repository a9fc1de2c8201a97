//! `checkers hub`, spoken to as its real clients do.

use checkers_core::Rules;
use checkers_engine::{Trainer, protocol::hub::Line};

use crate::{
    folder::Folder,
    pipes::{assert_contains, run},
    running::Running,
};

/// The bytes of a file of weights that have learned nothing.
pub(crate) fn weights_file(rules: Rules) -> Vec<u8> {
    Trainer::new(rules, 1).weights().to_bytes()
}

fn start(arguments: &str) -> Running {
    Running::start(".", &format!("checkers hub --tt-size=16 {arguments}"))
}

/// Sends the lines, and returns all the answers up to `done`.
fn search(engine: &mut Running, lines: &str) -> Vec<String> {
    engine.send(lines);
    engine.read_to("done")
}

/// A 10x10 `pos` line with these letters on these squares.
fn position(turn: char, pieces: &[(char, usize)]) -> String {
    let mut letters = vec!['e'; 51];
    letters[0] = turn;
    for &(letter, square) in pieces {
        letters[square] = letter;
    }
    format!("pos pos={}", String::from_iter(letters))
}

fn value(line: &str, name: &str) -> String {
    let line: Line = line.parse().unwrap();
    line.value(name).unwrap().to_owned()
}

#[test]
fn the_greeting_suits_the_brittle_readers() {
    let line = "checkers hub --variant=english,kings=flying --threads=2 --book-ply=20";
    let hub = run(
        line,
        "hub\nset-param name=bb-size value=0\ninit\nquit\nping\n",
    );
    assert_eq!(hub.status, 0);
    assert_eq!(hub.err, "");
    assert!(hub.out.starts_with("id name=checkers-engine version="));
    assert!(hub.out.ends_with("\nwait\nready\n"));
    assert_contains(
        &hub.out,
        "\nparam name=variant type=enum values=\"normal bt frisian losing ",
    );
    assert_contains(&hub.out, "\nparam name=threads value=2 type=int min=1 ");
}

#[test]
fn a_win_has_its_band_and_a_short_line_has_no_quotes() {
    let mut engine = start("");
    let win = position('W', &[('w', 28), ('b', 23)]);
    let lines = search(&mut engine, &format!("{win}\nlevel depth=3\ngo analyze"));
    let [.., info, done] = &lines[..] else {
        panic!("{lines:?} has no info");
    };
    assert_eq!(value(info, "score"), "99.99");
    assert!(info.ends_with(" pv=28x19x23"), "{info}");
    assert_eq!(done, "done move=28x19x23");

    let lost = format!("{win} moves=28x19x23\nlevel depth=3\ngo analyze");
    assert_eq!(search(&mut engine, &lost), ["done"]);
}

#[test]
fn options_between_pos_and_go_keep_the_position_and_the_level() {
    let mut engine = start("");
    let lines = search(
        &mut engine,
        "new-game\npos start moves=32-28\nlevel handicap=3\nlevel depth=2\n\
         set-param name=eval value=pst\nset-param name=multi-pv value=3\n\
         level move-time=1000\ngo think",
    );
    let [.., third, second, best, done] = &lines[..] else {
        panic!("{lines:?} has no three variations");
    };
    let ranks = [third, second, best].map(|info| value(info, "multi-pv"));
    assert_eq!(ranks, ["3", "2", "1"]);
    assert_eq!(value(best, "depth"), "2");
    assert!(value(best, "pv").starts_with(&value(done, "move")));
    let origin: u8 = value(done, "move")[..2].parse().unwrap();
    assert!(origin <= 20, "{done} is not a move of Black's");
}

#[test]
fn an_empty_or_overdrawn_clock_still_gets_a_score_and_a_move() {
    let mut engine = start("");
    for level in ["time=-3 inc=1", "time=0", "moves=1 time=0.01", "nodes=0"] {
        let lines = search(&mut engine, &format!("pos\nlevel {level}\ngo think"));
        assert_contains(&lines[lines.len() - 2], " score=");
        assert_contains(&lines[lines.len() - 1], "done move=3");
    }
}

#[test]
fn each_search_gets_one_done_however_it_ends() {
    let mut engine = start("");
    engine.send("stop\nponder-hit\npos\nlevel infinite\ngo analyze\nnonsense\nping");
    let before_pong = engine.read_to("pong");
    assert!(!before_pong.iter().any(|line| line.starts_with("done")));
    search(&mut engine, "stop\nstop");

    // The time does not run while the engine ponders.
    engine.send("pos\nlevel move-time=0\ngo ponder");
    let pondering = engine.read_to("info depth=6");
    assert!(!pondering.iter().any(|line| line.starts_with("done")));
    search(&mut engine, "ponder-hit");

    search(&mut engine, "pos\ngo think\npos");
    engine.send("go think");
    let rest = engine.finish();
    assert_eq!(rest.status, 0);
    assert_eq!(rest.out.matches("done move=").count(), 1);
}

#[test]
fn bad_input_gets_an_error_and_the_engine_goes_on() {
    let mut engine = start("");
    let too_long = format!("pos moves={}", "1".repeat(Line::MAX_LEN));
    for bad_position in ["pos pos=W", "pos moves=1-2", "pos moves=\"", &too_long] {
        let lines = search(&mut engine, &format!("{bad_position}\ngo think"));
        assert!(lines[0].starts_with("error message="), "{lines:?}");
        assert_eq!(lines.last().unwrap(), "done");
    }
    engine.send("pos\nlevel depth=1");
    for (bad_line, part) in [
        (&b"\xff\x1b[2J"[..], "not UTF-8"),
        (b"level depth=9 time=nan", "level time: expected"),
        (b"set-param name=variant value=killer", "killer"),
        (b"set-param name=tt-size value=99", "16 to 30"),
        (b"set-param name=weights value=no-such-file", "no-such-file"),
        (b"set-param name=threads", "a name and a value"),
    ] {
        engine.send(bad_line);
        assert_contains(&engine.read_to("error").concat(), part);
    }
    let lines = search(&mut engine, "go think");
    assert_eq!(value(&lines[lines.len() - 2], "depth"), "1");
    assert_eq!(engine.finish().err, "");
}

#[test]
fn a_client_that_plays_on_after_a_draw_gets_a_move() {
    let mut engine = start("");
    let kings = position('W', &[('W', 47), ('B', 1)]);
    let moves = "47-42 1-6 42-47 6-1 ".repeat(4);
    let lines = format!("{kings} moves=\"{moves}\"\nlevel depth=2\ngo think");
    assert_contains(&search(&mut engine, &lines).concat(), "done move=47-");
}

#[test]
fn the_numbering_is_an_option() {
    let lines = "pos moves=9-13\nlevel depth=1\ngo think";
    let mut engine = start("--variant=russian");
    assert_eq!(search(&mut engine, lines).last().unwrap(), "done");
    engine.send("set-param name=numbering value=pydraughts-0.6");
    assert_contains(&search(&mut engine, lines).concat(), "done move=2");
}

#[test]
fn weights_of_another_game_are_reported() {
    let folder = Folder::new();
    folder.write("russian.weights", weights_file(Rules::RUSSIAN));
    let mut engine = Running::start(&folder, "checkers hub --weights=russian.weights");
    engine.send("init");
    assert_contains(&engine.read_to("ready")[0], "not used for international");
    engine.send("set-param name=variant value=russian\ninit");
    assert_eq!(engine.read_to("ready"), ["ready"]);
}

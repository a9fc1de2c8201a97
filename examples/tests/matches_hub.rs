//! `checkers match` with Hub engines: our own, and shell scripts that fail in one way each.

use std::{fs::File, io::Read, process::Command};

use crate::{
    binaries::program,
    folder::Folder,
    pipes::{Run, assert_contains, run_in},
    running::Running,
};

/// With this, a busy machine does not make an engine lose on time.
const AMPLE_GRACE: &str = "--grace 100000";

/// A folder with an engine in `mock.sh`. It logs all that it is sent, and runs `on_go` for a move.
fn mock(on_go: &str) -> Folder {
    let folder = Folder::new();
    let script = format!(
        r#"while read -r line; do
            echo "$line" >> log
            case $line in
                hub) printf 'A "banner\nid name="M]o\\ck{{"\nparam name=book\nwait\n' ;;
                init) echo ready ;;
                go*) {on_go} ;;
            esac
        done"#
    );
    folder.write("mock.sh", script);
    folder
}

fn play(folder: &Folder, options: &str) -> Run {
    let line = format!("checkers match --games 2 --seed 1 {options} 'hub:sh mock.sh' easy");
    run_in(folder, &line, "")
}

fn make_pipe(folder: &Folder, name: &str) {
    let status = Command::new("mkfifo").arg(folder.join(name)).status();
    assert!(status.unwrap().success());
}

#[track_caller]
fn assert_loses_both(on_go: &str, options: &str, reason: &str, termination: &str) {
    let folder = mock(on_go);
    let games = play(&folder, &format!("{options} --pdn games.pdn"));
    assert_eq!(games.status, 0);
    assert_eq!(games.last_line(), "wins=0 draws=0 losses=2");
    assert_contains(&games.out, "forfeits=2");
    assert_eq!(games.err.matches(reason).count(), 2, "{}", games.err);

    let pdn = folder.read("games.pdn");
    assert_eq!(pdn.matches(reason).count(), 2, "{pdn}");
    assert_contains(&pdn, &format!("[Termination \"{termination}\"]"));
    let check = run_in(&folder, "pdn check games.pdn", "");
    assert_eq!(check.out, "games=2 legal=2\n");
}

#[test]
fn an_engine_that_crashes_loses() {
    assert_loses_both("exit 3", AMPLE_GRACE, "crashed", "abandoned");
}

#[test]
fn an_engine_that_stalls_loses_even_if_it_keeps_talking() {
    for on_go in [":", "yes info"] {
        assert_loses_both(on_go, "--grace 200", "did not answer", "time forfeit");
    }
}

#[test]
fn an_engine_that_gives_no_legal_move_loses() {
    for (on_go, reason) in [
        ("echo done move=1-50", "is not a legal move"),
        ("echo done", "gave no move"),
        (r"printf 'done move=\033[2J\n'", "is malformed"),
    ] {
        assert_loses_both(on_go, AMPLE_GRACE, reason, "rules infraction");
    }
}

#[test]
fn an_engine_is_restarted_and_gets_its_options_its_clock_and_all_the_moves() {
    let folder = mock("exit");
    folder.write("openings.pdn", "1. 32-28 19-23 2. 28x19 14x23");
    let options = "--openings openings.pdn --clock 5+0.5 --first-option 'book=a b'";
    let games = play(&folder, options);
    assert_contains(&games.out, r"first: M]o\ck{, ");

    let log = folder.read("log");
    let start = "hub\nset-param name=book value=\"a b\"\ninit\nnew-game\npos pos=Wbbb";
    assert_eq!(log.matches(start).count(), 2, "{log}");
    assert_contains(
        &log,
        " moves=\"32-28 19-23 28x19x23 14x23x19\"\nlevel time=5.000 inc=0.500\ngo think\n",
    );
}

#[test]
fn an_option_or_a_variant_that_the_engine_lacks_is_a_wrong_call() {
    for (options, part) in [
        ("--first-option bock=1", "it has no option bock"),
        ("--variant russian", "it has no option variant"),
    ] {
        let games = play(&mock("exit"), options);
        assert_eq!(games.status, 2);
        assert_contains(&games.err, part);
    }
}

#[test]
fn a_signal_ends_the_match_and_all_that_its_engines_started() {
    let folder = mock("sleep 1000 > alive");
    make_pipe(&folder, "alive");
    let line = "checkers match --grace 3600000 'hub:sh mock.sh' easy";
    let games = Running::start(&folder, line);
    // Opening the pipe waits until `sleep` holds it, and reading it waits until `sleep` is gone.
    let mut alive = File::open(folder.join("alive")).unwrap();
    let signal = format!("kill -TERM {}", games.id());
    Command::new("sh").args(["-c", &signal]).status().unwrap();

    let games = games.finish();
    assert_eq!(games.status, -1);
    assert_eq!(games.out, "wins=0 draws=0 losses=0\n");
    assert_eq!(alive.read_to_end(&mut Vec::new()).unwrap(), 0);
}

#[test]
fn our_own_engine_plays_house_rules_over_hub() {
    let engine = format!("'hub:\"{}\" hub'", program("checkers").display());
    let line = format!(
        "checkers match --variant english,kings=flying --games 2 --jobs 2 --millis 1 \
         --grace 100000 --max-plies 40 --seed 1 --first-option tt-size=16 {engine} easy"
    );
    let games = run_in(".", &line, "");
    assert_eq!(games.status, 0, "{}", games.err);
    assert_contains(&games.out, "first: checkers-engine ");
    assert_eq!(games.out.matches("forfeits=0").count(), 2, "{}", games.err);
}

//! How the programs end when something is wrong.

use std::{io, process::Stdio};

use crate::{
    binaries::WORKSPACE_ROOT,
    pipes::{command, run},
};

#[test]
fn exit_statuses_tell_a_broken_rule_from_a_wrong_call() {
    for (line, status) in [
        ("perft --fen W:W1:B2 1", 1),
        ("perft --variant chess 1", 2),
        ("perft --threads 0 1", 2),
        ("perft 999", 2),
        ("perft", 2),
        ("checkers --fen W:W99:B2", 1),
        ("checkers --first ''", 2),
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
        let failed = run(line, "");
        assert_eq!(failed.status, status, "{line}: {failed:?}");
        assert!(failed.err.starts_with("error"), "{line}: {failed:?}");
        // Only `pdn check` has a result to print after an error.
        let is_check = line.starts_with("pdn check");
        let expected = if is_check { "games=0 legal=0\n" } else { "" };
        assert_eq!(failed.out, expected, "{line}");
    }
}

#[test]
fn a_closed_pipe_ends_a_program_quietly() {
    for line in [
        "perft --divide 3",
        "checkers --first random --second random",
        "square --players random,random,random",
        "pdn convert crates/checkers-pdn/tests/golden/games.pdn",
        "pdn annotate --nodes 100 crates/checkers-pdn/tests/golden/games.pdn",
    ] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let output = command(WORKSPACE_ROOT, line)
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        assert!(output.status.success(), "{line}: {output:?}");
        assert!(output.stderr.is_empty(), "{line}: {output:?}");
    }
}

//! Runs the example programs as a user or a script would.

#![allow(unreachable_pub)]

mod plain;
#[cfg(unix)]
mod terminal;

use std::{
    io::Write,
    path::PathBuf,
    process::{Command, Stdio},
};

/// `cargo test` builds the examples next to the folder that this program is in.
fn program(name: &str) -> PathBuf {
    let path = std::env::current_exe()
        .unwrap()
        .parent()
        .unwrap()
        .with_file_name("examples")
        .join(name)
        .with_extension(std::env::consts::EXE_EXTENSION);
    assert!(
        path.exists(),
        "build the examples first: cargo build --examples"
    );
    path
}

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn last_line(&self) -> &str {
        self.out.lines().last().unwrap_or_default()
    }
}

/// Runs a command line in a folder. An underscore stands for a space inside an argument.
fn run_in(folder: &std::path::Path, line: &str, input: impl AsRef<[u8]>) -> Run {
    let mut words = line.split(' ').map(|word| word.replace('_', " "));
    let mut command = Command::new(program(&words.next().unwrap()));
    let mut child = command
        .args(words)
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A program that has no use for its input may close it.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

fn run(line: &str, input: impl AsRef<[u8]>) -> Run {
    run_in(
        concat!(env!("CARGO_MANIFEST_DIR"), "/../..").as_ref(),
        line,
        input,
    )
}

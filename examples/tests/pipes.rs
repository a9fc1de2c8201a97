//! Runs a program with its input and output on pipes, as a script does.

use std::{
    io::Write,
    path::Path,
    process::{Command, Output, Stdio},
};

use crate::binaries::{WORKSPACE_ROOT, program};

/// What a program left behind.
#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Run {
    pub(crate) fn last_line(&self) -> &str {
        self.out.lines().last().unwrap_or_default()
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Run {
        Run {
            status: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

#[track_caller]
pub(crate) fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in\n{text}");
}

/// Splits a command line at spaces, except between single quotes.
pub(crate) fn split_arguments(line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for (index, part) in line.split('\'').enumerate() {
        let is_quoted = index % 2 == 1;
        if is_quoted {
            words.push(part);
        } else {
            words.extend(part.split_whitespace());
        }
    }
    words
}

/// Prepares a command line to be run in a folder. Its first word names an example program.
pub(crate) fn command(folder: impl AsRef<Path>, line: &str) -> Command {
    let words = split_arguments(line);
    let mut command = Command::new(program(words[0]));
    command.args(&words[1..]).current_dir(folder);
    command
}

pub(crate) fn run_in(folder: impl AsRef<Path>, line: &str, input: impl AsRef<[u8]>) -> Run {
    let mut child = command(folder, line)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The write fails if the program has no use for its input and has ended already.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child.wait_with_output().unwrap().into()
}

/// Runs a command line at the root of the workspace.
pub(crate) fn run(line: &str, input: impl AsRef<[u8]>) -> Run {
    run_in(WORKSPACE_ROOT, line, input)
}

//! Plays in plain lines: the program reads a move or a command, and prints what happened.

use std::{
    io::{self, BufRead, Read, Write},
    mem,
};

use crate::{
    exit::{self, Failure},
    session::{self, Flow, Message, Session},
    text::printable,
};

/// The rest of a line with more bytes is skipped. No move or file name is this long.
const LONGEST_LINE: usize = 8192;
const BYTE_ORDER_MARK: char = '\u{feff}';

pub(crate) fn play(session: &mut impl Session) -> Result<(), Failure> {
    let mut input = io::stdin().lock();
    let out = &mut io::stdout().lock();
    let mut last_board = String::new();
    loop {
        while session.advance() {
            session.autosave()?;
            print_messages(session, out)?;
        }
        print_messages(session, out)?;
        let board = format!("{}\n{}", session.diagram(), session.status());
        if board != last_board {
            print_lines(&board, out)?;
            last_board = board;
        }
        if session.is_over() {
            break;
        }
        let flow = match read_line(&mut input)? {
            Some(line) => session::submit(session, &line),
            None => Flow::Quit,
        };
        session.autosave()?;
        if flow == Flow::Quit {
            print_messages(session, out)?;
            break;
        }
    }
    writeln!(out, "{}", session.last_line())?;
    Ok(())
}

/// Reads a line of any bytes, or returns `None` at the end of the input.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    input
        .take(LONGEST_LINE as u64)
        .read_until(b'\n', &mut bytes)?;
    if bytes.is_empty() {
        return Ok(None);
    }
    if bytes.len() == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok(Some(line.trim_start_matches(BYTE_ORDER_MARK).into()))
}

fn print_lines(text: &str, out: &mut impl Write) -> io::Result<()> {
    for line in text.lines() {
        writeln!(out, "{}", printable(line))?;
    }
    Ok(())
}

fn print_messages(session: &mut impl Session, out: &mut impl Write) -> io::Result<()> {
    for message in mem::take(session.messages()) {
        match message {
            Message::Info(text) => writeln!(out, "{}", printable(text))?,
            Message::Page(text) => print_lines(&text, out)?,
            Message::Error(text) => exit::note(text),
        }
    }
    Ok(())
}

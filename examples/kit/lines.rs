//! Plays in plain lines: one move or command in, and what happened out.

use std::io::{self, BufRead, Read, Write};

use crate::{
    exit::{self, Failure, printable},
    session::{Message, Session},
};

/// The rest of a longer line is passed over. No move or file name is this long.
const LONGEST_LINE: u64 = 8192;

pub fn play(session: &mut impl Session) -> Result<(), Failure> {
    let (mut input, out) = (io::stdin().lock(), &mut io::stdout().lock());
    let mut shown = String::new();
    loop {
        while session.advance() {
            session.autosave()?;
            report(session, out)?;
        }
        report(session, out)?;
        let board = format!("{}\n{}", session.diagram(), session.status());
        if board != shown {
            print(&board, out)?;
            shown = board;
        }
        if session.is_over() {
            break;
        }
        let goes_on = read_line(&mut input)?.is_some_and(|line| session.command(&line));
        session.autosave()?;
        if !goes_on {
            report(session, out)?;
            break;
        }
    }
    Ok(writeln!(out, "{}", session.last_line())?)
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.take(LONGEST_LINE).read_until(b'\n', &mut bytes)? as u64 == LONGEST_LINE
        && !bytes.ends_with(b"\n")
    {
        input.skip_until(b'\n')?;
    }
    Ok((!bytes.is_empty()).then(|| {
        String::from_utf8_lossy(&bytes)
            .trim_start_matches('\u{feff}')
            .into()
    }))
}

fn print(text: &str, out: &mut impl Write) -> io::Result<()> {
    text.lines()
        .try_for_each(|line| writeln!(out, "{}", printable(line)))
}

fn report(session: &mut impl Session, out: &mut impl Write) -> io::Result<()> {
    for message in session.messages() {
        match message {
            Message::News(text) => writeln!(out, "{}", printable(text))?,
            Message::Page(text) => print(&text, out)?,
            Message::Mistake(text) => exit::note(text),
        }
    }
    Ok(())
}

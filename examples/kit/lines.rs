//! Plays in plain lines: the program reads a move or a command, and prints what happened.

use std::{
    io::{self, BufRead, IsTerminal, Read, Write},
    mem,
    sync::{Arc, Mutex},
};

use crate::{
    exit::{self, Failure},
    keeper::Keeper,
    notice::Notice,
    session::{Message, NextGame, Refusal, Request, Session},
    text::printable,
};

/// The rest of a line with more bytes is skipped. No move or file name is this long.
const LONGEST_LINE: usize = 8192;
const BYTE_ORDER_MARK: char = '\u{feff}';
const BACKSPACE: char = '\u{8}';
const DELETE: char = '\u{7f}';

/// What to say if Ctrl-C ends the program.
type LastWords = Arc<Mutex<Option<String>>>;

pub(crate) fn play(keeper: &mut Keeper<impl Session>) -> Result<(), Failure> {
    let mut input = io::stdin().lock();
    let out = &mut io::stdout().lock();
    let last_words = input.is_terminal().then(watch_interrupt).transpose()?;
    let mut last_board = String::new();
    loop {
        print_messages(&mut keeper.session, out)?;
        if let Some(last_words) = &last_words {
            update_last_words(keeper, last_words);
        }
        if keeper.session.advance() {
            keeper.autosave();
            continue;
        }
        let board = format!("{}\n{}", keeper.session.diagram(), keeper.session.status());
        if board != last_board {
            print_lines(&board, out)?;
            last_board = board;
        }
        if keeper.session.is_over() {
            break;
        }
        let Some(line) = read_line(&mut input)? else {
            break;
        };
        let done = match keeper.session.execute(&line) {
            Ok(Some(Request::Quit)) => break,
            Ok(Some(Request::Save(name))) => keeper.save(name),
            Ok(Some(Request::Switch(next))) => switch_game(keeper, next),
            Ok(None) => Ok(()),
            Err(refusal) => Err(refusal),
        };
        if let Err(refusal) = done {
            keeper.session.refuse(refusal);
        }
        keeper.autosave();
    }
    // The result is printed even if the game cannot be saved.
    let saved = keeper.finish_saving();
    if keeper.has_unsaved_moves() {
        keeper.inform(Notice::LeftUnsaved);
    }
    print_messages(&mut keeper.session, out)?;
    writeln!(out, "{}", keeper.session.last_line())?;
    saved
}

/// A script could not answer a question, so unsaved moves are only reported.
fn switch_game(keeper: &mut Keeper<impl Session>, next: NextGame) -> Result<(), Refusal> {
    let had_unsaved_moves = keeper.would_lose_moves(&Request::Switch(next.clone()));
    keeper.switch_game(next)?;
    if had_unsaved_moves {
        keeper.inform(Notice::LeftUnsaved);
    }
    Ok(())
}

fn update_last_words(keeper: &Keeper<impl Session>, last_words: &LastWords) {
    let is_unsaved = keeper.has_unsaved_moves();
    if let Ok(mut words) = last_words.lock() {
        *words = is_unsaved.then(|| keeper.session.translate(Notice::LeftUnsaved));
    }
}

/// Lets Ctrl-C end the program as it always does, but only after the last words.
#[cfg(unix)]
fn watch_interrupt() -> io::Result<LastWords> {
    use signal_hook::{consts::SIGINT, iterator::Signals, low_level::emulate_default_handler};

    let last_words = LastWords::default();
    let shared = Arc::clone(&last_words);
    let mut signals = Signals::new([SIGINT])?;
    std::thread::Builder::new().spawn(move || {
        signals.forever().next();
        if let Some(words) = shared.lock().ok().and_then(|mut words| words.take()) {
            exit::note(words);
        }
        emulate_default_handler(SIGINT)
    })?;
    Ok(last_words)
}

#[cfg(not(unix))]
fn watch_interrupt() -> io::Result<LastWords> {
    Ok(LastWords::default())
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
    Ok(Some(apply_backspaces(
        line.trim_start_matches(BYTE_ORDER_MARK),
    )))
}

/// A terminal erases with only one of the two codes for Backspace, and passes the other on.
fn apply_backspaces(line: &str) -> String {
    let mut edited = String::new();
    for symbol in line.chars() {
        if matches!(symbol, BACKSPACE | DELETE) {
            edited.pop();
        } else {
            edited.push(symbol);
        }
    }
    edited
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
            Message::Warning(text) | Message::Error(text) => exit::note(text),
        }
    }
    Ok(())
}

//! Plays on a full screen, with keys and the mouse.
//!
//! The top row holds the status, and the bottom three hold messages and the prompt. The game draws
//! the rows between them.

use std::{
    io::{self, Write},
    mem,
    time::Duration,
};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};

use crate::{
    canvas::{Canvas, Direction, HEIGHT, Spot, WIDTH},
    exit::Failure,
    session::{self, Flow, Message, Session},
    style::{self, bold, coloured},
    terminal::Terminal,
    text::printable,
};

/// How long each computer's move stays on the screen before the next, unless a key is pressed.
const PAUSE: Duration = Duration::from_millis(120);

/// The number of blank columns on each side of the text.
const MARGIN: usize = 1;
const TEXT_WIDTH: usize = WIDTH - 2 * MARGIN;
const PROMPT_ROW: usize = HEIGHT - 1;
const MESSAGE_ROWS: usize = 2;
/// A page fills the screen above the prompt.
const PAGE_ROWS: usize = PROMPT_ROW;
const MESSAGES_KEPT: usize = 8;
/// The most bytes that the prompt accepts.
const LONGEST_INPUT: usize = 4096;
const ERROR_COLOUR: u8 = 203;

pub(crate) fn play(session: &mut impl Session) -> Result<(), Failure> {
    Screen::new(session).run()?;
    // The result is printed even if the game cannot be saved.
    let saved = session.autosave();
    let status = printable(session.status());
    writeln!(io::stdout(), "{status}\n{}", session.last_line())?;
    saved
}

/// A game, and everything on the screen that is not part of the game.
struct Screen<'a, S> {
    session: &'a mut S,
    cursor: Spot,
    /// The text at the prompt.
    typed: String,
    /// The messages since the player last acted.
    recent_messages: Vec<String>,
    last_message_is_error: bool,
    /// The lines of a page that have still to be read. They hide the game.
    page: Vec<String>,
}

impl<'a, S: Session> Screen<'a, S> {
    fn new(session: &'a mut S) -> Screen<'a, S> {
        Screen {
            cursor: session.initial_cursor(),
            session,
            typed: String::new(),
            recent_messages: Vec::new(),
            last_message_is_error: false,
            page: Vec::new(),
        }
    }

    /// Plays until the player quits or a signal arrives.
    fn run(&mut self) -> io::Result<()> {
        let mut terminal = Terminal::enter()?;
        while !terminal.is_signalled() {
            if let Err(failure) = self.session.autosave() {
                session::report_refusal(self.session, failure.into());
            }
            self.collect_messages();
            let canvas = terminal.show(self.draw())?;
            if !event::poll(PAUSE)? {
                self.session.advance();
                continue;
            }
            match event::read()? {
                Event::Key(key) if !key.is_release() => {
                    let flow = self.press(key, canvas);
                    if flow == Flow::Quit {
                        break;
                    }
                }
                Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                    self.page.clear();
                    if let Some(spot) = canvas.spot_at(mouse.column.into(), mouse.row.into()) {
                        self.select(spot);
                    }
                }
                Event::Resize(..) => terminal.clear()?,
                _ => {}
            }
        }
        Ok(())
    }

    fn collect_messages(&mut self) {
        for message in mem::take(self.session.messages()) {
            match message {
                Message::Page(text) => {
                    let lines = textwrap::wrap(&text, TEXT_WIDTH);
                    self.page = lines.into_iter().map(String::from).collect();
                }
                Message::Info(text) => {
                    self.recent_messages.push(text);
                    self.last_message_is_error = false;
                }
                Message::Error(text) => {
                    self.recent_messages = vec![text];
                    self.last_message_is_error = true;
                }
            }
        }
        let excess = self.recent_messages.len().saturating_sub(MESSAGES_KEPT);
        self.recent_messages.drain(..excess);
    }

    fn draw(&self) -> Canvas {
        let mut canvas = Canvas::blank();
        if self.page.is_empty() {
            canvas.put(MARGIN, 0, &self.session.status(), bold(style::plain()));
            self.session.draw(&mut canvas, self.cursor);
            self.draw_messages(&mut canvas);
            self.draw_prompt(&mut canvas);
        } else {
            self.draw_page(&mut canvas);
        }
        canvas
    }

    fn draw_page(&self, canvas: &mut Canvas) {
        for (row, line) in self.page.iter().take(PAGE_ROWS).enumerate() {
            canvas.put_plain(MARGIN, row, line);
        }
        canvas.put(MARGIN, PROMPT_ROW, "[Enter]", bold(style::plain()));
    }

    fn draw_messages(&self, canvas: &mut Canvas) {
        let text = self.recent_messages.join("  ");
        let mut lines = textwrap::wrap(&text, TEXT_WIDTH);
        // If the text is too long, an error keeps its start, and other messages keep the newest.
        let style = if self.last_message_is_error {
            bold(coloured(ERROR_COLOUR))
        } else {
            lines.drain(..lines.len().saturating_sub(MESSAGE_ROWS));
            style::plain()
        };
        for (line, row) in lines.iter().zip(PROMPT_ROW - MESSAGE_ROWS..PROMPT_ROW) {
            canvas.put(MARGIN, row, line, style);
        }
    }

    fn draw_prompt(&self, canvas: &mut Canvas) {
        let room = TEXT_WIDTH - "> _".len();
        let hidden = self.typed.chars().count().saturating_sub(room);
        let visible: String = self.typed.chars().skip(hidden).collect();
        canvas.put_plain(MARGIN, PROMPT_ROW, &format!("> {visible}_"));
    }

    fn select(&mut self, spot: Spot) {
        self.recent_messages.clear();
        self.cursor = spot;
        if let Err(refusal) = self.session.select(spot) {
            session::report_refusal(self.session, refusal);
        }
    }

    fn turn_page(&mut self) {
        let shown = self.page.len().min(PAGE_ROWS);
        self.page.drain(..shown);
    }

    fn press(&mut self, key: KeyEvent, canvas: &Canvas) -> Flow {
        let is_control = key.modifiers.contains(KeyModifiers::CONTROL);
        // In raw mode, a line feed in pasted text arrives as Ctrl-J.
        let code = if is_control && key.code == KeyCode::Char('j') {
            KeyCode::Enter
        } else {
            key.code
        };
        match code {
            KeyCode::Char('c' | 'd') if is_control => return Flow::Quit,
            KeyCode::Enter | KeyCode::Char(' ') if !self.page.is_empty() => self.turn_page(),
            KeyCode::Esc if !self.page.is_empty() => self.page.clear(),
            KeyCode::Left => self.cursor = canvas.neighbour(self.cursor, Direction::Left),
            KeyCode::Right => self.cursor = canvas.neighbour(self.cursor, Direction::Right),
            KeyCode::Up => self.cursor = canvas.neighbour(self.cursor, Direction::Up),
            KeyCode::Down => self.cursor = canvas.neighbour(self.cursor, Direction::Down),
            KeyCode::Enter | KeyCode::Char(' ') if self.typed.is_empty() => {
                self.select(self.cursor)
            }
            KeyCode::Enter => {
                self.recent_messages.clear();
                let line = mem::take(&mut self.typed);
                return session::submit(self.session, &line);
            }
            KeyCode::Esc | KeyCode::Backspace if self.typed.is_empty() => self.session.deselect(),
            KeyCode::Esc => self.typed.clear(),
            KeyCode::Backspace => {
                self.typed.pop();
            }
            KeyCode::Char(symbol) if !is_control && self.typed.len() < LONGEST_INPUT => {
                self.page.clear();
                self.typed.push(symbol);
            }
            _ => {}
        }
        Flow::Continue
    }
}

//! Plays on a full screen, with keys and the mouse.
//!
//! The top row holds the status, and the bottom three hold messages and the prompt. The game draws
//! the rows between them.

use std::{
    io::{self, Write},
    mem,
    time::Duration,
};

use crossterm::event::{self, Event, MouseButton, MouseEventKind};

use crate::{
    canvas::{Canvas, HEIGHT, Spot, WIDTH},
    exit::{self, Failure},
    keeper::Keeper,
    keys::Key,
    notice::Notice,
    session::{Message, NextGame, Refusal, Request, Session},
    style::{self, bold, coloured},
    terminal::Terminal,
    text::{printable, split_command},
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

pub(crate) fn play(keeper: &mut Keeper<impl Session>) -> Result<(), Failure> {
    let mut screen = Screen::new(keeper);
    let played = screen.run();
    let saved = screen.keeper.finish_saving();
    screen.collect_messages();
    // The screen is gone, and its two rows of messages may not have held a long file name.
    screen.warnings.iter().for_each(exit::note);
    played?;
    // The result is printed even if the game cannot be saved.
    let out = &mut io::stdout();
    let session = &keeper.session;
    if keeper.has_unsaved_moves() {
        writeln!(out, "{}", session.translate(Notice::LeftUnsaved))?;
    }
    writeln!(out, "{}", printable(session.status()))?;
    writeln!(out, "{}", session.last_line())?;
    saved
}

/// Whether a word in lower case means yes or no, in either language.
fn parse_answer(word: &str) -> Option<bool> {
    match word {
        "yes" | "y" | "ano" | "a" => Some(true),
        "no" | "n" | "ne" => Some(false),
        _ => None,
    }
}

/// How much the recent messages matter, which decides how they are drawn.
#[derive(Clone, Copy, PartialEq)]
enum Urgency {
    Info,
    Warning,
    Error,
}

/// A game, and everything on the screen that is not part of the game.
struct Screen<'a, S> {
    keeper: &'a mut Keeper<S>,
    cursor: Spot,
    /// The text at the prompt.
    typed: String,
    /// The messages since the player last acted.
    recent_messages: Vec<String>,
    urgency: Urgency,
    /// Every warning so far. They are printed again at the end.
    warnings: Vec<String>,
    /// The lines of a page that have still to be read. They hide the game.
    page: Vec<String>,
    /// A request that would lose unsaved moves, and waits for the player's yes.
    unconfirmed: Option<Request>,
    has_quit: bool,
}

impl<'a, S: Session> Screen<'a, S> {
    fn new(keeper: &'a mut Keeper<S>) -> Screen<'a, S> {
        Screen {
            cursor: keeper.session.initial_cursor(),
            keeper,
            typed: String::new(),
            recent_messages: Vec::new(),
            urgency: Urgency::Info,
            warnings: Vec::new(),
            page: Vec::new(),
            unconfirmed: None,
            has_quit: false,
        }
    }

    /// Plays until the player quits or a signal arrives.
    fn run(&mut self) -> io::Result<()> {
        let mut terminal = Terminal::enter()?;
        while !self.has_quit && !terminal.is_signalled() {
            self.collect_messages();
            let canvas = terminal.show(self.draw())?;
            if !event::poll(PAUSE)? {
                if self.unconfirmed.is_none() && self.keeper.session.advance() {
                    self.keeper.autosave();
                }
                continue;
            }
            match event::read()? {
                Event::Key(event) => {
                    if let Some(key) = Key::from_event(event) {
                        self.press(key, canvas);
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
        for message in mem::take(self.keeper.session.messages()) {
            match message {
                Message::Page(text) => {
                    let lines = textwrap::wrap(&text, TEXT_WIDTH);
                    self.page = lines.into_iter().map(String::from).collect();
                }
                Message::Info(text) => self.recent_messages.push(text),
                Message::Warning(text) => {
                    self.warnings.push(text.clone());
                    self.put_first(text, Urgency::Warning);
                }
                Message::Error(text) => self.put_first(text, Urgency::Error),
            }
        }
        if self.urgency == Urgency::Info {
            let excess = self.recent_messages.len().saturating_sub(MESSAGES_KEPT);
            self.recent_messages.drain(..excess);
        } else {
            self.recent_messages.truncate(MESSAGES_KEPT);
        }
    }

    /// Puts a message where later moves cannot push it off the screen until the player acts.
    fn put_first(&mut self, text: String, urgency: Urgency) {
        self.recent_messages.insert(0, text);
        self.urgency = urgency;
    }

    fn clear_messages(&mut self) {
        self.recent_messages.clear();
        self.urgency = Urgency::Info;
    }

    fn draw(&self) -> Canvas {
        let session = &self.keeper.session;
        let mut canvas = Canvas::blank();
        if self.page.is_empty() {
            canvas.put(MARGIN, 0, &session.status(), bold(style::plain()));
            session.draw(&mut canvas, self.cursor);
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
        // If the text is too long, ordinary messages keep the newest, and the others their start.
        let style = match self.urgency {
            Urgency::Info => {
                lines.drain(..lines.len().saturating_sub(MESSAGE_ROWS));
                style::plain()
            }
            Urgency::Warning => bold(style::plain()),
            Urgency::Error => bold(coloured(ERROR_COLOUR)),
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
        self.clear_messages();
        self.unconfirmed = None;
        self.cursor = spot;
        if let Err(refusal) = self.keeper.session.select(spot) {
            self.keeper.session.refuse(refusal);
        }
        self.keeper.autosave();
    }

    fn turn_page(&mut self) {
        let shown = self.page.len().min(PAGE_ROWS);
        self.page.drain(..shown);
    }

    fn press(&mut self, key: Key, canvas: &Canvas) {
        let is_asking = self.unconfirmed.is_some();
        match key {
            Key::Quit => {
                let asked = self.unconfirmed.take();
                self.request(Request::Quit, asked);
            }
            Key::Enter | Key::Character(' ') if !self.page.is_empty() => self.turn_page(),
            Key::Escape if !self.page.is_empty() => self.page.clear(),
            Key::Arrow(direction) => self.cursor = canvas.neighbour(self.cursor, direction),
            Key::Enter | Key::Escape if is_asking && self.typed.is_empty() => {
                self.unconfirmed = None;
                self.clear_messages();
            }
            Key::Enter | Key::Character(' ') if self.typed.is_empty() => self.select(self.cursor),
            Key::Enter => self.submit(),
            Key::Escape | Key::Backspace if self.typed.is_empty() => self.keeper.session.deselect(),
            Key::Escape => self.typed.clear(),
            Key::Backspace => {
                self.typed.pop();
            }
            Key::Character(symbol) if self.typed.len() < LONGEST_INPUT => {
                self.page.clear();
                self.typed.push(symbol);
            }
            Key::Character(_) => {}
        }
    }

    /// Carries out the typed line. After a question, any line that is no answer also means no.
    fn submit(&mut self) {
        self.clear_messages();
        let line = mem::take(&mut self.typed);
        let asked = self.unconfirmed.take();
        let answer = match split_command(&line) {
            (word, "") => parse_answer(&word),
            _ => None,
        };
        match (asked, answer) {
            (Some(request), Some(true)) => self.carry_out(request),
            (Some(_), Some(false)) => {}
            (asked, _) => match self.keeper.session.execute(&line) {
                Ok(Some(request)) => self.request(request, asked),
                Ok(None) => {}
                Err(refusal) => self.keeper.session.refuse(refusal),
            },
        }
        self.keeper.autosave();
    }

    /// Asks first if the request would lose moves. Repeating what was `asked` about means yes.
    fn request(&mut self, request: Request, asked: Option<Request>) {
        let is_repeated = asked.as_ref() == Some(&request);
        if is_repeated || !self.keeper.would_lose_moves(&request) {
            return self.carry_out(request);
        }
        self.clear_messages();
        // Any reason why the game could not be saved goes after the question.
        self.collect_messages();
        self.page.clear();
        self.typed.clear();
        let question = self.keeper.session.translate(Notice::ConfirmLeaving);
        self.put_first(question, Urgency::Warning);
        self.unconfirmed = Some(request);
    }

    fn carry_out(&mut self, request: Request) {
        let done = match request {
            Request::Save(name) => self.keeper.save(name),
            Request::Switch(next) => self.switch_game(next),
            Request::Quit => {
                self.has_quit = true;
                Ok(())
            }
        };
        if let Err(refusal) = done {
            self.keeper.session.refuse(refusal);
        }
    }

    fn switch_game(&mut self, next: NextGame) -> Result<(), Refusal> {
        self.keeper.switch_game(next)?;
        // The next game may have a smaller board.
        self.cursor = self.keeper.session.initial_cursor();
        Ok(())
    }
}

//! Plays on a full screen, with keys and the mouse.

use std::{
    io::{self, Write},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use crossterm::{
    cursor::{Hide, Show},
    event::{
        self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode, KeyEvent, KeyModifiers,
        MouseButton, MouseEventKind,
    },
    execute,
    style::ContentStyle,
    terminal::{
        self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
        LeaveAlternateScreen,
    },
};

use crate::{
    canvas::{Canvas, HEIGHT, WIDTH, bold, ink},
    exit::{Failure, printable},
    session::{Message, Session, Spot},
};

/// How long each computer's move stays on the screen before the next, unless a key is pressed.
const PAUSE: Duration = Duration::from_millis(120);

/// The terminal in the game's hands. It is given back on a return, an error, a panic and a signal alike.
struct Terminal {
    is_signalled: Arc<AtomicBool>,
}

fn restore() {
    let _ = execute!(
        io::stdout(),
        DisableMouseCapture,
        EnableLineWrap,
        Show,
        LeaveAlternateScreen
    );
    let _ = terminal::disable_raw_mode();
}

/// Asks the game to end on a signal. Reading keys never returns once the terminal has hung up, so if the game does not
/// end, the program does: every move has been saved by then.
#[cfg(unix)]
fn watch_signals(is_signalled: Arc<AtomicBool>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let watch = move || {
        signals.forever().next();
        is_signalled.store(true, Ordering::Relaxed);
        std::thread::sleep(Duration::from_secs(2));
        restore();
        std::process::exit(0);
    };
    std::thread::Builder::new().spawn(watch).map(drop)
}

impl Terminal {
    fn take() -> io::Result<Terminal> {
        let taken = Terminal {
            is_signalled: Arc::default(),
        };
        #[cfg(unix)]
        watch_signals(Arc::clone(&taken.is_signalled))?;
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        terminal::enable_raw_mode()?;
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            Hide,
            DisableLineWrap,
            EnableMouseCapture,
            Clear(ClearType::All)
        )?;
        Ok(taken)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

struct Screen<'a, S> {
    session: &'a mut S,
    cursor: Spot,
    typed: String,
    /// What has been said since the player last acted, and whether each is a mistake.
    said: Vec<(String, bool)>,
    /// The lines of a page that have still to be read.
    page: Vec<String>,
}

pub fn play(session: &mut impl Session) -> Result<(), Failure> {
    let terminal = Terminal::take()?;
    let mut screen = Screen {
        cursor: session.home(),
        session,
        typed: String::new(),
        said: Vec::new(),
        page: Vec::new(),
    };
    let mut shown = None;
    while !terminal.is_signalled.load(Ordering::Relaxed) {
        screen.listen();
        let canvas = screen.draw();
        if shown.as_ref() != Some(&canvas) {
            let mut frame = Vec::new();
            canvas.show(
                &mut frame,
                terminal::size()
                    .ok()
                    .filter(|size| size.0 > 0)
                    .unwrap_or((WIDTH as u16, HEIGHT as u16)),
            )?;
            io::stdout()
                .write_all(&frame)
                .and_then(|()| io::stdout().flush())?;
        }
        let canvas = shown.insert(canvas);
        if !event::poll(PAUSE)? {
            screen.session.advance();
            continue;
        }
        match event::read()? {
            Event::Key(key) if !key.is_release() && !screen.press(key, canvas) => break,
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                screen.click(canvas.spot_at(mouse.column.into(), mouse.row.into()));
            }
            Event::Resize(..) => {
                execute!(io::stdout(), Clear(ClearType::All))?;
                shown = None;
            }
            _ => {}
        }
    }
    drop(terminal);
    let saved = session.autosave();
    writeln!(
        io::stdout(),
        "{}\n{}",
        printable(session.status()),
        session.last_line()
    )?;
    saved
}

impl<S: Session> Screen<'_, S> {
    fn listen(&mut self) {
        let unsaved = self
            .session
            .autosave()
            .err()
            .map(|failure| Message::Mistake(failure.to_string()));
        for message in self.session.messages().into_iter().chain(unsaved) {
            match message {
                Message::Page(text) => {
                    self.page = textwrap::wrap(&text, WIDTH - 2)
                        .into_iter()
                        .map(String::from)
                        .collect()
                }
                Message::News(text) => self.said.push((text, false)),
                Message::Mistake(text) => self.said = vec![(text, true)],
            }
        }
        self.said.drain(..self.said.len().saturating_sub(8));
    }

    fn draw(&self) -> Canvas {
        let mut canvas = Canvas::new();
        if !self.page.is_empty() {
            self.page
                .iter()
                .take(HEIGHT - 1)
                .enumerate()
                .for_each(|(row, line)| canvas.text(1, row, line));
            canvas.put(1, HEIGHT - 1, "[Enter]", bold(ContentStyle::new()));
            return canvas;
        }
        canvas.put(1, 0, &self.session.status(), bold(ContentStyle::new()));
        self.session.draw(&mut canvas, self.cursor);
        let said = self
            .said
            .iter()
            .map(|(text, _)| &**text)
            .collect::<Vec<_>>()
            .join("  ");
        let is_mistake = self.said.last().is_some_and(|(_, is_mistake)| *is_mistake);
        let lines = textwrap::wrap(&said, WIDTH - 2);
        // Of a mistake the start matters, and of the news the end.
        let skipped = if is_mistake {
            0
        } else {
            lines.len().saturating_sub(2)
        };
        for (line, row) in lines.iter().skip(skipped).zip(HEIGHT - 3..HEIGHT - 1) {
            canvas.put(
                1,
                row,
                line,
                if is_mistake {
                    bold(ink(203, None))
                } else {
                    ContentStyle::new()
                },
            );
        }
        let end_of_typed: String = self
            .typed
            .chars()
            .skip(self.typed.chars().count().saturating_sub(WIDTH - 5))
            .collect();
        canvas.text(1, HEIGHT - 1, &format!("> {end_of_typed}_"));
        canvas
    }

    fn click(&mut self, spot: Option<Spot>) {
        self.page.clear();
        if let Some(spot) = spot {
            self.said.clear();
            self.cursor = spot;
            self.session.choose(spot);
        }
    }

    /// Returns `false` to quit.
    fn press(&mut self, key: KeyEvent, canvas: &Canvas) -> bool {
        let is_control = key.modifiers.contains(KeyModifiers::CONTROL);
        let code = if is_control && key.code == KeyCode::Char('j') {
            KeyCode::Enter
        } else {
            key.code
        };
        match code {
            KeyCode::Char('c' | 'd') if is_control => return false,
            KeyCode::Enter | KeyCode::Char(' ') if !self.page.is_empty() => {
                drop(self.page.drain(..self.page.len().min(HEIGHT - 1)))
            }
            KeyCode::Esc if !self.page.is_empty() => self.page.clear(),
            KeyCode::Left => self.cursor = canvas.neighbour(self.cursor, (-1, 0)),
            KeyCode::Right => self.cursor = canvas.neighbour(self.cursor, (1, 0)),
            KeyCode::Up => self.cursor = canvas.neighbour(self.cursor, (0, -1)),
            KeyCode::Down => self.cursor = canvas.neighbour(self.cursor, (0, 1)),
            KeyCode::Enter | KeyCode::Char(' ') if self.typed.is_empty() => {
                self.click(Some(self.cursor))
            }
            KeyCode::Enter => {
                self.said.clear();
                return self.session.command(&std::mem::take(&mut self.typed));
            }
            KeyCode::Esc | KeyCode::Backspace if self.typed.is_empty() => self.session.unchoose(),
            KeyCode::Esc => self.typed.clear(),
            KeyCode::Backspace => drop(self.typed.pop()),
            KeyCode::Char(c) if !is_control && self.typed.len() < 4096 => {
                self.page.clear();
                self.typed.push(c);
            }
            _ => {}
        }
        true
    }
}

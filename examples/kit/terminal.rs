//! Puts the terminal into full-screen mode, and restores it however the program ends.

use std::{
    io::{self, Write},
    panic,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use crossterm::{
    cursor::{Hide, Show},
    event::{DisableMouseCapture, EnableMouseCapture},
    execute,
    terminal::{
        self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
        LeaveAlternateScreen,
    },
};

use crate::canvas::{Canvas, HEIGHT, WIDTH};

/// The terminal in full-screen mode. It is restored on a drop, a panic and a signal alike.
pub(crate) struct Terminal {
    is_signalled: Arc<AtomicBool>,
    /// What the terminal shows, so that an unchanged screen is not drawn again.
    shown: Option<Canvas>,
}

impl Terminal {
    pub(crate) fn enter() -> io::Result<Terminal> {
        // The value is made first so that its drop restores the terminal if a later step fails.
        let guard = Terminal {
            is_signalled: Arc::default(),
            shown: None,
        };
        #[cfg(unix)]
        watch_signals(Arc::clone(&guard.is_signalled))?;
        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore();
            report_panic(info);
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
        Ok(guard)
    }

    /// Whether a signal has asked the program to end.
    pub(crate) fn is_signalled(&self) -> bool {
        self.is_signalled.load(Ordering::Relaxed)
    }

    /// Draws the canvas unless it is on the screen already, and returns it.
    pub(crate) fn show(&mut self, canvas: Canvas) -> io::Result<&Canvas> {
        if self.shown.as_ref() != Some(&canvas) {
            let (columns, rows) = match terminal::size() {
                Ok((columns, rows)) if columns > 0 => (columns, rows),
                _ => (WIDTH as u16, HEIGHT as u16),
            };
            // The frame is written in one piece so that it does not flicker.
            let mut frame = Vec::new();
            canvas.render(&mut frame, columns, rows)?;
            io::stdout().write_all(&frame)?;
            io::stdout().flush()?;
        }
        Ok(self.shown.insert(canvas))
    }

    /// Blanks the screen, so that the next canvas is drawn afresh.
    pub(crate) fn clear(&mut self) -> io::Result<()> {
        self.shown = None;
        execute!(io::stdout(), Clear(ClearType::All))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Leaves full-screen mode. Errors are ignored, since the terminal may be gone by now.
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

/// Sets the flag when a signal arrives, which asks the game to end.
///
/// Reading keys never returns once the terminal has hung up. So if the game has not ended a little
/// later, this ends the process. A save file holds every move by then.
#[cfg(unix)]
fn watch_signals(is_signalled: Arc<AtomicBool>) -> io::Result<()> {
    use std::{process, thread, time::Duration};

    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM},
        iterator::Signals,
    };

    const GRACE_PERIOD: Duration = Duration::from_secs(2);

    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::Builder::new().spawn(move || {
        signals.forever().next();
        is_signalled.store(true, Ordering::Relaxed);
        thread::sleep(GRACE_PERIOD);
        restore();
        process::exit(0);
    })?;
    Ok(())
}

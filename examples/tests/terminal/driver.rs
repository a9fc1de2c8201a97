//! Starts a program on a pseudo-terminal, types and clicks in it, and reads its screen.

use std::{
    io::{Read, Write},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtyPair, PtySize, native_pty_system};

use crate::{
    binaries::program,
    folder::Folder,
    pipes::{assert_contains, split_arguments},
};

pub(super) const ROWS: u16 = 24;
pub(super) const COLUMNS: u16 = 80;

pub(super) const RIGHT: &str = "\x1b[C";
pub(super) const UP: &str = "\x1b[A";
pub(super) const DOWN: &str = "\x1b[B";
pub(super) const ESCAPE: &str = "\x1b";
pub(super) const CTRL_C: &str = "\x03";
pub(super) const CTRL_D: &str = "\x04";

/// The empty prompt is drawn last, so a screen that shows it is complete.
pub(super) const PROMPT: &str = "> _";

/// This limit only keeps a failing test from hanging. No test depends on the program's speed.
pub(super) const TIMEOUT: Duration = Duration::from_secs(60);

fn size(rows: u16, cols: u16) -> PtySize {
    PtySize {
        rows,
        cols,
        ..PtySize::default()
    }
}

pub(super) fn open_pty() -> PtyPair {
    native_pty_system().openpty(size(ROWS, COLUMNS)).unwrap()
}

/// Prepares a command line to be run on a terminal with colours.
pub(super) fn command(line: &str) -> CommandBuilder {
    let words = split_arguments(line);
    let mut command = CommandBuilder::new(program(words[0]));
    command.args(&words[1..]);
    command.env("TERM", "xterm-256color");
    // An empty value must count as no value.
    command.env("NO_COLOR", "");
    command
}

/// Reads on another thread, since a pseudo-terminal cannot be read with a timeout.
fn read_in_background(mut reader: Box<dyn Read + Send>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut block = [0; 8192];
        while let Ok(length @ 1..) = reader.read(&mut block) {
            if sender.send(block[..length].to_vec()).is_err() {
                break;
            }
        }
    });
    receiver
}

/// A program and the terminal on which it runs.
pub(super) struct Terminal {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    /// The terminal's modes before the program started, which it must restore.
    original_modes: String,
}

fn modes(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios())
}

impl Terminal {
    pub(super) fn start(line: &str) -> Terminal {
        Terminal::spawn(command(line))
    }

    pub(super) fn start_in(folder: &Folder, line: &str) -> Terminal {
        let mut command = command(line);
        command.cwd(folder.as_ref());
        Terminal::spawn(command)
    }

    pub(super) fn start_without_colour(line: &str) -> Terminal {
        let mut command = command(line);
        command.env("NO_COLOR", "1");
        Terminal::spawn(command)
    }

    fn spawn(command: CommandBuilder) -> Terminal {
        let PtyPair { master, slave } = open_pty();
        let original_modes = modes(&*master);
        Terminal {
            child: slave.spawn_command(command).unwrap(),
            output: read_in_background(master.try_clone_reader().unwrap()),
            keyboard: master.take_writer().unwrap(),
            master,
            emulator: vt100::Parser::new(ROWS, COLUMNS, 0),
            original_modes,
        }
    }

    pub(super) fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub(super) fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub(super) fn text(&self) -> String {
        self.screen().contents()
    }

    pub(super) fn has_colour(&self) -> bool {
        for row in 0..ROWS {
            for column in 0..COLUMNS {
                let cell = self.screen().cell(row, column).unwrap();
                if cell.bgcolor() != vt100::Color::Default {
                    return true;
                }
            }
        }
        false
    }

    /// Reads until the screen shows the words.
    pub(super) fn wait_for(&mut self, words: &str) {
        while !self.text().contains(words) {
            let Ok(block) = self.output.recv_timeout(TIMEOUT) else {
                panic!("no {words:?} in\n{}", self.text());
            };
            self.emulator.process(&block);
        }
    }

    /// Reads until the screen no longer shows the words.
    pub(super) fn wait_until_gone(&mut self, words: &str) {
        while self.text().contains(words) {
            let Ok(block) = self.output.recv_timeout(TIMEOUT) else {
                panic!("{words:?} stays in\n{}", self.text());
            };
            self.emulator.process(&block);
        }
    }

    /// Reads until the program has succeeded, and returns what it leaves on the screen.
    pub(super) fn wait_for_end(&mut self) -> String {
        loop {
            match self.output.recv_timeout(TIMEOUT) {
                Ok(block) => self.emulator.process(&block),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => panic!("still running:\n{}", self.text()),
            }
        }
        assert!(self.child.wait().unwrap().success());
        self.text()
    }

    /// Reads until the program has written nothing for a moment.
    pub(super) fn wait_until_idle(&mut self) {
        while let Ok(block) = self.output.recv_timeout(Duration::from_millis(300)) {
            self.emulator.process(&block);
        }
    }

    pub(super) fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Presses and releases the left button on a character, counted from 0.
    pub(super) fn click(&mut self, column: usize, row: usize) {
        let place = format!("{};{}", column + 1, row + 1);
        self.press(&format!("\x1b[<0;{place}M\x1b[<0;{place}m"));
    }

    pub(super) fn resize(&self, rows: u16, columns: u16) {
        self.master.resize(size(rows, columns)).unwrap();
    }

    /// Checks that the program prints this, succeeds, and leaves the terminal as it found it.
    pub(super) fn assert_restored(mut self, last_line: &str) {
        assert_contains(&self.wait_for_end(), last_line);
        let screen = self.screen();
        assert!(!screen.alternate_screen());
        assert!(!screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(modes(&*self.master), self.original_modes);
    }
}

//! Both games on a real pseudo-terminal, read back through a terminal emulator.

use std::{
    fmt::Write as _,
    io::{Read, Write},
    sync::mpsc,
    time::Duration,
};

use checkers_core::{Game, Rules};
use checkers_engine::{Level, Opponent};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::program;

const RIGHT: &str = "\x1b[C";
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: mpsc::Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    settings: String,
}

fn size(rows: u16, cols: u16) -> PtySize {
    PtySize {
        rows,
        cols,
        ..PtySize::default()
    }
}

impl Terminal {
    fn start(line: &str, no_color: &str) -> Terminal {
        let (pair, (name, flags)) = (
            native_pty_system().openpty(size(24, 80)).unwrap(),
            line.split_once(' ').unwrap(),
        );
        let mut command = CommandBuilder::new(program(name));
        command.args(flags.split(' '));
        command.env("TERM", "xterm-256color");
        command.env("NO_COLOR", no_color);
        let settings = format!("{:?}", pair.master.get_termios());
        let (child, mut reader, (sender, output)) = (
            pair.slave.spawn_command(command).unwrap(),
            pair.master.try_clone_reader().unwrap(),
            mpsc::channel(),
        );
        std::thread::spawn(move || {
            let mut block = [0; 8192];
            while let Ok(len @ 1..) = reader.read(&mut block)
                && sender.send(block[..len].to_vec()).is_ok()
            {}
        });
        let keyboard = pair.master.take_writer().unwrap();
        Terminal {
            master: pair.master,
            child,
            keyboard,
            output,
            emulator: vt100::Parser::new(24, 80, 0),
            settings,
        }
    }

    fn text(&self) -> String {
        self.emulator.screen().contents()
    }

    /// Reads until the screen shows the words. The time allowed only keeps a failure from hanging.
    fn wait_for(&mut self, words: &str) {
        while !self.text().contains(words) {
            let block = self
                .output
                .recv_timeout(Duration::from_secs(60))
                .unwrap_or_else(|_| panic!("no {words:?} in\n{}", self.text()));
            self.emulator.process(&block);
        }
    }

    fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    fn click(&mut self, column: usize, row: usize) {
        self.press(&format!(
            "\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m",
            column + 1,
            row + 1
        ));
    }

    fn assert_restored(mut self, last_line: &str) {
        self.wait_for(last_line);
        assert!(self.child.wait().unwrap().success());
        let screen = self.emulator.screen();
        assert!(
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
        );
        assert_eq!(format!("{:?}", self.master.get_termios()), self.settings);
    }

    fn has_colour(&self) -> bool {
        (0..24)
            .flat_map(|row| {
                (0..80).filter_map(move |column| self.emulator.screen().cell(row, column))
            })
            .any(|cell| cell.bgcolor() != vt100::Color::Default)
    }
}

#[test]
fn checkers_is_played_to_its_result_by_arrows_mouse_and_typing() {
    let mut terminal = Terminal::start("checkers --second human", "");
    terminal.wait_for("> _");
    assert!(terminal.has_colour() && terminal.text().contains("Red to move."));
    // The cursor starts on 12.
    terminal.press(&format!("{RIGHT}\r{UP}\r"));
    terminal.wait_for("Red plays 11-15.");
    terminal.click(13, 6);
    terminal.click(28, 6);
    terminal.click(23, 8);
    terminal.wait_for("Black plays 22-18.");
    terminal.press("9-13\r");
    terminal.wait_for("15 must capture 18");
    terminal.press("help\r");
    terminal.wait_for("list the legal moves");
    terminal.master.resize(size(5, 20)).unwrap();
    terminal.master.resize(size(24, 80)).unwrap();

    let mut game = Game::new(Rules::CLASSIC);
    ["11-15", "22-18"].into_iter().for_each(|text| {
        game.play(game.position().parse_move(text).unwrap())
            .unwrap()
    });
    while let Some(mv) =
        Opponent::new([Level::Medium, Level::Random][game.turn() as usize], 1).choose(&game)
    {
        terminal.press(&format!("{}\r", game.position().move_text(mv)));
        game.play(mv).unwrap();
    }
    terminal.wait_for("Red wins");
    terminal.press("quit\r");
    terminal.assert_restored("result: first");
}

#[test]
fn square_is_played_to_its_result_and_hides_what_is_covered() {
    let mut terminal = Terminal::start("square --players Ann,Bo,Cy --rounds 1", "1");
    terminal.wait_for("Red (Ann) to move");
    terminal.click(5, 16);
    terminal.press("Sa6\rSf1\r");
    terminal.press(&format!("{RIGHT}\rSb6\rSf2\r"));
    terminal.wait_for("Green: Sf2.");
    terminal.press(&format!("{DOWN}\r"));
    terminal.click(5, 1);
    terminal.wait_for("Red: Ba6.");
    terminal.wait_for("[R]");
    assert!(
        !terminal.has_colour()
            && terminal
                .text()
                .lines()
                .nth(1)
                .unwrap()
                .matches(" b ")
                .count()
                == 1,
        "{}",
        terminal.text()
    );
    terminal.press("Sc6\rSf3\rSc1\rSe5\rSe3\rSd1\r");
    terminal.wait_for("Red has four in a row, and takes 15.");
    terminal.press("\x04");
    terminal.assert_restored("purses: 510,495,495 bank: 0");
}

#[test]
fn ctrl_c_and_signals_restore_the_terminal_and_lose_nothing() {
    for is_signal in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("game.pdn");
        let mut terminal = Terminal::start(
            &format!(
                "checkers --variant canadian --second easy --save {}",
                file.display()
            ),
            "",
        );
        terminal.wait_for("> _");
        terminal.press("43-37\r");
        terminal.wait_for("Black plays");
        if is_signal {
            std::process::Command::new("sh")
                .args([
                    "-c",
                    &format!("kill {}", terminal.child.process_id().unwrap()),
                ])
                .status()
                .unwrap();
        } else {
            terminal.press("\x03");
        }
        terminal.assert_restored("result: unfinished");
        assert!(std::fs::read_to_string(file).unwrap().contains("1. 43-37 "));
    }
}

#[test]
fn a_hang_up_ends_the_game() {
    let pair = native_pty_system().openpty(size(24, 80)).unwrap();
    let mut command = CommandBuilder::new(program("checkers"));
    command.env("TERM", "xterm");
    let mut child = pair.slave.spawn_command(command).unwrap();
    pair.master
        .try_clone_reader()
        .unwrap()
        .read_exact(&mut [0; 500])
        .unwrap();
    drop(pair);
    let has_ended = (0..600).any(|_| {
        std::thread::sleep(Duration::from_millis(100));
        child.try_wait().unwrap().is_some()
    });
    if !has_ended {
        child.kill().unwrap();
    }
    assert!(has_ended);
}

/// One of the terminal's 256 colours.
fn rgb(colour: vt100::Color, default: &str) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match colour {
        vt100::Color::Idx(grey @ 232..) => format!("rgb({0},{0},{0})", 8 + 10 * (grey - 232)),
        vt100::Color::Idx(cube @ 16..) => format!(
            "rgb({},{},{})",
            level((cube - 16) / 36),
            level((cube - 16) / 6 % 6),
            level((cube - 16) % 6)
        ),
        _ => default.into(),
    }
}

fn picture(screen: &vt100::Screen) -> String {
    let (mut grounds, mut letters) = (String::new(), String::new());
    for (row, column) in (0..24).flat_map(|row| (0..80).map(move |column| (row, column))) {
        let (cell, x, y) = (
            screen.cell(row, column).unwrap(),
            8 + 9 * column,
            8 + 19 * row,
        );
        if cell.bgcolor() != vt100::Color::Default {
            write!(
                grounds,
                r#"<path d="M{x} {y}h9v19h-9z" fill="{}"/>"#,
                rgb(cell.bgcolor(), "")
            )
            .unwrap();
        }
        if let Some(symbol) = cell
            .contents()
            .chars()
            .next()
            .filter(|&symbol| symbol != ' ')
        {
            write!(
                letters,
                r#"<text x="{x}" y="{}" fill="{}">&#{};</text>"#,
                y + 14,
                rgb(cell.fgcolor(), "#ddd"),
                u32::from(symbol)
            )
            .unwrap();
        }
    }
    let frame = r##"width="736" height="472" font-family="monospace" font-size="15"><rect width="736" height="472" rx="6" fill="#1c1c1c"/>"##;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" {frame}\n<g shape-rendering=\"crispEdges\">{grounds}</g>\n{letters}\n</svg>\n"
    )
}

#[test]
#[ignore = "redraws the pictures in the README"]
fn pictures() {
    for (name, line, keys, words) in [
        ("checkers", "checkers --seed 2", "11-15\r", "Black plays"),
        (
            "square",
            "square --players Ann,Bo,Cy",
            "Sc3\rSd3\rSb5\rSc4\rSe2\rSe5\rBd3\rBb5\rSd4\r",
            "SQUARE!",
        ),
    ] {
        let mut terminal = Terminal::start(line, "");
        terminal.wait_for("> _");
        terminal.press(keys);
        terminal.wait_for(words);
        while let Ok(block) = terminal.output.recv_timeout(Duration::from_millis(300)) {
            terminal.emulator.process(&block);
        }
        std::fs::write(
            format!(
                "{}/../../docs/images/{name}.svg",
                env!("CARGO_MANIFEST_DIR")
            ),
            picture(terminal.emulator.screen()),
        )
        .unwrap();
        terminal.press("\x03");
        terminal.assert_restored(if name == "square" {
            "purses: "
        } else {
            "result: "
        });
    }
}

//! Checks, converts and draws game archives.

#![allow(unreachable_pub)]

use kit::exit;

use std::{
    fs::File,
    io::{self, BufWriter, Read, Write},
    num::NonZeroUsize,
    path::{Path, PathBuf},
    process::ExitCode,
};

use checkers_core::{Color, Rules};
use checkers_pdn::{Archive, Encoding, Entry, FaultKind, Reader, Record, Svg, Writer};
use clap::{Args, Parser};
use exit::{Failure, printable};
use indicatif::{ProgressBar, ProgressStyle};

/// Checks, converts and draws PDN game archives. A file named - is standard input.
#[derive(Parser)]
#[command(name = "pdn", version)]
enum Command {
    /// Replays every game, and reports each fault
    Check {
        #[command(flatten)]
        input: Input,
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Writes the games as PDN 3.0 in UTF-8
    Convert {
        #[command(flatten)]
        input: Input,
        /// Write classic games as English ones, for programs that expect Black to start
        #[arg(long)]
        swap_colours: bool,
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Draws one position of one game
    Svg {
        #[command(flatten)]
        input: Input,
        file: PathBuf,
        /// The game, counted from 1
        #[arg(long, value_name = "N")]
        game: NonZeroUsize,
        /// The number of moves played, both sides counted [default: all]
        #[arg(long, value_name = "N")]
        ply: Option<usize>,
        /// Put Black at the bottom
        #[arg(long)]
        flip: bool,
    },
}

#[derive(Args)]
struct Input {
    /// The rules of games that name none [default: worked out from the moves]
    #[arg(long, value_name = "NAME")]
    variant: Option<Rules>,
    /// The text encoding, such as windows-1251 [default: worked out from the bytes]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

fn main() -> ExitCode {
    let out = &mut BufWriter::new(io::stdout().lock());
    let result = match Command::parse() {
        Command::Check { input, files } => check(&input, &files, out),
        Command::Convert {
            input,
            swap_colours,
            files,
        } => convert(&input, &files, swap_colours, out),
        Command::Svg {
            input,
            file,
            game,
            ply,
            flip,
        } => svg(&input, &file, game, ply, flip, out),
    };
    exit::finish(out.flush().map_err(Failure::from).and(result))
}

/// What the games of some files came to.
#[derive(Default)]
struct Tally {
    games: u64,
    legal: u64,
    files_without_games: u64,
    unreadable: u64,
}

impl Tally {
    fn verdict(&self) -> Result<(), Failure> {
        match (
            self.unreadable,
            self.games - self.legal,
            self.files_without_games,
        ) {
            (0, 0, 0) => Ok(()),
            (0, 0, files) => Err(Failure::rule(format!("no game in {files} of the files"))),
            (0, broken, _) => Err(Failure::rule(format!(
                "{broken} of {} games not legal",
                self.games
            ))),
            (files, ..) => Err(Failure::call(format!(
                "{files} of the files could not be read"
            ))),
        }
    }
}

impl Input {
    /// The file's games, and a progress bar that shows only on a terminal.
    fn open(&self, path: &Path) -> io::Result<(Archive<impl Read + use<>>, ProgressBar)> {
        let (bytes, bar): (Box<dyn Read>, _) = if path == Path::new("-") {
            (Box::new(io::stdin()), ProgressBar::new_spinner())
        } else {
            let file = File::open(path)?;
            let style = ProgressStyle::with_template("{wide_bar} {bytes}/{total_bytes}");
            let bar = ProgressBar::new(file.metadata()?.len());
            (
                Box::new(file),
                bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())),
            )
        };
        let reader = self
            .encoding
            .into_iter()
            .fold(Reader::new(bar.wrap_read(bytes)), Reader::encoding);
        Ok((
            self.variant
                .into_iter()
                .fold(Archive::new(reader), Archive::default_rules),
            bar,
        ))
    }

    /// Hands on each game with its file's name. A file that cannot be read does not stop the others.
    fn each_game(
        &self,
        files: &[PathBuf],
        mut take: impl FnMut(&str, &Entry) -> io::Result<()>,
    ) -> Result<Tally, Failure> {
        let mut tally = Tally::default();
        for path in files {
            let name = printable(path.display());
            let mut give_up = |error: io::Error| {
                exit::note(format_args!("error: {name}: {error}"));
                tally.unreadable += 1;
            };
            let Ok((mut archive, bar)) = self.open(path).map_err(&mut give_up) else {
                continue;
            };
            for entry in archive
                .by_ref()
                .map_while(|entry| entry.map_err(&mut give_up).ok())
            {
                let is_game = !entry
                    .faults()
                    .iter()
                    .any(|fault| fault.kind() == FaultKind::NoGame);
                *(if is_game {
                    &mut tally.games
                } else {
                    &mut tally.files_without_games
                }) += 1;
                tally.legal += u64::from(entry.game().is_ok());
                if entry.faults().is_empty() {
                    take(&name, &entry)
                } else {
                    bar.suspend(|| take(&name, &entry))
                }?;
            }
            bar.finish_and_clear();
            if let Some(guess) = archive.guess() {
                exit::note(format_args!("{name}: variant: {guess}"));
            }
        }
        Ok(tally)
    }
}

fn check(input: &Input, files: &[PathBuf], out: &mut impl Write) -> Result<(), Failure> {
    let tally = input.each_game(files, |name, entry| {
        for fault in entry.faults() {
            if fault.kind() == FaultKind::Irregular {
                exit::note(format_args!("note: {name}:{fault}"));
            } else {
                writeln!(out, "{name}:{fault}")?;
                out.flush()?;
            }
        }
        Ok(())
    })?;
    writeln!(out, "games={} legal={}", tally.games, tally.legal)?;
    tally.verdict()
}

fn convert(
    input: &Input,
    files: &[PathBuf],
    swap_colours: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut writer = Writer::new(out);
    let tally = input.each_game(files, |name, entry| {
        entry
            .faults()
            .iter()
            .for_each(|fault| exit::note(format_args!("{name}:{fault}")));
        if entry
            .faults()
            .iter()
            .any(|fault| fault.kind().voids_record())
        {
            return Ok(());
        }
        let record = entry.normalized();
        writer.write(
            swap_colours
                .then(|| Record::classic_as_english(&record))
                .flatten()
                .as_ref()
                .unwrap_or(&record),
        )
    })?;
    tally.verdict()
}

fn svg(
    input: &Input,
    path: &Path,
    number: NonZeroUsize,
    ply: Option<usize>,
    flip: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let unreadable = |error| Failure::call(format!("{}: {error}", path.display()));
    let (mut archive, bar) = input.open(path).map_err(unreadable)?;
    let found = archive
        .by_ref()
        .enumerate()
        .find(|(index, entry)| entry.is_err() || index + 1 == number.get());
    bar.finish_and_clear();
    let entry = found
        .ok_or_else(|| Failure::call(format!("{} has no game {number}", path.display())))?
        .1
        .map_err(unreadable)?;
    if let Some(guess) = archive.guess() {
        exit::note(format_args!("{}: variant: {guess}", path.display()));
    }
    let reaches = |game: &&checkers_core::Game| ply.is_some_and(|ply| ply <= game.history().len());
    let game = entry
        .game()
        .or_else(|fault| entry.legal_part().filter(reaches).ok_or(fault));
    let mut game = game
        .map_err(|fault| Failure::rule(format!("{}:{fault}", path.display())))?
        .clone();
    let (plies, ply) = (game.history().len(), ply.unwrap_or(game.history().len()));
    for _ in 0..plies
        .checked_sub(ply)
        .ok_or_else(|| Failure::call(format!("game {number} has only {plies} plies")))?
    {
        game.undo();
    }
    let players: Vec<_> = ["White", "Black"]
        .into_iter()
        .filter_map(|side| entry.record().tag(side))
        .collect();
    let image = Svg::of_game(&game)
        .bottom(if flip { Color::Black } else { Color::White })
        .caption(&players.join(" – "));
    Ok(write!(out, "{image}")?)
}

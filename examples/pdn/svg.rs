//! `pdn svg` draws a position, or a game that plays itself.

use std::{
    io::Write,
    num::NonZeroUsize,
    path::{Path, PathBuf},
    time::Duration,
};

use checkers_core::{Color, Game, Position, Rules};
use checkers_pdn::{Archive, Entry, Fault, Reader, Record, Svg, Writer};
use clap::Args;
use kit::{exit::Failure, text::join};

use crate::input::{self, Input};

/// How long an animation shows each position.
const FRAME_TIME: Duration = Duration::from_secs(1);

#[derive(Args)]
pub(crate) struct Options {
    #[command(flatten)]
    input: Input,
    #[arg(required_unless_present = "fen", requires = "game")]
    file: Option<PathBuf>,
    /// Draw this position instead of a game
    #[arg(long, conflicts_with_all = ["file", "game", "ply", "animate", "encoding"])]
    fen: Option<String>,
    /// The game, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// The number of moves played, both sides counted [default: all]
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
    /// Play the moves in a loop, one a second
    #[arg(long)]
    animate: bool,
    /// Put Black at the bottom
    #[arg(long)]
    flip: bool,
}

pub(crate) fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let image = match (&options.fen, &options.file, options.game) {
        (Some(fen), _, _) => draw_position(options, fen)?,
        (None, Some(path), Some(number)) => draw_game(options, path, number)?,
        _ => return Err(Failure::call("give --fen, or a file and --game")),
    };
    let bottom = if options.flip {
        Color::Black
    } else {
        Color::White
    };
    write!(out, "{}", image.bottom(bottom))?;
    Ok(())
}

fn draw_position(options: &Options, fen: &str) -> Result<Svg, Failure> {
    let rules = match options.input.variant {
        Some(rules) => rules,
        None => guess_rules(fen)?,
    };
    let position = Position::from_fen(rules, fen).map_err(Failure::rule)?;
    Ok(Svg::new(&position))
}

/// The rules that an archive with only this position would be read under.
fn guess_rules(fen: &str) -> Result<Rules, Failure> {
    let mut record = Record::new();
    record.set_tag("FEN", fen).map_err(Failure::rule)?;
    let mut bytes = Vec::new();
    Writer::new(&mut bytes).write(&record)?;
    let mut archive = Archive::new(Reader::new(&*bytes));
    let entry = archive.next().transpose()?;
    input::report_guessed_variant("--fen", &archive);
    Ok(entry.map(|entry| entry.rules()).unwrap_or_default())
}

fn draw_game(options: &Options, path: &Path, number: NonZeroUsize) -> Result<Svg, Failure> {
    let entry = find_entry(&options.input, path, number)?;
    let mut game = drawable_game(&entry, options.ply)
        .map_err(|fault| Failure::rule(format!("{}:{fault}", path.display())))?
        .clone();
    if let Some(ply) = options.ply {
        let plies = game.history().len();
        if ply > plies {
            return Err(Failure::call(format!(
                "game {number} has only {plies} plies"
            )));
        }
        for _ in ply..plies {
            game.undo();
        }
    }
    let image = if options.animate {
        Svg::animated(&game, FRAME_TIME)
            .map_err(|error| Failure::call(format!("{error}; --ply ends it sooner")))?
    } else {
        Svg::of_game(&game)
    };
    let players = [entry.record().tag("White"), entry.record().tag("Black")];
    Ok(image.caption(&join(players.into_iter().flatten(), " – ")))
}

/// Reads the file as far as the game that was asked for.
fn find_entry(input: &Input, path: &Path, wanted: NonZeroUsize) -> Result<Entry, Failure> {
    let name = path.display().to_string();
    let unreadable = |error| Failure::unreadable(path, error);
    let (mut archive, bar) = input.open(path).map_err(unreadable)?;
    let mut found = None;
    for (entry, number) in archive.by_ref().zip(1..) {
        if entry.is_err() || number == wanted.get() {
            found = Some(entry);
            break;
        }
    }
    bar.finish_and_clear();
    let Some(entry) = found else {
        return Err(Failure::call(format!("{name} has no game {wanted}")));
    };
    let entry = entry.map_err(unreadable)?;
    input::report_guessed_variant(&name, &archive);
    Ok(entry)
}

/// The entry's game. One with an illegal move will do if `--ply` stops before that move.
fn drawable_game(entry: &Entry, ply: Option<usize>) -> Result<&Game, &Fault> {
    let fault = match entry.game() {
        Ok(game) => return Ok(game),
        Err(fault) => fault,
    };
    if let Some(ply) = ply
        && let Some(legal_part) = entry.legal_part()
        && ply <= legal_part.history().len()
    {
        return Ok(legal_part);
    }
    Err(fault)
}

//! `pdn svg` draws one position of one game.

use std::{io::Write, num::NonZeroUsize, path::PathBuf};

use checkers_core::{Color, Game};
use checkers_pdn::{Entry, Svg};
use clap::Args;
use kit::{exit::Failure, text::join};

use crate::input::{self, Input};

#[derive(Args)]
pub(crate) struct Options {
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
}

pub(crate) fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let entry = find_entry(options)?;
    let mut game = drawable_game(options, &entry)?.clone();
    if let Some(ply) = options.ply {
        let plies = game.history().len();
        if ply > plies {
            let number = options.game;
            return Err(Failure::call(format!(
                "game {number} has only {plies} plies"
            )));
        }
        for _ in ply..plies {
            game.undo();
        }
    }
    let players = [entry.record().tag("White"), entry.record().tag("Black")];
    let caption = join(players.into_iter().flatten(), " – ");
    let bottom = if options.flip {
        Color::Black
    } else {
        Color::White
    };
    let image = Svg::of_game(&game).bottom(bottom).caption(&caption);
    write!(out, "{image}")?;
    Ok(())
}

/// Reads the file as far as the game that was asked for.
fn find_entry(options: &Options) -> Result<Entry, Failure> {
    let path = &options.file;
    let name = path.display().to_string();
    let unreadable = |error| Failure::unreadable(path, error);
    let (mut archive, bar) = options.input.open(path).map_err(unreadable)?;
    let mut found = None;
    for (entry, number) in archive.by_ref().zip(1..) {
        if entry.is_err() || number == options.game.get() {
            found = Some(entry);
            break;
        }
    }
    bar.finish_and_clear();
    let Some(entry) = found else {
        return Err(Failure::call(format!(
            "{name} has no game {}",
            options.game
        )));
    };
    let entry = entry.map_err(unreadable)?;
    input::report_guessed_variant(&name, &archive);
    Ok(entry)
}

/// The entry's game. One with an illegal move will do if `--ply` stops before that move.
fn drawable_game<'a>(options: &Options, entry: &'a Entry) -> Result<&'a Game, Failure> {
    let fault = match entry.game() {
        Ok(game) => return Ok(game),
        Err(fault) => fault,
    };
    if let Some(ply) = options.ply
        && let Some(legal_part) = entry.legal_part()
        && ply <= legal_part.history().len()
    {
        return Ok(legal_part);
    }
    Err(Failure::rule(format!("{}:{fault}", options.file.display())))
}

//! The flags with which `find` and `stats` pick games.

use checkers_pdn::{Filter, Target};
use clap::Args;
use kit::exit::Failure;

// A doc comment here would end up in the help.
#[derive(Args)]
pub(crate) struct Search {
    /// Part of either player's name, in any case and with or without accents. May be repeated
    #[arg(long, value_name = "TEXT")]
    player: Vec<String>,
    /// Part of a tag's value, such as Date=1994. May be repeated
    #[arg(long, value_name = "NAME=TEXT", value_parser = parse_tag)]
    tag: Vec<TagText>,
    /// A position of the main line
    #[arg(long)]
    fen: Option<String>,
    /// The position after these moves, from --fen or the start, however a game gets there
    #[arg(long)]
    moves: Option<String>,
}

#[derive(Clone)]
struct TagText {
    name: String,
    text: String,
}

fn parse_tag(argument: &str) -> Result<TagText, &'static str> {
    match argument.split_once('=') {
        Some((name, text)) if !name.trim().is_empty() => Ok(TagText {
            name: name.trim().into(),
            text: text.into(),
        }),
        _ => Err("give a tag's name, an equals sign and the text, as in Date=1994"),
    }
}

impl Search {
    pub(crate) fn filter(&self) -> Filter {
        let mut filter = Filter::new();
        for player in &self.player {
            filter = filter.player(player);
        }
        for tag in &self.tag {
            filter = filter.tag(&tag.name, &tag.text);
        }
        filter
    }

    pub(crate) fn names_a_position(&self) -> bool {
        self.fen.is_some() || self.moves.is_some()
    }

    /// The position that the flags name, or else the start.
    pub(crate) fn target(&self) -> Result<Target, Failure> {
        let moves = self.moves.as_deref().unwrap_or_default();
        Target::new(self.fen.as_deref(), moves).map_err(Failure::rule)
    }
}

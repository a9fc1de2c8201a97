//! The command line of a match.

use std::{path::PathBuf, sync::Arc, time::Duration};

use checkers_core::Rules;
use clap::{Args, value_parser};

use super::{clock::TimeControl, dxp_terms::MAX_MOVES, hub_player::HubOption, settings::Settings};

const HOUR_IN_MILLIS: u64 = 3_600_000;

#[derive(Args)]
pub(crate) struct Arguments {
    /// A level, master:FILE with weights, hub:COMMAND, dxp:ADDRESS to call, dxp-listen:ADDRESS to
    /// be called at, or dxp-run:COMMAND to start an engine that calls 127.0.0.1 at {port}
    #[arg(value_name = "ENGINE")]
    pub(super) first: String,
    /// Its opponent
    #[arg(value_name = "ENGINE")]
    pub(super) second: String,
    /// A name, a PDN GameType, or house rules such as english,kings=flying
    #[arg(long, value_name = "NAME", default_value = "international")]
    variant: Rules,
    /// How many games to play. Each opening serves for two
    #[arg(long, value_name = "N", default_value_t = 20)]
    #[arg(value_parser = value_parser!(u32).range(1..=100_000))]
    pub(super) games: u32,
    /// The time for each move. The levels below master do a fixed amount of work instead
    #[arg(long, value_name = "N", default_value_t = 50)]
    #[arg(value_parser = value_parser!(u64).range(1..=HOUR_IN_MILLIS))]
    millis: u64,
    /// Each side's seconds for a game instead, and perhaps an increment, as in 10+0.1
    #[arg(long, value_name = "SECONDS", conflicts_with = "millis")]
    clock: Option<TimeControl>,
    /// The milliseconds by which an engine may overstep its time. It has 15 times as long to start
    #[arg(long, value_name = "N", default_value_t = 2000)]
    #[arg(value_parser = value_parser!(u64).range(1..=HOUR_IN_MILLIS))]
    grace: u64,
    /// A game is drawn when this many plies have followed its opening
    #[arg(long, value_name = "N", default_value_t = 300)]
    #[arg(value_parser = value_parser!(u16).range(1..=2 * i64::from(MAX_MOVES)))]
    max_plies: u16,
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u32).range(1..=256))]
    pub(super) jobs: u32,
    /// Makes the openings, and the play of the levels below master, repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Take the openings from the games of this PDN file, in order
    #[arg(long, value_name = "FILE")]
    pub(super) openings: Option<PathBuf>,
    /// Write the games to this new PDN file
    #[arg(long, value_name = "FILE")]
    pub(super) pdn: Option<PathBuf>,
    /// Set an option of the first engine, which speaks Hub. It may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = hub_option)]
    pub(super) first_option: Vec<HubOption>,
    /// The same for the second engine
    #[arg(long, value_name = "NAME=VALUE", value_parser = hub_option)]
    pub(super) second_option: Vec<HubOption>,
}

impl Arguments {
    pub(super) fn settings(&self) -> Settings {
        let per_move = TimeControl::PerMove(Duration::from_millis(self.millis));
        Settings {
            rules: self.variant,
            control: self.clock.unwrap_or(per_move),
            grace: Duration::from_millis(self.grace),
            max_plies: self.max_plies,
            seed: self.seed.unwrap_or_else(kit::fresh_seed),
            must_stop: Arc::default(),
        }
    }
}

fn hub_option(text: &str) -> Result<HubOption, &'static str> {
    if text.contains(|symbol: char| symbol == '"' || symbol.is_control()) {
        return Err("Hub cannot express a double quote or a control character");
    }
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
    Ok(HubOption {
        name: name.to_owned(),
        value: value.to_owned(),
    })
}

//! A part of a round, which another process can play.
//!
//! A shard's payload is the rules, the seed and the round's number, as in a journal. Then come the
//! checksum of the weights that played, their nodes, the index of the first game, the number of
//! games, and the games.

use std::{
    num::NonZeroUsize,
    ops::Range,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use super::{
    journal,
    round::{GAMES_PER_ROUND, Round},
    self_play::{self, PlayedGame},
};
use crate::{
    file::{Container, FileError, FileErrorKind, PayloadReader, PayloadWriter},
    weights::Weights,
};

const SHARD: Container = Container {
    name: b"checkers shard  ",
    version: 1,
    description: "a shard of a checkers training",
};

/// All that decides the games of one round of a [`Trainer`](crate::Trainer), so that they can be
/// played in shards on many machines.
///
/// ```
/// use std::{io, num::NonZeroUsize};
///
/// use checkers_engine::{SelfPlay, Trainer};
///
/// let mut trainer = Trainer::new("english,size=6x6".parse()?, 1);
/// let round = trainer.self_play();
/// let shards = [0..200, 200..SelfPlay::GAMES].map(|games| round.play(games, NonZeroUsize::MIN));
/// trainer.learn_shards(&shards, io::sink())?;
/// assert_eq!(trainer.games(), 500);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct SelfPlay {
    weights: Weights,
    round: Round,
    nodes: u64,
}

impl SelfPlay {
    /// The games in a round.
    pub const GAMES: usize = GAMES_PER_ROUND;

    /// The round with this number, of a trainer that has these weights, seed and nodes. This is for
    /// a worker that was sent them. Beside the trainer, use [`Trainer::self_play`].
    ///
    /// [`Trainer::self_play`]: crate::Trainer::self_play
    pub fn new(weights: Weights, seed: u64, round: u64, nodes: u64) -> SelfPlay {
        SelfPlay {
            round: Round {
                rules: *weights.rules(),
                seed,
                number: round,
            },
            weights,
            nodes: nodes.max(1),
        }
    }

    /// Plays those games of the round that have these indices, and returns them as a shard.
    pub fn play(&self, games: Range<usize>, threads: NonZeroUsize) -> Vec<u8> {
        self.play_until(games, threads, &AtomicBool::new(false))
    }

    /// As [`play`](SelfPlay::play), but it gives up soon after another thread sets the flag.
    pub fn play_unless(
        &self,
        games: Range<usize>,
        threads: NonZeroUsize,
        stop: &AtomicBool,
    ) -> Option<Vec<u8>> {
        let shard = self.play_until(games, threads, stop);
        (!stop.load(Relaxed)).then_some(shard)
    }

    fn play_until(&self, games: Range<usize>, threads: NonZeroUsize, stop: &AtomicBool) -> Vec<u8> {
        let first = games.start.min(SelfPlay::GAMES);
        let indices = first..games.end.min(SelfPlay::GAMES);
        let games = self_play::play_games(
            self.round,
            indices,
            &self.weights,
            self.nodes,
            threads,
            stop,
        );
        let mut writer = PayloadWriter::default();
        journal::write_round(&mut writer, self.round);
        writer.number(self.weights.checksum().into());
        writer.number(self.nodes);
        writer.number(first as u64);
        writer.number(games.len() as u64);
        journal::write_games(&mut writer, &games);
        SHARD.wrap(&writer.bytes)
    }
}

/// The games of a round, from shards that hold all of them in order.
pub(super) fn join(shards: &[&[u8]], expected: &SelfPlay) -> Result<Vec<PlayedGame>, FileError> {
    let round = expected.round;
    let checksum = expected.weights.checksum();
    let mut games = Vec::new();
    for &(mut shard) in shards {
        let payload = SHARD.unwrap(&mut shard)?.ok_or_else(|| SHARD.foreign())?;
        if !shard.is_empty() {
            return Err(FileError::damaged("it goes on after the shard"));
        }
        let mut reader = PayloadReader::new(&payload);
        journal::require_round(&mut reader, round, "shard")?;
        require_players(&mut reader, checksum, expected.nodes)?;
        let first: usize = reader.number()?;
        let count: usize = reader.number()?;
        if first != games.len() || count > GAMES_PER_ROUND - first {
            return Err(out_of_order(games.len()));
        }
        for _ in 0..count {
            games.push(journal::read_game(&mut reader, round.rules)?);
        }
        reader.finish()?;
    }
    if games.len() < GAMES_PER_ROUND {
        return Err(out_of_order(games.len()));
    }
    Ok(games)
}

/// Refuses games that the trainer would not have played itself, such as a worker's that has kept
/// the weights of an earlier round.
fn require_players(
    reader: &mut PayloadReader<'_>,
    checksum: u32,
    nodes: u64,
) -> Result<(), FileError> {
    let found_checksum: u32 = reader.number()?;
    let found_nodes: u64 = reader.number()?;
    let message = if found_checksum != checksum {
        "the shard was played with other weights than the trainer has now".to_owned()
    } else if found_nodes != nodes {
        format!("the shard was played with {found_nodes} nodes a move, not {nodes}")
    } else {
        return Ok(());
    };
    Err(FileError::new(FileErrorKind::OtherTraining, message))
}

fn out_of_order(next: usize) -> FileError {
    let message = format!("the shards do not go on with game {next} of {GAMES_PER_ROUND}");
    FileError::new(FileErrorKind::OtherTraining, message)
}

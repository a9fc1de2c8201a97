//! The games of a training as bytes, from which it can be taken up again.
//!
//! A journal is one record for each round. A record's payload is the rules, the seed and the round's
//! number, and then its games. A game is the number of its plies, each ply's index in the list of
//! legal moves, the number of its scores, and the scores.

use std::io::Read;

use checkers_core::{Game, Rules};

use super::{
    round::{GAMES_PER_ROUND, Round},
    self_play::{self, MAX_PLIES, PlayedGame},
};
use crate::file::{Container, FileError, FileErrorKind, PayloadReader, PayloadWriter};

const RECORD: Container = Container {
    name: b"checkers journal",
    version: 1,
    description: "the journal of a checkers training",
};

pub(super) fn record(round: Round, games: &[PlayedGame]) -> Vec<u8> {
    let mut writer = PayloadWriter::default();
    write_round(&mut writer, round);
    write_games(&mut writer, games);
    RECORD.wrap(&writer.bytes)
}

pub(super) fn write_round(writer: &mut PayloadWriter, round: Round) {
    writer.rules(&round.rules);
    writer.number(round.seed);
    writer.number(round.number);
}

pub(super) fn write_games(writer: &mut PayloadWriter, games: &[PlayedGame]) {
    for played in games {
        writer.number(played.game.history().len() as u64);
        for (position, mv) in played.game.history() {
            let moves = position.legal_moves();
            let index = moves.iter().take_while(|&&listed| listed != mv).count();
            writer.number(index as u64);
        }
        writer.number(played.scores.len() as u64);
        for &score in &played.scores {
            writer.signed(score);
        }
    }
}

/// The games of the next record, which must be of this round. At the journal's end there are none.
pub(super) fn read(
    journal: &mut dyn Read,
    expected: Round,
) -> Result<Option<Vec<PlayedGame>>, FileError> {
    let Some(payload) = RECORD.unwrap(journal)? else {
        return Ok(None);
    };
    let mut reader = PayloadReader::new(&payload);
    require_round(&mut reader, expected, "journal")?;
    let mut games = Vec::new();
    for _ in 0..GAMES_PER_ROUND {
        games.push(read_game(&mut reader, expected.rules)?);
    }
    reader.finish()?;
    Ok(Some(games))
}

/// Reads which round a payload is of. The error for another one names the `source`.
pub(super) fn require_round(
    reader: &mut PayloadReader<'_>,
    expected: Round,
    source: &str,
) -> Result<(), FileError> {
    let found = Round {
        rules: reader.rules()?,
        seed: reader.number()?,
        number: reader.number()?,
    };
    if found != expected {
        let message = format!("the {source} has {found}, where {expected} should be");
        return Err(FileError::new(FileErrorKind::OtherTraining, message));
    }
    Ok(())
}

pub(super) fn read_game(
    reader: &mut PayloadReader<'_>,
    rules: Rules,
) -> Result<PlayedGame, FileError> {
    let plies: usize = reader.number()?;
    if plies > MAX_PLIES {
        return Err(FileError::damaged(format_args!("a game has {plies} plies")));
    }
    let mut game = Game::new(rules);
    for _ in 0..plies {
        let index: usize = reader.number()?;
        let mv = game.legal_moves().get(index).copied();
        if mv.is_none_or(|mv| game.play(mv).is_err()) {
            return Err(FileError::damaged("a game has an illegal move"));
        }
    }
    self_play::end_if_drawn(&mut game);

    let score_count: usize = reader.number()?;
    if score_count > plies {
        return Err(FileError::damaged("a game has more scores than plies"));
    }
    let scores = (0..score_count).map(|_| reader.signed());
    Ok(PlayedGame {
        game,
        scores: scores.collect::<Result<_, _>>()?,
    })
}

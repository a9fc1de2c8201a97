//! Counts the moves that were played from a position, and how those games ended.

use std::{cmp::Reverse, collections::HashMap};

use checkers_core::MoveText;

use super::{
    result_of,
    target::{Arrival, Target},
};
use crate::{record::GameResult, replay::Entry};

/// The moves that games played from one position, with their results.
///
/// A game counts once, with the move that it played on first reaching the position.
///
/// ```
/// use checkers_pdn::{Archive, GameResult, Reader, Statistics, Target};
///
/// let text = "1. 32-28 19-23 2-0  1. 32-28 18-23 1-1  1. 32-28 19-23 0-2";
/// let mut statistics = Statistics::new(Target::new(None, "32-28")?);
/// for entry in Archive::new(Reader::new(text.as_bytes())) {
///     statistics.add(&entry?);
/// }
///
/// let favourite = statistics.next_moves()[0];
/// assert_eq!(favourite.text().to_string(), "19-23");
/// assert_eq!(favourite.games(), 2);
/// assert_eq!(favourite.games_with(GameResult::FirstWins), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Statistics {
    target: Target,
    next_moves: HashMap<MoveText, NextMove>,
}

/// One move of the [`Statistics`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NextMove {
    text: MoveText,
    games: u64,
    first_wins: u64,
    draws: u64,
    second_wins: u64,
}

impl Statistics {
    /// Statistics of no games.
    pub fn new(target: Target) -> Statistics {
        Statistics {
            target,
            next_moves: HashMap::new(),
        }
    }

    /// Counts a game if it plays a move from the position, and returns whether it does. Its result
    /// is the one that the record gives, or else the one on the board.
    ///
    /// Moves of different variants are counted together if they are written alike.
    pub fn add(&mut self, entry: &Entry) -> bool {
        let Some(Arrival::Plays(position, mv)) = self.target.arrival(entry) else {
            return false;
        };
        self.next_moves
            .entry(position.move_text(mv))
            .or_insert_with_key(NextMove::unplayed)
            .count(result_of(entry));
        true
    }

    /// The moves, the most played first. Those played equally often are in the order of their text.
    pub fn next_moves(&self) -> Vec<&NextMove> {
        let mut moves: Vec<_> = self.next_moves.values().collect();
        moves.sort_by_cached_key(|next| (Reverse(next.games), next.text.to_string()));
        moves
    }

    /// The position, which can be [verified](Target::verify) once the games have been added.
    pub fn target(&self) -> &Target {
        &self.target
    }
}

impl NextMove {
    fn unplayed(text: &MoveText) -> NextMove {
        NextMove {
            text: text.clone(),
            games: 0,
            first_wins: 0,
            draws: 0,
            second_wins: 0,
        }
    }

    fn count(&mut self, result: Option<GameResult>) {
        self.games += 1;
        match result {
            Some(GameResult::FirstWins) => self.first_wins += 1,
            Some(GameResult::Draw) => self.draws += 1,
            Some(GameResult::SecondWins) => self.second_wins += 1,
            None => {}
        }
    }

    /// The move, in its standard spelling.
    pub fn text(&self) -> &MoveText {
        &self.text
    }

    /// How many games played it, including those that have no result.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// How many of those games had this result.
    pub fn games_with(&self, result: GameResult) -> u64 {
        match result {
            GameResult::FirstWins => self.first_wins,
            GameResult::Draw => self.draws,
            GameResult::SecondWins => self.second_wins,
        }
    }
}

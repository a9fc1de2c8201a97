//! Finds the games that are copies of others.

use std::cmp::Reverse;

use super::fingerprint::{DETAILS, Fingerprint, Fingerprinter};
use crate::replay::Entry;

/// Finds the copies among games, keeping 80 bytes for each.
///
/// Two records are copies if they have the same rules, start, moves, players and date. A player or
/// a date that is not known matches only another that is not. They are different games all the same
/// if both give a round, a time or a result and those differ. So they are if their events differ,
/// unless both players and the day are known. Records without [players](Entry::player) must also
/// agree in any unfamiliar tags, which may hold the names.
///
/// Of each set of copies, the one with the most tags, comments, marks and variations is kept.
///
/// ```
/// use checkers_pdn::{Archive, DuplicateFinder, Reader};
///
/// let text = "[White \"Ann\"] 1. 32-28 19-23 *
///             [White \"Bo\"]  1. 32-28 19-23 *
///             [White \"ANN\"] 1. 32-28 {central} 19-23 *";
/// let mut finder = DuplicateFinder::new();
/// for entry in Archive::new(Reader::new(text.as_bytes())) {
///     finder.add(&entry?);
/// }
///
/// let duplicates = finder.finish();
/// assert_eq!(duplicates.len(), 1);
/// assert_eq!(duplicates[0].index(), 0);
/// assert_eq!(duplicates[0].kept_index(), 2);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct DuplicateFinder {
    fingerprinter: Fingerprinter,
    games: Vec<SeenGame>,
}

#[derive(Clone, Debug)]
struct SeenGame {
    index: usize,
    fingerprint: Fingerprint,
}

/// A game that can be dropped, because a copy of it that is at least as full is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duplicate {
    index: usize,
    kept_index: usize,
    has_other_notes: bool,
}

impl DuplicateFinder {
    /// A finder that has seen no games.
    pub fn new() -> DuplicateFinder {
        DuplicateFinder::default()
    }

    /// Adds a game. Games are indexed from 0, in the order in which they are added.
    pub fn add(&mut self, entry: &Entry) {
        self.games.push(SeenGame {
            index: self.games.len(),
            fingerprint: self.fingerprinter.fingerprint(entry),
        });
    }

    /// The games to drop, in the order in which they were added. Of equally full copies, the first
    /// is kept.
    pub fn finish(mut self) -> Vec<Duplicate> {
        let identity = |game: &SeenGame| game.fingerprint.identity;
        self.games.sort_unstable_by_key(identity);
        let mut duplicates = Vec::new();
        for alike in self.games.chunk_by_mut(|a, b| identity(a) == identity(b)) {
            split_by_details(alike, 0, &mut duplicates);
        }
        duplicates.sort_unstable_by_key(Duplicate::index);
        duplicates
    }
}

/// Splits games of one identity wherever they contradict each other, from this detail on.
///
/// Where they do, those that leave the detail out stay apart too: nothing shows whose copy they are.
fn split_by_details(games: &mut [SeenGame], detail: usize, duplicates: &mut Vec<Duplicate>) {
    if games.len() == 1 {
        return;
    }
    if detail == DETAILS {
        return keep_fullest(games, duplicates);
    }
    let value = |game: &SeenGame| game.fingerprint.details[detail];
    let mut known = games.iter().filter_map(value);
    let first_known = known.next();
    if known.all(|other| Some(other) == first_known) {
        return split_by_details(games, detail + 1, duplicates);
    }
    games.sort_unstable_by_key(value);
    for agreeing in games.chunk_by_mut(|a, b| value(a) == value(b)) {
        split_by_details(agreeing, detail + 1, duplicates);
    }
}

fn keep_fullest(copies: &[SeenGame], duplicates: &mut Vec<Duplicate>) {
    let merit = |game: &&SeenGame| (game.fingerprint.fullness, Reverse(game.index));
    let Some(kept) = copies.iter().max_by_key(merit) else {
        return;
    };
    for copy in copies.iter().filter(|copy| copy.index != kept.index) {
        let notes = copy.fingerprint.notes;
        duplicates.push(Duplicate {
            index: copy.index,
            kept_index: kept.index,
            has_other_notes: notes.is_some() && notes != kept.fingerprint.notes,
        });
    }
}

impl Duplicate {
    /// The index of the game to drop.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The index of the copy that is kept.
    pub fn kept_index(&self) -> usize {
        self.kept_index
    }

    /// Whether the game to drop has comments, marks or variations, and not the same as the one that
    /// is kept.
    pub fn has_other_notes(&self) -> bool {
        self.has_other_notes
    }
}

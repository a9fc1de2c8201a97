//! The few bytes that are kept of a game in order to recognise its copies.

use std::{
    hash::{BuildHasher, Hash, Hasher, RandomState},
    mem,
    num::NonZeroU64,
};

use checkers_core::{Color, Game};

use super::{folded::Folded, result_of};
use crate::{
    record::{Element, Node, Record},
    replay::Entry,
};

/// How many details a fingerprint has: the round, the time, the event and the result.
pub(super) const DETAILS: usize = 4;

/// Tags that are known to hide no player's name, or whose value is compared in another way.
const FAMILIAR_TAGS: [&str; 18] = [
    "Annotator",
    "Date",
    "Ending",
    "Event",
    "FEN",
    "GameType",
    "HouseRules",
    "OriginalFEN",
    "OriginalGameType",
    "OriginalVariant",
    "PlyCount",
    "Result",
    "Round",
    "SetUp",
    "Site",
    "Termination",
    "Time",
    "UTCTime",
];

#[derive(Clone, Debug)]
pub(super) struct Fingerprint {
    /// A 128-bit hash of what every copy has in common: the rules, moves, players and date.
    pub(super) identity: [u64; 2],
    /// Hashes of what a copy may leave out, but may not contradict.
    pub(super) details: [Option<NonZeroU64>; DETAILS],
    /// A hash of the comments, marks and variations, if there are any.
    pub(super) notes: Option<NonZeroU64>,
    pub(super) fullness: Fullness,
}

/// How much a record says. The fields are compared in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fullness {
    /// The number of tags with a value, moves, comments, marks and brackets.
    parts: usize,
    bytes: usize,
}

/// Takes fingerprints. Its hashes have random keys, so no file can be made to collide.
#[derive(Clone, Debug, Default)]
pub(super) struct Fingerprinter {
    keys: [RandomState; 2],
    /// Hashing many small values is slow, so they are gathered here and hashed at once.
    buffer: Bytes,
}

impl Fingerprinter {
    pub(super) fn fingerprint(&mut self, entry: &Entry) -> Fingerprint {
        let record = entry.record();
        let players = Color::ALL.map(|side| entry.player(side).map(Folded::new));
        let date = known_tag(record, &["Date", "UTCDate", "Anno"]).unwrap_or_default();
        let date = date_parts(&date);

        self.buffer.0.clear();
        players.hash(&mut self.buffer);
        if players == [None, None] {
            unfamiliar_tags(record).hash(&mut self.buffer);
        }
        date.hash(&mut self.buffer);
        entry.rules().hash(&mut self.buffer);
        match whole_game(entry) {
            Some(game) => hash_played(game, &mut self.buffer),
            None => hash_written(record, &mut self.buffer),
        }
        let identity = self.keys.each_ref().map(|key| key.hash_one(&self.buffer.0));

        // Sources name one event in many ways, so it counts only where little else is known.
        let is_placed = players.iter().all(Option::is_some) && names_a_day(&date);
        let event = if is_placed {
            None
        } else {
            known_tag(record, &["Event"])
        };
        let details = [
            self.hash_known(known_tag(record, &["Round"])),
            self.hash_known(known_tag(record, &["Time", "UTCTime"])),
            self.hash_known(event),
            self.hash_known(result_of(entry)),
        ];
        Fingerprint {
            identity,
            details,
            notes: self.hash_notes(record),
            fullness: fullness(record),
        }
    }

    fn hash_known(&self, value: Option<impl Hash>) -> Option<NonZeroU64> {
        Some(NonZeroU64::MIN | self.keys[0].hash_one(value?))
    }

    fn hash_notes(&mut self, record: &Record) -> Option<NonZeroU64> {
        let is_move = |node: &Node| matches!(node, Node::Move(_));
        if record.items.iter().all(|item| is_move(&item.node)) {
            return None;
        }
        self.buffer.0.clear();
        for item in &record.items {
            hash_node(&item.node, &mut self.buffer);
        }
        self.hash_known(Some(&self.buffer.0))
    }
}

/// Collects the bytes that values give to a hasher.
#[derive(Clone, Debug, Default)]
struct Bytes(Vec<u8>);

impl Hasher for Bytes {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn finish(&self) -> u64 {
        unreachable!("the bytes are hashed by another hasher")
    }
}

/// The game, if it has moves and its replay holds all of them.
fn whole_game(entry: &Entry) -> Option<&Game> {
    let game = entry.game().ok()?;
    let mut line = entry.record().main_line();
    let is_broken_up = line.any(|(_, element)| matches!(element, Element::Setup(_) | Element::Gap));
    (!is_broken_up && game.history().len() > 0).then_some(game)
}

/// Hashes the moves themselves, so that their spelling does not matter.
fn hash_played(game: &Game, bytes: &mut Bytes) {
    true.hash(bytes);
    game.start().hash(bytes);
    for (_, mv) in game.history() {
        mv.hash(bytes);
    }
}

/// Hashes all of the move text, since without a replay the comments may be what tells games apart.
fn hash_written(record: &Record, bytes: &mut Bytes) {
    false.hash(bytes);
    record.tag("FEN").hash(bytes);
    for item in &record.items {
        hash_node(&item.node, bytes);
    }
}

fn hash_node(node: &Node, bytes: &mut Bytes) {
    mem::discriminant(node).hash(bytes);
    match node {
        Node::Move(text) => text.squares().hash(bytes),
        Node::BadMove(text) | Node::Comment(text) | Node::Setup(text) => text.hash(bytes),
        Node::Mark(mark) => mark.as_str().hash(bytes),
        Node::Gap | Node::Open(_) | Node::Close => {}
    }
}

/// Whether a tag's value says anything, unlike `?`, `*` or `????.??.??`.
fn is_known(value: &str) -> bool {
    value.contains(|c| !matches!(c, '?' | '*' | '.' | '-' | ' '))
}

/// The value of the first of these tags that says anything.
fn known_tag(record: &Record, names: &[&str]) -> Option<Folded> {
    let mut values = names.iter().filter_map(|name| record.tag(name));
    values.find(|value| is_known(value)).map(Folded::new)
}

/// The tags in which a record that seems to name no players may name them after all.
fn unfamiliar_tags(record: &Record) -> Vec<[Folded; 2]> {
    let mut tags = Vec::new();
    for tag in &record.tags {
        if is_known(&tag.value) && !FAMILIAR_TAGS.iter().any(|name| tag.is_named(name)) {
            tags.push([Folded::new(&tag.name), Folded::new(&tag.value)]);
        }
    }
    tags.sort_unstable();
    tags
}

/// The parts of a date in their written order, without leading zeros or unknown parts at the end.
fn date_parts(date: &Folded) -> Vec<&str> {
    date.as_str()
        .trim_end_matches(['?', '.', '-', '/', ' '])
        .split(['.', '-', '/', ' '])
        .filter(|part| !part.is_empty())
        .map(|part| part.trim_start_matches('0'))
        .collect()
}

fn names_a_day(date: &[&str]) -> bool {
    date.len() == 3 && date.iter().all(|part| is_known(part))
}

fn fullness(record: &Record) -> Fullness {
    let mut fullness = Fullness {
        parts: record.items.len(),
        bytes: 0,
    };
    for (_, value) in record.tags().filter(|(_, value)| is_known(value)) {
        fullness.parts += 1;
        fullness.bytes += value.len();
    }
    for item in &record.items {
        if let Node::Comment(text) = &item.node {
            fullness.bytes += text.len();
        }
    }
    fullness
}

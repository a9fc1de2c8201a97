//! Checks that the quick ways to read an input agree with reading all of it.

use checkers_core::{Move, Position};
use checkers_pdn::{
    Archive, Detail, Element, Entry, Fault, FaultKind, Flow, Header, Place, Reader, Record, Visitor,
};

/// What a visitor is told about one game.
#[derive(Debug, Default, PartialEq)]
struct Visited {
    place: Option<Place>,
    tags: Vec<(String, String)>,
    faults: Vec<Fault>,
    /// The last set-up, and the moves since then.
    start: Option<Position>,
    history: Vec<(Position, Move)>,
    is_legal: Option<bool>,
}

/// Writes down every game, and skips each whose index is not a multiple of `stride`.
struct Log {
    games: Vec<Visited>,
    stride: usize,
}

impl Log {
    fn game(&mut self) -> &mut Visited {
        self.games.last_mut().unwrap()
    }
}

fn owned<'a>(tags: impl Iterator<Item = (&'a str, &'a str)>) -> Vec<(String, String)> {
    tags.map(|(name, value)| (name.into(), value.into()))
        .collect()
}

impl Visitor for Log {
    fn begin_game(&mut self, header: Header<'_>) -> Flow {
        let is_wanted = self.games.len().is_multiple_of(self.stride);
        self.games.push(Visited {
            place: Some(header.place()),
            tags: owned(header.tags()),
            ..Visited::default()
        });
        if is_wanted {
            Flow::Continue
        } else {
            Flow::SkipGame
        }
    }

    fn fault(&mut self, fault: &Fault) -> Flow {
        self.game().faults.push(fault.clone());
        Flow::Continue
    }

    fn set_up(&mut self, position: &Position) -> Flow {
        self.game().start = Some(*position);
        self.game().history.clear();
        Flow::Continue
    }

    fn play(&mut self, position: &Position, mv: Move) -> Flow {
        self.game().history.push((*position, mv));
        Flow::Continue
    }

    fn end_game(&mut self, is_legal: bool) -> Flow {
        self.game().is_legal = Some(is_legal);
        Flow::Continue
    }
}

fn assert_is_entry(game: &Visited, entry: &Entry) {
    let place = entry.record().place();
    assert_eq!(game.is_legal, Some(entry.game().is_ok()), "at {place}");
    let legal_part = entry.legal_part();
    assert_eq!(
        game.start,
        legal_part.map(|part| part.start()),
        "at {place}"
    );
    let history: Vec<_> = legal_part.iter().flat_map(|part| part.history()).collect();
    assert_eq!(game.history, history, "at {place}");

    let mut faults = entry.faults().to_vec();
    let has_variations = entry
        .record()
        .main_line()
        .any(|(_, element)| matches!(element, Element::Variation(_)));
    faults.retain(|fault| {
        let may_be_in_variation = has_variations
            && matches!(
                fault.kind(),
                FaultKind::Irregular | FaultKind::IllegalVariation
            );
        let is_of_result = fault.to_string().contains("but on the board it is");
        game.faults.contains(fault) || !(may_be_in_variation || is_of_result)
    });
    assert_eq!(game.faults, faults, "at {place}");
}

/// A visitor must be told what the entries say, whichever other games it skips.
pub fn assert_visitor_agrees(bytes: &[u8]) {
    let archive = Archive::new(Reader::new(bytes));
    let entries: Vec<_> = archive.map(Result::unwrap).collect();
    for stride in [1, 2] {
        let games = Vec::new();
        let mut log = Log { games, stride };
        Archive::new(Reader::new(bytes)).visit(&mut log).unwrap();
        assert_eq!(log.games.len(), entries.len());
        for (index, (game, entry)) in log.games.iter().zip(&entries).enumerate() {
            assert_eq!(game.place, Some(entry.record().place()));
            assert_eq!(game.tags, owned(entry.record().tags()));
            if index.is_multiple_of(stride) {
                assert_is_entry(game, entry);
            } else {
                assert_eq!((game.start, game.is_legal), (None, None));
            }
        }
    }
}

/// Less detail must give the same games, at the same places and with the same tags.
pub fn assert_details_agree(bytes: &[u8]) {
    let read = |detail| -> Vec<Record> {
        let reader = Reader::new(bytes).detail(detail);
        reader.map(Result::unwrap).collect()
    };
    let whole = read(Detail::Everything);
    for detail in [Detail::Tags, Detail::MainLine] {
        let records = read(detail);
        assert_eq!(records.len(), whole.len(), "{detail:?}");
        for (record, whole) in records.iter().zip(&whole) {
            assert_eq!(record.place(), whole.place(), "{detail:?}");
            assert_eq!(owned(record.tags()), owned(whole.tags()), "{detail:?}");
            if detail == Detail::Tags {
                assert_eq!(record.main_line().count(), 0);
            } else {
                assert!(record.main_line().moves().eq(whole.main_line().moves()));
            }
        }
    }
}

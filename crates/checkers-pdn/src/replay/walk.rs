//! Walks a whole tree under the rules, to check its variations or to spell its moves.

use std::collections::VecDeque;

use checkers_core::{Game, Move, MoveText, Position, Square};

use super::{
    reading::Reading,
    resolve::{Ambiguity, Expectation, Resolver, refusal_message},
    setup::{NEXT_MOVE_RANGE, sets_only_turn},
};
use crate::{
    fault::{Fault, FaultKind},
    limits,
    record::{Item, KnownTurn, Line, Node, Record, standard_move_text},
};

/// How many positions' moves are kept: enough for many variations in a row from one place.
const KEPT_LISTINGS: usize = 4;

/// What is wrong with the record's variations, and where they had to be read in the likeliest way.
pub(super) fn variation_faults(record: &Record, reading: Reading) -> Vec<Fault> {
    let mut walk = Walk::new(record, reading, None);
    walk.run();
    walk.faults
}

/// Gives each legal move and set-up its standard spelling, and each line's first move its side.
pub(super) fn respell(record: &mut Record, reading: Reading) {
    let mut spellings = Spellings::default();
    Walk::new(record, reading, Some(&mut spellings)).run();
    for (index, node) in spellings.nodes {
        record.items[index].node = node;
    }
    record.known_turns = spellings.turns;
}

/// The changes that bring a record's items to the standard spelling.
#[derive(Default)]
struct Spellings {
    /// Each new node comes with the index of its item.
    nodes: Vec<(usize, Node)>,
    turns: Vec<KnownTurn>,
}

/// The positions that were used last, each in a game that has listed its moves.
#[derive(Default)]
struct Listings(VecDeque<Game>);

impl Listings {
    fn at(&mut self, position: Position) -> &Game {
        let found = self.0.iter().position(|game| *game.position() == position);
        let game = found
            .and_then(|index| self.0.remove(index))
            .unwrap_or_else(|| Game::from_position(position));
        self.0.truncate(KEPT_LISTINGS - 1);
        self.0.push_front(game);
        &self.0[0]
    }
}

/// Where a line has got to. Its position is not known after an illegal or unrecorded move.
#[derive(Clone, Copy, Default)]
struct Cursor {
    position: Option<Position>,
    /// Where an alternative to the last move starts.
    before_last_move: Option<Position>,
    /// Where a variation with no move yet starts if it turns out to continue from the last move,
    /// instead of replacing it.
    continuation: Option<Position>,
    /// Where the last move ended, if it was a capture.
    capture_end: Option<Square>,
}

impl Cursor {
    /// A line that starts from this position.
    fn at(position: Option<Position>) -> Cursor {
        Cursor {
            position,
            ..Cursor::default()
        }
    }

    fn after_move(before: Position, mv: Move) -> Cursor {
        Cursor {
            position: Some(before.after_unchecked(mv)),
            before_last_move: Some(before),
            continuation: None,
            capture_end: mv.is_capture().then(|| mv.to()),
        }
    }

    fn after_unknown_move(&self) -> Cursor {
        Cursor {
            before_last_move: self.position,
            ..Cursor::default()
        }
    }

    /// The start of a variation that branches from here.
    fn variation(&self) -> Cursor {
        Cursor {
            position: self.before_last_move.or(self.position),
            before_last_move: None,
            continuation: self.position,
            capture_end: None,
        }
    }
}

/// One pass over a record's items, in the order of the text.
struct Walk<'a> {
    items: &'a [Item],
    reading: Reading,
    /// The main line has a resolver of its own, so that it is read exactly as in its replay.
    main_resolver: Resolver,
    variation_resolver: Resolver,
    listings: Listings,
    /// Either spellings are collected, or faults are.
    spellings: Option<&'a mut Spellings>,
    faults: Vec<Fault>,
    /// The line that is being walked.
    line: Cursor,
    /// The lines around it, with the main line first.
    outer_lines: Vec<Cursor>,
}

impl<'a> Walk<'a> {
    fn new(record: &'a Record, reading: Reading, spellings: Option<&'a mut Spellings>) -> Walk<'a> {
        let start = reading.start(record).ok().map(|start| start.position);
        Walk {
            items: &record.items,
            reading,
            main_resolver: Resolver::new(reading, Expectation::Legal),
            variation_resolver: Resolver::new(reading, Expectation::Legal),
            listings: Listings::default(),
            spellings,
            faults: Vec::new(),
            line: Cursor::at(start),
            outer_lines: Vec::new(),
        }
    }

    fn run(&mut self) {
        for (index, item) in self.items.iter().enumerate() {
            match &item.node {
                Node::Move(text) => self.visit_move(index, text),
                Node::BadMove(_) | Node::Gap => self.line = self.line.after_unknown_move(),
                Node::Setup(fen) => self.visit_setup(index, fen),
                Node::Open(len) => {
                    self.outer_lines.push(self.line);
                    self.line = self.line.variation();
                    if *len == 0 {
                        self.note(index, "these brackets are empty, and are not written");
                    }
                }
                Node::Close => self.line = self.outer_lines.pop().unwrap_or_default(),
                Node::Mark(_) | Node::Comment(_) => {}
            }
        }
    }

    fn visit_move(&mut self, index: usize, text: &MoveText) {
        if let Some(position) = self.line.position {
            if self.play(position, index, text) {
                return;
            }
            if let Some(continuation) = self.line.continuation
                && self.play(continuation, index, text)
            {
                let message = "this variation is read as going on from the move before it";
                self.note(index, message);
                return;
            }
            self.report_refusal(position, index, text);
        }
        // A move that cannot be played keeps its spelling, but is turned with the rest of the game.
        if let Some(spellings) = &mut self.spellings {
            let upright = self.reading.upright_move(text).into_owned();
            let origin = self.reading.rules.locate(upright.squares()[0]);
            // Written as a move, it could be read back as another jump of the capture before it.
            let node = if origin.is_some() && origin == self.line.capture_end {
                Node::BadMove(upright.to_string().into())
            } else {
                Node::Move(upright)
            };
            spellings.nodes.push((index, node));
        }
        self.line = self.line.after_unknown_move();
    }

    /// Plays the move from this position, and returns whether it is legal there.
    fn play(&mut self, position: Position, index: usize, text: &MoveText) -> bool {
        let resolver = if self.outer_lines.is_empty() {
            &mut self.main_resolver
        } else {
            &mut self.variation_resolver
        };
        let rest = Line(&self.items[index + 1..]);
        let Some(resolved) = resolver.resolve(self.listings.at(position), text, &rest) else {
            return false;
        };
        if resolved.is_guess {
            self.note_ambiguity(position, index, text, resolved.mv);
        }
        if let Some(spellings) = &mut self.spellings {
            let standard = standard_move_text(&position, resolved.mv);
            spellings.nodes.push((index, Node::Move(standard)));
            if self.line.before_last_move.is_none() {
                spellings.turns.push(KnownTurn {
                    index,
                    is_second_player: position.turn() != self.reading.rules.first_mover(),
                });
            }
        }
        self.line = Cursor::after_move(position, resolved.mv);
        true
    }

    fn visit_setup(&mut self, index: usize, fen: &str) {
        if self.line.position.is_none() && sets_only_turn(fen) {
            self.line = Cursor::at(None);
            return;
        }
        let mut following = self.items[index + 1..].iter().take(NEXT_MOVE_RANGE);
        let next_move = following.find_map(|item| match &item.node {
            Node::Move(text) => Some(text),
            _ => None,
        });
        let place = self.items[index].place;
        match self
            .reading
            .setup(fen, place, self.line.position.as_ref(), next_move)
        {
            Ok(read) => {
                if let Some(spellings) = &mut self.spellings {
                    let standard = Node::Setup(read.position.fen().into());
                    spellings.nodes.push((index, standard));
                }
                if let Some(note) = read.note {
                    self.report(note);
                }
                self.line = Cursor::at(Some(read.position));
            }
            Err(why) => {
                self.report(self.illegal(index, &why));
                self.line = Cursor::at(None);
            }
        }
    }

    /// Whether faults are being listed here. Those of the main line are found by replaying it.
    fn is_reporting(&self) -> bool {
        self.spellings.is_none() && !self.outer_lines.is_empty()
    }

    /// Whether a fault here is worth the cost of explaining it.
    fn is_explaining(&self) -> bool {
        self.is_reporting() && self.faults.len() < limits::EXPLANATIONS
    }

    fn report(&mut self, fault: Fault) {
        if self.is_reporting() {
            fault.add_to(&mut self.faults);
        }
    }

    fn note(&mut self, index: usize, message: impl Into<String>) {
        let place = self.items[index].place;
        self.report(Fault::new(FaultKind::Irregular, place, message));
    }

    fn illegal(&self, index: usize, why: &str) -> Fault {
        let message = format!("in a variation: {why}");
        Fault::new(
            FaultKind::IllegalVariation,
            self.items[index].place,
            message,
        )
    }

    fn report_refusal(&mut self, position: Position, index: usize, text: &MoveText) {
        let text = self.reading.upright_move(text);
        let fault = if self.is_explaining()
            && let Err(error) = self.listings.at(position).resolve(&text)
        {
            self.illegal(index, &refusal_message(&text, &error))
                .with_move_error(error)
        } else {
            self.illegal(index, &format!("{text} is not allowed"))
        };
        self.report(fault);
    }

    fn note_ambiguity(&mut self, position: Position, index: usize, text: &MoveText, chosen: Move) {
        let ambiguity = Ambiguity {
            position,
            text: self.reading.upright_move(text).into_owned(),
            chosen,
        };
        if self.is_explaining() {
            self.note(index, ambiguity.explained());
        } else {
            self.note(index, ambiguity.plain());
        }
    }
}

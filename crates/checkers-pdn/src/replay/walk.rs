//! Walks a whole tree under the rules, to check its variations or to spell its moves.

use checkers_core::{Game, Move, MoveError, MoveText, Position};

use super::reading::Reading;
use super::resolve::refusal_message;
use super::setup::NEXT_MOVE_RANGE;
use crate::fault::{Fault, FaultKind};
use crate::record::{Item, Line, Node, Record, standard_move_text};

/// The illegal moves and set-ups in the record's variations.
pub(super) fn variation_faults(record: &Record, reading: Reading) -> Vec<Fault> {
    Walk::new(record, reading, None).run()
}

/// Gives each legal move and set-up its standard spelling in `copy`, a copy of the record's items.
pub(super) fn respell(record: &Record, reading: Reading, copy: &mut [Item]) {
    Walk::new(record, reading, Some(copy)).run();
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
        }
    }
}

/// One pass over a record's items, in the order of the text.
struct Walk<'a> {
    items: &'a [Item],
    reading: Reading,
    /// The items that take the standard spellings, if those are wanted.
    respelt: Option<&'a mut [Item]>,
    /// The line that is being walked.
    line: Cursor,
    /// The lines around it, with the main line first.
    outer_lines: Vec<Cursor>,
    faults: Vec<Fault>,
}

impl<'a> Walk<'a> {
    fn new(record: &'a Record, reading: Reading, respelt: Option<&'a mut [Item]>) -> Walk<'a> {
        let start = reading.start(record).ok().map(|start| start.position);
        Walk {
            items: &record.items,
            reading,
            respelt,
            line: Cursor::at(start),
            outer_lines: Vec::new(),
            faults: Vec::new(),
        }
    }

    /// Visits every item, and returns the faults of the variations.
    fn run(mut self) -> Vec<Fault> {
        for (index, item) in self.items.iter().enumerate() {
            match &item.node {
                Node::Move(text) => self.visit_move(index, text),
                Node::BadMove(_) | Node::Gap => self.line = self.line.after_unknown_move(),
                Node::Setup(fen) => self.visit_setup(index, fen),
                Node::Open(_) => {
                    self.outer_lines.push(self.line);
                    self.line = self.line.variation();
                }
                Node::Close => self.line = self.outer_lines.pop().unwrap_or_default(),
                Node::Mark(_) | Node::Comment(_) => {}
            }
        }
        self.faults
    }

    fn visit_move(&mut self, index: usize, text: &MoveText) {
        if let Some(position) = self.line.position {
            let Err(error) = self.play(position, index, text) else {
                return;
            };
            if let Some(continuation) = self.line.continuation
                && self.play(continuation, index, text).is_ok()
            {
                return;
            }
            self.report(index, &refusal_message(text, &error), Some(error));
        }
        // A move that cannot be played keeps its spelling, but is turned with the rest of the game.
        if let Some(respelt) = &mut self.respelt
            && let Some(upright) = self.reading.turn_upright(text)
        {
            respelt[index].node = Node::Move(upright);
        }
        self.line = self.line.after_unknown_move();
    }

    /// Plays the move from this position. Nothing changes if it is illegal there.
    fn play(&mut self, position: Position, index: usize, text: &MoveText) -> Result<(), MoveError> {
        let game = Game::from_position(position);
        let rest = Line(&self.items[index + 1..]);
        let mv = self.reading.resolve(&game, text, &rest)?.mv;
        if let Some(respelt) = &mut self.respelt {
            respelt[index].node = Node::Move(standard_move_text(&position, mv));
        }
        self.line = Cursor::after_move(position, mv);
        Ok(())
    }

    fn visit_setup(&mut self, index: usize, fen: &str) {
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
                if let Some(respelt) = &mut self.respelt {
                    respelt[index].node = Node::Setup(read.position.fen().into());
                }
                self.line = Cursor::at(Some(read.position));
            }
            Err(why) => {
                self.report(index, &why, None);
                self.line = Cursor::at(None);
            }
        }
    }

    /// Lists a fault if it is in a variation. Those of the main line are found by replaying it.
    fn report(&mut self, index: usize, why: &str, move_error: Option<MoveError>) {
        if self.outer_lines.is_empty() {
            return;
        }
        let place = self.items[index].place;
        let message = format!("in a variation: {why}");
        let mut fault = Fault::new(FaultKind::IllegalVariation, place, message);
        if let Some(error) = move_error {
            fault = fault.with_move_error(error);
        }
        fault.add_to(&mut self.faults);
    }
}

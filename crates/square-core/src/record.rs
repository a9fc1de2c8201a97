//! A match with its history.

use alloc::{vec, vec::Vec};

use crate::{
    error::{PlayError, PlayErrorKind},
    game::Match,
    message::Message,
    moves::{Command, Move},
    report::Receipt,
};

/// A match with the commands that led to it, which can be taken back, stored and replayed. It holds
/// the covered pieces, so show players its [`message`](Record::message) instead.
///
/// ```
/// use square_core::{Match, Players, Record, Rules, Seat};
///
/// let mut record = Record::new(Match::new(Rules::new(Players::Three)));
/// record.play("Sc3".parse()?)?;
/// record.play("Sd4".parse()?)?;
/// assert_eq!(record.undo(), Some("Sd4".parse()?));
/// assert_eq!(record.game().turn(), Seat::Blue);
/// # Ok::<(), square_core::PlayError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Record {
    game: Match,
    commands: Vec<Command>,
    /// One for each round, so that `undo` replays one round at most. It is never empty.
    checkpoints: Vec<Checkpoint>,
    /// The receipts since the last checkpoint.
    receipts: Vec<Receipt>,
}

/// The match as it stood at the start of the record, or of a later round.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Checkpoint {
    game: Match,
    commands_before: usize,
}

impl Record {
    /// The most commands that a record holds, which is some thousands of rounds. To play on, start
    /// a new record from its [`game`](Record::game).
    pub const MAX_COMMANDS: usize = 100_000;

    /// Starts a record from a match, which may be under way.
    pub fn new(start: Match) -> Record {
        let checkpoint = Checkpoint {
            game: start.clone(),
            commands_before: 0,
        };
        Record {
            game: start,
            commands: Vec::new(),
            checkpoints: vec![checkpoint],
            receipts: Vec::new(),
        }
    }

    /// The match as it stood before the first command.
    pub fn start(&self) -> &Match {
        &self.checkpoints[0].game
    }

    /// The match as it stands.
    pub fn game(&self) -> &Match {
        &self.game
    }

    /// Every move, touch and change of round since the start.
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    /// What each recorded move of the current round did. Their reports are what a new opponent has
    /// to observe after a load or an undo.
    pub fn receipts(&self) -> &[Receipt] {
        &self.receipts
    }

    /// All that a client needs to draw the match and to move in it.
    pub fn message(&self) -> Message {
        let rounds = self.game.rules().rounds();
        Message::new(self.game.view(), rounds, self.receipts.last().copied())
    }

    /// Plays a move and records it. See [`Match::play`].
    ///
    /// # Errors
    ///
    /// The first rule that forbids the move, or the record is full. Nothing changes then.
    pub fn play(&mut self, mv: Move) -> Result<Receipt, PlayError> {
        self.check_room(Command::Play(mv))?;
        let receipt = self.game.play(mv)?;
        self.commands.push(Command::Play(mv));
        self.receipts.push(receipt);
        Ok(receipt)
    }

    /// Carries out a command and records it, and gives the receipt if it was a move. Touching the
    /// piece that is already in hand changes nothing, and is not recorded.
    ///
    /// # Errors
    ///
    /// The first rule that forbids it, or the record is full. Nothing changes then.
    pub fn apply(&mut self, command: Command) -> Result<Option<Receipt>, PlayError> {
        match command {
            Command::Play(mv) => return self.play(mv).map(Some),
            Command::Touch(piece) if self.game.round.position.touched == Some(piece) => {
                return Ok(None);
            }
            Command::Touch(_) | Command::NextRound => {}
        }
        self.check_room(command)?;
        self.game.apply(command)?;
        self.commands.push(command);
        if command == Command::NextRound {
            self.receipts.clear();
            self.checkpoints.push(Checkpoint {
                game: self.game.clone(),
                commands_before: self.commands.len(),
            });
        }
        Ok(None)
    }

    /// Takes back the last command with any money that it moved, and returns it. A move and the
    /// touch before it are two commands.
    ///
    /// Taking a move back shows again what it covered, so a server should ask the other players.
    pub fn undo(&mut self) -> Option<Command> {
        let undone = self.commands.pop()?;
        if undone == Command::NextRound {
            self.checkpoints.pop();
        }
        let checkpoint = &self.checkpoints[self.checkpoints.len() - 1];
        self.game = checkpoint.game.clone();
        self.receipts.clear();
        for &command in &self.commands[checkpoint.commands_before..] {
            let receipt = self.game.apply(command).expect("it was legal before");
            self.receipts.extend(receipt);
        }
        Some(undone)
    }

    fn check_room(&self, command: Command) -> Result<(), PlayError> {
        if self.commands.len() < Record::MAX_COMMANDS {
            return Ok(());
        }
        // A reason in the rules comes first.
        self.game.clone().apply(command)?;
        Err(PlayError::new(PlayErrorKind::RecordFull))
    }
}

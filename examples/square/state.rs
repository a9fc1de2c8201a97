//! A match in progress with its players.

use std::mem;

use kit::{language::Language, names, session::Message, text::join, translate};
use square_core::{Command, Match, Move, Outcome, PlayError, Receipt, Record, Seat, Size, Touch};
use square_engine::{Level, Opponent};

use crate::{player::Player, saved::SavedMatch, words};

/// A person's hints come from this level, which remembers only as much as an average player.
const HINT_LEVEL: Level = Level::Medium;
const MOST_SEATS: u64 = 4;
/// The whole record is saved after every move, so one with more commands than this starts afresh.
const LONG_RECORD: usize = 10_000;

/// Everything that the program knows about the match being played.
pub(crate) struct MatchState {
    pub(crate) saved: SavedMatch,
    /// One engine for each seat. It plays a computer's moves, or gives a person's hints.
    engines: Vec<Opponent>,
    pub(crate) language: Language,
    /// The language that the command line named, which overrules that of any loaded match.
    chosen_language: Option<Language>,
    /// The piece selected on the screen. That is not a touch: it reveals nothing and can be undone.
    pub(crate) selected: Option<Touch>,
    pub(crate) messages: Vec<Message>,
}

impl MatchState {
    /// Starts a match, or resumes one.
    pub(crate) fn new(mut saved: SavedMatch, chosen_language: Option<Language>) -> MatchState {
        saved.language = chosen_language.unwrap_or(saved.language);
        MatchState {
            engines: engines_for(&saved),
            language: saved.language,
            chosen_language,
            saved,
            selected: None,
            messages: Vec::new(),
        }
    }

    /// Changes to another match.
    pub(crate) fn switch_to(&mut self, saved: SavedMatch) {
        let next = MatchState::new(saved, self.chosen_language);
        let previous = mem::replace(self, next);
        self.messages = previous.messages;
    }

    pub(crate) fn game(&self) -> &Match {
        self.saved.record.game()
    }

    pub(crate) fn last_move(&self) -> Option<Move> {
        self.saved.record.message().last_move()
    }

    pub(crate) fn say(&mut self, text: String) {
        self.messages.push(Message::Info(text));
    }

    pub(crate) fn show_page(&mut self, text: impl Into<String>) {
        self.messages.push(Message::Page(text.into()));
    }

    /// A seat's colour and its player, such as "Red (Ann)".
    pub(crate) fn name(&self, seat: Seat) -> String {
        let colour = words::colour(seat, self.language);
        let player = self.saved.players[seat.index()].to_string();
        let player = names::translated(&player, self.language);
        format!("{colour} ({player})")
    }

    /// Whether the whole match is over, and not only a round.
    pub(crate) fn has_ended(&self) -> bool {
        self.saved.resigned || self.game().is_over()
    }

    pub(crate) fn is_round_over(&self) -> bool {
        self.game().outcome().is_some()
    }

    pub(crate) fn is_human_to_move(&self) -> bool {
        let mover = &self.saved.players[self.game().turn().index()];
        mover.is_human() && !self.is_round_over() && !self.has_ended()
    }

    pub(crate) fn has_a_human(&self) -> bool {
        self.saved.players.iter().any(Player::is_human)
    }

    /// The piece that the mover has touched, or else the one selected on the screen.
    pub(crate) fn piece_in_hand(&self) -> Option<Touch> {
        match self.game().view().touched() {
            Some((touch, _)) => Some(touch),
            None => self.selected,
        }
    }

    /// The board, the players and the bank in plain lines.
    pub(crate) fn board_text(&self) -> String {
        let view = self.game().view();
        let mut lines = vec![view.diagram().to_string()];
        for seat in view.players().seats() {
            let name = self.name(seat);
            let purse = self.game().purses()[seat.index()];
            let small = view.reserve(seat, Size::Small);
            let big = view.reserve(seat, Size::Big);
            lines.push(translate!(
                self.language,
                "{name}: {purse}, reserve {small} small + {big} big",
                "{name}: {purse}, zásoba: malé {small}, velké {big}"
            ));
        }
        lines.push(format!("Bank: {}", self.game().bank()));
        for (seat, points) in view.winning_rows() {
            let colour = words::colour(seat, self.language);
            let points = join(points, " ");
            lines.push(translate!(
                self.language,
                "{colour}'s winning row: {points}",
                "Vítězná řada ({colour}): {points}"
            ));
        }
        lines.join("\n")
    }

    /// The move that the mover's engine would make, or `None` if the round is over.
    pub(crate) fn engine_move(&mut self) -> Option<Move> {
        self.engines[self.game().turn().index()].choose(&self.game().view())
    }

    /// Lets a computer move or start the next round, and returns whether one did.
    pub(crate) fn play_computer_turn(&mut self) -> bool {
        if self.has_ended() || self.is_human_to_move() {
            return false;
        }
        let command = match self.engine_move() {
            Some(mv) => Command::Play(mv),
            // People get to look at the end of a round, and start the next one themselves.
            None if self.has_a_human() => return false,
            None => Command::NextRound,
        };
        self.apply(command).is_ok()
    }

    /// Carries out a command, records it for saving, and shows any move to engines and people.
    pub(crate) fn apply(&mut self, command: Command) -> Result<(), PlayError> {
        let receipt = self.saved.record.apply(command)?;
        self.selected = None;
        if command == Command::NextRound && self.saved.record.commands().len() > LONG_RECORD {
            self.restart_record();
        }
        if let Some(receipt) = receipt {
            for engine in &mut self.engines {
                engine.observe(receipt.report());
            }
            self.announce_move(&receipt);
            self.announce_outcome(&receipt);
        }
        Ok(())
    }

    /// Withdraws a resignation, or else takes back a person's last move or touch and all that has
    /// followed it. It returns `false`, and changes nothing, if there is none.
    pub(crate) fn undo(&mut self) -> bool {
        if mem::take(&mut self.saved.resigned) {
            return true;
        }
        let mut record = self.saved.record.clone();
        while let Some(command) = record.undo() {
            let mover = &self.saved.players[record.game().turn().index()];
            if command != Command::NextRound && mover.is_human() {
                while record.game().view().touched().is_some() && record.undo().is_some() {}
                self.saved.record = record;
                self.engines = engines_for(&self.saved);
                self.selected = None;
                return true;
            }
        }
        false
    }

    fn restart_record(&mut self) {
        self.saved.record = Record::new(self.game().clone());
        let round = self.game().round_number();
        self.say(translate!(
            self.language,
            "The match is long, so a save keeps its moves only from round {round} on.",
            "Hra je dlouhá, a proto se ukládají jen tahy od kola {round}."
        ));
    }

    fn announce_move(&mut self, receipt: &Receipt) {
        let report = receipt.report();
        let mover = words::colour(report.piece().seat(), self.language);
        let paid = receipt.paid();
        self.say(format!("{mover}: {}.", report.played()));
        match report.closed().len() {
            0 => {}
            1 => self.say(translate!(
                self.language,
                "SQUARE! {mover} pays {paid}.",
                "SQUARE! {mover} platí {paid}."
            )),
            _ => self.say(translate!(
                self.language,
                "Double SQUARE! {mover} pays {paid}.",
                "Dvojitý SQUARE! {mover} platí {paid}."
            )),
        }
    }

    fn announce_outcome(&mut self, receipt: &Receipt) {
        let Some(outcome) = receipt.report().outcome() else {
            return;
        };
        let prize = receipt.prize();
        for seat in outcome.winners() {
            let winner = words::colour(seat, self.language);
            self.say(translate!(
                self.language,
                "{winner} has four in a row, and takes {prize}.",
                "{winner} má čtyři v řadě a bere {prize}."
            ));
        }
        if outcome == Outcome::Drawn {
            self.say(translate!(
                self.language,
                "The round is drawn, and the bank stays.",
                "Kolo končí remízou a bank zůstává."
            ));
        }
    }
}

/// Makes an engine for each seat, each with a seed of its own, and shows it the round so far.
fn engines_for(saved: &SavedMatch) -> Vec<Opponent> {
    let mut engines = Vec::new();
    for (player, seat) in saved.players.iter().zip(0..) {
        let level = match player {
            Player::Computer(level) => *level,
            Player::Human(_) => HINT_LEVEL,
        };
        let seed = saved.seed.wrapping_mul(MOST_SEATS).wrapping_add(seat);
        let mut engine = Opponent::new(level, seed);
        for receipt in saved.record.receipts() {
            engine.observe(receipt.report());
        }
        engines.push(engine);
    }
    engines
}

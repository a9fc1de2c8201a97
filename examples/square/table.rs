//! A match with its players.

use std::{fmt, path::PathBuf, str::FromStr};

use serde::{Deserialize, Serialize};
use square_core::{Command, Match, Move, Outcome, PlayError, Receipt, Seat, Size, Touch};
use square_engine::{Level, Opponent};

use crate::{
    board,
    canvas::Canvas,
    exit::Failure,
    files::Saved,
    language::{Language, words},
    records::listed,
    session::{Message, Session, Spot},
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Who {
    Person(String),
    Computer(Level),
}

impl FromStr for Who {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Who, &'static str> {
        if !(1..=100).contains(&name.trim().chars().count()) {
            return Err("a player's name has from 1 to 100 characters");
        }
        Ok(name
            .parse()
            .map_or_else(|_| Who::Person(name.trim().into()), Who::Computer))
    }
}

impl TryFrom<String> for Who {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Who, &'static str> {
        name.parse()
    }
}

impl From<Who> for String {
    fn from(who: Who) -> String {
        match who {
            Who::Person(name) => name,
            Who::Computer(level) => level.to_string(),
        }
    }
}

impl fmt::Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&crate::exit::printable(String::from(self.clone())))
    }
}

pub struct Table {
    pub game: Match,
    pub saved: Saved,
    /// One for each seat. A person's is their adviser, and remembers only as much as a middling player.
    pub minds: Vec<Opponent>,
    pub language: Language,
    pub last_move: Option<Move>,
    /// The piece chosen on the screen. It has not been lifted, so nothing has been seen and the choice can change.
    pub chosen: Option<Touch>,
    pub is_abandoned: bool,
    pub save_file: Option<PathBuf>,
    is_saved: bool,
    pub messages: Vec<Message>,
}

impl Table {
    pub fn new(mut saved: Saved, language: Language) -> Result<Table, String> {
        let mind = |(who, seat): (&Who, u64)| {
            let level = if let Who::Computer(level) = who {
                *level
            } else {
                Level::Medium
            };
            Opponent::new(level, saved.seed.wrapping_mul(4).wrapping_add(seat))
        };
        let (minds, commands) = (
            saved.players.iter().zip(0..).map(mind).collect(),
            std::mem::take(&mut saved.commands),
        );
        let mut table = Table {
            game: saved.round_start.clone(),
            saved,
            minds,
            language,
            last_move: None,
            chosen: None,
            is_abandoned: false,
            save_file: None,
            is_saved: false,
            messages: Vec::new(),
        };
        for command in commands {
            table
                .apply(command)
                .map_err(|error| format!("the saved move {command} is not legal: {error}"))?;
        }
        table.messages.clear();
        Ok(table)
    }

    pub fn say(&mut self, news: String) {
        self.messages.push(Message::News(news));
    }

    pub fn name(&self, seat: Seat) -> String {
        format!(
            "{} ({})",
            self.language.colour(seat),
            self.saved.players[seat.index()]
        )
    }

    pub fn is_a_persons_turn(&self) -> bool {
        self.game.outcome().is_none()
            && !self.is_over()
            && matches!(self.saved.players[self.game.turn().index()], Who::Person(_))
    }

    pub fn has_a_person(&self) -> bool {
        self.saved
            .players
            .iter()
            .any(|who| matches!(who, Who::Person(_)))
    }

    pub fn apply(&mut self, command: Command) -> Result<(), PlayError> {
        let receipt = self.game.apply(command)?;
        (self.chosen, self.is_saved) = (None, false);
        if command == Command::NextRound {
            (self.saved.round_start, self.saved.commands, self.last_move) =
                (self.game.clone(), Vec::new(), None);
        } else if self.saved.commands.last() != Some(&command) || receipt.is_some() {
            self.saved.commands.push(command);
        }
        if let Some(receipt) = receipt {
            self.minds
                .iter_mut()
                .for_each(|mind| mind.observe(receipt.report()));
            self.last_move = Some(receipt.report().played());
            self.announce(&receipt);
        }
        Ok(())
    }

    fn announce(&mut self, receipt: &Receipt) {
        let (language, report, paid, prize) = (
            self.language,
            receipt.report(),
            receipt.paid(),
            receipt.prize(),
        );
        let (mover, mv) = (language.colour(report.piece().seat()), report.played());
        self.say(format!("{mover}: {mv}."));
        match report.closed().len() {
            0 => {}
            1 => self.say(words!(
                language,
                "SQUARE! {mover} pays {paid}.",
                "SQUARE! {mover} platí {paid}."
            )),
            _ => self.say(words!(
                language,
                "Double SQUARE! {mover} pays {paid}.",
                "Dvojitý SQUARE! {mover} platí {paid}."
            )),
        }
        for winner in report
            .outcome()
            .into_iter()
            .flat_map(Outcome::winners)
            .map(|seat| language.colour(seat))
        {
            self.say(words!(
                language,
                "{winner} has four in a row, and takes {prize}.",
                "{winner} má čtyři v řadě a bere {prize}."
            ));
        }
        if report.outcome() == Some(Outcome::Drawn) {
            self.say(words!(
                language,
                "The round is drawn, and the bank stays.",
                "Kolo končí remízou a bank zůstává."
            ));
        }
    }

    /// Takes a piece or a point chosen on the screen.
    fn pick(&mut self, picked: Touch) -> Result<(), PlayError> {
        let (view, moves) = (self.game.view(), self.game.legal_moves());
        let in_hand = view.touched().map(|(touch, _)| touch).or(self.chosen);
        match (picked, in_hand) {
            (Touch::Board(point), Some(piece)) if moves.contains(piece.to(point)) => {
                self.apply(Command::Play(piece.to(point)))
            }
            _ if !moves.targets(picked).is_empty() => {
                self.chosen = Some(picked).filter(|_| self.chosen != Some(picked));
                Ok(())
            }
            (Touch::Board(point), piece) => self.apply(Command::Play(
                piece.unwrap_or(Touch::Reserve(Size::Small)).to(point),
            )),
            (Touch::Reserve(_), _) => self.apply(Command::Touch(picked)),
        }
    }
}

impl Session for Table {
    fn outbox(&mut self) -> &mut Vec<Message> {
        &mut self.messages
    }

    fn obey(&mut self, line: &str) -> Result<bool, String> {
        self.carry_out(line)
    }

    fn advance(&mut self) -> bool {
        if self.is_over() || self.is_a_persons_turn() {
            return false;
        }
        // People get to look at the end of a round, and start the next themselves.
        let mv = self.minds[self.game.turn().index()].choose(&self.game.view());
        let command = mv
            .map(Command::Play)
            .or((!self.has_a_person()).then_some(Command::NextRound));
        command.is_some_and(|command| self.apply(command).is_ok())
    }

    fn autosave(&mut self) -> Result<(), Failure> {
        self.save_file
            .iter()
            .filter(|_| !self.is_saved)
            .try_for_each(|path| self.saved.write(path))?;
        self.is_saved = true;
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.is_abandoned || self.game.is_over()
    }

    fn status(&self) -> String {
        let (language, round) = (self.language, self.game.round_number());
        if self.is_over() {
            let leaders = self
                .game
                .leaders()
                .map(|seat| self.name(seat))
                .collect::<Vec<_>>()
                .join(", ");
            return words!(
                language,
                "The match is over. The richest: {leaders}.",
                "Hra skončila. Nejbohatší: {leaders}."
            );
        } else if self.game.outcome().is_some() {
            return words!(
                language,
                "Round {round} is over. Press Enter for the next.",
                "Kolo {round} skončilo. Další začnete klávesou Enter."
            );
        }
        let (of, mover) = (
            self.game
                .rules()
                .rounds()
                .map_or(String::new(), |rounds| format!("/{rounds}")),
            self.name(self.game.turn()),
        );
        words!(
            language,
            "Round {round}{of}. {mover} to move.",
            "Kolo {round}{of}. Na tahu je {mover}."
        )
    }

    fn diagram(&self) -> String {
        let (view, language) = (self.game.view(), self.language);
        let seat = |seat: Seat| {
            let (name, purse) = (self.name(seat), self.game.purses()[seat.index()]);
            let [small, big] = Size::ALL.map(|size| view.reserve(seat, size));
            words!(
                language,
                "{name}: {purse}, reserve {small} small + {big} big\n",
                "{name}: {purse}, zásoba: malé {small}, velké {big}\n"
            )
        };
        format!(
            "{}\n{}Bank: {}",
            view.diagram(),
            view.players().seats().map(seat).collect::<String>(),
            self.game.bank()
        )
    }

    fn last_line(&self) -> String {
        format!(
            "purses: {} bank: {}",
            listed(self.game.purses()),
            self.game.bank()
        )
    }

    fn draw(&self, canvas: &mut Canvas, cursor: Spot) {
        board::draw(self, canvas, cursor);
    }

    fn home(&self) -> Spot {
        (
            self.game.rules().board().files() / 2,
            self.game.rules().board().ranks() / 2,
        )
    }

    fn choose(&mut self, spot: Spot) {
        let done = match board::piece_at(self, spot) {
            Some(picked) if self.is_a_persons_turn() => self.pick(picked),
            _ if self.game.outcome().is_some() && !self.is_abandoned => {
                self.apply(Command::NextRound)
            }
            _ => Ok(()),
        };
        if let Err(error) = done {
            self.messages
                .push(Message::Mistake(self.language.reason(&error)));
        }
    }

    fn unchoose(&mut self) {
        self.chosen = None;
    }
}

//! A game with its two players.

use std::{fmt, path::PathBuf, str::FromStr};

use checkers_core::{Color, Game, Move, MoveError, Square, Turn};
use checkers_engine::{Engine, Level, Limits, Opponent};

use crate::{
    board,
    canvas::Canvas,
    exit::Failure,
    files::{self, Tags},
    session::{Message, Session, Spot},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Who {
    Human,
    Computer(Level),
}

impl FromStr for Who {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Who, &'static str> {
        if name.eq_ignore_ascii_case("human") {
            return Ok(Who::Human);
        }
        name.parse()
            .map(Who::Computer)
            .map_err(|_| "expected human, random, easy, medium or hard")
    }
}

impl fmt::Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Who::Human => f.pad("human"),
            Who::Computer(level) => level.fmt(f),
        }
    }
}

pub struct Table {
    pub game: Game,
    /// The move being entered.
    pub turn: Turn,
    /// The first mover's player, then the second's.
    players: [Who; 2],
    pub seed: u64,
    pub bottom: Color,
    pub tags: Tags,
    pub save_file: Option<PathBuf>,
    is_saved: bool,
    pub messages: Vec<Message>,
}

impl Table {
    pub fn new(game: Game, players: [Who; 2], seed: u64) -> Table {
        let first = game.rules().first_mover();
        let bottom = if players[0] != Who::Human && players[1] == Who::Human {
            !first
        } else {
            first
        };
        let (turn, tags, messages) = (Turn::new(game.position()), Tags::new(), Vec::new());
        Table {
            game,
            turn,
            players,
            seed,
            bottom,
            tags,
            save_file: None,
            is_saved: false,
            messages,
        }
    }

    pub fn who(&self, color: Color) -> Who {
        self.players[usize::from(color != self.game.rules().first_mover())]
    }

    pub fn has_a_human(&self) -> bool {
        self.players.contains(&Who::Human)
    }

    pub fn label(&self, color: Color) -> &'static str {
        self.game.rules().color_label(color)
    }

    pub fn say(&mut self, news: impl Into<String>) {
        self.messages.push(Message::News(news.into()));
    }

    /// To be called after any change to the game.
    pub fn changed(&mut self) {
        (self.turn, self.is_saved) = (Turn::new(self.game.position()), false);
    }

    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        let before = *self.game.position();
        self.game.play(mv)?;
        let crowning = if before.crowns(mv) {
            " and is crowned"
        } else {
            ""
        };
        self.say(format!(
            "{} plays {}{crowning}.",
            self.label(before.turn()),
            before.long_move_text(mv)
        ));
        self.changed();
        Ok(())
    }

    /// Refuses when it is not a person's turn.
    pub fn require_human(&self) -> Result<(), String> {
        match (self.game.outcome(), self.who(self.game.turn())) {
            (Some(_), _) => Err("the game is over: type new, undo or quit".into()),
            (None, Who::Computer(_)) => Err("the computer is to move".into()),
            (None, Who::Human) => Ok(()),
        }
    }

    /// Takes one more square of a move.
    pub fn click(&mut self, square: Square) -> Result<(), String> {
        self.require_human()?;
        let is_open = self.turn.next_squares().contains(square);
        let is_own = self
            .game
            .position()
            .piece_at(square)
            .is_some_and(|piece| piece.color() == self.game.turn());
        let done = match self.turn.path() {
            // Choosing the piece again stops an optional capture, and choosing another changes one's mind.
            [.., last] if !is_open && *last == square && self.turn.as_move().is_some() => {
                self.turn.as_move()
            }
            [_] if !is_open && is_own => {
                let mut other = self.turn.clone();
                let was_chosen = other.back() == Some(square);
                if !was_chosen {
                    other.click(square).map_err(|error| error.to_string())?;
                }
                self.turn = other;
                None
            }
            _ => self.turn.click(square).map_err(|error| error.to_string())?,
        };
        if done.is_none() && self.turn.path().len() > 1 {
            let or_stop = if self.turn.as_move().is_some() {
                ", or type stop"
            } else {
                ""
            };
            self.say(format!("Jump on{or_stop}."));
        }
        done.map_or(Ok(()), |mv| {
            self.play(mv).map_err(|error| error.to_string())
        })
    }

    /// Whether a short search finds that side no better off than the other.
    pub fn would_settle(&self, color: Color) -> bool {
        let analysis =
            Engine::with_table_mebibytes(1).search(&self.game, Limits::new().nodes(20_000));
        analysis.is_some_and(|analysis| {
            let order = analysis.score().cmp(&checkers_engine::Score::EVEN);
            if color == self.game.turn() {
                order.is_le()
            } else {
                order.is_ge()
            }
        })
    }

    pub fn save_to(&self, path: &std::path::Path) -> Result<(), Failure> {
        let mut tags = self.tags.clone();
        for color in Color::ALL
            .into_iter()
            .filter(|color| !self.tags.iter().any(|(name, _)| *name == color.to_string()))
        {
            tags.push((color.to_string(), self.who(color).to_string()));
        }
        files::save(path, &self.game, &tags)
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
        let mover = self.game.turn();
        let (Who::Computer(level), false) = (self.who(mover), self.is_over()) else {
            return false;
        };
        if self.game.claimable_draw().is_some()
            && (!self.has_a_human() || self.would_settle(mover))
            && self.game.claim_draw().is_ok()
        {
            self.say(format!("{} claims a draw.", self.label(mover)));
            self.changed();
            return true;
        }
        Opponent::new(level, self.seed)
            .choose(&self.game)
            .is_some_and(|mv| self.play(mv).is_ok())
    }

    fn autosave(&mut self) -> Result<(), Failure> {
        self.save_file
            .iter()
            .filter(|_| !self.is_saved)
            .try_for_each(|path| self.save_to(path))?;
        self.is_saved = true;
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.game.outcome().is_some() || self.game.history().len() == Game::MAX_PLIES
    }

    fn status(&self) -> String {
        let (game, mover) = (&self.game, self.label(self.game.turn()));
        match game
            .outcome()
            .map(|outcome| (outcome.winner(), outcome.reason()))
        {
            Some((Some(winner), reason)) => format!("{} wins: {reason}.", self.label(winner)),
            Some((None, reason)) => format!("Drawn: {reason}."),
            None if !game.position().huffable().is_empty() => {
                format!("{mover} to move, and may huff first.")
            }
            None if game.claimable_draw().is_some() => {
                format!("{mover} to move, and may claim a draw.")
            }
            None if game.legal_moves().iter().all(|mv| mv.is_capture()) => {
                format!("{mover} to move, and must capture.")
            }
            None => format!("{mover} to move."),
        }
    }

    fn diagram(&self) -> String {
        self.game
            .position()
            .diagram()
            .bottom(self.bottom)
            .to_string()
    }

    fn last_line(&self) -> String {
        let result = match self.game.outcome().map(|outcome| outcome.winner()) {
            None => "unfinished",
            Some(None) => "draw",
            Some(Some(winner)) if winner == self.game.rules().first_mover() => "first",
            Some(Some(_)) => "second",
        };
        format!("result: {result}")
    }

    fn draw(&self, canvas: &mut Canvas, cursor: Spot) {
        board::draw(self, canvas, cursor);
    }

    fn home(&self) -> Spot {
        let mut spots = self
            .turn
            .next_squares()
            .chain(self.game.rules().squares())
            .map(|square| board::spot(self, square));
        spots.next().unwrap_or_default()
    }

    fn choose(&mut self, spot: Spot) {
        let square = self
            .game
            .rules()
            .squares()
            .find(|&square| board::spot(self, square) == spot);
        if let Some(Err(mistake)) = square.map(|square| self.click(square)) {
            self.messages.push(Message::Mistake(mistake));
        }
    }

    fn unchoose(&mut self) {
        self.turn.back();
    }
}

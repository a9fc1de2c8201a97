//! A game, with its history and its draw rules.

use std::{collections::BTreeMap, sync::Arc};

use checkers_core as core;
use checkers_pdn::{Record, Svg};
use pyo3::{
    prelude::*,
    types::{PyList, PyType},
};

use super::{
    moves::{Move, MoveArgument, MoveCache},
    outcome::Outcome,
    pdn_text,
    position::{self, Position},
    rules::{Rules, RulesArgument, parse_color},
};
use crate::{
    errors::OrRaise,
    stored::{self, Reduced},
    values::word,
};

/// A game of checkers: its moves so far, and the draw rules.
///
/// It starts from `fen`, or else from the usual position. A call that raises changes nothing.
#[pyclass(module = "checkers_core")]
pub(super) struct Game {
    pub(super) game: core::Game,
    moves: Arc<MoveCache>,
}

impl From<core::Game> for Game {
    fn from(game: core::Game) -> Game {
        Game {
            moves: MoveCache::of(game.rules()),
            game,
        }
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (rules = RulesArgument::ENGLISH, fen = None))]
    #[pyo3(text_signature = "(rules='english', fen=None)")]
    fn new(rules: RulesArgument, fen: Option<&str>) -> PyResult<Game> {
        Ok(core::Game::from_position(position::start(rules.0, fen)?).into())
    }

    /// A game that starts from a position.
    #[staticmethod]
    fn from_position(position: &Position) -> Game {
        core::Game::from_position(position.0).into()
    }

    /// The rules.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(*self.game.rules())
    }

    /// The side to move: "white" or "black".
    #[getter]
    fn turn(&self) -> String {
        word(self.game.turn())
    }

    /// The position now.
    #[getter]
    fn position(&self) -> Position {
        Position(*self.game.position())
    }

    /// The position before the first move.
    #[getter]
    fn start(&self) -> Position {
        Position(self.game.start())
    }

    /// The number of moves that have been played, by both sides together.
    #[getter]
    fn plies(&self) -> usize {
        self.game.history().len()
    }

    /// The position now, in PDN's FEN.
    fn fen(&self) -> String {
        self.game.position().fen()
    }

    /// The legal moves, in an order that is the same in every release. A game that is over has none.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let game = &self.game;
        self.moves.list(py, game.position(), game.legal_moves())
    }

    /// Plays a Move, or a text such as "11-15" or "c3-d4". If it is illegal, MoveError says why.
    #[pyo3(signature = (r#move, /))]
    fn play(&mut self, r#move: MoveArgument) -> PyResult<()> {
        match r#move {
            MoveArgument::Move(mv) => self.game.play(mv).or_raise(),
            MoveArgument::Text(text) => self.game.play_text(&text).map(drop).or_raise(),
        }
    }

    /// Takes back the last move and returns it, or None at the start.
    fn undo(&mut self) -> Option<Move> {
        let mv = self.game.undo()?;
        Some(Move::new(self.game.position(), mv))
    }

    /// Takes back every move.
    fn restart(&mut self) {
        self.game.restart();
    }

    /// Each move that has been played, after the position in which it was played.
    fn history(&self) -> Vec<(Position, Move)> {
        let history = self.game.history();
        let plies = history.map(|(position, mv)| (Position(position), Move::new(&position, mv)));
        plies.collect()
    }

    /// The result, or None while the game goes on. Some rules leave a draw to be claimed.
    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome().map(Outcome)
    }

    /// The reason for which the side to move may claim a draw, or None.
    fn claimable_draw(&self) -> Option<String> {
        self.game.claimable_draw().map(word)
    }

    /// Ends the game by a draw that may be claimed, or raises MoveError.
    fn claim_draw(&mut self) -> PyResult<Outcome> {
        self.game.claim_draw().map(Outcome).or_raise()
    }

    /// Ends the game by a draw that the players agree on.
    fn agree_draw(&mut self) -> PyResult<Outcome> {
        self.game.agree_draw().map(Outcome).or_raise()
    }

    /// Ends the game by the resignation of "white" or "black".
    fn resign(&mut self, loser: &str) -> PyResult<Outcome> {
        let loser = parse_color(loser)?;
        self.game.resign(loser).map(Outcome).or_raise()
    }

    /// The game in PDN 3.0, with these tags. One that contradicts its rules, start or result raises
    /// PdnError.
    #[pyo3(signature = (tags = None))]
    fn pdn(&self, tags: Option<BTreeMap<String, String>>) -> PyResult<String> {
        let mut record = Record::from_game(&self.game);
        for (name, value) in tags.unwrap_or_default() {
            record.set_descriptive_tag(&name, &value).or_raise()?;
        }
        pdn_text::write(&record)
    }

    /// A picture in SVG that shows the last move, with this side at the bottom and a caption.
    #[pyo3(signature = (*, bottom = None, caption = None))]
    fn svg(&self, bottom: Option<&str>, caption: Option<&str>) -> PyResult<String> {
        position::svg_text(Svg::of_game(&self.game), bottom, caption)
    }

    /// All that a client needs to draw the game and to move in it, ready to be sent as JSON.
    fn message<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        stored::to_python(py, &self.game.message())
    }

    /// The stored form, which every later release can read.
    fn to_json(&self) -> PyResult<String> {
        stored::to_json(&self.game)
    }

    /// Reads the stored form, or raises FileError.
    #[classmethod]
    fn from_json(class: &Bound<'_, PyType>, json: &str) -> PyResult<Game> {
        let game = class
            .py()
            .detach(|| serde_json::from_str::<core::Game>(json));
        game.map(Game::from).or_raise()
    }

    /// A game with the same history, which can go its own way.
    fn copy(&self) -> Game {
        self.game.clone().into()
    }

    /// The picture that a notebook shows.
    fn _repr_svg_(&self) -> String {
        Svg::of_game(&self.game).to_string()
    }

    fn __copy__(&self) -> Game {
        self.copy()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Game {
        self.copy()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        stored::reduce_to_json::<Game>(py, &self.game)
    }

    fn __eq__(&self, other: &Game) -> bool {
        self.game == other.game
    }

    fn __str__(&self) -> String {
        self.game.position().diagram().to_string()
    }

    fn __repr__(&self) -> String {
        let rules = self.game.rules();
        let plies = self.plies();
        format!("<Game of {rules} after {plies} plies: {}>", self.fen())
    }
}

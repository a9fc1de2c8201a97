//! A match with its history.

use pyo3::{prelude::*, types::PyType};
use square_core::{self as core, Command, Money, Players, Record, Rules, Starter};

use super::{
    receipt::{Outcome, Receipt},
    view::View,
};
use crate::{
    errors::{OrRaise, exception},
    stored::{self, Reduced},
    values::{from_word, word},
};

/// A match of SQUARE for 3 or 4 players: rounds that are played for money.
///
/// The seats are "red", "blue", "green" and "yellow". A move is text: "Sc3" and "Bc3" place a small
/// and a big piece, and "c3-d4" moves one. `board` is a board's text, and the default is our own
/// design. `starter` is "rotate" or "red". Options that cannot be played raise RulesError.
///
/// A Match knows the covered pieces, so hand players its `view()`. A call that raises changes nothing.
#[pyclass(module = "square_core", eq)]
#[derive(PartialEq)]
pub(super) struct Match(pub(super) Record);

fn money(value: u64) -> PyResult<Money> {
    Money::new(value).ok_or_else(|| {
        let message = format!("a sum is a multiple of 5 up to {}, not {value}", Money::MAX);
        exception("RulesError", message, "money", ().into())
    })
}

#[pymethods]
impl Match {
    #[new]
    #[pyo3(signature = (players = 3, *, board = None, rounds = None, turn_limit = 100, small_only_turns = 2, starter = "rotate", purses = None, bank = 0))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords")]
    fn new(
        players: usize,
        board: Option<&str>,
        rounds: Option<u32>,
        turn_limit: u32,
        small_only_turns: u8,
        starter: &str,
        purses: Option<Vec<u64>>,
        bank: u64,
    ) -> PyResult<Match> {
        let Some(players) = Players::new(players) else {
            let message = format!("there are 3 or 4 players, not {players}");
            return Err(exception("RulesError", message, "players", ().into()));
        };
        let mut rules = Rules::builder(players)
            .rounds(rounds)
            .turn_limit(turn_limit)
            .small_only_turns(small_only_turns)
            .starter(from_word(starter, &[Starter::Rotate, Starter::Red])?)
            .bank(money(bank)?);
        if let Some(board) = board {
            rules = rules.board(board.parse().or_raise()?);
        }
        if let Some(purses) = purses {
            let purses: PyResult<Vec<Money>> = purses.into_iter().map(money).collect();
            rules = rules.purses(&purses?);
        }
        let game = core::Match::new(rules.build().or_raise()?);
        Ok(Match(Record::new(game)))
    }

    /// The seats in playing order.
    #[getter]
    fn seats(&self) -> Vec<String> {
        self.view().seats()
    }

    /// The seat to move.
    #[getter]
    fn turn(&self) -> String {
        word(self.0.game().turn())
    }

    /// The number of the round, from 1.
    #[getter]
    fn round_number(&self) -> u32 {
        self.0.game().round_number().get()
    }

    /// Each seat's money, in playing order.
    #[getter]
    fn purses(&self) -> Vec<u64> {
        self.view().purses()
    }

    /// The money in the bank.
    #[getter]
    fn bank(&self) -> u64 {
        self.0.game().bank().value()
    }

    /// What the players can see.
    fn view(&self) -> View {
        View(self.0.game().view())
    }

    /// The legal moves, as text. A round that is over has none.
    fn legal_moves(&self) -> Vec<String> {
        self.view().legal_moves()
    }

    /// Plays a move, and returns its Receipt. If it is illegal, MoveError says why.
    #[pyo3(signature = (r#move, /))]
    fn play(&mut self, r#move: &str) -> PyResult<Receipt> {
        let mv = r#move.parse().or_raise()?;
        self.0.play(mv).map(Receipt).or_raise()
    }

    /// Picks up a piece, which must then be moved: "^c3" from the board, or "^S" or "^B".
    fn touch(&mut self, piece: &str) -> PyResult<()> {
        let command = Command::Touch(piece.parse().or_raise()?);
        self.0.apply(command).map(drop).or_raise()
    }

    /// Starts the next round, or raises MoveError unless this one is over and the match is not.
    fn next_round(&mut self) -> PyResult<()> {
        self.0.apply(Command::NextRound).map(drop).or_raise()
    }

    /// Takes back the last entry of the history with any money that it moved, and returns it, or
    /// None at the start.
    fn undo(&mut self) -> Option<String> {
        self.0.undo().map(|command| command.to_string())
    }

    /// Every move and touch so far, with "/" for a change of round.
    fn history(&self) -> Vec<String> {
        self.0.commands().iter().map(Command::to_string).collect()
    }

    /// How the round ended, or None while it goes on.
    fn outcome(&self) -> Option<Outcome> {
        self.0.game().outcome().map(Outcome)
    }

    /// Whether the match is over, and not only a round.
    fn is_over(&self) -> bool {
        self.0.game().is_over()
    }

    /// Each seat with its money, the richest first.
    fn standings(&self) -> Vec<(String, u64)> {
        let standings = self.0.game().standings();
        standings
            .map(|(seat, purse)| (word(seat), purse.value()))
            .collect()
    }

    /// A picture in SVG of what the players see, with a caption if one is given.
    #[pyo3(signature = (*, caption = None))]
    fn svg(&self, caption: Option<&str>) -> String {
        self.view().svg(caption)
    }

    /// All that a client needs to draw the match and to move in it, ready to be sent as JSON.
    fn message<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        stored::to_python(py, &self.0.message())
    }

    /// The stored form, covered pieces included, which every later release can read.
    fn to_json(&self) -> PyResult<String> {
        stored::to_json(&self.0)
    }

    /// Reads the stored form, or raises FileError.
    #[classmethod]
    fn from_json(class: &Bound<'_, PyType>, json: &str) -> PyResult<Match> {
        let record = class.py().detach(|| serde_json::from_str(json));
        record.map(Match).or_raise()
    }

    /// A match with the same history, which can go its own way.
    fn copy(&self) -> Match {
        Match(self.0.clone())
    }

    /// The picture that a notebook shows.
    fn _repr_svg_(&self) -> String {
        self.svg(None)
    }

    fn __copy__(&self) -> Match {
        self.copy()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Match {
        self.copy()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        stored::reduce_to_json::<Match>(py, &self.0)
    }

    fn __str__(&self) -> String {
        self.0.game().view().diagram().to_string()
    }

    fn __repr__(&self) -> String {
        let round = self.round_number();
        format!("<Match in round {round} with purses {:?}>", self.purses())
    }
}

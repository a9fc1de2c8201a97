//! Turns the crates' errors into the exception of `js/refusal.ts`.

use std::fmt::{Debug, Display};

use heck::ToKebabCase;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./refusal.js")]
extern "C" {
    #[wasm_bindgen(js_name = Refusal)]
    type Exception;

    #[wasm_bindgen(constructor, js_class = Refusal)]
    fn new(reason: JsValue) -> Exception;
}

pub(crate) type Result<T> = std::result::Result<T, Refusal>;

/// What it was that was refused.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Subject {
    Argument,
    Rules,
    Fen,
    Board,
    Move,
    Pdn,
    Stored,
    Weights,
}

#[derive(Serialize)]
pub struct Refusal {
    subject: Subject,
    kind: String,
    message: String,
    squares: Vec<String>,
    candidates: Vec<String>,
    line: Option<u32>,
    column: Option<u32>,
}

/// The name of an enum's value, as the serde forms spell it.
pub(crate) fn word(value: impl Debug) -> String {
    format!("{value:?}").to_kebab_case()
}

pub(crate) fn texts(values: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

impl Refusal {
    pub(crate) fn new(subject: Subject, kind: &str, message: impl Display) -> Refusal {
        Refusal {
            subject,
            kind: kind.to_owned(),
            message: message.to_string(),
            squares: Vec::new(),
            candidates: Vec::new(),
            line: None,
            column: None,
        }
    }

    /// An argument has the wrong type, or is out of range.
    pub(crate) fn argument(name: &str, fault: impl Display) -> Refusal {
        let message = format!("{name}: {fault}");
        Refusal::new(Subject::Argument, "bad-argument", message)
    }

    fn at(self, line: impl TryInto<u32>, column: impl TryInto<u32>) -> Refusal {
        Refusal {
            line: line.try_into().ok(),
            column: column.try_into().ok(),
            ..self
        }
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> JsValue {
        let json = serde_json::to_string(&refusal).expect("a refusal is only text and numbers");
        Exception::new(js_sys::JSON::parse(&json).unwrap_or_default()).into()
    }
}

impl From<checkers_core::RulesError> for Refusal {
    fn from(error: checkers_core::RulesError) -> Refusal {
        Refusal::new(Subject::Rules, &word(error.kind()), error)
    }
}

impl From<checkers_core::FenError> for Refusal {
    fn from(error: checkers_core::FenError) -> Refusal {
        Refusal::new(Subject::Fen, &word(error.kind()), &error).at(1, error.column())
    }
}

impl From<checkers_core::MoveError> for Refusal {
    fn from(error: checkers_core::MoveError) -> Refusal {
        Refusal {
            squares: texts(error.squares()),
            candidates: texts(error.candidates()),
            ..Refusal::new(Subject::Move, &word(error.kind()), &error)
        }
    }
}

impl From<checkers_core::perft::RunError> for Refusal {
    fn from(error: checkers_core::perft::RunError) -> Refusal {
        Refusal::new(Subject::Argument, &word(error), error)
    }
}

impl From<checkers_engine::FileError> for Refusal {
    fn from(error: checkers_engine::FileError) -> Refusal {
        Refusal::new(Subject::Weights, &word(error.kind()), error)
    }
}

impl From<&checkers_pdn::Fault> for Refusal {
    fn from(fault: &checkers_pdn::Fault) -> Refusal {
        let place = fault.place();
        Refusal::new(Subject::Pdn, &word(fault.kind()), fault).at(place.line(), place.column())
    }
}

impl From<checkers_pdn::EditError> for Refusal {
    fn from(error: checkers_pdn::EditError) -> Refusal {
        match error.move_error() {
            Some(error) => error.clone().into(),
            None => Refusal::new(Subject::Pdn, &word(error.kind()), error),
        }
    }
}

/// Only PDN is read and written through `std::io`.
impl From<std::io::Error> for Refusal {
    fn from(error: std::io::Error) -> Refusal {
        Refusal::new(Subject::Pdn, &word(error.kind()), error)
    }
}

impl From<square_core::RulesError> for Refusal {
    fn from(error: square_core::RulesError) -> Refusal {
        Refusal::new(Subject::Rules, &word(error), error)
    }
}

impl From<square_core::BoardError> for Refusal {
    fn from(error: square_core::BoardError) -> Refusal {
        Refusal::new(Subject::Board, &word(error.kind()), &error).at(error.line(), error.column())
    }
}

impl From<square_core::PlayError> for Refusal {
    fn from(error: square_core::PlayError) -> Refusal {
        Refusal {
            squares: texts(error.point()),
            ..Refusal::new(Subject::Move, &word(error.kind()), &error)
        }
    }
}

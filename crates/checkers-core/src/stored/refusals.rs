//! Errors as a client gets them. They all begin with `version`, `kind`, `message` and `squares`, so
//! that one handler can show any of them. They are sent, and never loaded.

use alloc::string::{String, ToString};

use serde::{Serialize, Serializer};

use super::Version;
use crate::{
    board::Square,
    notation::{FenError, FenErrorKind, MoveError, MoveErrorKind, MoveText},
    position::{SetupError, SetupErrorKind},
    rules::RulesError,
};

/// The most candidates that are sent. Ambiguous text can have thousands in a composed position.
const MAX_CANDIDATES: usize = 64;

#[derive(Serialize)]
#[serde(rename = "MoveError")]
struct MoveRefusal<'a> {
    version: Version,
    kind: MoveErrorKind,
    message: String,
    squares: &'a [Square],
    candidates: &'a [MoveText],
    candidates_cut: bool,
}

impl Serialize for MoveError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let listed = self.candidates().len().min(MAX_CANDIDATES);
        let refusal = MoveRefusal {
            version: Version,
            kind: self.kind(),
            message: self.to_string(),
            squares: self.squares(),
            candidates: &self.candidates()[..listed],
            candidates_cut: listed < self.candidate_count(),
        };
        refusal.serialize(serializer)
    }
}

#[derive(Serialize)]
#[serde(rename = "FenError")]
struct FenRefusal<'a> {
    version: Version,
    kind: FenErrorKind,
    message: String,
    squares: &'a [Square],
    column: usize,
    setup_kind: Option<SetupErrorKind>,
}

impl Serialize for FenError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let square = self.setup_error().map(SetupError::square);
        let refusal = FenRefusal {
            version: Version,
            kind: self.kind(),
            message: self.to_string(),
            squares: square.as_slice(),
            column: self.column(),
            setup_kind: self.setup_error().map(SetupError::kind),
        };
        refusal.serialize(serializer)
    }
}

/// A refusal that has no fields of its own.
#[derive(Serialize)]
struct Refusal<'a, Kind> {
    version: Version,
    kind: Kind,
    message: String,
    squares: &'a [Square],
}

impl Serialize for SetupError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let refusal = Refusal {
            version: Version,
            kind: self.kind(),
            message: self.to_string(),
            squares: &[self.square()],
        };
        refusal.serialize(serializer)
    }
}

impl Serialize for RulesError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let refusal = Refusal {
            version: Version,
            kind: self.kind(),
            message: self.to_string(),
            squares: &[],
        };
        refusal.serialize(serializer)
    }
}

//! The stored form of a refusal.

use alloc::string::{String, ToString};

use serde::{Deserialize, Serialize};

use crate::{
    error::{MAX_QUOTED_CHARS, PlayError, PlayErrorKind},
    point::Point,
    stored::form::{LoadError, VERSION, Version, store_as},
    validate::require,
};

/// This leaves room for a quoted text in which every character is escaped.
const MAX_MESSAGE_LEN: usize = 1024;

store_as!(PlayError, StoredRefusal);

#[derive(Serialize, Deserialize)]
#[serde(rename = "PlayError", deny_unknown_fields)]
struct StoredRefusal {
    version: Version,
    kind: PlayErrorKind,
    #[serde(deserialize_with = "Option::deserialize")]
    point: Option<Point>,
    #[serde(deserialize_with = "Option::deserialize")]
    text: Option<String>,
    /// The sentence for a client to show. Its wording may change, so a loaded refusal makes its own.
    message: String,
}

impl StoredRefusal {
    fn new(error: &PlayError) -> StoredRefusal {
        StoredRefusal {
            version: VERSION,
            kind: error.kind,
            point: error.point,
            text: error.text.as_deref().map(String::from),
            message: error.to_string(),
        }
    }

    fn load(self) -> Result<PlayError, LoadError> {
        let has_point = self.point.is_some();
        let has_text = self.text.is_some();
        let subject_fits = match self.kind {
            PlayErrorKind::BadNotation => has_text && !has_point,
            // A name beyond the largest board is no point, so it stays text.
            PlayErrorKind::OffBoard => has_text != has_point,
            kind => !has_text && has_point == kind.has_subject(),
        };
        require(
            subject_fits,
            "`point` and `text` do not fit the kind of refusal",
        )?;
        let text_chars = self.text.as_ref().map_or(0, |text| text.chars().count());
        require(
            text_chars <= MAX_QUOTED_CHARS && self.message.len() <= MAX_MESSAGE_LEN,
            "the refusal's text or message is too long",
        )?;
        Ok(PlayError {
            kind: self.kind,
            point: self.point,
            text: self.text.map(String::into_boxed_str),
        })
    }
}

//! The flags that say how a game starts.

use checkers_core::{Position, Rules};
use clap::Args;
use kit::{exit::Failure, language::Language, translate};

// A doc comment here would end up in the help.
#[derive(Args)]
pub(crate) struct Start {
    /// A name, a PDN GameType, or house rules such as english,kings=flying [default: classic]
    #[arg(long, value_name = "NAME")]
    pub(crate) variant: Option<Rules>,
    /// The position to start from
    #[arg(long)]
    fen: Option<String>,
}

impl Start {
    pub(crate) fn position(&self, language: Language) -> Result<Position, Failure> {
        let rules = self.variant.unwrap_or(Rules::CLASSIC);
        match &self.fen {
            Some(fen) => Position::from_fen(rules, fen).map_err(|error| {
                let column = error.column();
                Failure::rule(translate!(
                    language,
                    "{error}",
                    "FEN má chybu u {column}. znaku, nebo takové postavení nemůže nastat"
                ))
            }),
            None => Ok(Position::new(rules)),
        }
    }
}

//! Hands an archive's games to a caller move by move.

use std::fmt;

use checkers_core::{Move, Position};

use super::{choice::Choice, played::Played};
use crate::{
    fault::{Fault, Place, first_breaking},
    record::{GameResult, Record},
};

/// Takes the games of [`Archive::visit`](crate::Archive::visit). For each game the methods are
/// called in the order below, and each does nothing unless it is overridden.
///
/// ```
/// use checkers_core::{Move, Position};
/// use checkers_pdn::{Archive, Fault, Flow, Header, Reader, Visitor};
///
/// /// Counts the captures in the legal games that Ann played as Black.
/// struct Captures(usize);
///
/// impl Visitor for Captures {
///     fn begin_game(&mut self, header: Header<'_>) -> Flow {
///         if header.tag("Black") == Some("Ann") { Flow::Continue } else { Flow::SkipGame }
///     }
///
///     fn fault(&mut self, fault: &Fault) -> Flow {
///         if fault.kind().breaks_game() { Flow::SkipGame } else { Flow::Continue }
///     }
///
///     fn play(&mut self, _: &Position, mv: Move) -> Flow {
///         self.0 += usize::from(mv.is_capture());
///         Flow::Continue
///     }
/// }
///
/// let text = r#"
///     [Black "Ann"] 1. 11-15 22-18 2. 15x22 25x18 *
///     [Black "Bob"] 1. 11-15 22-18 2. 15x22 26x17 *
///     [Black "Ann"] 1. 11-15 22-18 2. 15x22 21-17 *"#;
/// let mut captures = Captures(0);
/// Archive::new(Reader::new(text.as_bytes())).visit(&mut captures)?;
/// assert_eq!(captures.0, 2);
/// # Ok::<(), std::io::Error>(())
/// ```
#[expect(unused_variables, reason = "the names document the arguments")]
pub trait Visitor {
    /// A game starts. One that is skipped here need not be replayed.
    fn begin_game(&mut self, header: Header<'_>) -> Flow {
        Flow::Continue
    }

    /// Something is wrong with the game. All faults come before the first move, in the order of the
    /// text. Variations are not checked, and nor is the result against the last position.
    fn fault(&mut self, fault: &Fault) -> Flow {
        Flow::Continue
    }

    /// The main line starts from this position, or goes on from a set-up among its moves. A game
    /// whose rules or start cannot be read has none.
    fn set_up(&mut self, position: &Position) -> Flow {
        Flow::Continue
    }

    /// A move of the main line is played from this position. A broken game gives its legal part.
    fn play(&mut self, position: &Position, mv: Move) -> Flow {
        Flow::Continue
    }

    /// A game that was not skipped ends. It is legal unless one of its faults
    /// [breaks it](crate::FaultKind::breaks_game).
    fn end_game(&mut self, is_legal: bool) -> Flow {
        Flow::Continue
    }
}

/// What a [`Visitor`] wants next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Flow {
    /// Whatever comes next.
    Continue,
    /// The next game, and nothing more of this one.
    SkipGame,
    /// Nothing more. The archive is left at the start of the next game.
    Stop,
}

impl Flow {
    /// An error for any flow that leaves the game, so that `?` passes it on.
    #[inline]
    fn or_leave(self) -> Result<(), Flow> {
        match self {
            Flow::Continue => Ok(()),
            _ => Err(self),
        }
    }
}

/// A game's tags, lent to a [`Visitor`].
#[derive(Clone, Copy)]
pub struct Header<'a>(pub(super) &'a Record);

impl<'a> Header<'a> {
    /// Each tag's name and value, in order. A result after the moves is among them.
    pub fn tags(self) -> impl ExactSizeIterator<Item = (&'a str, &'a str)> + Clone {
        self.0.tags()
    }

    /// The value of the first tag with this name, in any letter case.
    pub fn tag(self, name: &str) -> Option<&'a str> {
        self.0.tag(name)
    }

    /// The result in the Result tag, or at the end of the moves.
    pub fn result(self) -> Option<GameResult> {
        self.0.result()
    }

    /// Where the game starts in the input.
    pub fn place(self) -> Place {
        self.0.place()
    }
}

impl fmt::Debug for Header<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.tags()).finish()
    }
}

/// Gives the visitor all of a game that comes after its tags, and returns its last answer.
pub(super) fn visit_replay(
    record: &Record,
    mut choice: Choice,
    visitor: &mut (impl Visitor + ?Sized),
) -> Flow {
    let mut faults = record.faults().to_vec();
    faults.extend(choice.take_faults(record));
    faults.sort_by_key(Fault::place);
    match visit_line(&faults, choice.replay.played.as_ref(), visitor) {
        Ok(()) => visitor.end_game(first_breaking(&faults).is_none()),
        Err(flow) => flow,
    }
}

fn visit_line(
    faults: &[Fault],
    played: Option<&Played>,
    visitor: &mut (impl Visitor + ?Sized),
) -> Result<(), Flow> {
    for fault in faults {
        visitor.fault(fault).or_leave()?;
    }
    for stretch in played.into_iter().flat_map(Played::stretches) {
        let mut position = stretch.start;
        visitor.set_up(&position).or_leave()?;
        for &mv in &stretch.moves {
            visitor.play(&position, mv).or_leave()?;
            position.play_unchecked(mv);
        }
    }
    Ok(())
}

//! How much of each game is kept.

/// How much of each game a [`Reader`](crate::Reader) keeps. The rest is passed over without being
/// stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Detail {
    /// The tags alone. Plain moves are passed over unread, so a fault among them may go unnoticed.
    Tags,
    /// The tags, and the moves and set-ups of the main line.
    MainLine,
    /// Also comments, marks and variations.
    #[default]
    Everything,
}

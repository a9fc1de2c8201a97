//! How large a game may be. Every limit is far above what real files need. A game that is past one
//! is refused, and the next game is still read.

/// Bytes in one tag's value.
pub const TAG_LEN: usize = 64 << 10;
/// Bytes in one comment.
pub const COMMENT_LEN: usize = 1 << 20;
/// Bytes in all of a game's tags and comments together.
pub const GAME_TEXT_LEN: usize = 16 << 20;
/// Tags in one game.
pub const TAGS: usize = 1000;
/// Moves, comments, marks and brackets in one game.
pub const ELEMENTS: usize = 500_000;
/// Variations inside one another.
pub const NESTING: usize = 256;
/// Faults listed for one game. If there are more, the last one listed says so.
pub const FAULTS: usize = 100;
/// Faults of one kind in a game that are explained in full. Later ones only name the move.
pub(crate) const EXPLANATIONS: usize = 16;

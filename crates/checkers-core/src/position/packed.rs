//! A position in a few bytes. Users store these, so the layout may not change.

use alloc::{format, string::String};
use core::ops::Deref;

use super::{
    Position, SetupError,
    placement::{Placement, require_one_piece_each},
    variant::Variant,
};
use crate::{
    board::{Color, Word},
    movegen::KingRun,
    rules::Rules,
};

const VERSION: u8 = 1;
const HEADER_LEN: usize = 1;
const WIDE_BITBOARD_LEN: usize = 10;
const RUN_LEN: usize = 2;
/// The length on a wide board, with both huffing and a limit on king moves.
const MAX_LEN: usize = HEADER_LEN + 4 * WIDE_BITBOARD_LEN + 2 * RUN_LEN;

/// A position without its rules, used as a slice of bytes. See [`Position::pack`].
///
/// All positions of one game have the same [length](Rules::packed_len), which is 25 bytes for most,
/// and equal positions have equal bytes. A bitboard is little-endian, in the grid's
/// [layout](crate::Grid#layout). It has 8 bytes, or 10 on a board that needs more than 64 bits.
///
/// | Field | Holds |
/// |---|---|
/// | one byte | twice the version, which is 1, plus 1 if Black is to move |
/// | three bitboards | White's pieces, Black's pieces, and the kings of both |
/// | one bitboard, under huffing only | the pieces that may be huffed |
/// | four bytes, under a limit on king moves only | a king's bit and its count, for White and then Black, or zeros |
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PackedPosition {
    bytes: [u8; MAX_LEN],
    len: u8,
}

impl PackedPosition {
    #[cfg_attr(optimized, inline(always))]
    #[cfg_attr(not(optimized), inline)]
    fn push(&mut self, bytes: &[u8]) {
        self.bytes[self.len.into()..][..bytes.len()].copy_from_slice(bytes);
        self.len += bytes.len() as u8;
    }

    #[cfg_attr(optimized, inline(always))]
    #[cfg_attr(not(optimized), inline)]
    fn push_bitboard(&mut self, rules: &Rules, bits: u128) {
        self.push(&(bits as u64).to_le_bytes());
        if rules.movement.is_wide() {
            self.push(&((bits >> 64) as u16).to_le_bytes());
        }
    }
}

impl Deref for PackedPosition {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.bytes[..self.len.into()]
    }
}

impl AsRef<[u8]> for PackedPosition {
    #[inline]
    fn as_ref(&self) -> &[u8] {
        self
    }
}

/// The cause of an [`UnpackError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum UnpackErrorKind {
    /// There are more or fewer bytes than [`Rules::packed_len`].
    Length,
    /// The first byte has a version that this release does not know.
    Version,
    /// A field holds what no position is packed as, such as a bit that is no square.
    Malformed,
    /// The bytes read, but the position cannot occur. [`UnpackError::setup_error`] says why.
    Impossible,
}

/// Bytes that are no packed position of these rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("bad packed position: {message}")]
pub struct UnpackError {
    kind: UnpackErrorKind,
    message: String,
    setup: Option<SetupError>,
}

impl UnpackError {
    #[cold]
    #[inline]
    fn new(kind: UnpackErrorKind, message: String) -> UnpackError {
        UnpackError {
            kind,
            message,
            setup: None,
        }
    }

    #[cold]
    #[inline]
    fn impossible(error: SetupError) -> UnpackError {
        UnpackError {
            kind: UnpackErrorKind::Impossible,
            message: format!("{error}"),
            setup: Some(error),
        }
    }

    /// The cause.
    #[inline]
    pub fn kind(&self) -> UnpackErrorKind {
        self.kind
    }

    /// What is impossible, if the kind is [`UnpackErrorKind::Impossible`].
    #[inline]
    pub fn setup_error(&self) -> Option<&SetupError> {
        self.setup.as_ref()
    }
}

impl Rules {
    /// The number of bytes in a [`PackedPosition`] of this game.
    #[inline]
    pub const fn packed_len(&self) -> usize {
        let bitboards = if self.movement.has_huffing() { 4 } else { 3 };
        let runs = if self.king_move_limit().is_some() {
            2
        } else {
            0
        };
        HEADER_LEN + bitboards * bitboard_len(self) + runs * RUN_LEN
    }
}

#[inline]
const fn bitboard_len(rules: &Rules) -> usize {
    if rules.movement.is_wide() {
        WIDE_BITBOARD_LEN
    } else {
        size_of::<u64>()
    }
}

impl<V: Variant> Position<V> {
    /// The position in a few bytes, for training data or a book. The rules are not among them.
    ///
    /// ```
    /// use checkers_core::{Position, variant::International};
    ///
    /// let position = Position::new(International);
    /// let bytes = position.pack();
    /// assert_eq!(bytes.len(), 25);
    /// assert_eq!(Position::unpack(International, &bytes)?, position);
    /// # Ok::<(), checkers_core::UnpackError>(())
    /// ```
    #[inline]
    pub fn pack(&self) -> PackedPosition {
        let rules = self.rules();
        let mut packed = PackedPosition {
            bytes: [0; MAX_LEN],
            len: 0,
        };
        packed.push(&[2 * VERSION + u8::from(self.turn() == Color::Black)]);
        packed.push_bitboard(rules, self.pieces_of(Color::White).bits());
        packed.push_bitboard(rules, self.pieces_of(Color::Black).bits());
        packed.push_bitboard(rules, self.board().kings);
        if rules.movement.has_huffing() {
            packed.push_bitboard(rules, self.state.huffable());
        }
        if rules.king_move_limit().is_some() {
            for color in Color::ALL {
                let KingRun { bit, moves } = self.state.runs[usize::from(color != self.turn())];
                packed.push(&[bit, moves]);
            }
        }
        packed
    }

    /// Reads what [`pack`](Position::pack) wrote under the same rules.
    ///
    /// # Errors
    ///
    /// No position of these rules is packed as these bytes.
    #[inline]
    pub fn unpack(variant: V, bytes: &[u8]) -> Result<Position<V>, UnpackError> {
        let rules = variant.rules();
        let mut reader = Reader {
            rules,
            bytes,
            at: 0,
        };
        let mut placement = Placement::new(reader.read_header()?);
        placement.white = reader.read_bitboard()?;
        placement.black = reader.read_bitboard()?;
        placement.kings = reader.read_bitboard()?;
        if rules.movement.has_huffing() {
            placement.huffable = reader.read_bitboard()?;
        }
        require_one_piece_each(rules, &placement).map_err(UnpackError::impossible)?;
        if rules.king_move_limit().is_some() {
            reader.read_run(placement.white, &mut placement)?;
            reader.read_run(placement.black, &mut placement)?;
        }
        let state = placement.validate(rules).map_err(UnpackError::impossible)?;
        Ok(Position { state, variant })
    }
}

/// Reads the fields in order. The header comes first, and shows that there are bytes for the rest.
struct Reader<'a> {
    rules: &'a Rules,
    bytes: &'a [u8],
    at: usize,
}

impl Reader<'_> {
    /// Checks the version and the length, and returns the side to move.
    #[cfg_attr(optimized, inline(always))]
    #[cfg_attr(not(optimized), inline)]
    fn read_header(&mut self) -> Result<Color, UnpackError> {
        // A later version may have another length, so its number is the better complaint.
        if let Some(version) = self.bytes.first().map(|header| header / 2)
            && version != VERSION
        {
            let message = format!("its version is {version}, and only {VERSION} can be read");
            return Err(UnpackError::new(UnpackErrorKind::Version, message));
        }
        let len = self.bytes.len();
        let expected = self.rules.packed_len();
        if len != expected {
            let message = format!("it has {len} bytes, where these rules have {expected}");
            return Err(UnpackError::new(UnpackErrorKind::Length, message));
        }
        let [header] = self.take();
        Ok(Color::ALL[usize::from(header % 2)])
    }

    #[cfg_attr(optimized, inline(always))]
    #[cfg_attr(not(optimized), inline)]
    fn read_bitboard(&mut self) -> Result<u128, UnpackError> {
        let start = self.at;
        let mut bits = u128::from(u64::from_le_bytes(self.take()));
        if self.rules.movement.is_wide() {
            bits |= u128::from(u16::from_le_bytes(self.take())) << 64;
        }
        let strays = bits & !self.rules.movement.squares();
        if strays != 0 {
            let bit = strays.first();
            let message = format!("bit {bit} of the bitboard at byte {start} is no square");
            return Err(UnpackError::new(UnpackErrorKind::Malformed, message));
        }
        Ok(bits)
    }

    /// Reads the count of king moves of the side that has these pieces.
    #[inline]
    fn read_run(&mut self, pieces: u128, placement: &mut Placement) -> Result<(), UnpackError> {
        let start = self.at;
        let [bit, moves] = self.take();
        if bit == 0 && moves == 0 {
            return Ok(());
        }
        let is_its_piece = pieces.checked_shr(bit.into()).unwrap_or(0) & 1 == 1;
        let has_men = pieces & !placement.kings != 0;
        if moves == 0 || !is_its_piece || !has_men {
            let message = format!("the count of king moves at byte {start} does not fit its side");
            return Err(UnpackError::new(UnpackErrorKind::Malformed, message));
        }
        placement.set_king_moves(bit.into(), moves);
        Ok(())
    }

    #[cfg_attr(optimized, inline(always))]
    fn take<const LEN: usize>(&mut self) -> [u8; LEN] {
        let mut field = [0; LEN];
        field.copy_from_slice(&self.bytes[self.at..][..LEN]);
        self.at += LEN;
        field
    }
}

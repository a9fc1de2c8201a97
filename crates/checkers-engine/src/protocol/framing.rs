//! Cuts a stream into messages, in bounded memory.

use std::io::{BufRead, Read};

use super::error::{ProtocolError, ProtocolErrorKind};

/// Reads up to the next terminator, which is left off. Returns `None` at the end of the input.
///
/// Of a message that is too long, only `max_len + 1` bytes are kept, which [`check_len`] refuses.
/// The rest is skipped, so that the next message can be read.
pub(super) fn read_frame(
    input: &mut impl BufRead,
    terminator: u8,
    max_len: usize,
) -> Result<Option<Vec<u8>>, ProtocolError> {
    let mut bytes = Vec::new();
    let mut limited = input.by_ref().take(max_len as u64 + 1);
    limited
        .read_until(terminator, &mut bytes)
        .map_err(ProtocolError::io)?;
    if bytes.is_empty() {
        return Ok(None);
    }
    if bytes.last() == Some(&terminator) {
        bytes.pop();
    } else if bytes.len() > max_len {
        input.skip_until(terminator).map_err(ProtocolError::io)?;
    }
    Ok(Some(bytes))
}

pub(super) fn check_len(bytes: &[u8], max_len: usize) -> Result<(), ProtocolError> {
    if bytes.len() <= max_len {
        return Ok(());
    }
    let message = format!("a message has at most {max_len} bytes");
    Err(ProtocolError::new(ProtocolErrorKind::TooLong, message).at_offset(max_len))
}

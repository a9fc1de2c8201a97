//! A payload with a name, a version, compression and a checksum.
//!
//! | Bytes | Hold |
//! |---|---|
//! | 16 | the name of the kind of file, in ASCII |
//! | 4 | the version |
//! | 4 | the length of the payload |
//! | 4 | the length of the rest |
//! | the rest | the payload as a zlib stream, which ends with its checksum |
//!
//! Numbers are little-endian.

use std::io::Read;

use miniz_oxide::{
    DataFormat, MZFlush, MZStatus, deflate,
    inflate::stream::{self, InflateState},
};

use super::{FileError, FileErrorKind};

const NAME_LEN: usize = 16;
const HEADER_LEN: usize = NAME_LEN + 3 * 4;
/// No payload that this crate writes comes near this length.
const MAX_LEN: usize = 16 << 20;
const BEST_COMPRESSION: u8 = 9;

/// A kind of file.
pub(crate) struct Container {
    pub(crate) name: &'static [u8; NAME_LEN],
    pub(crate) version: u32,
    /// What messages call such a file.
    pub(crate) description: &'static str,
}

impl Container {
    pub(crate) fn wrap(&self, payload: &[u8]) -> Vec<u8> {
        let stream = deflate::compress_to_vec_zlib(payload, BEST_COMPRESSION);
        let mut bytes = self.name.to_vec();
        for number in [self.version, payload.len() as u32, stream.len() as u32] {
            bytes.extend(number.to_le_bytes());
        }
        bytes.extend(stream);
        bytes
    }

    /// Reads one payload and no byte more. At the end of the input there is none.
    pub(crate) fn unwrap(&self, input: &mut dyn Read) -> Result<Option<Vec<u8>>, FileError> {
        let header = read_up_to(input, HEADER_LEN)?;
        if header.is_empty() {
            return Ok(None);
        }
        let (name, numbers) = header.split_at(NAME_LEN.min(header.len()));
        if !self.name.starts_with(name) {
            return Err(self.foreign());
        }
        let &[version, payload_len, stream_len] = numbers.as_chunks().0 else {
            return Err(truncated(HEADER_LEN - header.len()));
        };
        self.check_version(u32::from_le_bytes(version))?;
        let payload_len = checked_len(payload_len)?;
        let stream_len = checked_len(stream_len)?;

        let stream = read_up_to(input, stream_len)?;
        if stream.len() < stream_len {
            // A file that was cut short is mended by cutting it shorter, so damage must not pass
            // for that.
            if inflate_start(&stream, payload_len).is_some() {
                return Err(FileError::damaged("its header gives too great a length"));
            }
            return Err(truncated(stream_len - stream.len()));
        }
        inflate(&stream, payload_len).map(Some)
    }

    pub(crate) fn foreign(&self) -> FileError {
        let message = format!("this is not {}", self.description);
        FileError::new(FileErrorKind::Foreign, message)
    }

    fn check_version(&self, version: u32) -> Result<(), FileError> {
        if version == self.version {
            return Ok(());
        }
        let known = self.version;
        let message = format!("the file has version {version}, and only {known} can be read");
        Err(FileError::new(FileErrorKind::Version, message))
    }
}

fn read_up_to(input: &mut dyn Read, len: usize) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    let mut input = input.take(len as u64);
    input.read_to_end(&mut bytes).map_err(FileError::io)?;
    Ok(bytes)
}

fn checked_len(bytes: [u8; 4]) -> Result<usize, FileError> {
    let len = u32::from_le_bytes(bytes) as usize;
    if len > MAX_LEN {
        return Err(FileError::damaged(format_args!(
            "its header gives a length of {len} bytes, and the most is {MAX_LEN}"
        )));
    }
    Ok(len)
}

fn truncated(missing: usize) -> FileError {
    let message = format!("the file is cut short, by {missing} bytes or more");
    FileError::new(FileErrorKind::Truncated, message)
}

fn inflate(stream: &[u8], len: usize) -> Result<Vec<u8>, FileError> {
    match inflate_start(stream, len) {
        Some((payload, used)) if used == stream.len() => Ok(payload),
        _ => Err(FileError::damaged("its contents fail their checksum")),
    }
}

/// The payload and the length of its stream, if the bytes start with a sound one.
fn inflate_start(bytes: &[u8], len: usize) -> Option<(Vec<u8>, usize)> {
    let mut payload = vec![0; len];
    let mut state = InflateState::new_boxed(DataFormat::Zlib);
    let result = stream::inflate(&mut state, bytes, &mut payload, MZFlush::Finish);
    let is_sound = result.status == Ok(MZStatus::StreamEnd) && result.bytes_written == len;
    is_sound.then_some((payload, result.bytes_consumed))
}

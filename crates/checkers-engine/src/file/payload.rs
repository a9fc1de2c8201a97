//! Numbers and rules as bytes.
//!
//! A number takes seven bits to a byte, the lowest first, with the top bit set in all bytes but the
//! last. A signed number is first mapped from 0, -1, 1, -2 to 0, 1, 2, 3. Rules are the length of
//! their text and then the text.

use checkers_core::Rules;

use super::FileError;

const MORE: u8 = 0x80;

#[derive(Default)]
pub(crate) struct PayloadWriter {
    pub(crate) bytes: Vec<u8>,
}

impl PayloadWriter {
    pub(crate) fn number(&mut self, mut number: u64) {
        while number >= MORE.into() {
            self.bytes.push(number as u8 | MORE);
            number >>= 7;
        }
        self.bytes.push(number as u8);
    }

    pub(crate) fn signed(&mut self, number: i16) {
        let folded = (number << 1) ^ (number >> 15);
        self.number((folded as u16).into());
    }

    pub(crate) fn rules(&mut self, rules: &Rules) {
        let text = rules.to_string();
        self.number(text.len() as u64);
        self.bytes.extend(text.as_bytes());
    }
}

pub(crate) struct PayloadReader<'a> {
    rest: &'a [u8],
}

impl PayloadReader<'_> {
    pub(crate) fn new(payload: &[u8]) -> PayloadReader<'_> {
        PayloadReader { rest: payload }
    }

    pub(crate) fn number<T: TryFrom<u64>>(&mut self) -> Result<T, FileError> {
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = *self.rest.split_off_first().ok_or_else(too_short)?;
            number |= u64::from(byte & !MORE) << shift;
            if byte & MORE == 0 {
                return T::try_from(number).map_err(|_| too_large());
            }
        }
        Err(too_large())
    }

    pub(crate) fn signed(&mut self) -> Result<i16, FileError> {
        let folded: u16 = self.number()?;
        Ok((folded >> 1) as i16 ^ -((folded & 1) as i16))
    }

    pub(crate) fn rules(&mut self) -> Result<Rules, FileError> {
        let len: usize = self.number()?;
        let text = self.rest.split_off(..len).ok_or_else(too_short)?;
        let rules = String::from_utf8_lossy(text).parse();
        rules.map_err(|error| FileError::damaged(format_args!("in its rules, {error}")))
    }

    /// Checks that nothing is left over.
    pub(crate) fn finish(self) -> Result<(), FileError> {
        match self.rest.len() {
            0 => Ok(()),
            len => Err(FileError::damaged(format_args!(
                "its contents are {len} bytes too long"
            ))),
        }
    }
}

fn too_short() -> FileError {
    FileError::damaged("its contents end too soon")
}

fn too_large() -> FileError {
    FileError::damaged("it holds a number that is too large")
}

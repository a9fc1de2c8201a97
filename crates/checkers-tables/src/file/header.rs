//! The start of a file, which says what it holds.
//!
//! | Bytes | Hold |
//! |---|---|
//! | 16 | `checkers endgame` |
//! | 4 | the version |
//! | 4 | the mover's men and kings, and then the other side's |
//! | 2 | the greatest length |
//! | 2 | the length of the rules |
//! | so many | the rules, in their text form |
//! | 4 | the CRC-32 of all this |
//!
//! Numbers are little-endian.

use std::io::Read;

use checkers_core::Rules;

use super::summing::SummingReader;
use crate::{
    error::{TableError, TableErrorKind},
    material::{Army, MAX_PIECES, Material},
    rules::require_solvable,
};

const NAME: &[u8; 16] = b"checkers endgame";
const VERSION: u32 = 1;

#[derive(Clone, Copy)]
pub(crate) struct Header {
    pub(crate) rules: Rules,
    pub(crate) material: Material,
    /// No value in the slice has a greater length.
    pub(crate) longest: u16,
}

impl Header {
    pub(super) fn to_bytes(self) -> Vec<u8> {
        let rules = self.rules.to_string();
        let mut bytes = NAME.to_vec();
        bytes.extend(VERSION.to_le_bytes());
        bytes.extend(self.material.counts().map(|count| count as u8));
        bytes.extend(self.longest.to_le_bytes());
        bytes.extend((rules.len() as u16).to_le_bytes());
        bytes.extend(rules.as_bytes());
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    pub(super) fn read(input: &mut dyn Read) -> Result<Header, TableError> {
        let mut input = SummingReader::new(input);
        for expected in NAME {
            if input.array()? != [*expected] {
                let message = "this is not an endgame table".to_owned();
                return Err(TableError::new(TableErrorKind::Foreign, message));
            }
        }
        let version = u32::from_le_bytes(input.array()?);
        if version != VERSION {
            let message = format!("the file has version {version}, and only {VERSION} can be read");
            return Err(TableError::new(TableErrorKind::Version, message));
        }
        let counts = input.array()?;
        let longest = u16::from_le_bytes(input.array()?);
        let mut text = vec![0; u16::from_le_bytes(input.array()?).into()];
        input.fill(&mut text)?;
        input.check_sum("its header")?;

        let rules = parse_rules(&text)?;
        let material = parse_material(counts, &rules)?;
        Ok(Header {
            rules,
            material,
            longest,
        })
    }
}

fn parse_rules(text: &[u8]) -> Result<Rules, TableError> {
    let rules = String::from_utf8_lossy(text).parse().map_err(|error| {
        let message = format!("the file's rules are unknown: {error}");
        TableError::new(TableErrorKind::OtherRules, message)
    })?;
    require_solvable(&rules)?;
    Ok(rules)
}

fn parse_material(counts: [u8; 4], rules: &Rules) -> Result<Material, TableError> {
    let army = |men: u8, kings: u8| Army {
        men: men.into(),
        kings: kings.into(),
    };
    let material = Material {
        mover: army(counts[0], counts[1]),
        other: army(counts[2], counts[3]),
    };
    let pieces = material.pieces();
    if pieces > MAX_PIECES || !Material::all(rules, pieces).contains(&material) {
        return Err(TableError::damaged(format_args!(
            "there is no slice {material}"
        )));
    }
    Ok(material)
}

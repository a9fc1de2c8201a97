//! Learned weights, and their file.

mod built_in;

use std::{fmt, io::Read, sync::Arc};

use checkers_core::Rules;

use crate::{
    eval::{
        Evaluator,
        layout::Layout,
        patterns::{PARTS, Patterns, Weight},
    },
    file::{Container, FileError, PayloadReader, PayloadWriter},
};

/// The payload is the rules, the worth of a man, and then for each part of a weight, that part of
/// all weights in the order of the [`Layout`].
const FILE: Container = Container {
    name: b"checkers weights",
    version: 1,
    description: "a file of checkers weights",
};

/// What a [`Trainer`](crate::Trainer) has learned about one game. Clones share their memory.
///
/// ```
/// use checkers_core::Rules;
/// use checkers_engine::Weights;
///
/// let bytes = Weights::built_in(&Rules::THAI).unwrap().to_bytes();
/// let weights = Weights::read(&bytes[..])?;
/// assert!(weights.suit(&"thai,idle-moves=20".parse()?));
/// assert!(!weights.suit(&"thai,kings=short".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Weights(Arc<Inner>);

struct Inner {
    rules: Rules,
    /// The weights as a file has them. The patterns hold them in the form that is quickest to use.
    list: Vec<Weight>,
    patterns: Patterns,
}

impl Weights {
    pub(crate) fn new(layout: Layout, list: Vec<Weight>, man_value: u16) -> Weights {
        Weights(Arc::new(Inner {
            rules: layout.rules,
            patterns: Patterns::new(layout, list.clone(), man_value.into()),
            list,
        }))
    }

    /// The weights in this crate that [`suit`](Weights::suit) the rules. Every preset has some. The
    /// first call for a game unpacks them, which takes some milliseconds. There are none without
    /// the default feature `weights`.
    pub fn built_in(rules: &Rules) -> Option<Weights> {
        built_in::find(rules)
    }

    /// The name of those weights' file in the crate's folder `weights`. A program that must be
    /// small can leave the feature out, and [`read`](Weights::read) the file when it wants it.
    pub fn built_in_name(rules: &Rules) -> Option<&'static str> {
        built_in::name(rules)
    }

    /// Reads a file of weights.
    ///
    /// # Errors
    ///
    /// It cannot be read, is of another kind or version, or is damaged.
    pub fn read(mut file: impl Read) -> Result<Weights, FileError> {
        Weights::read_dyn(&mut file)
    }

    fn read_dyn(file: &mut dyn Read) -> Result<Weights, FileError> {
        let payload = FILE.unwrap(file)?.ok_or_else(|| FILE.foreign())?;
        let more = file.take(1).read_to_end(&mut Vec::new());
        if more.map_err(FileError::io)? > 0 {
            return Err(FileError::damaged("it goes on after the weights"));
        }

        let mut reader = PayloadReader::new(&payload);
        let layout = Layout::new(&reader.rules()?);
        let man_value = reader.number()?;
        if man_value == 0 {
            return Err(FileError::damaged("a man is worth nothing in it"));
        }
        let mut list = vec![Weight::default(); layout.len];
        for part in 0..PARTS {
            for weight in &mut list {
                weight[part] = reader.signed()?;
            }
        }
        reader.finish()?;
        Ok(Weights::new(layout, list, man_value))
    }

    /// The contents of a file that [`read`](Weights::read) accepts.
    pub fn to_bytes(&self) -> Vec<u8> {
        FILE.wrap(&self.payload())
    }

    /// A number that tells these weights from others. It is the one that ends their file.
    pub(crate) fn checksum(&self) -> u32 {
        adler2::adler32_slice(&self.payload())
    }

    fn payload(&self) -> Vec<u8> {
        let mut writer = PayloadWriter::default();
        writer.rules(self.rules());
        writer.number(self.patterns().man_value() as u64);
        for part in 0..PARTS {
            for weight in &self.0.list {
                writer.signed(weight[part]);
            }
        }
        writer.bytes
    }

    /// The rules under which they were learned.
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    /// Whether they serve for these rules, which must have the same board, start, moves and goal.
    /// Draw rules, notation and who moves first may differ.
    pub fn suit(&self, rules: &Rules) -> bool {
        share_weights(self.rules(), rules)
    }

    pub(crate) fn patterns(&self) -> &Patterns {
        &self.0.patterns
    }
}

/// Weights are equal if their files would be.
impl PartialEq for Weights {
    fn eq(&self, other: &Weights) -> bool {
        self.rules() == other.rules()
            && self.patterns().man_value() == other.patterns().man_value()
            && self.0.list == other.0.list
    }
}

impl Eq for Weights {}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Weights")
            .field("rules", self.rules())
            .finish_non_exhaustive()
    }
}

/// What patterns are worth depends on the start too.
fn share_weights(a: &Rules, b: &Rules) -> bool {
    a.plays_like(b)
        && a.start_ranks() == b.start_ranks()
        && a.empty_back_ranks() == b.empty_back_ranks()
}

//! Choices made from the bytes of a property test or a fuzzer.

use arbitrary::Unstructured;

/// A source of choices that never fails. When its bytes run out, every choice is the first.
#[derive(Debug)]
pub struct Choices<'a>(Unstructured<'a>);

impl<'a> Choices<'a> {
    /// Choices that these bytes decide.
    pub fn new(bytes: &'a [u8]) -> Choices<'a> {
        Choices(Unstructured::new(bytes))
    }

    /// Whether the bytes have run out.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A number below `count`, or zero if `count` is zero.
    pub fn below(&mut self, count: usize) -> usize {
        self.0.choose_index(count).unwrap_or(0)
    }

    /// One of the options, or `None` if there are none.
    pub fn try_of<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        self.0.choose(options).ok().copied()
    }

    /// One of the options. Panics if there are none.
    pub fn of<T: Copy>(&mut self, options: &[T]) -> T {
        self.try_of(options).expect("there is an option")
    }
}

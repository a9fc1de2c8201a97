//! Both games on a real pseudo-terminal, read back through a terminal emulator.

mod driver;
mod games;
mod keys;
mod leaving;
mod pictures;

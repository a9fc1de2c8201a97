//! The tests of the kit, on which the other suites rely to fail when they should.

mod choices;
mod layers;

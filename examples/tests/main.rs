//! Runs the example programs as a user or a script would.

mod binaries;
mod checkers;
mod exit_status;
mod pdn;
mod perft;
mod pipes;
mod self_play;
mod square;
#[cfg(unix)]
mod terminal;

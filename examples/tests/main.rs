//! Runs the example programs as a user or a script would.

mod binaries;
mod checkers;
mod checkers_files;
mod exit_status;
mod folder;
mod pdn;
mod pdn_collections;
mod perft;
mod pipes;
mod saving;
mod self_play;
mod square;
#[cfg(unix)]
mod terminal;

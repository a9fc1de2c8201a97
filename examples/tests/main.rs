//! Runs the example programs as a user or a script would.

mod binaries;
mod checkers;
mod checkers_files;
mod dxp;
mod exit_status;
mod family;
mod folder;
mod hub;
mod matches;
mod matches_dxp;
#[cfg(unix)]
mod matches_hub;
mod pdn;
mod pdn_annotate;
mod pdn_collections;
mod perft;
mod pipes;
mod running;
mod saving;
mod self_play;
mod square;
mod tables;
#[cfg(unix)]
mod terminal;
mod train;

//! The tables, through the public API.

mod building;
mod built;
mod consistency;
mod figures;
mod files;
mod forward_solver;
mod larger;
mod layers;
mod positions;
mod probing;
mod published;

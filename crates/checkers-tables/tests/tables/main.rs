//! The tables, through the public API.

mod built;
mod building;
mod consistency;
mod files;
mod forward_solver;
mod layers;
mod positions;
mod probing;
mod published;

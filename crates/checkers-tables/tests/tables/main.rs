//! The tables, through the public API.

mod building;
mod built;
mod consistency;
mod files;
mod forward_solver;
mod layers;
mod positions;
mod probing;
mod published;

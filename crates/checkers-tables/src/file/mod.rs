//! The files of a folder of tables, one for each slice.
//!
//! A file is a [`Header`], a directory of blocks, and then the blocks.

mod block;
mod directory;
mod folder;
mod header;
mod read;
mod summing;
mod write;

pub(crate) use block::{BLOCK_LEN, Block, Entry};
pub(crate) use folder::{lock_folder, read_folder};
pub(crate) use header::Header;
pub(crate) use read::TableFile;
pub(crate) use write::TableWriter;

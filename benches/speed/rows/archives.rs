//! Reading archives.

use std::{env, fs};

use benchmarks::work;
use checkers_pdn::Detail;

use crate::{
    table::Table,
    timing::{SHORT_TURN, rate, rate_for},
};

pub(crate) fn reading(table: &mut Table) {
    let archive = match env::var_os("PDN_ARCHIVE") {
        Some(path) => fs::read(path).expect("PDN_ARCHIVE names a file that can be read"),
        None => work::archive(5000),
    };
    table.scalar_row("PDN read and replayed, plies", || {
        rate(|| work::replay(&archive))
    });
    table.scalar_row("PDN replayed through a visitor, plies", || {
        rate(|| work::visit(&archive))
    });
    let read_rate = |detail| rate_for(SHORT_TURN, || work::read(&archive, detail));
    table.share_row(
        "PDN tags alone, against reading everything",
        || read_rate(Detail::Everything),
        || read_rate(Detail::Tags),
    );
}

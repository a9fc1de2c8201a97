//! Prints the speed table: each kind of work as a multiple of the yardstick.
//!
//! Run it with `cargo bench --bench speed`. Words after `--` pick the rows that contain them, and
//! `--chart` redraws the chart in the manual. The archive rows read the file that `PDN_ARCHIVE`
//! names, or else random games.

mod chart;
mod rows;
mod table;
mod timing;

use std::{env, fs};

use table::Table;

const CHART: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/images/speed.svg");

/// The most memory that the process has held so far, on systems that tell.
fn peak_memory() -> Option<String> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.trim().into())
}

fn main() {
    let arguments = env::args().skip(1);
    let (flags, filters): (Vec<_>, _) = arguments.partition(|word| word.starts_with("--"));

    let mut table = Table::start(filters);
    rows::perft::from_the_start(&mut table);
    if flags.iter().any(|flag| flag == "--chart") {
        fs::write(CHART, chart::draw(table.rows())).expect("the manual can be written to");
    }
    rows::perft::hard_positions(&mut table);
    let perft_memory = peak_memory();
    rows::calls::plain_perft(&mut table);
    rows::calls::engine_calls(&mut table);
    rows::calls::fen(&mut table);
    rows::games::playouts(&mut table);
    rows::games::random_games(&mut table);
    rows::games::batches(&mut table);
    rows::games::square(&mut table);
    rows::archives::reading(&mut table);
    rows::calls::run_time_rules(&mut table);
    rows::threads::perft(&mut table);
    rows::threads::batches(&mut table);

    if let Some(peak) = perft_memory {
        println!("\nPeak memory over all the perft rows: {peak}.");
    }
}

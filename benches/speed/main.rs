//! Prints the speed table: each kind of work as a multiple of the yardstick, beside its target.
//!
//! Run it with `cargo bench --bench speed`. Words after `--` pick the rows that contain them, and
//! `--chart` redraws the chart in the manual.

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
    rows::perft_from_the_start(&mut table);
    rows::perft_of_hard_positions(&mut table);
    let perft_memory = peak_memory();
    rows::plain_perft(&mut table);
    rows::engine_calls(&mut table);
    rows::playouts(&mut table);
    rows::games(&mut table);
    rows::batches(&mut table);
    rows::square(&mut table);
    rows::pdn(&mut table);
    rows::pdn_streaming(&mut table);
    rows::run_time_rules(&mut table);
    rows::threads(&mut table);

    if let Some(peak) = perft_memory {
        println!("\nPeak memory over all the perft rows: {peak}.");
    }
    if flags.iter().any(|flag| flag == "--chart") {
        fs::write(CHART, chart::draw(table.bars())).expect("the manual can be written to");
    }
}

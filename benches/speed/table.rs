//! Measures rows and prints them as a Markdown table.

use checkers_core::perft::Instructions;

use crate::chart::Bar;
use crate::timing::{Timer, rate, ratios, yardstick_rate};

/// How often each row's work runs between the yardstick's runs.
const ROUNDS: u32 = 4;
/// Two of our own speeds take many short turns, which evens out more noise.
const SHARE_ROUNDS: u32 = 25;
const INSTRUCTION_COLUMNS: usize = 3;
const AVX2_COLUMN: usize = 1;

pub(crate) struct Table {
    filters: Vec<String>,
    bars: Vec<Bar>,
}

impl Table {
    /// Prints the header. Only rows whose name contains a filter will run, or all if there is none.
    pub(crate) fn start(filters: Vec<String>) -> Table {
        let sum: f64 = (0..ROUNDS).map(|_| yardstick_rate()).sum();
        let millions = sum / f64::from(ROUNDS) / 1e6;
        println!("Y is {millions:.0} million leaves a second.\n");
        println!("| Work | Target | Portable | AVX2 | AVX-512 | |");
        println!("|---|---|---|---|---|---|");
        Table {
            filters,
            bars: Vec::new(),
        }
    }

    pub(crate) fn wants(&self, name: &str) -> bool {
        self.filters.is_empty() || self.filters.iter().any(|filter| name.contains(filter))
    }

    /// The rows so far that have a target.
    pub(crate) fn bars(&self) -> &[Bar] {
        &self.bars
    }

    /// Adds a row in Y for work that uses no vector code.
    pub(crate) fn scalar_row(&mut self, name: &str, target: Option<f64>, timer: impl Fn() -> f64) {
        if self.wants(name) {
            let ratios = ratios(ROUNDS, &yardstick_rate, &[&timer]);
            self.print(name, target, " Y", &ratios);
        }
    }

    /// Adds a row in Y, with a figure for each instruction set.
    pub(crate) fn vector_row(
        &mut self,
        name: &str,
        target: Option<f64>,
        work: impl Fn(Instructions) -> u64,
    ) {
        if !self.wants(name) {
            return;
        }
        // The portable kernels have no target and take several times as long, so they run once.
        let portable = rate(|| work(Instructions::Portable));
        let time = |set| match set {
            Instructions::Portable => portable,
            _ => rate(|| work(set)),
        };
        let closures: Vec<_> = Instructions::available()
            .map(|set| move || time(set))
            .collect();
        let timers: Vec<_> = closures.iter().map(|timer| timer as Timer<'_>).collect();
        let ratios = ratios(ROUNDS, &yardstick_rate, &timers);
        self.print(name, target, " Y", &ratios);
    }

    /// Adds a row for one of our speeds as a share of another.
    pub(crate) fn share_row(
        &mut self,
        name: &str,
        target: f64,
        reference: impl Fn() -> f64,
        timer: impl Fn() -> f64,
    ) {
        if self.wants(name) {
            let ratios = ratios(SHARE_ROUNDS, &reference, &[&timer]);
            self.print(name, Some(target), "", &ratios);
        }
    }

    fn print(&mut self, name: &str, target: Option<f64>, unit: &str, ratios: &[f64]) {
        let mut cells: Vec<_> = ratios.iter().copied().map(figure).collect();
        cells.resize(INSTRUCTION_COLUMNS, String::new());
        let cells = cells.join(" | ");
        let Some(target) = target else {
            println!("| {name} |  | {cells} |  |");
            return;
        };
        // A target is judged on AVX2, unless the row has only one figure.
        let judged = *ratios.get(AVX2_COLUMN).unwrap_or(&ratios[0]);
        let verdict = if judged >= target { "met" } else { "missed" };
        println!("| {name} | {target}{unit} | {cells} | {verdict} |");
        self.bars.push(Bar {
            name: name.into(),
            multiple: judged / target,
        });
    }
}

fn figure(ratio: f64) -> String {
    let decimals = if ratio >= 0.5 { 2 } else { 3 };
    format!("{ratio:.decimals$}")
}

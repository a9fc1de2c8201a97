//! Measures rows and prints them as a Markdown table.

use checkers_core::perft::Instructions;

use crate::timing::{Timer, ratios, yardstick_rate};

/// How often each row's work runs between the yardstick's runs.
const ROUNDS: u32 = 4;
/// Two of our own speeds take many short turns, which evens out more noise.
const SHARE_ROUNDS: u32 = 25;

pub(crate) struct Table {
    filters: Vec<String>,
    rows: Vec<Row>,
}

/// A row that has been measured.
pub(crate) struct Row {
    pub(crate) name: String,
    /// A figure for each available instruction set, or just one if the work uses no vector code.
    pub(crate) ratios: Vec<f64>,
}

impl Table {
    /// Prints the header. Only rows whose name contains a filter will run, or all if there is none.
    pub(crate) fn start(filters: Vec<String>) -> Table {
        let sum: f64 = (0..ROUNDS).map(|_| yardstick_rate()).sum();
        let millions = sum / f64::from(ROUNDS) / 1e6;
        println!("Y is {millions:.0} million leaves a second.\n");

        let names: Vec<_> = Instructions::available()
            .map(|set| set.to_string())
            .collect();
        println!("| Work | {} |", names.join(" | "));
        println!("|---|{}", "---|".repeat(names.len()));
        Table {
            filters,
            rows: Vec::new(),
        }
    }

    pub(crate) fn wants(&self, name: &str) -> bool {
        self.filters.is_empty() || self.filters.iter().any(|filter| name.contains(filter))
    }

    /// The rows so far.
    pub(crate) fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Adds a row in Y for work that uses no vector code.
    pub(crate) fn scalar_row(&mut self, name: &str, timer: impl Fn() -> f64) {
        if self.wants(name) {
            let ratios = ratios(ROUNDS, &yardstick_rate, &[&timer]);
            self.print(name, ratios);
        }
    }

    /// Adds a row in Y, with a figure for each instruction set. The timer gives a rate.
    pub(crate) fn vector_row(&mut self, name: &str, timer: impl Fn(Instructions) -> f64) {
        if !self.wants(name) {
            return;
        }
        // The portable kernels take several times as long, so they run once.
        let portable = timer(Instructions::Portable);
        let time = |set| match set {
            Instructions::Portable => portable,
            _ => timer(set),
        };
        let closures: Vec<_> = Instructions::available()
            .map(|set| move || time(set))
            .collect();
        let timers: Vec<_> = closures.iter().map(|timer| timer as Timer<'_>).collect();
        let ratios = ratios(ROUNDS, &yardstick_rate, &timers);
        self.print(name, ratios);
    }

    /// Adds a row for one of our speeds as a share of another.
    pub(crate) fn share_row(
        &mut self,
        name: &str,
        reference: impl Fn() -> f64,
        timer: impl Fn() -> f64,
    ) {
        if self.wants(name) {
            let ratios = ratios(SHARE_ROUNDS, &reference, &[&timer]);
            self.print(name, ratios);
        }
    }

    fn print(&mut self, name: &str, ratios: Vec<f64>) {
        let mut cells: Vec<_> = ratios.iter().copied().map(figure).collect();
        cells.resize(Instructions::available().count(), String::new());
        println!("| {name} | {} |", cells.join(" | "));
        self.rows.push(Row {
            name: name.into(),
            ratios,
        });
    }
}

fn figure(ratio: f64) -> String {
    let decimals = if ratio >= 0.5 { 2 } else { 3 };
    format!("{ratio:.decimals$}")
}

//! Tables of tab-separated values, whose first line names the columns.

use std::{
    fmt::{self, Debug},
    str::FromStr,
};

/// One line of a table.
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    header: &'a str,
    line: &'a str,
}

/// The rows below the header.
pub fn rows(table: &str) -> Vec<Row<'_>> {
    let mut lines = table.lines();
    let header = lines.next().expect("the table has a header");
    lines.map(|line| Row { header, line }).collect()
}

impl<'a> Row<'a> {
    /// The cell in the named column. Panics if there is none.
    pub fn get(&self, column: &str) -> &'a str {
        let index = self.header.split('\t').position(|name| name == column);
        let cell = index.and_then(|index| self.line.split('\t').nth(index));
        cell.unwrap_or_else(|| panic!("there is no column {column} in {self}"))
    }

    /// The value in the named column. Panics if it cannot be parsed.
    pub fn parse<T: FromStr<Err: Debug>>(&self, column: &str) -> T {
        let value = self.get(column).parse();
        value.unwrap_or_else(|error| panic!("{column} in {self}: {error:?}"))
    }

    /// The words in the named column, where `-` means none.
    pub fn words(&self, column: &str) -> Vec<&'a str> {
        match self.get(column) {
            "-" => Vec::new(),
            cell => cell.split(' ').collect(),
        }
    }
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.line)
    }
}

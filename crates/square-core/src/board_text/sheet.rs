//! Finds the board among the rows of cells.
//!
//! A spreadsheet saves a rectangle that may be larger than the board, since it starts at `A1` and
//! takes in cells that were once used or formatted. So an empty cell may be a blank cell of the
//! board, or no part of it.

use alloc::{format, string::String, vec::Vec};
use core::ops::Range;

use super::{
    cell::read_fives,
    error::{BoardError, BoardErrorKind},
    line::{Layout, Line},
};
use crate::board::{Board, MAX_CELLS, MIN_CELLS};

#[derive(Clone, Copy)]
struct Cell<'a> {
    /// A slice of the cell's line.
    text: &'a str,
    /// The value divided by 5, or zero if there is none.
    fives: u16,
    /// Whether something shows that the cell is on the board: a value, a dot or a drawn frame.
    is_filled: bool,
}

/// A line that has at least one cell.
struct Row<'a> {
    line: Line<'a>,
    layout: Layout,
    cells: Vec<Cell<'a>>,
}

impl Row<'_> {
    fn filled_columns(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.cells.len()).filter(|&column| self.cells[column].is_filled)
    }

    fn is_empty(&self) -> bool {
        self.filled_columns().next().is_none()
    }

    /// The cell in a column, or the last cell if the row is too short.
    fn cell_or_last(&self, column: usize) -> &Cell<'_> {
        &self.cells[column.min(self.cells.len() - 1)]
    }

    fn error_at(&self, column: usize, kind: BoardErrorKind, message: String) -> BoardError {
        let cell = self.cell_or_last(column);
        self.line.error_at(cell.text, kind, message)
    }

    /// The error for an empty row or column that may or may not belong to the board.
    fn ambiguity_at(&self, column: usize, what: &str) -> BoardError {
        let message = format!(
            "this {what} is empty: put a dot in it if it is part of the board, or else delete it"
        );
        self.error_at(column, BoardErrorKind::Ambiguous, message)
    }
}

/// The smallest rectangle that holds every filled cell.
struct Area {
    rows: Range<usize>,
    columns: Range<usize>,
}

/// All the rows of a text.
pub(super) struct Sheet<'a> {
    rows: Vec<Row<'a>>,
}

impl<'a> Sheet<'a> {
    pub(super) fn read(lines: &[Line<'a>]) -> Result<Sheet<'a>, BoardError> {
        let has_border = lines.iter().any(Line::is_border);
        let may_be_drawn = has_border || !lines.iter().any(Line::is_separated_by_bars);
        let mut rows = Vec::new();
        for &line in lines {
            let found = line.cells(may_be_drawn);
            let mut cells = Vec::new();
            for text in found.texts {
                let fives = read_fives(text)
                    .map_err(|error| line.error_at(text, error.kind, error.message))?;
                cells.push(Cell {
                    text,
                    fives,
                    is_filled: !text.is_empty() || found.layout == Layout::Drawn,
                });
            }
            if !cells.is_empty() {
                rows.push(Row {
                    line,
                    layout: found.layout,
                    cells,
                });
            }
        }
        Ok(Sheet { rows })
    }

    pub(super) fn into_board(mut self) -> Result<Board, BoardError> {
        if self.is_spaced_with_tabs() {
            for row in &mut self.rows {
                row.cells.retain(|cell| cell.is_filled);
            }
            self.rows.retain(|row| !row.cells.is_empty());
        }
        let Some(area) = self.filled_area() else {
            let message = size_message("rows of cells");
            return Err(BoardError::new(BoardErrorKind::Size, 1, 1, message));
        };
        self.check_row_lengths(&area)?;
        self.check_not_too_large(&area)?;
        self.check_empty_lines(&area)?;
        self.check_not_too_small(&area)?;

        let mut values: Vec<Vec<u16>> = Vec::new();
        for row in &self.rows[area.rows] {
            let cells = &row.cells[area.columns.clone()];
            values.push(cells.iter().map(|cell| cell.fives).collect());
        }
        Ok(Board::from_rows(&values))
    }

    /// Whether some blank cell is written out, as a dot, a zero or the like.
    fn has_written_blank(&self) -> bool {
        let mut cells = self.rows.iter().flat_map(|row| &row.cells);
        cells.any(|cell| cell.is_filled && cell.fives == 0)
    }

    /// Whether a person has typed every cell, and lined them up with runs of tabs. A spreadsheet
    /// would have put the same number of tabs in each row, and one between neighbours.
    fn is_spaced_with_tabs(&self) -> bool {
        let Some(first) = self.rows.iter().find(|row| !row.is_empty()) else {
            return false;
        };
        let columns: Vec<usize> = first.filled_columns().collect();
        let mut has_uneven_rows = false;
        let mut has_only_wide_gaps = columns.windows(2).all(|pair| pair[1] - pair[0] > 1);
        for row in &self.rows {
            let filled = row.filled_columns().count();
            if filled < row.cells.len() && row.layout != Layout::Separated('\t') {
                return false;
            }
            has_uneven_rows |= row.cells.len() != first.cells.len();
            if filled == 0 {
                continue;
            }
            if filled != columns.len() {
                return false;
            }
            has_only_wide_gaps &= row.filled_columns().eq(columns.iter().copied());
        }
        (has_uneven_rows || has_only_wide_gaps) && self.has_written_blank()
    }

    fn filled_area(&self) -> Option<Area> {
        let top = self.rows.iter().position(|row| !row.is_empty())?;
        let bottom = self.rows.iter().rposition(|row| !row.is_empty())?;
        let columns = || self.rows.iter().flat_map(Row::filled_columns);
        Some(Area {
            rows: top..bottom + 1,
            columns: columns().min()?..columns().max()? + 1,
        })
    }

    /// Checks that each row spans the area. Rows may differ in the empty cells beyond it.
    fn check_row_lengths(&self, area: &Area) -> Result<(), BoardError> {
        let rows = &self.rows[area.rows.clone()];
        let length = |row: &Row<'_>| row.cells.len().min(area.columns.end);
        let width = length(&rows[0]);
        match rows.iter().find(|row| length(row) != width) {
            None => Ok(()),
            Some(row) => {
                let message = format!(
                    "this row has {} cells, and the first has {}",
                    row.cells.len(),
                    rows[0].cells.len()
                );
                Err(row.error_at(width, BoardErrorKind::Ragged, message))
            }
        }
    }

    /// The error points at the first cell or row too many.
    fn check_not_too_large(&self, area: &Area) -> Result<(), BoardError> {
        let rows = &self.rows[area.rows.clone()];
        if area.columns.len() > MAX_CELLS {
            let message = size_message("cells in a row");
            let column = area.columns.start + MAX_CELLS;
            return Err(rows[0].error_at(column, BoardErrorKind::Size, message));
        }
        if let Some(row) = rows.get(MAX_CELLS) {
            let message = size_message("rows of cells");
            return Err(row.error_at(area.columns.start, BoardErrorKind::Size, message));
        }
        Ok(())
    }

    /// The error points at the last cell or row.
    fn check_not_too_small(&self, area: &Area) -> Result<(), BoardError> {
        let rows = &self.rows[area.rows.clone()];
        if area.columns.len() < MIN_CELLS {
            let message = size_message("cells in a row");
            return Err(rows[0].error_at(area.columns.end - 1, BoardErrorKind::Size, message));
        }
        if rows.len() < MIN_CELLS {
            let line = rows[rows.len() - 1].line.number();
            let message = size_message("rows of cells");
            return Err(BoardError::new(BoardErrorKind::Size, line, 1, message));
        }
        Ok(())
    }

    /// Refuses an empty row or column if the rest of the sheet does not show what it means.
    fn check_empty_lines(&self, area: &Area) -> Result<(), BoardError> {
        let rows = &self.rows[area.rows.clone()];
        let is_column_empty = |column: usize| rows.iter().all(|row| !row.cells[column].is_filled);
        let empty_row = rows.iter().find(|row| row.is_empty());
        let empty_column = area.columns.clone().find(|&column| is_column_empty(column));
        let has_lone_empty_cell = rows.iter().filter(|row| !row.is_empty()).any(|row| {
            let mut columns = area.columns.clone();
            columns.any(|column| !row.cells[column].is_filled && !is_column_empty(column))
        });

        // Where all other blank cells are written out, an empty line may be there only for space.
        if !has_lone_empty_cell && self.has_written_blank() {
            if let Some(row) = empty_row {
                return Err(row.ambiguity_at(0, "row"));
            }
            if let Some(column) = empty_column {
                return Err(rows[0].ambiguity_at(column, "column"));
            }
        }
        if has_lone_empty_cell || empty_row.is_some() || empty_column.is_some() {
            self.check_margins(area)?;
        }
        Ok(())
    }

    /// Checks the surroundings of a board that leaves its blank cells empty. An empty row or column
    /// there may be the board's edge, unless the sheet is too large to have been cut to the board.
    fn check_margins(&self, area: &Area) -> Result<(), BoardError> {
        if self.rows.len() <= MAX_CELLS {
            if area.rows.start > 0 {
                return Err(self.rows[area.rows.start - 1].ambiguity_at(0, "row"));
            }
            if let Some(row) = self.rows.get(area.rows.end) {
                return Err(row.ambiguity_at(0, "row"));
            }
        }
        let rows = &self.rows[area.rows.clone()];
        let width = rows.iter().map(|row| row.cells.len()).min().unwrap_or(0);
        if width <= MAX_CELLS {
            if area.columns.start > 0 {
                return Err(rows[0].ambiguity_at(area.columns.start - 1, "column"));
            }
            if area.columns.end < width {
                return Err(rows[0].ambiguity_at(area.columns.end, "column"));
            }
        }
        Ok(())
    }
}

fn size_message(what: &str) -> String {
    format!("a board has {MIN_CELLS} to {MAX_CELLS} {what}")
}

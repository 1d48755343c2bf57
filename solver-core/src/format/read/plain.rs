//! The fast path for by far the most common puzzle: 81 digits and dots, on a line or in a table.

use super::{Place, ReadError, Record};
use crate::{Cell, Digit, Grid};

/// Returns the 81 cells at the start of `text`. If they include both zeros and dots, the zeros may
/// be values, so this returns `None` and the general code decides. The tests have no branches, so
/// that they can be vectorised.
#[inline(always)]
pub fn cells(text: &[u8]) -> Option<&[u8; 81]> {
    let line: &[u8; 81] = text.first_chunk()?;
    let is_cell = |byte: &u8| matches!(byte, b'1'..=b'9') | (*byte == b'.');
    let has_dots = line.iter().fold(true, |all, byte| all & is_cell(byte));
    (has_dots || line.iter().fold(true, |all, byte| all & byte.is_ascii_digit())).then_some(line)
}

pub fn record(line: &[u8; 81], place: Place) -> Record {
    let grid = Grid::from(line.map(|byte| Digit::new(byte.wrapping_sub(b'0'))));
    Record { sudoku: grid.into(), place, cells: None }
}

/// Adds an empty record to the batch, and then writes the cells into it. Building the grid first
/// and copying it would be slower, because the processor stalls when it copies memory that was just
/// written in smaller pieces.
#[inline(always)]
pub fn push(batch: &mut Vec<Result<Record, ReadError>>, line: &[u8; 81], place: Place) {
    batch.push(Ok(Record { sudoku: Grid::EMPTY.into(), place, cells: None }));
    let record = batch.last_mut().and_then(|item| item.as_mut().ok());
    if let Some(grid) = record.and_then(|record| record.sudoku.givens_mut().as_grid_mut()) {
        for (cell, &byte) in Cell::all().zip(line) {
            grid[cell] = Digit::new(byte.wrapping_sub(b'0'));
        }
    }
}

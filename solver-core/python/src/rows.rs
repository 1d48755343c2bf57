//! Many classic puzzles at once, as 81 bytes each. An error names its row, counting from `first`.

use std::fmt::Display;

use pyo3::prelude::*;
use solver_core::engine::Engine;
use solver_core::lanes::Lanes;
use solver_core::report::Finding;
use solver_core::symmetry::canonical;
use solver_core::{Digit, GaveUp, Grid, Verdict, verify};

use crate::errors::{GaveUpError, bad_value};

/// The Python half has checked that no byte of a puzzle is over 9. In an answer, such is a blank.
fn grids(cells: &[u8]) -> Vec<Grid> {
    cells.as_chunks::<81>().0.iter().map(|row| Grid::from(row.map(Digit::new))).collect()
}

pub fn bytes(grid: &Grid) -> [u8; 81] {
    grid.as_array().map(|digit| digit.map_or(0, Digit::get))
}

fn in_row(row: usize, why: impl Display) -> String {
    format!("row {row}: {why}")
}

fn gave_up_in(row: usize) -> PyErr {
    GaveUpError::new_err(in_row(row, "gave up; a larger budget allows more"))
}

#[pyfunction]
pub fn solve_rows(py: Python, cells: &[u8], first: usize, budget: u64) -> PyResult<Vec<u8>> {
    py.detach(|| {
        let mut solutions = Vec::with_capacity(cells.len());
        for (row, verdict) in (first..).zip(&Lanes::new().verdicts(&grids(cells), budget)) {
            solutions.extend_from_slice(&match verdict {
                Ok(Verdict::Unique(solution)) => bytes(solution),
                Ok(_) => [0; 81],
                Err(GaveUp) => return Err(gave_up_in(row)),
            });
        }
        Ok(solutions)
    })
}

#[pyfunction]
pub fn check_rows(py: Python, cells: &[u8], budget: u64) -> Vec<&'static str> {
    let verdicts = py.detach(|| Lanes::new().verdicts(&grids(cells), budget));
    verdicts.into_iter().map(|verdict| Finding::from(verdict).name()).collect()
}

#[pyfunction]
pub fn count_rows(
    py: Python,
    cells: &[u8],
    first: usize,
    limit: u64,
    budget: u64,
) -> PyResult<Vec<u64>> {
    let counts = py.detach(|| Lanes::new().counts(&grids(cells), limit, budget));
    (first..).zip(counts).map(|(row, count)| count.map_err(|GaveUp| gave_up_in(row))).collect()
}

#[pyfunction]
pub fn canonical_rows(py: Python, cells: &[u8], first: usize) -> PyResult<Vec<u8>> {
    py.detach(|| {
        let mut forms = Vec::with_capacity(cells.len());
        for (row, grid) in (first..).zip(&grids(cells)) {
            forms.extend(bytes(&canonical(grid).map_err(|clash| bad_value(in_row(row, clash)))?));
        }
        Ok(forms)
    })
}

#[pyfunction]
pub fn verify_rows(py: Python, cells: &[u8], answers: &[u8]) -> Vec<bool> {
    let is_correct = |(puzzle, answer): (&Grid, &Grid)| verify(puzzle, answer).is_ok();
    py.detach(|| grids(cells).iter().zip(&grids(answers)).map(is_correct).collect())
}

//! Each kind of single has its dead end: a cell with no digit, and a digit with no cell.

pub use lesson_17::*;

/// Checks that every cell can take some digit.
///
/// # Errors
///
/// [`Contradiction::NoDigit`] for the lowest cell that cannot.
pub fn check_cells(marks: &CandidateGrid) -> Result<(), Contradiction> {
    match Cell::all().find(|&cell| marks[cell].is_empty()) {
        Some(cell) => Err(Contradiction::NoDigit(cell)),
        None => Ok(()),
    }
}

/// Checks that every unit has a place for every digit.
///
/// # Errors
///
/// [`Contradiction::NoPlace`] for the first unit that lacks a digit, with the lowest such digit.
pub fn check_units(marks: &CandidateGrid) -> Result<(), Contradiction> {
    for unit in Unit::all() {
        let missing = unit.cells().fold(DigitSet::ALL, |missing, cell| missing - marks[cell]);
        if let Some(digit) = missing.first() {
            return Err(Contradiction::NoPlace(unit, digit));
        }
    }
    Ok(())
}

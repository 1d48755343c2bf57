use super::*;

// Checks: check_cells, check_units

/// `check_cells` reports the first cell with no candidate. `check_units` reports the first unit
/// that has no place for some digit, and the lowest such digit.
#[test]
fn new_dead_ends_are_found() {
    let mut dice = Dice::new();
    for grid in samples::<Grid>("gentle proper stalled") {
        let mut marks = CandidateGrid::new(&grid);
        for _ in 0..dice.below(12) {
            let cell = dice.pick(Cell::all());
            marks[cell] = marks[cell].without(dice.pick(Digit::all()));
        }
        ask!(check_cells(&marks); marks);
        ask!(check_units(&marks); marks);
    }
}

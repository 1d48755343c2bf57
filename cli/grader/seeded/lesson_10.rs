use super::*;

// Checks: first_blank

/// The answer is the blank cell with the lowest index, or `None` if the grid is full.
#[test]
fn the_first_blank_of_new_grids_is_found() {
    let mut dice = Dice::new();
    for mut grid in samples::<Grid>("full proper") {
        for _ in 0..4 {
            ask!(first_blank(&grid); grid);
            grid[dice.pick(Cell::all())] = None;
        }
    }
}

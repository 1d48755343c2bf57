use super::*;

// Checks: first_blank

/// It is the lowest blank, wherever that is.
#[test]
fn new_grids_have_their_first_blank() {
    let mut dice = Dice::new();
    for mut grid in samples::<Grid>("full proper") {
        for _ in 0..4 {
            ask!(first_blank(&grid); grid);
            grid[dice.pick(Cell::all())] = None;
        }
    }
}

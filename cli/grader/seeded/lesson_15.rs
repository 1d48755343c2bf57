use super::*;

// Checks: eliminate

/// The result says whether the cell had the digit. Removing a cell's last candidate is an error.
#[test]
fn any_digit_is_eliminated() {
    let mut dice = Dice::new();
    for grid in samples::<Grid>("stalled gentle") {
        let (cell, digit) = (dice.pick(Cell::all()), dice.pick(Digit::all()));
        let marks = &mut CandidateGrid::new(&grid);
        ask!(eliminate(marks, cell, digit).map(|was_there| (was_there, marks[cell])); grid, cell, digit);
    }
}

// Checks: assign

/// The cell keeps only the assigned digit. The result lists the peers that lost the digit, in
/// ascending order.
#[test]
fn any_digit_is_assigned() {
    let mut dice = Dice::new();
    for grid in samples::<Grid>("stalled gentle") {
        let marks = &mut CandidateGrid::new(&grid);
        let cell = dice.pick(Cell::all().filter(|&cell| grid[cell].is_none()));
        let any = dice.pick(Digit::all());
        let digit = dice.pick(marks[cell].with(any));
        ask!(assign(marks, cell, digit).ok().map(|peers| (peers, *marks)); grid, cell, digit);
    }
}

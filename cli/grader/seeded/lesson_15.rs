use super::*;

// Checks: eliminate

/// It says whether the digit was there, and fails if it was the last.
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

/// The cell keeps only the digit, and the peers that lose it are listed in ascending order.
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

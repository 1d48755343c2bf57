use super::*;

// Checks: verify

/// The error reports the first cell that is blank or that differs from its clue. If there is no
/// such cell, it reports the first clash.
#[test]
fn new_answers_are_verified() {
    let mut dice = Dice::new();
    for (puzzle, mut answer) in samples::<Grid>("gentle").into_iter().zip(samples::<Grid>("full")) {
        for _ in 0..5 {
            ask!(verify(&puzzle, &answer); puzzle, answer);
            answer[dice.pick(Cell::all())] = Digit::new(dice.below(11) as u8);
        }
    }
}

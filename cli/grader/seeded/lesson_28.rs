use super::*;

// Checks: Solver::verdict, Solver::solve, Solver::count, Solver::rate

/// Each call of a method starts with a new budget.
#[test]
fn new_puzzles_get_their_answers() {
    let solver = Solver::default();
    for puzzle in samples::<Grid>("proper several impossible clashing") {
        ask!(solver.verdict(&puzzle); puzzle);
        ask!(solver.solve(&puzzle); puzzle);
        ask!(solver.count(&puzzle, 5); puzzle);
        ask!(solver.rate(&puzzle); puzzle);
    }
}

// Checks: Solver::generate

/// The puzzle is the same one that lesson 25's `generate` makes.
#[test]
fn any_seed_gives_the_right_puzzle() {
    let mut dice = Dice::new();
    for index in 0..4 {
        let seed = dice.word();
        ask!(Solver::default().generate(seed, index); seed, index);
    }
}

use super::*;

// Checks: Solver::verdict, Solver::solve, Solver::count, Solver::rate

/// Each question gets a fresh budget.
#[test]
fn new_puzzles_get_their_answers() {
    let solver = Solver::default();
    for puzzle in samples::<Grid>("proper several impossible clashing") {
        ask!((solver.verdict(&puzzle), solver.solve(&puzzle)); puzzle);
        ask!((solver.count(&puzzle, 5), solver.rate(&puzzle)); puzzle);
    }
}

// Checks: Solver::generate

/// It is lesson 25's puzzle.
#[test]
fn any_seed_gives_its_puzzle() {
    let mut dice = Dice::new();
    for index in 0..4 {
        let seed = dice.word();
        ask!(Solver::default().generate(seed, index); seed, index);
    }
}

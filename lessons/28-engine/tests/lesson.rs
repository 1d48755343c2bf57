//! Lesson 28: the assembled engine.

use clap::Parser;
use fixtures::*;
use harness::test;
use insta::assert_snapshot;
use lesson_28::*;
use pretty_assertions::assert_eq;

#[path = "../examples/mini.rs"]
#[expect(dead_code, reason = "the example's `main` is not called here")]
mod mini;

// Checks: Solver::verdict

/// Each question gets a fresh budget of exactly the solver's size, however many were asked before.
#[test]
fn each_question_gets_a_fresh_budget_of_the_solvers_size() {
    // How many nodes a verdict takes is up to your lesson 21.
    let mut budget = Budget::new(LESSON_NODES);
    let unique = verdict(&parse(HARD), &mut budget);
    let enough = budget.spent();

    let solver = Solver::with_budget(enough);
    for _ in 0..3 {
        assert_eq!(solver.verdict(&parse(HARD)), unique, "HARD, with just enough nodes");
    }
    let solver = Solver::with_budget(enough - 1);
    assert_eq!(solver.verdict(&parse(HARD)), Err(GaveUp), "HARD, with one node too few");
}

// Checks: Solver::solve

/// Unlike lesson 20's `solve`, this makes sure that there is no second solution. Each other verdict
/// is an error of its own, and so is running out of the solver's budget.
#[test]
fn solving_gives_the_only_solution_or_the_reason_why_not() {
    let solver = Solver::default();
    assert_eq!(solver.solve(&parse(EASY)), Ok(parse(EASY_SOLVED)), "EASY");
    assert_eq!(solver.solve(&parse(TWO_WAYS)), Err(SolveError::Multiple), "TWO_WAYS");
    assert_eq!(solver.solve(&parse(DEAD)), Err(SolveError::Unsolvable), "DEAD");
    let clash = validate(&parse(CLASHING)).expect_err("row 1 has two 8s");
    assert_eq!(solver.solve(&parse(CLASHING)), Err(SolveError::Invalid(clash)), "CLASHING");
    let answer = Solver::with_budget(1).solve(&parse(HARD));
    assert_eq!(answer, Err(SolveError::GaveUp(GaveUp)), "HARD, with one node");
}

// Checks: Solver::count

/// The limit counts solutions, and comes from the caller. The budget counts nodes, and is the
/// solver's.
#[test]
fn counting_keeps_to_its_limit_and_its_budget() {
    let solver = Solver::with_budget(1_000);
    assert_eq!(solver.count(&parse(TWO_WAYS), 10), Ok(2), "TWO_WAYS, up to 10");
    assert_eq!(solver.count(&Grid::EMPTY, 10), Ok(10), "the empty grid, up to 10");
    let count = Solver::with_budget(1).count(&Grid::EMPTY, 10);
    assert_eq!(count, Err(GaveUp), "the empty grid, with one node");
}

// Checks: Solver::rate

/// This is lesson 26's rating, on a budget of the solver's size.
#[test]
fn rating_gives_the_answer_of_lesson_26_within_the_budget() {
    assert_eq!(Solver::default().rate(&parse(HARD)), Ok(Difficulty::Hard), "HARD");
    let rating = Solver::with_budget(1).rate(&parse(HARD));
    assert_eq!(rating, Err(SolveError::GaveUp(GaveUp)), "HARD, with one node");
}

// Checks: Solver::generate

/// This is lesson 25's puzzle for the same seed and index, on a budget of the solver's size.
#[test]
fn generating_gives_the_puzzle_of_lesson_25_within_the_budget() {
    let expected = generate(42, 1, &mut Budget::default());
    assert_eq!(Solver::default().generate(42, 1), expected, "seed 42, index 1");
    assert_eq!(Solver::with_budget(1).generate(42, 1), Err(GaveUp), "with one node");
}

// Checks: Solver::generate, Solver::rate, Solver::solve

/// The example asks one `Solver` for the first puzzle of seed 42, its rating and its solution.
#[test]
fn the_example_goes_from_a_seed_to_a_puzzle_its_rating_and_its_solution() {
    let command = mini::Command::try_parse_from(["mini", "generate", "42"]).unwrap();
    assert_snapshot!(
        "mini_generate_42",
        mini::report(command).expect("seed 42 gives a proper puzzle")
    );
}

// Checks: what is given

#[test]
fn the_example_refuses_a_short_puzzle_with_the_grids_own_message() {
    let error = mini::Command::try_parse_from(["mini", "solve", "123"]).err().unwrap();
    assert!(error.to_string().contains("expected 81 cells, found 3"), "{error}");
}

#[test]
fn the_public_api_is_this_list() {
    let exports = include_str!("../src/lib.rs").split("pub use ").skip(1);
    let lists = exports.filter_map(|rest| rest.split(';').next()?.rsplit("::").next());
    let mut names: Vec<&str> =
        lists.flat_map(|list| list.split(['{', '}', ',', ' ', '\n'])).collect();
    names.retain(|name| !name.is_empty());
    names.sort_unstable();
    assert_snapshot!("re_exports", lines(names));
}

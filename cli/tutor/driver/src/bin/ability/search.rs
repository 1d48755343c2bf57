//! Solving, counting and rating a puzzle, and printing the result.

use lesson_12::{Boxed, Budget, GaveUp, Grid};

use crate::job::Job;
use crate::words::counted;

pub type Solver = fn(&Grid, &mut Budget) -> Result<Option<Grid>, GaveUp>;

pub fn solve(job: &Job, name: &str, solver: Solver) -> bool {
    let mut budget = Budget::new(job.nodes);
    let answer = solver(&job.puzzle, &mut budget);
    report(name, answer, &budget)
}

/// Prints the result of a search, and returns whether the search found a solution.
pub fn report(name: &str, answer: Result<Option<Grid>, GaveUp>, budget: &Budget) -> bool {
    let nodes = counted(budget.spent(), "node");
    match answer {
        Ok(Some(grid)) => println!("{name} solves it in {nodes}:\n{}", Boxed(&grid)),
        Ok(None) => println!("{name} shows in {nodes} that it has no solution."),
        Err(GaveUp) => println!("{name} gave up after {nodes}. To allow more, raise --nodes."),
    }
    matches!(answer, Ok(Some(_)))
}

#[cfg(feature = "lesson-21")]
pub fn count(job: &Job) -> bool {
    const LIMIT: u64 = 1000;
    let count = lesson_21::count_solutions(&job.puzzle, LIMIT, &mut Budget::new(job.nodes));
    match count {
        Ok(1) => println!("That is its only solution."),
        Ok(LIMIT) => println!("It has {LIMIT} solutions or more. Are some clues missing?"),
        Ok(count) => println!("It has {count} solutions. Is a clue missing?"),
        Err(GaveUp) => println!("Counting its solutions needs more nodes. Raise --nodes."),
    }
    count == Ok(1)
}

#[cfg(feature = "lesson-26")]
pub fn rate(job: &Job) -> bool {
    use lesson_26::Difficulty;

    let difficulty = lesson_26::rate(&job.puzzle, &mut Budget::new(job.nodes));
    match difficulty {
        Ok(Difficulty::Easy) => println!("It is easy: singles are enough."),
        Ok(Difficulty::Hard) => println!("It is hard: singles are not enough."),
        Err(why) => println!("It has no rating: {why}."),
    }
    difficulty.is_ok()
}

//! Showing, step by step, the placements that a solver recorded in its budget.

use lesson_12::{Budget, Placement, Reason};

use crate::job::Job;
use crate::search::{Solver, report};
use crate::words::counted;

pub fn search(job: &Job, solver: Solver) -> bool {
    let mut budget = Budget::with_notes(job.nodes);
    let answer = solver(&job.puzzle, &mut budget);
    show_steps(job, budget.notes());
    report("The search", answer, &budget)
}

/// Lesson 16's `cascade`, or lesson 19's `propagate`.
#[cfg(feature = "lesson-16")]
type Deduction = fn(
    &mut lesson_16::CandidateGrid,
    Vec<Placement>,
    &mut Budget,
) -> Result<(), lesson_16::Contradiction>;

#[cfg(feature = "lesson-16")]
pub fn singles(job: &Job, deduction: Deduction) -> bool {
    use lesson_16::{Boxed, CandidateGrid, naked_singles};

    let (mut marks, mut budget) = (CandidateGrid::new(&job.puzzle), Budget::with_notes(job.nodes));
    let start = naked_singles(&marks);
    let result = deduction(&mut marks, start, &mut budget);
    show_steps(job, budget.notes());
    let result = result.and_then(|()| {
        // A cascade does not notice a cell that had no candidates from the start.
        let empty = lesson_16::Cell::all().find(|&cell| marks[cell].is_empty());
        empty.map_or(Ok(()), |cell| Err(lesson_16::Contradiction::NoDigit(cell)))
    });
    match (result, marks.open_cells().count() as u64) {
        (Err(contradiction), _) => println!("It has no solution: {contradiction}."),
        (Ok(()), 0) => println!("These singles solve it:\n{}", Boxed(&marks.to_grid())),
        (Ok(()), open) => {
            println!("These singles get stuck, with {} still open:\n{marks}", counted(open, "cell"))
        }
    }
    result.is_ok()
}

/// Prints each placement on its own line, indented by the number of guesses that it depends on.
fn show_steps(job: &Job, notes: &[Placement]) {
    // A cascade starts by placing the clues. We skip those steps, because they show nothing new.
    let mut steps = notes.iter().filter(|step| job.puzzle[step.cell].is_none());
    let mut guessed = Vec::new();
    for (number, step) in (1..).zip(steps.by_ref().take(job.steps)) {
        let is_guess = step.reason == Reason::Guess;
        // A second guess in a cell means that the first guess there failed, and so did every step
        // after it.
        if let Some(depth) = guessed.iter().position(|&cell| is_guess && cell == step.cell) {
            println!("{:indent$}dead end: back to {}", "", step.cell, indent = 7 + guessed.len());
            guessed.truncate(depth);
        }
        println!("{number:5}  {:indent$}{step}", "", indent = guessed.len());
        if is_guess {
            guessed.push(step.cell);
        }
    }
    match steps.count() as u64 {
        0 => {}
        more => {
            println!("The trace has {}. To see more, raise --steps.", counted(more, "more step"))
        }
    }
}

//! Help for making puzzles: which clue to remove, which clue to add, and which candidates are still
//! possible.
//!
//! A clue is *redundant* if the puzzle still has one solution without it. A puzzle that has no
//! redundant clue is *minimal*. In this example, a full grid has redundant clues, and `minimise`
//! removes clues until the puzzle is minimal:
//!
//! ```
//! use solver_core::Sudoku;
//! use solver_core::clues::Advice;
//!
//! let full = Sudoku::from(Sudoku::generate(42)?.solve()?);
//! assert!(full.advice()?.to_string().starts_with("redundant r1c1 r1c2 "));
//! assert_eq!(full.minimise()?.advice()?, Advice::Minimal);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::fmt;

use crate::engine::Engine;
use crate::logic::Candidate;
use crate::{
    Budget, CandidateGrid, Cell, Digit, DigitSet, GaveUp, Grid, SolveError, Square, Verdict,
    candidates,
};

/// Advice on which single clue could be removed from a puzzle, or added to it.
///
/// It is displayed as `minimal`, `redundant r1c1 r4c7` or `add r1c2=4 r5c5=9`. If the puzzle has
/// several solutions and no single clue is enough to fix that, it is displayed as `multiple`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The puzzle has one solution, and needs every clue.
    Minimal,
    /// The puzzle has one solution, and you can remove any one of these clues without changing
    /// that.
    Redundant(Vec<Square>),
    /// The puzzle has several solutions, and adding any one of these clues would leave exactly one.
    /// The list may be empty.
    Add(Vec<Candidate>),
}

/// Finds the clues that could be removed from `puzzle`, or added to it.
///
/// If the puzzle has one solution, this tries removing each clue. If it has several, this tries
/// adding each possible clue. Each of those searches has a budget of `nodes`.
///
/// # Errors
///
/// Returns an error if the puzzle has no solution, or if a search runs out of budget.
pub fn advice(puzzle: &Grid, engine: &mut dyn Engine, nodes: u64) -> Result<Advice, SolveError> {
    let verdict = Verdict::from(engine.verdict(puzzle, &mut Budget::new(nodes))?);
    if verdict == Verdict::Multiple {
        let in_cell = |cell| candidates(puzzle, cell).into_iter().map(move |digit| (cell, digit));
        let clues = Cell::all().filter(|&cell| puzzle[cell].is_none()).flat_map(in_cell);
        let add = |grid: &mut Grid, (cell, digit): (Cell, Digit)| grid[cell] = Some(digit);
        let enough = unique_after(puzzle, clues.collect(), add, engine, nodes)?.into_iter();
        let clue =
            |(cell, digit): (Cell, Digit)| Candidate { cell: cell.into(), digit: digit.get() };
        return Ok(Advice::Add(enough.map(clue).collect()));
    }
    verdict.solution()?;
    let clues: Vec<_> = Cell::all().filter(|&cell| puzzle[cell].is_some()).collect();
    let spare: Vec<Square> =
        redundant(puzzle, clues, engine, nodes)?.into_iter().map(Square::from).collect();
    Ok(if spare.is_empty() { Advice::Minimal } else { Advice::Redundant(spare) })
}

/// Removes clues from `puzzle` until it is minimal. The clues are tried row by row, and each one is
/// removed if the puzzle still has one solution without it.
///
/// # Errors
///
/// Returns an error if the puzzle does not have exactly one solution, or if a search needs more
/// than `nodes` nodes.
pub fn minimise(puzzle: &Grid, engine: &mut dyn Engine, nodes: u64) -> Result<Grid, SolveError> {
    let spare = match advice(puzzle, engine, nodes)? {
        Advice::Minimal => Vec::new(),
        Advice::Redundant(spare) => spare,
        Advice::Add(_) => return Err(SolveError::Multiple),
    };
    let mut puzzle = *puzzle;
    for cell in spare.into_iter().filter_map(Square::to_cell) {
        if !redundant(&puzzle, vec![cell], engine, nodes)?.is_empty() {
            puzzle[cell] = None;
        }
    }
    Ok(puzzle)
}

/// Returns the candidates in `marks` that are part of at least one solution. If there is no
/// solution, every cell of the result is empty.
///
/// This does not list all the solutions. It only looks for a solution that uses a candidate which
/// no earlier solution has used, so it makes at most 729 searches.
///
/// # Errors
///
/// Returns [`GaveUp`] if the search budget runs out.
pub fn true_candidates(
    marks: &CandidateGrid,
    engine: &mut dyn Engine,
    budget: &mut Budget,
) -> Result<CandidateGrid, GaveUp> {
    let (mut possible, mut seen) = (*marks, *marks);
    Cell::all().for_each(|cell| seen[cell] = DigitSet::EMPTY);
    for cell in Cell::all() {
        while seen[cell] != possible[cell] {
            let mut trial = possible;
            trial[cell] = possible[cell] - seen[cell];
            let note = &mut |solution: Grid| {
                Cell::all().for_each(|cell| {
                    seen[cell] = seen[cell] | solution[cell].into_iter().collect()
                });
            };
            if engine.each_solution(&trial, 1, budget, note)? == 0 {
                possible[cell] = seen[cell];
            }
        }
    }
    Ok(seen)
}

fn redundant(
    puzzle: &Grid,
    clues: Vec<Cell>,
    engine: &mut dyn Engine,
    nodes: u64,
) -> Result<Vec<Cell>, GaveUp> {
    unique_after(puzzle, clues, |grid, cell| grid[cell] = None, engine, nodes)
}

/// Tries each of `changes` separately, and returns those that leave `puzzle` with one solution.
fn unique_after<T: Copy>(
    puzzle: &Grid,
    changes: Vec<T>,
    apply: impl Fn(&mut Grid, T),
    engine: &mut dyn Engine,
    nodes: u64,
) -> Result<Vec<T>, GaveUp> {
    let mut trials = vec![*puzzle; changes.len()];
    trials.iter_mut().zip(&changes).for_each(|(grid, &change)| apply(grid, change));
    let counts = engine.counts(&trials, 2, nodes).into_iter().collect::<Result<Vec<_>, _>>()?;
    Ok(changes
        .into_iter()
        .zip(counts)
        .filter_map(|(change, count)| (count == 1).then_some(change))
        .collect())
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (word, items): (_, Vec<String>) = match self {
            Advice::Minimal => ("minimal", Vec::new()),
            Advice::Redundant(cells) => {
                ("redundant", cells.iter().map(Square::to_string).collect())
            }
            Advice::Add(clues) if clues.is_empty() => ("multiple", Vec::new()),
            Advice::Add(clues) => ("add", clues.iter().map(Candidate::to_string).collect()),
        };
        f.write_str(word)?;
        items.iter().try_for_each(|item| write!(f, " {item}"))
    }
}

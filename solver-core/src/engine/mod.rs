//! The [`Engine`] trait, which every solver of classic Sudoku implements. All the engines give the
//! same answers.
//!
//! To solve puzzles on any board, use a [`Search`](crate::Search), which contains an engine.
//!
//! ```
//! use solver_core::engine::{Engine, Lessons};
//! use solver_core::{Budget, CandidateGrid};
//!
//! let mut rows = Vec::new();
//! let mut keep = |grid: solver_core::Grid| rows.push(grid.to_string()[..18].to_string());
//! Lessons.solutions_in_order(&CandidateGrid::ALL, 1, &mut Budget::default(), &mut keep)?;
//! assert_eq!(rows, ["123456789456789123"]);
//! # Ok::<(), solver_core::GaveUp>(())
//! ```

mod in_order;

use std::ops::Range;

use crate::course::Verdict;
use crate::{Budget, CandidateGrid, Cell, GaveUp, Grid, validate};

/// A way of searching for the solutions of a classic puzzle.
///
/// Engines differ in speed, and in how many nodes they spend. If the budget is large enough, all
/// engines give the same answer from every method except [`each_solution`](Engine::each_solution).
pub trait Engine {
    /// Calls `found` with each solution that the candidates in `marks` allow, up to `limit` of
    /// them, and returns how many there were. The engine chooses which solutions to report, and in
    /// what order.
    ///
    /// # Errors
    ///
    /// Returns [`GaveUp`] if the budget runs out first.
    fn each_solution(
        &mut self,
        marks: &CandidateGrid,
        limit: u64,
        budget: &mut Budget,
        found: &mut dyn FnMut(Grid),
    ) -> Result<u64, GaveUp>;

    /// Calls `found` with each of the first `limit` solutions in lexicographic order, and returns
    /// how many there were. Memory use is bounded, however many solutions there are.
    ///
    /// # Errors
    ///
    /// Returns [`GaveUp`] if the budget runs out first. The solutions that `found` has received by
    /// then are still the first ones in order.
    fn solutions_in_order(
        &mut self,
        marks: &CandidateGrid,
        limit: u64,
        budget: &mut Budget,
        found: &mut dyn FnMut(Grid),
    ) -> Result<u64, GaveUp> {
        in_order::list(
            &mut |marks, limit, budget, found| self.each_solution(marks, limit, budget, found),
            marks,
            limit,
            budget,
            found,
        )
    }

    /// Counts the solutions of `puzzle`, and stops counting at `limit`.
    ///
    /// # Errors
    ///
    /// Returns [`GaveUp`] if the budget runs out first.
    fn count(&mut self, puzzle: &Grid, limit: u64, budget: &mut Budget) -> Result<u64, GaveUp> {
        self.each_solution(&CandidateGrid::new(puzzle), limit, budget, &mut |_| {})
    }

    /// Finds out whether `puzzle` is invalid, has no solution, has one solution, or has several.
    ///
    /// # Errors
    ///
    /// Returns [`GaveUp`] if the budget runs out first.
    fn verdict(&mut self, puzzle: &Grid, budget: &mut Budget) -> Result<Verdict, GaveUp> {
        self.verdict_with_marks(puzzle, &CandidateGrid::ALL, budget)
    }

    /// Like [`verdict`](Engine::verdict), but each blank cell may take only the digits that `marks`
    /// lists for it.
    ///
    /// # Errors
    ///
    /// Returns [`GaveUp`] if the budget runs out first.
    fn verdict_with_marks(
        &mut self,
        puzzle: &Grid,
        marks: &CandidateGrid,
        budget: &mut Budget,
    ) -> Result<Verdict, GaveUp> {
        if let Err(clash) = validate(puzzle) {
            return Ok(Verdict::Invalid(clash));
        }
        let (marks, mut solution) = (narrowed(puzzle, marks), Grid::EMPTY);
        Ok(match self.each_solution(&marks, 2, budget, &mut |grid| solution = grid)? {
            0 => Verdict::Unsolvable,
            1 => Verdict::Unique(solution),
            _ => Verdict::Multiple,
        })
    }

    /// Returns the [`count`](Engine::count) of each puzzle. Each puzzle has its own budget of
    /// `nodes`.
    fn counts(&mut self, puzzles: &[Grid], limit: u64, nodes: u64) -> Vec<Result<u64, GaveUp>> {
        puzzles.iter().map(|puzzle| self.count(puzzle, limit, &mut Budget::new(nodes))).collect()
    }

    /// Returns the [`verdict`](Engine::verdict) on each puzzle. Each puzzle has its own budget of
    /// `nodes`.
    fn verdicts(&mut self, puzzles: &[Grid], nodes: u64) -> Vec<Result<Verdict, GaveUp>> {
        puzzles.iter().map(|puzzle| self.verdict(puzzle, &mut Budget::new(nodes))).collect()
    }

    /// Like [`verdicts`](Engine::verdicts), but accepts references. Use it when the grids are
    /// stored inside other values, so that you do not have to copy them into a slice.
    fn verdicts_of(&mut self, puzzles: &[&Grid], nodes: u64) -> Vec<Result<Verdict, GaveUp>> {
        let puzzles: Vec<Grid> = puzzles.iter().copied().copied().collect();
        self.verdicts(&puzzles, nodes)
    }

    /// Returns the puzzles that [`generate`](crate::generate) makes for `seed`, one for each of the
    /// `indexes`. Each puzzle has its own budget of `nodes`.
    ///
    /// All the puzzles are held in memory at once, so split a very long range into several calls.
    fn generate(
        &mut self,
        seed: u64,
        indexes: Range<u64>,
        nodes: u64,
    ) -> Vec<Result<Grid, GaveUp>> {
        // `collect` would reserve room for the whole range, and would panic immediately on a huge
        // one.
        let mut puzzles = Vec::new();
        for index in indexes {
            puzzles.push(crate::generate(seed, index, &mut Budget::new(nodes)));
        }
        puzzles
    }
}

/// The candidates that `puzzle` allows, with each blank cell limited to its digits in `marks`.
fn narrowed(puzzle: &Grid, marks: &CandidateGrid) -> CandidateGrid {
    let mut narrowed = CandidateGrid::new(puzzle);
    for cell in Cell::all().filter(|&cell| puzzle[cell].is_none()) {
        narrowed[cell] = narrowed[cell] & marks[cell];
    }
    narrowed
}

/// The engine that the course's lessons build. It combines propagation with search.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lessons;

impl Engine for Lessons {
    fn each_solution(
        &mut self,
        marks: &CandidateGrid,
        limit: u64,
        budget: &mut Budget,
        found: &mut dyn FnMut(Grid),
    ) -> Result<u64, GaveUp> {
        crate::each_solution(marks, limit, budget, found)
    }
}

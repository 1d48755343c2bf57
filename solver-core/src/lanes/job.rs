//! A search's input and results, in types that are the same at every SIMD level.

use crate::{CandidateGrid, Cell, Digit, GaveUp, Grid};

/// The largest number of puzzles in one job. A lane identifies its puzzle by a 16-bit number.
pub const MOST_PUZZLES: usize = 1 << 16;

/// The puzzles of a job.
#[derive(Clone, Copy)]
pub enum Inputs<'a> {
    Givens(&'a [Grid]),
    Borrowed(&'a [&'a Grid]),
    /// One puzzle for each exclusion. The generator uses this to test whether a clue is needed.
    Excluding(&'a [Grid], &'a [Exclusion]),
    Marks(&'a [CandidateGrid]),
}

/// A puzzle made from the grid with index `grid`, by ruling out `digit` in the blank `cell`.
#[derive(Clone, Copy)]
pub struct Exclusion {
    pub grid: u16,
    pub cell: Cell,
    pub digit: Digit,
}

impl<'a> Inputs<'a> {
    /// The givens of one puzzle.
    #[inline(always)]
    pub fn givens(self, puzzle: usize) -> &'a Grid {
        match self {
            Inputs::Givens(grids) => &grids[puzzle],
            Inputs::Borrowed(grids) => grids[puzzle],
            Inputs::Excluding(grids, exclusions) => &grids[usize::from(exclusions[puzzle].grid)],
            Inputs::Marks(_) => &Grid::EMPTY,
        }
    }

    pub fn len(self) -> usize {
        match self {
            Inputs::Givens(grids) => grids.len(),
            Inputs::Borrowed(grids) => grids.len(),
            Inputs::Excluding(_, exclusions) => exclusions.len(),
            Inputs::Marks(marks) => marks.len(),
        }
    }
}

/// A callback that receives a puzzle's number and the cells of a solution. It does not receive a
/// `Grid`, because making one would copy the cells.
pub type Found<'a> = dyn FnMut(usize, &[Option<Digit>; 81]) + 'a;

pub struct Job<'a> {
    pub inputs: Inputs<'a>,
    /// Each puzzle is done once it has this many solutions.
    pub limit: u64,
    /// Each puzzle's budget.
    pub nodes: u64,
    /// How many of each puzzle's solutions are passed to `found`. Reading a solution out of a lane
    /// takes time.
    pub to_report: u64,
    pub found: &'a mut Found<'a>,
}

/// The result so far for one puzzle.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub solutions: u64,
    /// The nodes spent: one for the puzzle, and one for each time that a lane branched on it.
    pub nodes: u64,
    pub gave_up: bool,
    /// Whether the puzzle has reached its limit or used up its budget. If so, its remaining
    /// branches are dropped.
    pub is_finished: bool,
}

impl Tally {
    pub fn count(self) -> Result<u64, GaveUp> {
        if self.gave_up { Err(GaveUp) } else { Ok(self.solutions) }
    }
}

/// A search with its SIMD level hidden, so that the level can be chosen at run time.
pub trait Run: Send + Sync {
    /// Does the job, and returns a tally for each of its puzzles.
    fn run(&mut self, job: Job) -> &[Tally];
}

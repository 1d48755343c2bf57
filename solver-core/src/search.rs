//! Searching for the solutions of any puzzle. This module decides which engine gets each puzzle.

use std::{fmt, vec};

use crate::boards::{self, Model};
use crate::engine::Engine;
use crate::logic::Position;
use crate::{
    Budget, CandidateGrid, Digit, EngineKind, GaveUp, Grid, SolveError, Sudoku, Values, Verdict,
    course,
};

/// Searches for the solutions of puzzles on any board, one puzzle at a time or in batches.
///
/// The methods of [`Sudoku`] create a new `Search` for each call. To solve many puzzles faster,
/// keep one `Search` for each thread and give it batches of a thousand puzzles or more. A large
/// batch keeps all the SIMD lanes of the engine busy.
///
/// ```
/// use solver_core::{Search, Sudoku, Verdict};
///
/// let puzzles = [Sudoku::generate(1)?, "1......2.3....4.".parse()?];
/// let mut search = Search::default();
/// assert!(search.verdicts(&puzzles).all(|verdict| matches!(verdict, Ok(Verdict::Unique(_)))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Search {
    classic: Box<dyn Engine>,
    nodes: u64,
}

impl Search {
    /// Creates a search that solves classic puzzles with `engine`, and spends at most `nodes` nodes
    /// on each puzzle. All other boards are solved by one built-in engine.
    pub fn new(engine: Box<dyn Engine>, nodes: u64) -> Search {
        Search { classic: engine, nodes }
    }

    /// Returns the engine that solves classic puzzles.
    pub fn engine(&mut self) -> &mut dyn Engine {
        self.classic.as_mut()
    }

    /// Returns a new, unspent budget for one puzzle.
    pub fn budget(&self) -> Budget {
        Budget::new(self.nodes)
    }

    /// Calls `found` with each solution, up to `limit` of them, and returns how many there were.
    ///
    /// The solutions come in the same order on every run and with every engine. For a classic
    /// puzzle, that order is lexicographic.
    ///
    /// # Errors
    ///
    /// Returns [`GaveUp`] if the budget runs out.
    pub fn solutions(
        &mut self,
        sudoku: &Sudoku,
        limit: u64,
        found: &mut dyn FnMut(Values),
    ) -> Result<u64, GaveUp> {
        self.run(sudoku, limit, true, found)
    }

    /// Counts the solutions of a puzzle, and stops counting at `limit`.
    ///
    /// # Errors
    ///
    /// Returns [`GaveUp`] if the budget runs out.
    pub fn count(&mut self, sudoku: &Sudoku, limit: u64) -> Result<u64, GaveUp> {
        match sudoku.only_clues() {
            Some(givens) => self.classic.count(givens, limit, &mut Budget::new(self.nodes)),
            None => self.run(sudoku, limit, false, &mut drop),
        }
    }

    /// Finds out whether a puzzle is invalid, has no solution, has one solution, or has several.
    ///
    /// # Errors
    ///
    /// Returns [`GaveUp`] if the budget runs out.
    pub fn verdict(&mut self, sudoku: &Sudoku) -> Result<Verdict, GaveUp> {
        if let Some(givens) = sudoku.only_clues() {
            return Ok(self.classic.verdict(givens, &mut Budget::new(self.nodes))?.into());
        } else if let Err(conflict) = sudoku.validate() {
            return Ok(Verdict::Invalid(conflict));
        }
        let mut last = None;
        let count = self.run(sudoku, 2, false, &mut |solution| last = Some(solution))?;
        Ok(match last {
            None => Verdict::Unsolvable,
            Some(solution) if count == 1 => Verdict::Unique(solution),
            Some(_) => Verdict::Multiple,
        })
    }

    /// Returns the [`verdict`](Search::verdict) on each puzzle, in the order of `puzzles`.
    pub fn verdicts<'a>(
        &mut self,
        puzzles: impl IntoIterator<Item = &'a Sudoku>,
    ) -> vec::IntoIter<Result<Verdict, GaveUp>> {
        let Batch { plain, others } = self.split(puzzles, Search::verdict);
        merge(to_general_verdicts(&self.classic.verdicts_of(&plain, self.nodes)), others)
    }

    /// Solves a batch of puzzles, and appends each solution to `text` as a line of 81 digits. This
    /// is the fastest way to turn puzzles into text.
    ///
    /// Every puzzle in the batch must be classic, must consist only of clues, and must have exactly
    /// one solution.
    ///
    /// # Errors
    ///
    /// If any puzzle does not meet these conditions, `text` is left unchanged, and the error holds
    /// the [`verdicts`](Search::verdicts) on all the puzzles.
    pub fn write_solutions<'a>(
        &mut self,
        puzzles: impl IntoIterator<Item = &'a Sudoku>,
        text: &mut Vec<u8>,
    ) -> Result<(), vec::IntoIter<Result<Verdict, GaveUp>>> {
        let Batch { plain, others } = self.split(puzzles, Search::verdict);
        let verdicts = self.classic.verdicts_of(&plain, self.nodes);
        let start = text.len();
        text.resize(start + 82 * verdicts.len(), b'\n');
        let mut lines = text[start..].as_chunks_mut::<82>().0.iter_mut().zip(&verdicts);
        let are_written = others.is_empty()
            && lines.all(|(line, verdict)| {
                let Ok(course::Verdict::Unique(solution)) = verdict else { return false };
                for (symbol, digit) in line.iter_mut().zip(solution.as_array()) {
                    *symbol = b'0' + digit.map_or(0, Digit::get);
                }
                true
            });
        if !are_written {
            text.truncate(start);
            return Err(merge(to_general_verdicts(&verdicts), others));
        }
        Ok(())
    }

    /// Returns the [`count`](Search::count) of each puzzle, in the order of `puzzles`.
    pub fn counts<'a>(
        &mut self,
        puzzles: impl IntoIterator<Item = &'a Sudoku>,
        limit: u64,
    ) -> vec::IntoIter<Result<u64, GaveUp>> {
        let Batch { plain, others } =
            self.split(puzzles, |search, sudoku| search.count(sudoku, limit));
        let plain: Vec<Grid> = plain.into_iter().copied().collect();
        merge(self.classic.counts(&plain, limit, self.nodes), others)
    }

    /// Returns the position from which a rating or an explanation of the puzzle starts.
    ///
    /// A player's entries are ignored. A player's notes are ignored too, unless the puzzle has
    /// several solutions without them.
    ///
    /// # Errors
    ///
    /// Returns an error if the puzzle does not have exactly one solution, or if the budget runs
    /// out.
    pub fn position(&mut self, sudoku: &Sudoku) -> Result<Position, SolveError> {
        let mut puzzle = sudoku.without_progress();
        let mut verdict = self.verdict(&puzzle)?;
        if verdict == Verdict::Multiple && sudoku.notes().is_some() {
            puzzle.set_marks(Some(sudoku.allowed()));
            verdict = self.verdict(&puzzle)?;
        }
        Ok(Position::new(puzzle, verdict.solution()?))
    }

    fn run(
        &mut self,
        sudoku: &Sudoku,
        limit: u64,
        in_order: bool,
        found: &mut dyn FnMut(Values),
    ) -> Result<u64, GaveUp> {
        let budget = &mut self.budget();
        if sudoku.validate().is_err() {
            return Ok(0);
        }
        let Some(marks) = classic_candidates(sudoku) else {
            let model = Model::of(sudoku);
            // A search could take very long to prove what one sum shows.
            if model.obstacle(sudoku).is_some() {
                return Ok(0);
            }
            return boards::search(&model, sudoku, None, limit, budget, found);
        };
        let found = &mut |grid: Grid| found(grid.into());
        match in_order {
            true => self.classic.solutions_in_order(&marks, limit, budget, found),
            false => self.classic.each_solution(&marks, limit, budget, found),
        }
    }

    /// Collects the puzzles that the classic engine can solve as one batch. Each of the other
    /// puzzles is answered immediately, by calling `one`.
    fn split<'a, T>(
        &mut self,
        puzzles: impl IntoIterator<Item = &'a Sudoku>,
        mut one: impl FnMut(&mut Search, &Sudoku) -> T,
    ) -> Batch<'a, T> {
        let puzzles = puzzles.into_iter();
        // The upper bound of the size hint may be far too high, so reserve no more room than a
        // usual batch needs.
        let most = puzzles.size_hint().1.unwrap_or(0).min(1 << 16);
        let mut batch = Batch { plain: Vec::with_capacity(most), others: Vec::new() };
        for (index, sudoku) in puzzles.enumerate() {
            match sudoku.only_clues() {
                Some(givens) => batch.plain.push(givens),
                None => batch.others.push((index, one(self, sudoku))),
            }
        }
        batch
    }
}

struct Batch<'a, T> {
    plain: Vec<&'a Grid>,
    /// The result for each puzzle that is not in `plain`, with that puzzle's index in the batch.
    others: Vec<(usize, T)>,
}

/// Converts the classic engine's verdicts to the type that is used for every board.
fn to_general_verdicts(
    classic: &[Result<course::Verdict, GaveUp>],
) -> Vec<Result<Verdict, GaveUp>> {
    let mut verdicts = Vec::with_capacity(classic.len());
    for verdict in classic {
        match verdict {
            // This case has its own `push` so that the solution is copied in one piece. The general
            // conversion copies it in small pieces, which takes several times as many instructions.
            Ok(course::Verdict::Unique(grid)) => verdicts.push(Ok(Verdict::Unique(grid.into()))),
            _ => verdicts.push(verdict.map(Verdict::from)),
        }
    }
    verdicts
}

/// Puts the results of a batch back in the order of its puzzles.
fn merge<T>(plain: Vec<T>, others: Vec<(usize, T)>) -> vec::IntoIter<T> {
    let mut plain = plain.into_iter();
    if others.is_empty() {
        return plain;
    }
    let mut all = Vec::with_capacity(plain.len() + others.len());
    for (place, result) in others {
        all.extend(plain.by_ref().take(place - all.len()));
        all.push(result);
    }
    all.extend(plain);
    all.into_iter()
}

/// Returns a classic puzzle's candidates in the form that the classic engines accept, or `None` for
/// any other board.
pub(crate) fn classic_candidates(sudoku: &Sudoku) -> Option<CandidateGrid> {
    sudoku.as_classic().and_then(|_| sudoku.candidates().to_grid())
}

/// The default search uses the fastest engine and the default budget.
impl Default for Search {
    fn default() -> Search {
        Search::new(EngineKind::default().start(), Budget::DEFAULT_NODES)
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Search").field("nodes", &self.nodes).finish_non_exhaustive()
    }
}

//! A puzzle, and the questions that it answers.

use crate::clues::{self, Advice};
use crate::engine::Engine;
use crate::format::Record;
use crate::lanes::Lanes;
use crate::logic::{Grade, Position, Standing};
use crate::report::{Explanation, Hint};
use crate::symmetry::canonical;
use crate::{Budget, CandidateGrid, Clash, GaveUp, Grid, SolveError, Verdict};

/// A puzzle, which answers as the `sudoku` command does, on the fastest engine.
///
/// Parse one from text in any format, [generate](Sudoku::generate) one, or make one from a
/// [`Grid`]. It need not be a proper puzzle: its [`verdict`](Sudoku::verdict) says whether it is.
///
/// ```
/// use solver_core::Sudoku;
///
/// let sudoku: Sudoku =
///     ".7.4...1.9..7.58...8...2......2.3.......1.6...3......4..6..72....59.....2.....97.".parse()?;
/// assert!(sudoku.solve()?.to_string().starts_with("57"));
/// assert_eq!(sudoku.rate()?.to_string(), "3.0 medium naked-pair");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Some formats hold more than the givens. Removed candidates narrow the search, and a saved
/// game's entries are where [`hint`](Sudoku::hint) and a [`Game`](crate::Game) go on from.
///
/// To solve thousands of puzzles, hand them to [`Lanes`] in batches, which fill all its lanes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sudoku {
    pub(super) givens: Grid,
    /// Only a saved game has these, even if it has entered nothing yet.
    pub(super) entries: Option<Grid>,
    /// The candidates, if some have been removed that the givens allow.
    pub(super) marks: Option<CandidateGrid>,
    pub(super) nodes: u64,
}

impl Sudoku {
    /// The same puzzle, spending at most `nodes` on a search, and as many on a rating's chains.
    /// The default is [`Budget::DEFAULT_NODES`].
    #[must_use]
    pub fn with_budget(self, nodes: u64) -> Sudoku {
        Sudoku { nodes, ..self }
    }

    /// Its clues.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The candidates that the givens allow, less any that its text removed.
    pub fn candidates(&self) -> CandidateGrid {
        self.marks.unwrap_or_else(|| CandidateGrid::new(&self.givens))
    }

    /// Whether it is invalid, unsolvable, unique, or has multiple solutions.
    ///
    /// # Errors
    ///
    /// [`GaveUp`] if the budget runs out.
    pub fn verdict(&self) -> Result<Verdict, GaveUp> {
        match &self.marks {
            Some(marks) => Lanes::new().verdict_with_marks(&self.givens, marks, &mut self.budget()),
            None => Lanes::new().verdict(&self.givens, &mut self.budget()),
        }
    }

    /// Its one solution.
    ///
    /// # Errors
    ///
    /// The reason, if there is not exactly one solution or the budget runs out.
    pub fn solve(&self) -> Result<Grid, SolveError> {
        self.verdict()?.solution()
    }

    /// How many solutions it has, counting no further than `limit`.
    ///
    /// # Errors
    ///
    /// [`GaveUp`] if the budget runs out.
    pub fn count(&self, limit: u64) -> Result<u64, GaveUp> {
        match &self.marks {
            Some(marks) => {
                Lanes::new().each_solution(marks, limit, &mut self.budget(), &mut |_| {})
            }
            None => Lanes::new().count(&self.givens, limit, &mut self.budget()),
        }
    }

    /// How hard it is for a person: Sudoku Explainer's rating, a level, and the techniques needed.
    ///
    /// # Errors
    ///
    /// The reason, if there is not exactly one solution or the budget runs out.
    pub fn rate(&self) -> Result<Grade, SolveError> {
        Ok(self.position()?.grade(&mut self.budget())?)
    }

    /// Every step that a person could take from the start to the solution.
    ///
    /// # Errors
    ///
    /// The reason, if there is not exactly one solution or the budget runs out.
    pub fn explain(&self) -> Result<Explanation, SolveError> {
        Ok(Explanation::of(self.position()?, &mut self.budget())?)
    }

    /// The next step. In a saved game that has mistakes, it is the first of those instead.
    ///
    /// # Errors
    ///
    /// The reason, if there is not exactly one solution or the budget runs out.
    pub fn hint(&self) -> Result<Hint, SolveError> {
        match self.standing()? {
            Standing::OnTrack(position) => Ok(Hint::of(&position, &mut self.budget())?),
            Standing::Astray(mistakes) => Ok(Hint::Mistake(mistakes[0])),
        }
    }

    /// The steps that a person would find most easily, by the names that players use.
    ///
    /// # Errors
    ///
    /// The reason, if there is not exactly one solution or the budget runs out.
    pub fn teacher_explanation(&self) -> Result<Explanation, SolveError> {
        let start = self.position()?;
        let grade = start.grade(&mut self.budget())?;
        Ok(Explanation::of_teacher(start, grade, &mut self.budget())?)
    }

    /// The first of those steps, or in a saved game that has mistakes, the first mistake.
    ///
    /// # Errors
    ///
    /// The reason, if there is not exactly one solution or the budget runs out.
    pub fn teacher_hint(&self) -> Result<Hint, SolveError> {
        match self.standing()? {
            Standing::OnTrack(position) => Ok(Hint::of_teacher(&position, &mut self.budget())?),
            Standing::Astray(mistakes) => Ok(Hint::correcting(mistakes[0])),
        }
    }

    /// The equivalent of its givens whose line comes first. Two puzzles are the same but for
    /// [symmetry](crate::symmetry) exactly if they have the same one.
    ///
    /// # Errors
    ///
    /// If two givens clash.
    pub fn canonical(&self) -> Result<Grid, Clash> {
        canonical(&self.givens)
    }

    /// Which givens it could do without, or which one more would leave it with one solution.
    ///
    /// # Errors
    ///
    /// The reason, if the givens have no solution or the budget runs out.
    pub fn advice(&self) -> Result<Advice, SolveError> {
        clues::advice(&self.givens, &mut Lanes::new(), self.nodes)
    }

    /// A minimal puzzle among its givens.
    ///
    /// # Errors
    ///
    /// The reason, if the givens do not have exactly one solution or the budget runs out.
    pub fn minimise(&self) -> Result<Sudoku, SolveError> {
        let givens = clues::minimise(&self.givens, &mut Lanes::new(), self.nodes)?;
        Ok(Sudoku::from(givens).with_budget(self.nodes))
    }

    /// The candidates that are in some solution.
    ///
    /// # Errors
    ///
    /// [`GaveUp`] if the budget runs out.
    pub fn true_candidates(&self) -> Result<CandidateGrid, GaveUp> {
        clues::true_candidates(&self.candidates(), &mut Lanes::new(), &mut self.budget())
    }

    fn standing(&self) -> Result<Standing, SolveError> {
        let (filled, marks) = (self.filled(), self.marks.unwrap_or(CandidateGrid::ALL));
        Standing::of(&self.givens, &filled, &marks, &mut Lanes::new(), &mut self.budget())
    }

    /// The position that [`rate`](Sudoku::rate) and [`explain`](Sudoku::explain) start from, for
    /// the further questions of [`logic`](crate::logic). A saved game's progress is left out.
    ///
    /// # Errors
    ///
    /// The reason, if there is not exactly one solution or the budget runs out.
    pub fn position(&self) -> Result<Position, SolveError> {
        let (marks, is_saved_game) = (self.marks.as_ref(), self.entries.is_some());
        Position::at_start(
            &self.givens,
            marks,
            is_saved_game,
            &mut Lanes::new(),
            &mut self.budget(),
        )
    }

    /// The givens and the entries together.
    pub(super) fn filled(&self) -> Grid {
        let (givens, entries) = (self.givens.as_array(), self.entries.unwrap_or(Grid::EMPTY));
        Grid::from(std::array::from_fn(|index| givens[index].or(entries.as_array()[index])))
    }

    /// Chains get a budget apart from the search's, so they give up alike on every processor.
    pub(super) fn budget(&self) -> Budget {
        Budget::new(self.nodes)
    }
}

impl From<Grid> for Sudoku {
    fn from(givens: Grid) -> Sudoku {
        Sudoku { givens, entries: None, marks: None, nodes: Budget::DEFAULT_NODES }
    }
}

impl From<&Record> for Sudoku {
    fn from(record: &Record) -> Sudoku {
        let (entries, marks) = (record.entries().copied(), record.marks().copied());
        Sudoku { entries, marks, ..Sudoku::from(*record.givens()) }
    }
}

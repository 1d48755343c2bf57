//! One puzzle, classic or not.

use pyo3::prelude::*;
use serde_json::json;
use solver_core::boards::{Board, Values};
use solver_core::format::{Answer, Drawing, OutputFormat};
use solver_core::print::Entry;
use solver_core::report::Finding;
use solver_core::{Budget, Sudoku};

use crate::errors::{argument, bad_value, gave_up, kind, of_board, of_classic};
use crate::reports::{self, Report};

#[pyclass(frozen, module = "solver_core._native")]
pub struct Puzzle {
    board: Board,
    /// A classic puzzle has this too, which knows more techniques and keeps a player's notes.
    sudoku: Option<Sudoku>,
}

impl From<Board> for Puzzle {
    fn from(board: Board) -> Puzzle {
        Puzzle { sudoku: board.as_classic().map(Sudoku::from), board }
    }
}

#[pymethods]
impl Puzzle {
    #[new]
    fn new(text: &str, size: &str, variants: Vec<String>) -> PyResult<Puzzle> {
        let kind = kind(size, &variants)?;
        if let Some(variant) = kind.variants().iter().find(|variant| variant.has_layout()) {
            return Err(bad_value(format!(
                "a {variant} is read from f-puzzles JSON or a link, with no variant named"
            )));
        }
        let board = Board::parse(text, &kind).map_err(|error| {
            // The library names the command's option.
            bad_value(error.to_string().replace("add --box ", "use Puzzle, with box="))
        })?;
        let sudoku = board.as_classic().map(|givens| text.parse().unwrap_or(givens.into()));
        Ok(Puzzle { board, sudoku })
    }

    #[getter]
    fn givens(&self) -> &[u8] {
        self.board.givens().as_slice()
    }

    #[getter]
    fn description(&self) -> String {
        self.board.description()
    }

    /// One line that loses nothing.
    fn line(&self) -> String {
        self.sudoku.as_ref().map_or_else(|| self.board.to_fpuzzles(), Sudoku::to_string)
    }

    fn text(&self) -> String {
        self.board.to_string()
    }

    fn svg(&self) -> String {
        Drawing::of_board(&self.board, &self.board.filled()).to_svg()
    }

    fn convert(&self, to: &str) -> PyResult<String> {
        let format: OutputFormat = argument("format", to)?;
        let text = match self.sudoku.as_ref().filter(|_| !format.has_rules()) {
            Some(sudoku) => Some(format.write(sudoku.givens(), Some(&sudoku.candidates()))),
            None => format.write_board(&self.board),
        };
        let refusal = || {
            bad_value(format!("{format} cannot hold a {} board; fpuzzles can", self.description()))
        };
        Ok([format.header(), &text.ok_or_else(refusal)?, format.footer()]
            .concat()
            .trim_end()
            .into())
    }

    fn check(&self, py: Python, budget: u64) -> &'static str {
        let finding = py.detach(|| match self.classic(budget) {
            Some(sudoku) => Finding::from(sudoku.verdict()),
            None => self
                .board
                .solve(&mut Budget::new(budget))
                .map_or_else(|it| (&it).into(), |_| Finding::Unique),
        });
        finding.name()
    }

    /// The solution as a line, and as a byte for each cell.
    fn solve(&self, py: Python, budget: u64) -> PyResult<(String, Vec<u8>)> {
        let solution = py.detach(|| match self.classic(budget) {
            Some(sudoku) => sudoku.solve().map(|grid| Values::from(&grid)).map_err(of_classic),
            None => self.board.solve(&mut Budget::new(budget)).map_err(of_board),
        })?;
        Ok((solution.to_string(), solution.as_slice().to_vec()))
    }

    fn count(&self, py: Python, limit: u64, budget: u64) -> PyResult<u64> {
        let count = py.detach(|| match self.classic(budget) {
            Some(sudoku) => sudoku.count(limit),
            None => self.board.count(limit, &mut Budget::new(budget)),
        });
        count.map_err(gave_up)
    }

    fn canonical(&self) -> PyResult<(String, Vec<u8>)> {
        let sudoku = self.only_classic("a canonical form", 0)?;
        if self.board.has_marks() {
            return Err(bad_value(
                "it has removed candidates, and a canonical form is only of clues",
            ));
        }
        let form = Values::from(&sudoku.canonical().map_err(bad_value)?);
        Ok((form.to_string(), form.as_slice().to_vec()))
    }

    /// Why an answer is wrong, if it is.
    fn flaw(&self, answer: &str) -> Option<String> {
        match Answer::from(answer).values(self.board.side()) {
            Ok(values) => self.board.verify(&values).err().map(|flaw| flaw.to_string()),
            Err(fault) => Some(fault.to_string()),
        }
    }

    /// The fields of its grade, as JSON.
    fn grade(&self, py: Python, budget: u64) -> PyResult<String> {
        let sudoku =
            self.only_classic("a Sudoku Explainer rating; level() is for any board", budget)?;
        py.detach(|| Ok(json!(sudoku.rate().map_err(of_classic)?).to_string()))
    }

    fn level(&self, py: Python, budget: u64) -> PyResult<&'static str> {
        py.detach(|| match self.classic(budget) {
            Some(sudoku) => Ok(sudoku.rate().map_err(of_classic)?.level.name()),
            None => {
                Ok(self.board.explain(&mut Budget::new(budget)).map_err(of_board)?.level.name())
            }
        })
    }

    fn hint(&self, py: Python, teacher: bool, budget: u64) -> PyResult<Report> {
        py.detach(|| match self.classic(budget) {
            Some(sudoku) => reports::classic_hint(&sudoku, teacher).map_err(of_classic),
            None => reports::board_hint(&self.board, budget).map_err(of_board),
        })
    }

    fn explain(&self, py: Python, teacher: bool, budget: u64) -> PyResult<Report> {
        py.detach(|| match self.classic(budget) {
            Some(sudoku) => reports::classic_explanation(&sudoku, teacher).map_err(of_classic),
            None => reports::board_explanation(&self.board, budget).map_err(of_board),
        })
    }
}

impl Puzzle {
    fn classic(&self, budget: u64) -> Option<Sudoku> {
        self.sudoku.clone().map(|sudoku| sudoku.with_budget(budget))
    }

    fn only_classic(&self, what: &str, budget: u64) -> PyResult<Sudoku> {
        let refusal = || {
            bad_value(format!(
                "this is a {} board, and only classic Sudoku has {what}",
                self.description()
            ))
        };
        self.classic(budget).ok_or_else(refusal)
    }

    /// What a book shows of it. Of a classic puzzle, that is its givens alone.
    pub fn entry(&self, budget: u64) -> PyResult<Entry> {
        let Some(givens) = self.board.as_classic() else {
            let explanation = self.board.explain(&mut Budget::new(budget)).map_err(of_board)?;
            return Ok(Entry::new(self.board.clone(), explanation.solution, explanation.level));
        };
        let sudoku = Sudoku::from(givens).with_budget(budget);
        let (solution, grade) =
            (sudoku.solve().map_err(of_classic)?, sudoku.rate().map_err(of_classic)?);
        Ok(Entry::classic(&givens, &solution, grade.level))
    }
}

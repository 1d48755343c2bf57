//! New puzzles from a seed.

use std::collections::HashMap;

use pyo3::prelude::*;
use solver_core::boards::{self, Board, Values};
use solver_core::compose::{Composer, Request};
use solver_core::lanes::Lanes;
use solver_core::logic::Rating;
use solver_core::{Budget, Grid};

use crate::errors::{GaveUpError, bad_value, gave_up, kind, optional};
use crate::puzzle::Puzzle;
use crate::rows::bytes;

#[pyclass(frozen, module = "solver_core._native")]
pub struct Generator {
    maker: Maker,
    /// How many cells a puzzle has, unless it takes more than those to hold one.
    #[pyo3(get)]
    cells: Option<usize>,
}

enum Maker {
    Classic(Composer),
    Other(boards::Generator),
}

#[pymethods]
impl Generator {
    /// `options` has the conditions that were given, as text.
    #[new]
    fn new(
        seed: u64,
        size: &str,
        variants: Vec<String>,
        options: HashMap<String, String>,
    ) -> PyResult<Generator> {
        let text = |name: &str| options.get(name).map(String::as_str);
        let mut request = Request::default();
        request.level = optional("level", text("level"))?;
        request.symmetry = optional("symmetry", text("symmetry"))?.unwrap_or_default();
        request.clues = optional("clues", text("clues"))?;
        let impossible = |why: &dyn std::fmt::Display| {
            bad_value(format!("no puzzle can meet this request: {why}"))
        };

        let kind = kind(size, &variants)?;
        let has_layout = kind.variants().iter().any(|variant| variant.has_layout());
        let cells = (!has_layout).then(|| kind.size().side().pow(2));
        if !kind.is_classic() {
            let is_shared =
                |name: &&String| ["level", "symmetry", "clues"].contains(&name.as_str());
            if let Some(name) = options.keys().filter(|name| !is_shared(name)).min() {
                return Err(bad_value(format!("{name} is only for classic Sudoku")));
            }
            let mut other = boards::Request::new(kind);
            (other.level, other.symmetry, other.clues) =
                (request.level, request.symmetry, request.clues);
            let generator = boards::Generator::new(other, seed).map_err(|it| impossible(&it))?;
            return Ok(Generator { maker: Maker::Other(generator), cells });
        }
        let (least, most) =
            (optional("rating", text("rating"))?, optional("rating", text("rating_to"))?);
        request.rating = least.map(|least| least..=most.unwrap_or(Rating::BEYOND));
        request.needs = optional("needs", text("needs"))?;
        request.pattern = optional("pattern", text("pattern"))?;
        (request.climb, request.uniform) = (text("climb").is_some(), text("uniform").is_some());
        let composer = Composer::new(request, seed).map_err(|it| impossible(&it))?;
        Ok(Generator { maker: Maker::Classic(composer), cells })
    }

    /// Whether each puzzle takes long enough to be worth a call of its own.
    #[getter]
    fn is_slow(&self) -> bool {
        !matches!(&self.maker, Maker::Classic(composer) if !composer.is_choosy())
    }

    /// The clues of the puzzles with these indexes, as a byte for each cell.
    fn rows(&self, py: Python, first: u64, count: u64, budget: u64) -> PyResult<Vec<u8>> {
        let indexes = first..first.saturating_add(count);
        py.detach(|| {
            let mut cells = Vec::new();
            match &self.maker {
                Maker::Classic(composer) if !composer.is_choosy() => {
                    for puzzle in composer.puzzles(indexes, &mut Lanes::new(), budget, |_| {}) {
                        cells.extend(bytes(&puzzle.map_err(gave_up)?));
                    }
                }
                _ => {
                    for index in indexes {
                        cells.extend(self.board(index, budget)?.givens().as_slice());
                    }
                }
            }
            Ok(cells)
        })
    }

    fn puzzle(&self, py: Python, index: u64, budget: u64) -> PyResult<Puzzle> {
        py.detach(|| self.board(index, budget).map(Puzzle::from))
    }
}

impl Generator {
    fn board(&self, index: u64, budget: u64) -> PyResult<Board> {
        let budget = &mut Budget::new(budget);
        match &self.maker {
            Maker::Other(generator) => generator.puzzle(index, budget).map_err(gave_up),
            Maker::Classic(composer) => {
                let how_near = |shortfall| {
                    GaveUpError::new_err(format!("index {index}: gave up; {shortfall}"))
                };
                let givens: Grid =
                    composer.search(index, &mut Lanes::new(), budget, |_| {}).map_err(how_near)?;
                Ok(Board::from(Values::from(&givens)))
            }
        }
    }
}

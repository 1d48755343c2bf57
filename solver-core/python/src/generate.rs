//! Generates new puzzles from a seed.

use std::collections::HashMap;

use pyo3::prelude::*;
use solver_core::compose::{Composer, Request};
use solver_core::lanes::Lanes;
use solver_core::logic::Rating;
use solver_core::{Budget, Kind};

use crate::errors::{GaveUpError, bad_value, optional, unsolved, variants};
use crate::part::Part;
use crate::puzzle::is_only_clues;
use crate::work;

#[pyclass(frozen, module = "solver_core._native")]
pub struct Generator {
    composer: Composer,
    /// The number of rows on the board, or `None` if an array cannot represent these puzzles.
    #[pyo3(get)]
    side: Option<usize>,
}

#[pymethods]
impl Generator {
    /// `options` has the other conditions that were given, as text.
    #[new]
    fn new(
        py: Python,
        seed: u64,
        variant: Vec<String>,
        climb: bool,
        uniform: bool,
        options: HashMap<String, String>,
    ) -> PyResult<Generator> {
        let text = |name: &str| options.get(name).map(String::as_str);
        let size = optional("box", text("box"))?.unwrap_or_default();
        let mut request = Request::from(Kind::new(size, variants(&variant)?).map_err(bad_value)?);
        request.level = optional("level", text("level"))?;
        request.symmetry = optional("symmetry", text("symmetry"))?.unwrap_or_default();
        request.clues = optional("clues", text("clues"))?;
        let most = optional("rating", text("rating_to"))?.unwrap_or(Rating::BEYOND);
        request.rating = optional("rating", text("rating"))?.map(|least| least..=most);
        request.needs = optional("needs", text("needs"))?;
        request.pattern = optional("pattern", text("pattern"))?;
        (request.climb, request.uniform) = (climb, uniform);

        let fits_an_array = variant.is_empty() && is_only_clues(&request.kind.empty_board());
        let composer = work(py, || Composer::new(request, seed))
            .map_err(|why| bad_value(format!("no puzzle can meet this request: {why}")))?;
        Ok(Generator { composer, side: fits_an_array.then_some(size.side()) })
    }

    /// Whether a puzzle may take so long that each call to `part` should make only one.
    #[getter]
    fn is_slow(&self) -> bool {
        self.composer.may_retry()
    }

    /// Generates `count` puzzles, starting with the one whose index is `first`.
    fn part(&self, py: Python, first: u64, count: u64, budget: u64) -> PyResult<Part> {
        let indexes = first..first.saturating_add(count);
        // Slow puzzles are searched for one at a time, because only then can the error describe the
        // closest puzzle that was found.
        let search = |index| {
            let found =
                self.composer.search(index, &mut Lanes::new(), &mut Budget::new(budget), drop);
            found.map_err(|near| GaveUpError::new_err(format!("index {index}: gave up; {near}")))
        };
        let puzzles: PyResult<Vec<_>> = work(py, || {
            if self.is_slow() {
                return indexes.map(search).collect();
            }
            let made = self.composer.puzzles(indexes, &mut Lanes::new(), budget, drop).into_iter();
            made.map(|puzzle| puzzle.map_err(|error| unsolved("", &error.into()))).collect()
        });
        puzzles.map(Part::from)
    }
}

//! Sheets and books.

use pyo3::prelude::*;
use solver_core::print::{Book, Entry, Font, Length};

use crate::errors::{argument, bad_value, optional};
use crate::puzzle::Puzzle;

/// A puzzle with its solution and its level.
#[pyclass(frozen, module = "solver_core._native")]
pub struct Rated(Entry);

#[pymethods]
impl Rated {
    #[new]
    fn new(py: Python, puzzle: &Puzzle, budget: u64) -> PyResult<Rated> {
        py.detach(|| puzzle.entry(budget).map(Rated))
    }
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Options {
    is_pdf: bool,
    title: String,
    paper: String,
    gutter: Option<String>,
    per_page: usize,
    solutions: bool,
    book: bool,
    font: Option<Vec<u8>>,
}

#[pyfunction]
pub fn print_book(py: Python, puzzles: Vec<Py<Rated>>, options: Options) -> PyResult<Vec<u8>> {
    let mut book = Book::default();
    (book.title, book.per_page) = (options.title, options.per_page);
    book.paper = argument("paper", &options.paper)?;
    let usual_gutter = if options.book { Length::GUTTER } else { Length::default() };
    book.gutter = optional("gutter", options.gutter.as_deref())?.unwrap_or(usual_gutter);
    (book.has_sections, book.has_answers) = (options.book, options.book || options.solutions);
    book.font = options.font.map(Font::new).transpose().map_err(bad_value)?;
    let entries = Vec::from_iter(puzzles.iter().map(|rated| rated.get().0.clone()));
    let write = || {
        if options.is_pdf { book.to_pdf(&entries) } else { book.to_svg(&entries).map(Vec::from) }
    };
    py.detach(write).map_err(bad_value)
}

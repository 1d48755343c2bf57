//! Lays out puzzles on pages for printing.

use std::io;
use std::path::PathBuf;

use pyo3::prelude::*;
use solver_core::print::{self, Book, Font, Length};

use crate::errors::{argument, bad_value, optional};
use crate::work;

/// A puzzle with its solution and its level.
#[pyclass(frozen, module = "solver_core._native")]
pub struct Entry(pub print::Entry);

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Options {
    path: PathBuf,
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
pub fn print_book(py: Python, puzzles: Vec<Py<Entry>>, options: Options) -> PyResult<()> {
    let entries: Vec<_> = puzzles.iter().map(|entry| entry.get().0.clone()).collect();
    work(py, || {
        let Options { path, is_pdf, .. } = options;
        let mut book = Book::default();
        (book.title, book.per_page) = (options.title, options.per_page);
        book.paper = argument("paper", &options.paper)?;
        let usual_gutter = if options.book { Length::GUTTER } else { Length::default() };
        book.gutter = optional("gutter", options.gutter.as_deref())?.unwrap_or(usual_gutter);
        (book.has_sections, book.has_answers) = (options.book, options.book || options.solutions);
        book.font = options.font.map(Font::new).transpose().map_err(bad_value)?;

        let bytes =
            if is_pdf { book.to_pdf(&entries) } else { book.to_svg(&entries).map(Vec::from) };
        let named =
            |why: io::Error| io::Error::new(why.kind(), format!("{}: {why}", path.display()));
        Ok(print::replace_file(&path, &bytes.map_err(bad_value)?).map_err(named)?)
    })
}

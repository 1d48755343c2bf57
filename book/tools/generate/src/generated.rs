//! The files that are generated from the code and committed. They are the book's figures, the
//! blocks in the book's pages, the test vectors, and the map of the lessons.

use std::fs;

use anyhow::{Context, Result};
use tutor_core::course::{Course, MAP};
use tutor_core::files::{self, Files};
use tutor_core::protocol::vectors::INDEX;

use crate::directives::Expander;
use crate::repository::root;
use crate::transcript::Programs;
use crate::{figures, gallery, map, vectors};

const FIGURES: &str = "book/src/figures";
const VECTORS: &str = "fixtures/vectors";

fn figures_and_vectors() -> Result<Files> {
    let figures = figures::all().map(|(name, svg)| (name.to_string(), svg.finish()));
    let figures = figures.chain(gallery::figures(&whole_book()?)?);
    let figures = figures.map(|(name, svg)| (format!("{FIGURES}/{name}.svg"), svg));
    let figures = figures.map(|(path, text)| (path, text.into_bytes()));
    Ok(figures.chain(vectors::all(&Course::load(root())?)).collect())
}

/// The book's Markdown, as it is stored.
fn pages() -> Result<Files> {
    let mut pages = files::read_tree(root(), "book/src")?;
    pages.retain(|path, _| path.ends_with(".md"));
    Ok(pages)
}

fn whole_book() -> Result<String> {
    Ok(pages()?.values().map(|page| files::text(page)).collect())
}

fn refreshed_pages(programs: Option<Programs>) -> Result<Files> {
    let expander = Expander::new(programs)?;
    let refresh = |(path, page): (String, Vec<u8>)| {
        let page = expander.refresh(&files::text(&page)).with_context(|| format!("in {path}"))?;
        Ok((path, page.into_bytes()))
    };
    pages()?.into_iter().map(refresh).collect()
}

fn map() -> Result<Files> {
    Ok(Files::from([(MAP.into(), map::page(&Course::load(root())?).into())]))
}

/// The current content of the files that are entirely generated.
fn files_on_disk() -> Result<Files> {
    let mut present = files::read_tree(root(), MAP)?;
    present.append(&mut files::read_tree(root(), FIGURES)?);
    present.append(&mut files::read_tree(root(), VECTORS)?);
    present.append(&mut files::read_tree(root(), INDEX)?);
    Ok(present)
}

/// Writes every generated file, and removes those that are not needed. The order matters, because
/// each step reads the files that the step before it wrote.
pub fn write(programs: Option<Programs>) -> Result<()> {
    let mut wanted = figures_and_vectors()?;
    files::write_all(root(), &wanted)?;
    files::write_all(root(), &refreshed_pages(programs)?)?;
    wanted.append(&mut map()?);
    for path in files_on_disk()?.keys().filter(|path| !wanted.contains_key(*path)) {
        fs::remove_file(root().join(path))?;
    }
    files::write_all(root(), &wanted)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_fresh(wanted: &Files, present: &Files) {
        for path in wanted.keys().chain(present.keys()) {
            assert!(wanted.get(path) == present.get(path), "{path} is stale: run `just generate`");
        }
    }

    #[test]
    fn nothing_generated_is_stale() {
        assert_fresh(&refreshed_pages(None).unwrap(), &pages().unwrap());
        let mut wanted = figures_and_vectors().unwrap();
        wanted.append(&mut map().unwrap());
        assert_fresh(&wanted, &files_on_disk().unwrap());
    }

    #[test]
    #[ignore = "builds programs, and would replace those that other tests run"]
    fn no_output_of_a_command_is_stale() {
        let programs = crate::cargo::programs().unwrap();
        assert_fresh(&refreshed_pages(Some(programs)).unwrap(), &pages().unwrap());
    }

    #[test]
    fn every_figure_is_shown_somewhere() {
        let text = whole_book().unwrap();
        for path in files::read_tree(root(), FIGURES).unwrap().keys() {
            let link = format!("{})", path.trim_start_matches("book/src/"));
            assert!(text.contains(&link), "no page shows {path}");
        }
    }
}

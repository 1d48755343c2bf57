//! Builds the book's files from its sources, using mdBook as a library.

use anyhow::{Context, Result};
use chapters::{blocks, hyphens, page, solutions};
use mdbook_driver::MDBook;
use tutor_core::course::Course;
use tutor_core::files::{self, Files};

use crate::folders::{NO_JEKYLL, root};
use crate::search;

pub fn book(has_solutions: bool) -> Result<Files> {
    let (folder, course) = (root().join("book"), Course::load(root())?);
    let mut book = MDBook::load(&folder)?;
    preprocess(&mut book, |chapter| {
        let page = page::to_render(&folder, chapter, true)?;
        if has_solutions { Ok(page) } else { without_solutions(&course, chapter, &page) }
    })?;
    let mut site = html(&mut book)?;
    for (_, page) in site.iter_mut().filter(|(path, _)| path.ends_with(".html")) {
        *page = hyphens::keep_whole(&files::text(page)).into_bytes();
    }

    // mdBook can index only whole pages. So the search index comes from a second build, whose pages
    // hold only the text that search may show.
    preprocess(&mut book, search::searchable)?;
    *search_index(&mut site)? = search_index(&mut html(&mut book)?)?.clone();
    Ok(site)
}

/// Removes the solution from `page`, and keeps only the hints that a handout has. `chapter` is the
/// stored Markdown from which `page` was made.
fn without_solutions(course: &Course, chapter: &str, page: &str) -> Result<String> {
    let lesson = course.all().find(|lesson| blocks::has(chapter, &format!("help {}", lesson.name)));
    let hints = lesson.map(|lesson| solutions::hints(course, lesson)).transpose()?;
    Ok(solutions::withhold(page, &hints.unwrap_or_default()))
}

fn preprocess(book: &mut MDBook, rewrite: impl Fn(&str) -> Result<String>) -> Result<()> {
    let mut outcome = Ok(());
    book.book.for_each_chapter_mut(|chapter| match rewrite(&chapter.content) {
        Ok(content) => chapter.content = content,
        Err(error) => {
            let path = chapter.source_path.clone().unwrap_or_default();
            outcome = Err(error.context(format!("in book/src/{}", path.display())));
        }
    });
    outcome
}

fn html(book: &mut MDBook) -> Result<Files> {
    let folder = tempfile::tempdir()?;
    book.config.build.build_dir = folder.path().into();
    book.build()?;
    let mut site = files::read_tree(folder.path(), ".")?;
    site.append(&mut files::read_tree(folder.path(), NO_JEKYLL)?);
    Ok(site)
}

/// Finds the search index by the start of its file name, because the name ends in a hash.
fn search_index(site: &mut Files) -> Result<&mut Vec<u8>> {
    let found = site.iter_mut().find(|(path, _)| path.starts_with("searchindex"));
    Ok(found.context("mdBook wrote no search index")?.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mdbook_alone_gives_the_whole_text() {
        let site = html(&mut MDBook::load(root().join("book")).unwrap()).unwrap();
        let whole = files::text(&site["print.html"]);
        for part in ["self.index() / 9", "$ sudoku census\n6670903752021072936960", "Hint 3"] {
            assert!(whole.contains(part), "{part}");
        }
        assert!(site.contains_key("figures/examples/x-wing.svg"));
    }
}

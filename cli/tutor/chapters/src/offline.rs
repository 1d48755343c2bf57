//! The chapters in a learner's workspace. They are plain HTML files, which need no network. Their
//! only script checks the answer to a "Predict" question, and the pages can be read in full without
//! that script.

use std::path::Path;

use anyhow::{Context, Result};
use tutor_core::course::Course;
use tutor_core::files::{self, Files};
use tutor_core::language::Language;
use tutor_core::lesson::name_of;

use crate::markdown::{self, escape};
use crate::page::to_render;
use crate::{links, translation};

const INDEX: &str = "index.html";
const IN_SCOPE: &str = "in-scope.html";
const CALLS: &str = "calls.html";
const ELECTIVES: &str = "electives.html";
const CHAPTER: &str = "chapter.html";
const STYLESHEET: &str = "chapters.css";
const SCRIPT: &str = "chapters.js";

struct Page {
    /// Its path in `book/src`.
    source: String,
    /// Its path in `lessons`.
    path: String,
    title: String,
}

/// Whether a path in a workspace is one that [`pages`] might write.
pub fn is_page(path: &str) -> bool {
    let is_chapter = name_of(path).is_some() && path.rsplit('/').next() == Some(CHAPTER);
    is_chapter
        || matches!(
            path.strip_prefix("lessons/"),
            Some(INDEX | ELECTIVES | IN_SCOPE | CALLS | STYLESHEET | SCRIPT)
        )
}

/// Every page, the stylesheet and the script, by their paths in a workspace. `book` is the book's
/// folder.
pub fn pages(book: &Path, course: &Course) -> Result<Files> {
    let mut pages = reading_order(course);
    // An instructor may add a lesson that has no chapter.
    pages.retain(|page| book.join("src").join(&page.source).exists());
    let mut site = Files::from([
        (STYLESHEET.to_string(), stylesheet(book)?.into_bytes()),
        (SCRIPT.to_string(), read(book, "theme/predict.js")?.into_bytes()),
    ]);
    for (index, page) in pages.iter().enumerate() {
        let content = content(book, course, page, &pages);
        let content = content.with_context(|| format!("in book/src/{}", page.source))?;
        site.insert(page.path.clone(), document(&pages, index, &content).into_bytes());
    }
    Ok(site.into_iter().map(|(path, content)| (format!("lessons/{path}"), content)).collect())
}

fn read(book: &Path, path: &str) -> Result<String> {
    let content = files::read(book, path)?.with_context(|| format!("book/{path} is missing"))?;
    Ok(files::text(&content))
}

fn reading_order(course: &Course) -> Vec<Page> {
    let page = |source: &str, path: &str, title: &str| Page {
        source: source.into(),
        path: path.into(),
        title: title.into(),
    };
    let (first, last) = match course.language {
        Language::Rust => ("introduction.md", page("in-scope.md", IN_SCOPE, "What is in scope")),
        _ => ("other-languages.md", page("calls.md", CALLS, "The calls")),
    };
    let mut pages = vec![page(first, INDEX, "Start here")];
    for lesson in course.all() {
        if lesson.order == course.lessons.len() + 1 {
            pages.push(page("electives.md", ELECTIVES, "Electives"));
        }
        let name = lesson.folder.trim_start_matches("lessons/");
        let title = lesson.heading();
        pages.push(page(&lesson.chapter_source(), &format!("{name}/{CHAPTER}"), &title));
    }
    pages.push(last);
    pages
}

fn content(book: &Path, course: &Course, page: &Page, pages: &[Page]) -> Result<String> {
    let mut source = read(book, &format!("src/{}", page.source))?;
    let lesson = course.all().find(|lesson| lesson.chapter_source() == page.source);
    if let Some(lesson) = lesson.filter(|lesson| lesson.language != Language::Rust) {
        source = translation::chapter(course, lesson, &source)?;
    }
    let mut text = to_render(book, &source, false)?;
    if page.path == INDEX {
        let entry = |page: &Page| format!("- [{}]({})\n", page.title, page.source);
        let entries: String = pages[1..].iter().map(entry).collect();
        text += &format!("\n\n## Contents\n\n<div class=\"contents\">\n\n{entries}\n</div>\n");
    }
    Ok(markdown::to_html(&text, |link| {
        let (source, anchor) = links::resolve(&page.source, link)?;
        let target = page.link_to(&pages.iter().find(|other| other.source == source)?.path);
        Some(if anchor.is_empty() { target } else { format!("{target}#{anchor}") })
    }))
}

fn document(pages: &[Page], index: usize, content: &str) -> String {
    let page = &pages[index];
    let link = |other: Option<&Page>, relation: &str| {
        other.map_or(String::new(), |other| {
            let (target, title) = (page.link_to(&other.path), escape(&other.title));
            format!("<a rel=\"{relation}\" href=\"{target}\">{title}</a>")
        })
    };
    let (previous, next) =
        (link(pages[..index].last(), "prev"), link(pages.get(index + 1), "next"));
    let [stylesheet, script, contents] = [STYLESHEET, SCRIPT, INDEX].map(|path| page.link_to(path));
    let reference = link(pages.last(), "help");
    let title = escape(&page.title);
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="stylesheet" href="{stylesheet}">
</head>
<body>
<nav aria-label="Course"><a href="{contents}#contents">Contents</a> {reference}</nav>
<main>
{content}</main>
<nav aria-label="Previous and next">{previous} {next}</nav>
<script src="{script}"></script>
</body>
</html>
"#
    )
}

impl Page {
    /// A link from this page to a path in `lessons`.
    fn link_to(&self, path: &str) -> String {
        "../".repeat(self.path.matches('/').count()) + path
    }
}

/// The book's own stylesheets, after a base stylesheet that replaces mdBook's.
fn stylesheet(book: &Path) -> Result<String> {
    let (course, predict) = (read(book, "theme/course.css")?, read(book, "theme/predict.css")?);
    Ok([include_str!("base.css"), &course, &predict].join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::repository;

    fn rendered() -> (Course, Files) {
        let course = Course::load(repository()).unwrap();
        let pages = pages(&repository().join("book"), &course).unwrap();
        (course, pages)
    }

    #[test]
    fn every_lesson_has_its_chapter_whole_and_in_need_of_nothing() {
        let (course, pages) = rendered();
        assert!(pages.keys().all(|path| is_page(path)));
        for lesson in course.all() {
            let page = files::text(&pages[&lesson.path("chapter.html")]);
            let scope = format!("../in-scope.html#lesson-{}\"", lesson.name);
            for part in ["<svg ", ">todo</span>!(", "id=\"your-task\"", "rel=\"next\""] {
                assert!(page.contains(part), "{} has no {part}", lesson.folder);
            }
            assert!(lesson.is_primer() || page.contains(&scope), "{}", lesson.folder);
            assert_eq!(page.matches("<details class=\"solution\">").count(), 1);
            assert_eq!(page.matches(" src=").count(), 1);
            assert!(page.contains("../chapters.js\"></script>"));
            for part in ["generated:", "class=\"live\""] {
                assert!(!page.contains(part), "{} has {part}", lesson.folder);
            }
        }
    }

    #[test]
    fn the_stylesheet_defines_every_variable_that_it_needs() {
        // Search the pages too, because a figure may define a variable for itself.
        let css: String = rendered().1.values().map(|page| files::text(page)).collect();
        for used in css.split("var(").skip(1).filter_map(|rest| rest.split_once(')')) {
            let name = used.0;
            assert!(
                name.contains(',') || css.contains(&format!("{name}:")),
                "base.css lacks {name}"
            );
        }
    }
}

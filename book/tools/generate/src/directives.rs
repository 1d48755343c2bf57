//! The text that each directive writes into its block in the book. It is an error if a directive
//! names something that does not exist.

use anyhow::{Context, Result};
use chapters::blocks;
use chapters::directives::Directives;
use tutor_core::course::Course;

use crate::repository::root;
use crate::transcript::{self, Programs};
use crate::{gallery, scope};

pub struct Expander {
    pub course: Course,
    from_files: Directives<'static>,
    programs: Option<Programs>,
}

impl Expander {
    /// `programs` are the programs that a `run` directive may start. If it is `None`, the blocks of
    /// those directives are not changed.
    pub fn new(programs: Option<Programs>) -> Result<Expander> {
        let course = Course::load(root())?;
        Ok(Expander { from_files: Directives::new(root(), &course)?, course, programs })
    }

    /// The page, with the text of each block generated again from the current code.
    pub fn refresh(&self, page: &str) -> Result<String> {
        blocks::replace(page, |directive, old| {
            let content = match (directive.strip_prefix("run "), &self.programs) {
                (Some(command), Some(programs)) => transcript::run(command, programs)?,
                (Some(_), None) => old.to_string(),
                (None, _) => self.directive(directive)?,
            };
            Ok(blocks::marked(directive, &content))
        })
    }

    fn directive(&self, directive: &str) -> Result<String> {
        Ok(match directive.split_whitespace().collect::<Vec<_>>()[..] {
            ["example", technique, ref variant @ ..] => {
                gallery::example(technique, &variant.join(" "))?
            }
            ["live", kind, ref puzzles @ ..] => live(kind, puzzles)?,
            ["in-scope"] => scope::page(&self.course)?,
            ["techniques"] => gallery::table(),
            _ => self.from_files.expand(directive)?.context("there is no such directive")?,
        })
    }
}

/// The HTML element in which a script puts a stepper, the race or the playground. The element stays
/// hidden unless the engine loads.
fn live(kind: &str, names: &[&str]) -> Result<String> {
    let member = |name: &&str| {
        let (_, puzzle) = fixtures::THE_FIVE.into_iter().find(|(known, _)| known == name)?;
        Some(format!("\"{name}\":\"{puzzle}\""))
    };
    let members =
        names.iter().map(member).collect::<Option<Vec<_>>>().context("no puzzle has that name")?;
    Ok(format!(
        "<div class=\"live\" data-kind=\"{kind}\" data-puzzles='{{{}}}' hidden></div>",
        members.join(",")
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whatever_is_missing_fails_the_build() {
        let expander = Expander::new(Some(Programs::new())).unwrap();
        let missing = [
            "item 8:src/lib.rs nothing",
            "snapshot 8 nothing",
            "task 99",
            "file nothing.rs",
            "include ../README.md:anchor",
            "run false",
        ];
        for directive in missing {
            assert!(expander.refresh(&blocks::marked(directive, "")).is_err(), "{directive}");
        }
    }

    #[test]
    fn every_chapter_has_a_figure_its_task_an_expected_output_and_its_help() {
        let expander = Expander::new(None).unwrap();
        for lesson in expander.course.all() {
            let path = format!("book/src/{}", lesson.chapter_source());
            let (chapter, number) =
                (std::fs::read_to_string(root().join(&path)).unwrap(), &lesson.name);
            assert!(chapter.starts_with(&format!("# {}\n", lesson.heading())), "{path}");
            // The primer shows its task one function at a time.
            if lesson.is_primer() {
                let shown = chapter.lines().filter(|line| line.contains(": starter rust "));
                let words: Vec<&str> = shown.flat_map(str::split_whitespace).collect();
                assert!(lesson.to_write.iter().all(|name| words.contains(&name.as_str())));
                continue;
            }
            for part in [
                format!(": task {number} -->"),
                format!(": snapshot {number} "),
                format!(": help {number} -->"),
            ] {
                assert!(chapter.contains(&part), "{path} has no {part}");
            }
            assert!(chapter.contains("](../figures/"), "{path}");
        }
    }
}

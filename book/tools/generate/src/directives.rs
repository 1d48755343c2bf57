//! The text that each directive writes into its block in the book. It is an error if a directive
//! names something that does not exist.

use anyhow::{Context, Result, bail};
use chapters::blocks;
use tutor_core::course::{Course, Lesson};
use tutor_core::{files, starter};

use crate::listing::{fenced, rust_items};
use crate::repository::root;
use crate::transcript::{self, Programs};
use crate::{gallery, scope};

pub struct Expander {
    pub course: Course,
    programs: Option<Programs>,
}

impl Expander {
    /// `programs` are the programs that a `run` directive may start. If it is `None`, the blocks of
    /// those directives are not changed.
    pub fn new(programs: Option<Programs>) -> Result<Expander> {
        Ok(Expander { course: Course::load(root())?, programs })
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
            ["task", lesson] => self.task(self.course.find(lesson)?)?,
            ["starter", lesson, ref names @ ..] if !names.is_empty() => {
                rust_items(&starter::source(&self.course, self.course.find(lesson)?)?, names)?
            }
            ["help", lesson] => self.help(self.course.find(lesson)?)?,
            ["item", file, ref names @ ..] if !names.is_empty() => {
                rust_items(&self.read(file)?, names)?
            }
            ["file", file] => fenced(file.rsplit('.').next().unwrap_or("text"), &self.read(file)?),
            ["snapshot", lesson, name] => {
                snapshot(&self.read(&format!("{lesson}:tests/snapshots/lesson__{name}.snap"))?)?
            }
            ["example", technique, ref variant @ ..] => {
                gallery::example(technique, &variant.join(" "))?
            }
            ["live", kind, ref puzzles @ ..] => live(kind, puzzles)?,
            ["in-scope"] => scope::page(&self.course)?,
            ["techniques"] => gallery::table(),
            ["snapshot", file] => snapshot(&self.read(file)?)?,
            _ => bail!("there is no such directive"),
        })
    }

    /// Reads a file. Its path starts from the repository's root, unless it has the form
    /// `8:src/lib.rs`, which names a file of lesson 8.
    fn read(&self, file: &str) -> Result<String> {
        match file.split_once(':') {
            Some((lesson, path)) => self.course.text(&self.course.find(lesson)?.path(path)),
            None => Ok(files::text(&files::read(root(), file)?.context("there is no such file")?)),
        }
    }

    /// A lesson's task. It shows the functions to write as they are in the starter, the command to
    /// run, and what the tests check. Its link works only from a page in `course/` or `electives/`.
    fn task(&self, lesson: &Lesson) -> Result<String> {
        let stubs = rust_items(&starter::source(&self.course, lesson)?, &lesson.to_write)?;
        let (path, command) = (lesson.source_path(), format!("cargo test -p {}", lesson.package()));
        let track = lesson.track().map(|track| format!(" {track}")).unwrap_or_default();
        let tests = self.course.tests(lesson)?.into_iter();
        let facts: String =
            tests.map(|test| format!("- {}\n", test.name.replace('_', " "))).collect();
        Ok(format!(
            "Open `{path}`, and replace each `todo!()`.\n\n{stubs}\n\n\
             Save, and `cargo tutor watch{track}` checks it. Or run `{command}`.\n\n{}\
             Looking for a name or a signature? See [what is in scope](../in-scope.md#{}).",
            folded("checks", "What the tests check", &facts),
            scope::anchor(lesson),
        ))
    }

    /// The hints that the tutor gives, and then the solution, each in its own closed fold.
    fn help(&self, lesson: &Lesson) -> Result<String> {
        let hints = (1..).zip(self.course.hints(lesson)?);
        let hints: String =
            hints.map(|(level, hint)| folded("hint", &format!("Hint {level}"), &hint)).collect();
        let solution = rust_items(&self.course.text(&lesson.source_path())?, &lesson.to_write)?;
        Ok(hints + &folded("solution", "The reference solution", &solution))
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

fn folded(class: &str, summary: &str, content: &str) -> String {
    format!(
        "<details class=\"{class}\">\n<summary>{summary}</summary>\n\n{content}\n\n</details>\n\n"
    )
}

fn snapshot(file: &str) -> Result<String> {
    Ok(fenced("text", file.split_once("\n---\n").context("it is not a snapshot")?.1))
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
            let (chapter, number) = (expander.read(&path).unwrap(), &lesson.name);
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

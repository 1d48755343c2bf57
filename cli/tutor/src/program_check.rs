//! Checking a program in another language: the program that a workspace names, or any program with
//! `check --command`.

use std::cell::RefCell;
use std::env;
use std::path::Path;

use anyhow::{Result, ensure};
use tutor_core::course::{Course, Lesson};
use tutor_core::files::Files;
use tutor_core::language::{Language, Settings};
use tutor_core::own_program;
use tutor_core::protocol::program::Program;
use tutor_core::protocol::{suite, vectors};
use tutor_core::terminal::say;
use tutor_core::testing::cargo::Diagnostic;
use tutor_core::testing::suite::{Outcome, Printed};

use crate::lesson_check::{CheckResult, State};
use crate::{printed, progress, task};

/// Tests the lessons of a workspace, and builds its program again only when the source has changed.
#[derive(Default)]
pub struct ProgramTester {
    /// The source from which the program was last built.
    built_from: RefCell<Option<Files>>,
}

impl ProgramTester {
    pub fn test(
        &self,
        root: &Path,
        course: &Course,
        lesson: &Lesson,
    ) -> Result<(Outcome, Option<Printed>)> {
        match self.built(root)? {
            Ok(program) => suite::test(&program, &vectors::tests(course, lesson)?),
            Err(error) => Ok((Outcome::DoesNotCompile(vec![error]), None)),
        }
    }

    /// The workspace's program, ready to run. The inner error is from its build.
    pub fn built(&self, root: &Path) -> Result<Result<Program, Diagnostic>> {
        // `watch` runs for a long time, and the learner may change the settings meanwhile.
        let program = Program::new(root.to_path_buf(), Settings::require(root)?);
        if program.settings.build.is_some() {
            let source = Some(own_program::read(root, program.settings.language)?.source);
            if self.built_from.take() != source
                && let Some(error) = program.build()?
            {
                return Ok(Err(error));
            }
            self.built_from.replace(source);
        }
        Ok(Ok(program))
    }
}

/// Checks the lesson or the track that was `asked` for, or else every numbered lesson, until one
/// fails. Returns whether they all pass.
pub fn check_command(course: &Course, asked: Option<&str>, command: &str) -> Result<bool> {
    ensure!(!command.trim().is_empty(), "--command needs the command that starts your program");
    let lessons = match asked {
        Some(name) => {
            course.track(name).or_else(|_| course.find(name).map(std::slice::from_ref))?
        }
        None => &course.lessons,
    };
    let settings = Settings { language: Language::Other, command: command.into(), build: None };
    let program = Program::new(env::current_dir()?, settings);
    for lesson in lessons {
        let lesson = &Lesson { language: Language::Other, ..lesson.clone() };
        let mut tests = vectors::tests(course, lesson)?;
        let unknown = suite::remove_unknown_details(&program, &mut tests)?;
        let (outcome, printed) = suite::test(&program, &tests)?;
        let (has_passed, printed) = (outcome.passed(), printed::paragraph(printed));
        if has_passed {
            progress::announce_pass(lesson, &CheckResult { state: State::Passed, printed });
        } else {
            let result = CheckResult { state: State::Failed(outcome, None), printed };
            say!("{}\n", task::without_help(course, lesson, &result));
            say!(
                "Chapter {} explains the lesson, and the book's page \"The calls\" explains each call.",
                lesson.name
            );
        }
        if !unknown.is_empty() {
            say!(
                "Your program does not answer these detail calls, so they were not checked: {}. A \
                 workspace requires them, and so does grading.",
                unknown.join(", ")
            );
        }
        if !has_passed {
            return Ok(false);
        }
    }
    Ok(true)
}

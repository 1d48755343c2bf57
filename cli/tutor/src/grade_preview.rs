//! Predicting the result of `grade`, for `submit`.
//!
//! `grade` copies only each lesson's `src/` into an unchanged course. It also replaces each earlier
//! lesson that fails with the reference solution. So a lesson can pass in the workspace and fail in
//! grading, or the other way round.

use anyhow::Result;
use tutor_core::course::Lesson;
use tutor_core::language::Language;
use tutor_core::starter::{self, CARGO_CONFIG};
use tutor_core::testing::suite::Outcome;
use tutor_core::{files, lesson};

use crate::progress::LessonStatus;
use crate::workspace::{Workspace, test_mixed};

/// Source that contains one of these words may use something outside its own folder.
const OUTSIDE_ACCESS: [&str; 6] =
    ["include", "#[path", "env!", "env::", "fs::", "process::Command"];

pub struct GradePreview<'a> {
    workspace: &'a Workspace,
    /// The lessons that have been reviewed so far, and that will not pass in grading.
    failing: Vec<&'a Lesson>,
}

impl<'a> GradePreview<'a> {
    pub fn new(workspace: &'a Workspace) -> GradePreview<'a> {
        GradePreview { workspace, failing: Vec::new() }
    }

    /// The status that `lesson` will have in grading, given its status in the workspace. Call this
    /// for each lesson in order.
    pub fn review(
        &mut self,
        lesson: &'a Lesson,
        in_workspace: LessonStatus,
    ) -> Result<LessonStatus> {
        let status = self.graded_status(lesson, in_workspace)?;
        self.failing.extend(status.is_err().then_some(lesson));
        Ok(status)
    }

    fn graded_status(&self, lesson: &Lesson, in_workspace: LessonStatus) -> Result<LessonStatus> {
        let (workspace, course) = (self.workspace, &self.workspace.course);
        if !workspace.has_begun(lesson)? || workspace.has_skipped(lesson)? {
            return Ok(in_workspace);
        }
        let mut replaced = course.lessons_up_to(lesson);
        replaced.retain(|earlier| self.failing.contains(earlier));
        // A handout may not have the reference solution, and then we cannot predict the result.
        replaced.retain(|earlier| course.has_solution(earlier));
        Ok(match (in_workspace, lesson::list(&replaced)) {
            (Ok(done), _) if !self.may_differ(lesson)? => Ok(done),
            (in_workspace, Some(names)) if self.test(lesson, &replaced)?.passed() => {
                Ok(in_workspace.unwrap_or(format!("passes with the reference in place of {names}")))
            }
            (Ok(done), _) => {
                grading_failure(lesson, &self.test(lesson, &[])?).map_or(Ok(done), Err)
            }
            (unfinished, _) => unfinished,
        })
    }

    fn test(&self, lesson: &Lesson, replaced: &[&Lesson]) -> Result<Outcome> {
        let (Workspace { root, course, .. }, mine) = (self.workspace, self.workspace.code(lesson)?);
        test_mixed(root, course, lesson, &mine, |other| !replaced.contains(&other))
    }

    /// Whether a file that is not handed in could affect the result. If not, we can skip a second
    /// build, which is slow. Python has no build, and can import a file from anywhere.
    fn may_differ(&self, lesson: &Lesson) -> Result<bool> {
        if lesson.language != Language::Rust {
            return Ok(true);
        }
        let mut is_changed = self.is_changed("Cargo.toml")?;
        for lesson in self.workspace.course.lessons_up_to(lesson) {
            is_changed |= self.is_changed(&lesson.path("Cargo.toml"))?
                || self.is_changed(&lesson.path("build.rs"))?
                || self.outside_access(lesson)?.is_some();
        }
        Ok(is_changed)
    }

    fn is_changed(&self, path: &str) -> Result<bool> {
        let mine = files::read(&self.workspace.root, path)?.map(|content| files::text(&content));
        let given = self.workspace.course.files.get(path);
        Ok(mine != given.map(|content| files::text(&starter::adapted(path, content))))
    }

    /// A word from [`OUTSIDE_ACCESS`] that the learner has added to this lesson, if there is one.
    fn outside_access(&self, lesson: &Lesson) -> Result<Option<&'static str>> {
        let Workspace { root, course, .. } = self.workspace;
        let word_in = |(path, mine): (String, Vec<u8>)| {
            let (mine, given) = (files::text(&mine), course.text(&path).unwrap_or_default());
            let is_added = |word: &&str| mine.matches(word).count() > given.matches(word).count();
            OUTSIDE_ACCESS.into_iter().find(is_added)
        };
        Ok(files::read_tree(root, &lesson.path("src"))?.into_iter().find_map(word_in))
    }

    /// Warnings about things that may change a grade, and that we cannot test here.
    pub fn warnings(&self) -> Result<Vec<String>> {
        let mut warnings = Vec::new();
        if self.workspace.course.language == Language::Python {
            warnings.push(
                "In grading, your code can use only the files in sudoku/ and Python's standard \
                 library."
                    .into(),
            );
        } else if self.is_changed(CARGO_CONFIG)? {
            warnings.push(format!("Your changes to {CARGO_CONFIG} are not used in grading."));
        }
        for lesson in self.workspace.course.all() {
            warnings.extend(self.outside_access(lesson)?.map(|word| {
                format!(
                    "Lesson {} uses `{word}`. In grading, your code can read only its own src/ and \
                     the fixtures. It gets no environment variables, and cannot start programs.",
                    lesson.name
                )
            }));
        }
        if self.failing.iter().any(|lesson| !self.workspace.course.has_solution(lesson)) {
            warnings.push(
                "In grading, each lesson that fails is replaced by the reference solution, so a \
                 later lesson may do better than it does here."
                    .into(),
            );
        }
        Ok(warnings)
    }
}

/// Why a lesson that passes in the workspace will fail in grading. Returns `None` if it will pass.
fn grading_failure(lesson: &Lesson, outcome: &Outcome) -> Option<String> {
    let (verdict, cause) = match outcome {
        Outcome::DoesNotCompile(errors) => ("does not compile", errors.first()?.summary.clone()),
        _ => ("fails", format!("The test {} fails.", outcome.failures().next()?.0.name)),
    };
    let folder = if lesson.language == Language::Rust { "src/" } else { "sudoku/" };
    Some(format!(
        "{verdict} when it is graded\n    {cause}\n    \
         Grading uses only the files in {folder}, and not your dependencies, settings or other files."
    ))
}

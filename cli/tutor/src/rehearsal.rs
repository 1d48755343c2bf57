//! Testing a learner's lessons as `grade` will: only their `src/`, in a pristine course, and with
//! the reference in place of the earlier lessons that fail.

use anyhow::Result;
use tutor_core::course::Lesson;
use tutor_core::starter::{self, CARGO_CONFIG};
use tutor_core::testing::stage::Stage;
use tutor_core::testing::suite::Outcome;
use tutor_core::{files, lesson};

use crate::progress::Verdict;
use crate::workspace::Workspace;

/// Words by which source can reach something outside its folder.
const REACHING_OUT: [&str; 6] = ["include", "#[path", "env!", "env::", "fs::", "process::Command"];

pub struct Rehearsal<'a> {
    workspace: &'a Workspace,
    /// The lessons so far that will not pass.
    failing: Vec<&'a Lesson>,
}

impl<'a> Rehearsal<'a> {
    pub fn new(workspace: &'a Workspace) -> Rehearsal<'a> {
        Rehearsal { workspace, failing: Vec::new() }
    }

    /// How the next lesson will stand when it is graded, given how it stands in the workspace.
    pub fn review(&mut self, lesson: &'a Lesson, at_home: Verdict) -> Result<Verdict> {
        let verdict = self.verdict(lesson, at_home)?;
        self.failing.extend(verdict.is_err().then_some(lesson));
        Ok(verdict)
    }

    fn verdict(&self, lesson: &Lesson, at_home: Verdict) -> Result<Verdict> {
        let (workspace, course) = (self.workspace, &self.workspace.course);
        if !workspace.has_begun(lesson)? || workspace.has_skipped(lesson)? {
            return Ok(at_home);
        }
        let mut replaced = course.way_to(lesson);
        replaced.retain(|it| self.failing.contains(it));
        // A handout may lack the reference, and then there is no telling.
        replaced.retain(|it| course.has_solution(it));
        Ok(match (at_home, lesson::list(&replaced)) {
            (Ok(done), _) if !self.may_differ(lesson)? => Ok(done),
            (at_home, Some(names)) if self.test(lesson, &replaced)?.passed() => {
                Ok(at_home.unwrap_or(format!("passes with the reference in place of {names}")))
            }
            (Ok(done), _) => objection(&self.test(lesson, &[])?).map_or(Ok(done), Err),
            (unfinished, _) => unfinished,
        })
    }

    fn test(&self, lesson: &Lesson, replaced: &[&Lesson]) -> Result<Outcome> {
        let stage = Stage::open(&self.workspace.root, &self.workspace.course)?;
        stage.fill_with(&self.workspace.code(lesson)?, |it| !replaced.contains(&it))?;
        stage.test(lesson, None)
    }

    /// Whether anything that is not handed in could matter. A second build is slow.
    fn may_differ(&self, lesson: &Lesson) -> Result<bool> {
        let mut is_changed = self.is_changed("Cargo.toml")?;
        for lesson in self.workspace.course.way_to(lesson) {
            is_changed |= self.is_changed(&lesson.path("Cargo.toml"))?
                || self.is_changed(&lesson.path("build.rs"))?
                || self.reaching_out(lesson)?.is_some();
        }
        Ok(is_changed)
    }

    fn is_changed(&self, path: &str) -> Result<bool> {
        let mine = files::read(&self.workspace.root, path)?.map(|content| files::text(&content));
        let given = self.workspace.course.files.get(path);
        Ok(mine != given.map(|content| files::text(&starter::adapted(path, content))))
    }

    /// A word by which the learner's own code in a lesson may reach outside its folder.
    fn reaching_out(&self, lesson: &Lesson) -> Result<Option<&'static str>> {
        let Workspace { root, course } = self.workspace;
        let word_in = |(path, mine): (String, Vec<u8>)| {
            let (mine, given) = (files::text(&mine), course.text(&path).unwrap_or_default());
            let is_added = |word: &&str| mine.matches(word).count() > given.matches(word).count();
            REACHING_OUT.into_iter().find(is_added)
        };
        Ok(files::read_tree(root, &lesson.path("src"))?.into_iter().find_map(word_in))
    }

    /// What may change a verdict, and cannot be tried here.
    pub fn cautions(&self) -> Result<Vec<String>> {
        let mut cautions = Vec::new();
        if self.is_changed(CARGO_CONFIG)? {
            cautions.push(format!("Your changes to {CARGO_CONFIG} are not used in grading."));
        }
        for lesson in self.workspace.course.all() {
            cautions.extend(self.reaching_out(lesson)?.map(|word| {
                format!(
                    "Lesson {} has `{word}`. In grading, it can read only its own src/ and the \
                     fixtures. It gets no environment variables, and cannot start programs.",
                    lesson.name
                )
            }));
        }
        if self.failing.iter().any(|it| !self.workspace.course.has_solution(it)) {
            cautions.push(
                "In grading, the reference takes the place of a lesson that fails, so a later \
                 lesson may do better than it does here."
                    .into(),
            );
        }
        Ok(cautions)
    }
}

/// Why a lesson that passes in the workspace will not pass when it is graded, if so.
fn objection(outcome: &Outcome) -> Option<String> {
    let (verdict, cause) = match outcome {
        Outcome::DoesNotCompile(errors) => ("does not compile", errors.first()?.summary.clone()),
        _ => ("fails", format!("The test {} fails.", outcome.failures().next()?.0.name)),
    };
    Some(format!(
        "{verdict} as it will be graded\n    {cause}\n    \
         Grading uses only the files in src/, and not your dependencies, settings or other files."
    ))
}

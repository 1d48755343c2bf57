//! A learner's workspace, and the commands `skip` and `reset`, which put the course's files back
//! into it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tutor_core::course::{Course, Lesson};
use tutor_core::files::{self, Files};
use tutor_core::language::{Language, Settings};
use tutor_core::protocol::program::Program;
use tutor_core::protocol::{suite, vectors};
use tutor_core::starter::{self, borrowed, is_borrowed};
use tutor_core::terminal::{TUTOR, say};
use tutor_core::testing::builder::Builder;
use tutor_core::testing::scratch_copy::ScratchCopy;
use tutor_core::testing::suite::Outcome;
use tutor_core::{layout, own_program};

use crate::backup;
use crate::program_check::ProgramTester;

const BUILD_FOLDER: &str = "target/tutor/mine";

pub struct Workspace {
    pub root: PathBuf,
    /// The unchanged copy of the course, from the workspace's `.course/`.
    pub course: Course,
    /// This is used only if the workspace is not in Rust.
    pub tester: ProgramTester,
}

/// Tests a lesson outside any workspace, with the course's own tests. The source of each `chosen`
/// lesson comes from `theirs`, and every other lesson is the reference.
pub fn test_mixed(
    root: &Path,
    course: &Course,
    lesson: &Lesson,
    theirs: &Files,
    chosen: impl Fn(&Lesson) -> bool,
) -> Result<Outcome> {
    if course.language == Language::Rust {
        let scratch = ScratchCopy::open(root, course)?;
        scratch.fill_with(theirs, chosen)?;
        return scratch.test(lesson, None);
    }
    let copy = suite::python_copy(course, lesson, theirs, chosen)?;
    let settings = Settings::read(root)?.unwrap_or_else(Settings::for_python);
    let program = Program::new(copy.path().into(), settings);
    Ok(suite::test(&program, &vectors::tests(course, lesson)?)?.0)
}

impl Workspace {
    pub fn open(root: &Path) -> Result<Workspace> {
        ensure!(
            layout::has_copy(root) || layout::has_lost_its_copy(root),
            "{} is not a learner's workspace; make one with `{TUTOR} start ../my-sudoku`",
            root.display()
        );
        Ok(Workspace {
            root: root.to_path_buf(),
            course: Course::load(root)?,
            tester: ProgramTester::default(),
        })
    }

    /// Returns an error unless the workspace is in Rust, which `command` needs.
    pub fn in_rust(self, command: &str) -> Result<Workspace> {
        ensure!(
            self.course.language == Language::Rust,
            "`{command}` works only in a workspace in Rust"
        );
        Ok(self)
    }

    pub fn builder(&self) -> Result<Builder<'_>> {
        let builder = Builder::open(&self.root, &self.course, BUILD_FOLDER)?;
        if builder.is_new() {
            eprintln!("Building the test libraries. This happens once, and may take a minute.");
        }
        Ok(builder)
    }

    /// Whether the tutor has ever tested a lesson here.
    pub fn has_built(&self) -> bool {
        self.root.join(BUILD_FOLDER).exists()
    }

    /// A builder that makes optimised programs, for timing them.
    pub fn optimised_builder(&self) -> Result<Builder<'_>> {
        let mut builder = Builder::open(&self.root, &self.course, "target/tutor/optimised")?;
        builder.profile = "release";
        eprintln!("Building your solvers with every optimisation, and then timing them.");
        Ok(builder)
    }

    /// The learner's source files that the lessons up to `last` may use.
    pub fn code(&self, last: &Lesson) -> Result<Files> {
        let mut code = match self.course.language {
            Language::Rust => Files::new(),
            Language::Python => return own_program::read_python(&self.root),
            Language::Other => return Ok(own_program::read(&self.root, Language::Other)?.source),
        };
        for lesson in self.course.lessons_up_to(last) {
            code.append(&mut files::read_tree(&self.root, &lesson.path("src"))?);
        }
        Ok(code)
    }

    /// Whether a lesson still has exactly the reference solution that `skip` wrote.
    pub fn has_skipped(&self, lesson: &Lesson) -> Result<bool> {
        Ok(lesson.language != Language::Other
            && is_borrowed(&self.course, lesson, self.source(lesson)?.as_bytes())?)
    }

    /// The lessons up to `last` that the learner has skipped.
    pub fn skipped(&self, last: &Lesson) -> Result<Vec<&Lesson>> {
        let mut skipped = Vec::new();
        for lesson in self.course.lessons_up_to(last) {
            if self.has_skipped(lesson)? {
                skipped.push(lesson);
            }
        }
        Ok(skipped)
    }

    /// The learner's source file for a lesson.
    pub fn source(&self, lesson: &Lesson) -> Result<String> {
        let (path, name) = (lesson.source_path(), &lesson.name);
        let content = files::read(&self.root, &path)?;
        let missing = || format!("{path} is missing; `{TUTOR} reset {name}` restores it");
        Ok(files::text(&content.with_context(missing)?))
    }

    /// Whether the learner has changed a lesson's starter. If the lesson has no starter, only its
    /// tests can tell, so this is true.
    pub fn has_begun(&self, lesson: &Lesson) -> Result<bool> {
        Ok(lesson.language == Language::Other
            || self.source(lesson)? != starter::source(&self.course, lesson)?)
    }

    /// Whether the learner has changed the starter of any of these lessons.
    pub fn has_begun_any<'a>(&self, lessons: impl IntoIterator<Item = &'a Lesson>) -> Result<bool> {
        for lesson in lessons {
            if self.has_begun(lesson)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The last lesson of each track that the learner has begun. If a handout requires a track and
    /// the learner has begun none, the first track counts as begun.
    pub fn tracks_begun(&self) -> Result<Vec<&Lesson>> {
        let mut goals = Vec::new();
        for track in self.course.tracks() {
            if self.has_begun_any(track)? {
                goals.extend(track.last());
            }
        }
        if goals.is_empty() && self.course.handout.requires_track {
            goals.extend(self.course.tracks().next().and_then(<[_]>::last));
        }
        Ok(goals)
    }

    pub fn skip(&self, name: &str) -> Result<()> {
        let lesson = self.course.find(name)?;
        self.course.require_lesson_files("skip")?;
        self.course.require_solution(lesson, "skip")?;
        let name = &lesson.name;
        let mut wanted = self.starter_files(lesson, "")?;
        wanted.insert(lesson.source_path(), borrowed(&self.course, lesson)?);
        self.replace(&format!("skip-{name:0>2}"), lesson, &wanted)?;
        let way_back = format!(" `{TUTOR} reset {name}` lets you try it again.");
        let way_back = if self.course.is_given(lesson) { "" } else { &way_back };
        say!("Lesson {name} now has the reference solution.{way_back}");
        Ok(())
    }

    pub fn reset(&self, name: &str, tests_only: bool) -> Result<()> {
        let lesson = self.course.find(name)?;
        self.course.require_lesson_files("reset")?;
        ensure!(
            !tests_only || lesson.language == Language::Rust,
            "in Python, the lessons share their tests; `{TUTOR} update .` restores them"
        );
        let name = &lesson.name;
        let wanted = self.starter_files(lesson, if tests_only { "tests/" } else { "" })?;
        self.replace(&format!("reset-{name:0>2}"), lesson, &wanted)?;
        if tests_only {
            say!("The tests of lesson {name} are restored.");
        } else {
            say!("Lesson {name} is now as it was at the start.");
        }
        Ok(())
    }

    /// The files in one part of a lesson's folder, as they were at the start.
    fn starter_files(&self, lesson: &Lesson, part: &str) -> Result<Files> {
        if lesson.language != Language::Rust {
            return Ok(
                [(lesson.source_path(), starter::source(&self.course, lesson)?.into())].into()
            );
        }
        let mut files: Files = (self.course.files_in(&lesson.path(part)))
            .filter(|(path, _)| starter::is_shown(path))
            .map(|(path, content)| (path.clone(), content.clone()))
            .collect();
        if let Some(source) = files.get_mut(&lesson.source_path()) {
            *source = starter::source(&self.course, lesson)?.into();
        }
        Ok(files)
    }

    /// Backs up each of the learner's files that `wanted` would overwrite, and then writes
    /// `wanted`.
    fn replace(&self, backup_label: &str, lesson: &Lesson, wanted: &Files) -> Result<()> {
        // These two need no backup, because the tutor can always make them again.
        let ours =
            [starter::source(&self.course, lesson)?.into_bytes(), borrowed(&self.course, lesson)?];
        let mut at_risk = Files::new();
        for (path, content) in wanted {
            let is_theirs = |present: &Vec<u8>| present != content && !ours.contains(present);
            at_risk.extend(
                files::read(&self.root, path)?
                    .filter(is_theirs)
                    .map(|present| (path.clone(), present)),
            );
        }
        if let Some(folder) = backup::save(&self.root, backup_label, &at_risk, &[])? {
            say!("What you wrote is saved in {folder}/.");
        }
        files::write_all(&self.root, wanted)
    }
}

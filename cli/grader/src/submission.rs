//! Reading one student's work. Only the lessons' source is used for grading. The tests, snapshots
//! and manifests always come from the instructor's course.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tutor_core::course::{COPY, Course, Lesson};
use tutor_core::files::{self, Files};
use tutor_core::language::{Language, SETTINGS, Settings};
use tutor_core::layout::LessonFolders;
use tutor_core::starter::{borrowed, borrowed_line, given_line, is_borrowed};
use tutor_core::{manifest, own_program, starter};

use crate::file_names;

#[derive(Default)]
pub struct Submission {
    pub language: Language,
    /// The lessons' source. The paths use the course's folder names, even if the student renamed a
    /// folder.
    pub files: Files,
    /// The tests and snapshots that the student changed.
    pub edited: Vec<String>,
    /// Anything unusual that the instructor should know, such as a second folder for a lesson.
    pub warnings: Vec<String>,
}

/// The course in each language.
pub struct Courses {
    pub rust: Course,
    pub python: Course,
    other: Course,
}

impl Courses {
    pub fn load(root: &Path) -> Result<Courses> {
        let course = Course::load(root)?;
        let [rust, python, other] = [Language::Rust, Language::Python, Language::Other]
            .map(|language| course.in_language(language));
        Ok(Courses { rust: rust?, python: python?, other: other? })
    }

    pub fn of(&self, language: Language) -> &Course {
        match language {
            Language::Rust => &self.rust,
            Language::Python => &self.python,
            Language::Other => &self.other,
        }
    }

    /// The same lesson in another language. An elective is only in Rust, so it stays as it is.
    pub fn translate<'a>(&'a self, lesson: &'a Lesson, language: Language) -> &'a Lesson {
        self.of(language).all().find(|other| other.name == lesson.name).unwrap_or(lesson)
    }
}

/// A file or a folder. `name` is what the student called it, without any prefix that Canvas or
/// Moodle has added.
#[derive(Clone)]
pub struct Entry {
    pub name: String,
    pub path: PathBuf,
}

/// What was handed in for one lesson.
#[derive(PartialEq)]
pub enum Work {
    /// The lesson has no source file.
    Missing,
    /// Every function to write still has only its placeholder.
    Starter,
    /// The code is the reference, from `cargo tutor skip` or from a handout.
    Skipped,
    /// The student has written some code.
    Own,
}

impl Submission {
    /// Reads a workspace's `lessons` folder.
    ///
    /// This opens only each lesson's `src/`, the test files that the course has too, and the files
    /// that show which edition of the course the student has. So any other file, such as a large
    /// video, cannot cause an error.
    pub fn from_lessons(course: &Course, lessons: &Path) -> Result<Submission> {
        ensure!(!lessons.is_symlink(), "lessons is a link, not a folder");
        let folders = LessonFolders::read_in(lessons, &course.electives)?;
        ensure!(
            course.all().any(|lesson| !folders.of(lesson).is_empty()),
            "it is not a learner's workspace: it has no lessons/NN-name folders"
        );
        // The folder above is the student's workspace only if this folder is named `lessons`.
        let root = lessons.parent().filter(|_| lessons.ends_with("lessons"));
        let read_from_workspace = |path: &str| files::read(root?, path).ok().flatten();
        let versions = [read_from_workspace("Cargo.toml"), course.files.get("Cargo.toml").cloned()];
        let [version, ours] = versions.map(|manifest| manifest::version(&manifest?));
        let other_version = version.clone().filter(|version| Some(version) != ours.as_ref());

        let (mut submission, mut has_other_tests) = (Submission::default(), false);
        for lesson in course.all() {
            let folders = folders.of(lesson);
            let Some((chosen, others)) = folders.split_first() else { continue };
            submission.warnings.extend(others.iter().map(|other| {
                format!(
                    "lesson {}: {chosen} was read, and its duplicate {other} was ignored",
                    lesson.name
                )
            }));
            let folder = lessons.join(chosen.trim_start_matches("lessons/"));
            let has_a_link =
                folder.ancestors().take_while(|path| *path != lessons).any(Path::is_symlink);
            ensure!(!has_a_link, "{chosen} is a link, not a folder");
            // The workspace's `.course/` folder has each file as the student received it.
            let given = |file: &str| read_from_workspace(&format!("{COPY}/{chosen}/{file}"));
            for (file, content) in files::read_tree(&folder, "src")? {
                // If a file came with the lesson and the student did not change it, leave it out.
                // The course's current version of that file is then used.
                let is_unchanged = file != "src/lib.rs"
                    && course.files.contains_key(&lesson.path(&file))
                    && given(&file).is_some_and(|given| files::same(&given, &content));
                if !is_unchanged {
                    submission.files.insert(lesson.path(&file), content);
                }
            }
            submission.recognise_skip(course, lesson, given("src/lib.rs"))?;
            for (path, original) in course.files_in(&lesson.path("tests/")) {
                let file = &path[lesson.path("").len()..];
                let is_edited = match (files::read(&folder, file), given(file)) {
                    (Ok(None), _) => continue,
                    (Ok(Some(test)), _) if files::same(&test, original) => continue,
                    (Ok(Some(test)), Some(given)) => !files::same(&test, &given),
                    (Ok(Some(_)), None) => version == ours,
                    (Err(_), _) => true,
                };
                submission.edited.extend(is_edited.then(|| path.clone()));
                has_other_tests |= !is_edited;
            }
        }
        let edition = other_version.map(|version| format!("version {version}"));
        let edition = edition.or(has_other_tests.then(|| "another edition".to_string()));
        submission
            .warnings
            .extend(edition.map(|edition| format!("it was made from {edition} of the course")));
        Ok(submission)
    }

    /// Reads a workspace that is not in Rust. `python` is the course in Python. A workspace with no
    /// settings must be in Python.
    pub fn from_program(python: &Course, root: &Path) -> Result<Submission> {
        ensure!(!root.join(SETTINGS).is_symlink(), "{SETTINGS} is a link, not a file");
        let parse = |content: Vec<u8>| Settings::parse(&content).context("in tutor.toml");
        let settings = files::read(root, SETTINGS)?.map(parse).transpose()?;
        let language = settings.map_or(Language::Python, |settings| settings.language);
        let mut submission = Submission { language, ..Submission::default() };
        let given = |path: &str| files::read(root, &format!("{COPY}/{path}")).ok().flatten();
        if language == Language::Python {
            submission.files = own_program::read_python(root)?;
            for lesson in python.all() {
                submission.recognise_skip(python, lesson, given(&lesson.reference_path()))?;
            }
        } else {
            let program = own_program::read(root, language)?;
            let links = program.left_out.iter().filter(|path| root.join(path).is_symlink());
            submission.warnings.extend(links.map(|path| format!("the link {path:?} was ignored")));
            submission.files = program.source;
        }
        let version = given("Cargo.toml").and_then(|manifest| manifest::version(&manifest));
        if let Some(version) = version.filter(|theirs| {
            Some(theirs) != manifest::version(&python.files["Cargo.toml"]).as_ref()
        }) {
            submission.warnings.push(format!("it was made from version {version} of the course"));
        }
        Ok(submission)
    }

    /// Reads files that are named after lessons, such as `8.rs`. Each file is used as its lesson's
    /// source, in the language of `course`.
    pub fn from_files(course: &Course, entries: &[Entry]) -> Result<Submission> {
        let mut submission = Submission { language: course.language, ..Submission::default() };
        let mut taken = Vec::<(usize, &str)>::new();
        for Entry { name, path } in entries {
            let Some(lesson) = file_names::lesson(course, name) else {
                submission
                    .warnings
                    .push(format!("{name} is not named after a lesson, so it was ignored"));
                continue;
            };
            if let Some((_, other)) = taken.iter().find(|(number, _)| *number == lesson.order) {
                anyhow::bail!("both {other} and {name} are named after lesson {}", lesson.name);
            }
            taken.push((lesson.order, name));
            ensure!(!path.is_symlink(), "{name} is a link, not a file");
            let content = files::read_file(path).with_context(|| name.clone())?;
            submission.files.insert(lesson.source_path(), content.unwrap_or_default());
            submission.recognise_skip(course, lesson, None)?;
        }
        Ok(submission)
    }

    /// Recognises a lesson that was skipped, or that came solved with a handout, and replaces its
    /// source by what `skip` writes in this course. [`Submission::work`] then sees it as skipped.
    ///
    /// `given` is the reference in the student's edition of the course, which may differ from ours.
    fn recognise_skip(
        &mut self,
        course: &Course,
        lesson: &Lesson,
        given: Option<Vec<u8>>,
    ) -> Result<()> {
        let Some(source) = self.files.get_mut(&lesson.source_path()) else { return Ok(()) };
        let text = files::text(source);
        let rest =
            [borrowed_line, given_line].iter().find_map(|line| text.strip_prefix(&line(lesson)));
        let Some(rest) = rest else { return Ok(()) };
        let references = given.iter().chain(course.files.get(&lesson.reference_path()));
        if references.map(|reference| files::text(reference)).any(|reference| reference == rest) {
            *source = borrowed(course, lesson)?;
        } else {
            self.warnings.push(format!(
                "lesson {}: it was skipped, but its code differs from the reference",
                lesson.name
            ));
        }
        Ok(())
    }

    /// `course` and `lesson` must be in the submission's language.
    pub fn work(&self, course: &Course, lesson: &Lesson) -> Result<Work> {
        if lesson.language == Language::Other {
            return Ok(Work::Own);
        }
        let Some(source) = self.files.get(&lesson.source_path()) else { return Ok(Work::Missing) };
        Ok(if starter::is_unwritten(lesson, &files::text(source)) {
            Work::Starter
        } else if is_borrowed(course, lesson, source)? {
            Work::Skipped
        } else {
            Work::Own
        })
    }

    /// The source of every lesson. A missing lesson gets the starter code and not the reference, so
    /// that it does not look solved.
    pub fn files_to_build(&self, course: &Course) -> Result<Files> {
        let mut files = self.files.clone();
        for lesson in course.all().filter(|lesson| !self.files.contains_key(&lesson.source_path()))
        {
            files.insert(lesson.source_path(), starter::source(course, lesson)?.into());
        }
        Ok(files)
    }
}

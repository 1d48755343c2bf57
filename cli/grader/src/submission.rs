//! Reading one student's work, trusting nothing in it but the lessons' source.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tutor_core::course::{COPY, Course, Lesson};
use tutor_core::files::{self, Files};
use tutor_core::layout::LessonFolders;
use tutor_core::starter::{BORROWED, borrowed, is_borrowed};
use tutor_core::{manifest, starter};

use crate::naming;

#[derive(Default)]
pub struct Submission {
    /// The lessons' source, under the course's names for their folders.
    pub files: Files,
    /// The tests and snapshots that the student changed.
    pub edited: Vec<String>,
    /// What else an instructor should know about how it was read.
    pub warnings: Vec<String>,
}

/// A file or a folder, under the name that its owner gave it.
#[derive(Clone)]
pub struct Entry {
    pub name: String,
    pub path: PathBuf,
}

/// What was handed in for one lesson.
#[derive(PartialEq)]
pub enum Work {
    Missing,
    Starter,
    Borrowed,
    Own,
}

impl Submission {
    /// Reads a workspace's `lessons` folder. It opens only `src/`, the tests that the course has,
    /// and what tells which edition they are from, so nothing else can get in the way.
    pub fn from_lessons(course: &Course, lessons: &Path) -> Result<Submission> {
        ensure!(!lessons.is_symlink(), "lessons is a link, not a folder");
        let folders = LessonFolders::read_in(lessons, &course.electives)?;
        ensure!(
            course.all().any(|lesson| !folders.of(lesson).is_empty()),
            "it is not a learner's workspace: it has no lessons/NN-name folders"
        );
        // Above a folder of another name lies something else than their workspace.
        let root = lessons.parent().filter(|_| lessons.ends_with("lessons"));
        let theirs = |path: &str| files::read(root?, path).ok().flatten();
        let versions = [theirs("Cargo.toml"), course.files.get("Cargo.toml").cloned()];
        let [version, ours] = versions.map(|manifest| manifest::version(&manifest?));
        let other_version = version.clone().filter(|version| Some(version) != ours.as_ref());

        let (mut submission, mut is_behind) = (Submission::default(), false);
        for lesson in course.all() {
            let folders = folders.of(lesson);
            let Some((chosen, others)) = folders.split_first() else { continue };
            submission.warnings.extend(others.iter().map(|other| {
                format!("lesson {}: {chosen} was read, and not its duplicate {other}", lesson.name)
            }));
            let folder = lessons.join(chosen.trim_start_matches("lessons/"));
            let has_a_link =
                folder.ancestors().take_while(|it| *it != lessons).any(Path::is_symlink);
            ensure!(!has_a_link, "{chosen} is a link, not a folder");
            // What their own copy of the course has is what they were given.
            let given = |file: &str| theirs(&format!("{COPY}/{chosen}/{file}"));
            for (file, content) in files::read_tree(&folder, "src")? {
                // Code that came with the lesson, and that they left alone, is to be today's.
                let is_ours = file != "src/lib.rs"
                    && course.files.contains_key(&lesson.path(&file))
                    && given(&file).is_some_and(|given| files::same(&given, &content));
                submission.files.extend((!is_ours).then(|| (lesson.path(&file), content)));
            }
            submission.note_skip(course, lesson, given("src/lib.rs"))?;
            for (path, pristine) in course.files_in(&lesson.path("tests/")) {
                let file = &path[lesson.path("").len()..];
                let is_edited = match (files::read(&folder, file), given(file)) {
                    (Ok(None), _) => continue,
                    (Ok(Some(test)), _) if files::same(&test, pristine) => continue,
                    (Ok(Some(test)), Some(given)) => !files::same(&test, &given),
                    (Ok(Some(_)), None) => version == ours,
                    (Err(_), _) => true,
                };
                submission.edited.extend(is_edited.then(|| path.clone()));
                is_behind |= !is_edited;
            }
        }
        let edition = other_version.map(|version| format!("version {version}"));
        let edition = edition.or(is_behind.then(|| "another edition".to_string()));
        submission
            .warnings
            .extend(edition.map(|it| format!("it was made from {it} of the course")));
        Ok(submission)
    }

    /// Reads files that are named after their lessons, each as that lesson's `src/lib.rs`.
    pub fn from_files(course: &Course, entries: &[Entry]) -> Result<Submission> {
        let (mut submission, mut taken) = (Submission::default(), Vec::<(usize, &str)>::new());
        for Entry { name, path } in entries {
            let Some(lesson) = naming::lesson(course, name) else {
                submission.warnings.push(format!("{name} names no lesson, and was not read"));
                continue;
            };
            if let Some((_, other)) = taken.iter().find(|(number, _)| *number == lesson.order) {
                anyhow::bail!("both {other} and {name} are named after lesson {}", lesson.name);
            }
            taken.push((lesson.order, name));
            ensure!(!path.is_symlink(), "{name} is a link, not a file");
            let content = files::read_file(path).with_context(|| name.clone())?;
            submission.files.insert(lesson.source_path(), content.unwrap_or_default());
            submission.note_skip(course, lesson, None)?;
        }
        Ok(submission)
    }

    /// A lesson that was skipped in another edition, whose reference was `given`, is still skipped.
    /// So is one that came solved with a later handout.
    fn note_skip(
        &mut self,
        course: &Course,
        lesson: &Lesson,
        given: Option<Vec<u8>>,
    ) -> Result<()> {
        let Some(source) = self.files.get_mut(&lesson.source_path()) else { return Ok(()) };
        let text = files::text(source);
        let rest = [BORROWED, starter::GIVEN].iter().find_map(|mark| text.strip_prefix(mark));
        let Some(rest) = rest else { return Ok(()) };
        let references = given.iter().chain(course.files.get(&lesson.source_path()));
        if references.map(|reference| files::text(reference)).any(|reference| reference == rest) {
            *source = borrowed(course, lesson)?;
        } else {
            self.warnings.push(format!(
                "lesson {}: it was skipped once, but now differs from the reference",
                lesson.name
            ));
        }
        Ok(())
    }

    pub fn work(&self, course: &Course, lesson: &Lesson) -> Result<Work> {
        let Some(source) = self.files.get(&lesson.source_path()) else { return Ok(Work::Missing) };
        Ok(if starter::is_unwritten(lesson, &files::text(source)) {
            Work::Starter
        } else if is_borrowed(course, lesson, source)? {
            Work::Borrowed
        } else {
            Work::Own
        })
    }

    /// The source to build. A lesson that was not handed in is the starter, never the reference.
    pub fn to_build(&self, course: &Course) -> Result<Files> {
        let mut files = self.files.clone();
        for lesson in course.all().filter(|it| !self.files.contains_key(&it.source_path())) {
            files.insert(lesson.source_path(), starter::source(course, lesson)?.into());
        }
        Ok(files)
    }
}

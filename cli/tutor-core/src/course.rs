//! The course as its authors wrote it. It is read from the repository, or from the unchanged copy
//! in a learner's workspace.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::files::{self, Files};
use crate::language::Language;
pub use crate::layout::COPY;
use crate::layout::FORMAT;
pub use crate::lesson::Lesson;
use crate::lesson::name_of;
pub use crate::manifest::HandoutSettings;
use crate::protocol::vectors;
use crate::terminal::TUTOR;
pub use crate::test_file::Test;
use crate::{layout, manifest, python, test_file};

/// The page that introduces the course, and lists its chapters.
pub const CONTENTS: &str = "lessons/index.html";

/// The table of the lessons. It links to the book's sources, so only the repository has it.
pub const MAP: &str = "lessons/README.md";

/// The package that gives puzzles to a learner's code.
pub const DRIVER: &str = "cli/tutor/driver";

/// The files and folders that make up the course. A learner does not need the book, the library or
/// the `sudoku` command.
const PARTS: [&str; 12] = [
    ".cargo/config.toml",
    ".gitattributes",
    ".rustfmt.toml",
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "cli/grader",
    "cli/tutor",
    "cli/tutor-core",
    "fixtures",
    "lessons",
];

/// The lessons with their solutions, and everything else that is needed to run them.
pub struct Course {
    /// The language of `lessons`. The course's `files` are the same for every language.
    pub language: Language,
    /// The course's files. They form a cargo workspace that needs nothing else from the repository.
    pub files: Files,
    /// The optional lesson on Rust itself. An older version of the course does not have one.
    pub primer: Option<Lesson>,
    /// The numbered lessons, in order.
    pub lessons: Vec<Lesson>,
    /// The lessons of every elective track, each track in order.
    pub electives: Vec<Lesson>,
    /// An instructor's private tests. They are not among `files`, so no workspace gets them.
    pub private: Files,
    /// What this course leaves out or gives solved, if it is a handout.
    pub handout: HandoutSettings,
}

impl Course {
    /// Loads the course at `root`. If `root` is a learner's workspace, this loads the unchanged
    /// copy in the workspace's `.course/`, in the workspace's language.
    pub fn load(root: &Path) -> Result<Course> {
        let language = Language::of_workspace(root)?;
        let (format, place) = (layout::format(root)?, root.display());
        ensure!(
            format <= FORMAT,
            "{place} was made by a newer course, which this tutor cannot read; use the tutor \
             of the newer course"
        );
        ensure!(
            format == FORMAT,
            "{place} was made by an older course. If it is your workspace, go to the newer course \
             and run `cargo tutor --dir {} update .`",
            layout::shell_quoted(root)
        );
        // Without this check, we would mistake the learner's code for the reference solutions.
        ensure!(
            !layout::has_lost_its_copy(root),
            "{place} has lost its {COPY} folder; in a clone of the course or in a handout, \
             `{TUTOR} --dir {} update .` restores it",
            layout::shell_quoted(root)
        );
        let root = &if layout::has_copy(root) { root.join(COPY) } else { root.to_path_buf() };
        let mut files = Files::new();
        for part in PARTS {
            files.append(&mut files::read_tree(root, part)?);
        }
        let is_tools_test = |path: &str| path.starts_with("cli/") && path.contains("/tests/");
        files.retain(|path, _| !is_tools_test(path) && path != MAP);
        let course = Course::from_files(root, files)?.with_trimmed_manifest(root)?;
        if language == Language::Rust { Ok(course) } else { course.in_language(language) }
    }

    /// The same course in another language. Only Rust has the primer and the electives.
    pub fn in_language(&self, language: Language) -> Result<Course> {
        let mut course = Course::from_files(Path::new("the course"), self.files.clone())?;
        course.private.clone_from(&self.private);
        if language == Language::Rust {
            return Ok(course);
        }
        (course.language, course.primer, course.electives) = (language, None, Vec::new());
        let index = vectors::read_index(self)?;
        for lesson in &mut course.lessons {
            lesson.language = language;
            // The functions to write are those that the tests check, in the order of their file.
            let tests = index[lesson.padded_name()].as_array().into_iter().flatten();
            let checked: Vec<_> =
                tests.filter_map(|test| test["checks"].as_array()).flatten().collect();
            let functions = python::definitions(&self.reference(lesson)?);
            lesson.to_write = functions.into_iter().map(|function| function.name).collect();
            lesson.to_write.retain(|name| checked.iter().any(|other| *other == name));
        }
        Ok(course)
    }

    /// The same course, with a root `Cargo.toml` that names only the packages that the course has.
    pub fn with_trimmed_manifest(mut self, root: &Path) -> Result<Course> {
        let manifest = manifest::trimmed(&self.files)
            .with_context(|| format!("{} is not a complete course", root.display()))?;
        self.files.insert("Cargo.toml".to_string(), manifest.into_bytes());
        Ok(self)
    }

    /// The course that consists of `files`. `root` is used only in error messages.
    pub fn from_files(root: &Path, mut files: Files) -> Result<Course> {
        let private = test_file::take_private(&mut files);

        let is_lesson = |path: &str| path.ends_with("/Cargo.toml") && name_of(path).is_some();
        let lessons = files.iter().filter(|(path, _)| is_lesson(path)).map(|(path, content)| {
            Lesson::parse(path, &files::text(content)).with_context(|| {
                format!("{} is not a lesson's manifest", root.join(path).display())
            })
        });
        let mut lessons: Vec<Lesson> = lessons.collect::<Result<_>>()?;
        let primer = lessons.extract_if(.., |lesson| lesson.is_primer()).next();
        let (electives, lessons): (Vec<_>, Vec<_>) =
            in_order(lessons).into_iter().partition(|lesson| lesson.track().is_some());
        ensure!(!lessons.is_empty(), "{} is not a course: it has no lessons", root.display());
        let is_numbered = lessons.iter().all(|lesson| lesson.name == lesson.order.to_string());
        ensure!(
            is_numbered,
            "the lessons in {} are not numbered 01, 02, and so on",
            root.display()
        );

        let read_settings = || {
            let root_manifest = files.get("Cargo.toml").context("Cargo.toml is missing")?;
            manifest::handout_settings(root_manifest).context("in Cargo.toml")
        };
        let handout = read_settings()
            .with_context(|| format!("{} is not a complete course", root.display()))?;
        Ok(Course { language: Language::Rust, files, primer, lessons, electives, private, handout })
    }

    /// Whether this course is a handout in which `lesson` comes already solved.
    pub fn is_given(&self, lesson: &Lesson) -> bool {
        (1..self.handout.from).contains(&lesson.order)
    }

    /// Whether the course has the reference solution of `lesson`. If not, the lesson's source has
    /// only a placeholder in each function to write.
    pub fn has_solution(&self, lesson: &Lesson) -> bool {
        self.handout.has_solutions || self.is_given(lesson) || lesson.is_primer()
    }

    /// Returns an error if the course does not have the solution of `lesson`. The error's message
    /// says that `command` needs the solution.
    pub fn require_solution(&self, lesson: &Lesson, command: &str) -> Result<()> {
        ensure!(
            self.has_solution(lesson),
            "`{command}` needs the reference solution of lesson {}, and your instructor made \
             this handout without it",
            lesson.name
        );
        Ok(())
    }

    /// Returns an error unless the learner has one file for each lesson, which `command` needs.
    pub fn require_lesson_files(&self, command: &str) -> Result<()> {
        ensure!(
            self.language != Language::Other,
            "`{command}` works only in Rust and in Python, where each lesson has its own file; for \
             help with a lesson, run `{TUTOR} hint`"
        );
        Ok(())
    }

    /// Returns an error if the course lacks its solutions or its last lessons, which grading needs.
    pub fn require_full_course(&self) -> Result<()> {
        ensure!(
            self.handout.has_solutions && self.handout.has_last_lesson,
            "this is a handout, and this command needs the whole course with its solutions; run it \
             in a clone of the course"
        );
        Ok(())
    }

    /// The numbered lesson with this number.
    pub fn lesson(&self, number: usize) -> Result<&Lesson> {
        let found = self.lessons.iter().find(|lesson| lesson.order == number);
        found.with_context(|| {
            format!("there is no lesson {number}; the lessons are 1 to {}", self.lessons.len())
        })
    }

    /// The primer, the numbered lessons, and then the electives.
    pub fn all(&self) -> impl Iterator<Item = &Lesson> {
        self.primer.iter().chain(&self.lessons).chain(&self.electives)
    }

    /// The lesson with this name. For example, `8`, `08` and `lesson-08` all name lesson 8.
    pub fn find(&self, name: &str) -> Result<&Lesson> {
        let name = name.to_lowercase();
        let bare = name.trim_start_matches("lesson-").trim_start_matches("elective-");
        let bare = bare.trim_start_matches('0').trim_end_matches("-primer");
        let found = self.all().find(|lesson| lesson.name == bare);
        found.with_context(|| {
            let ranges = self.tracks().map(|track| (&track[0], &track[track.len() - 1]));
            let ranges = ranges.map(|(first, last)| format!(", {} to {}", first.name, last.name));
            let (count, ranges): (_, String) = (self.lessons.len(), ranges.collect());
            format!(
                "there is no lesson {}; the lessons are 1 to {count}{ranges}",
                name.escape_debug()
            )
        })
    }

    /// The lessons of each elective track.
    pub fn tracks(&self) -> impl Iterator<Item = &[Lesson]> {
        self.electives.chunk_by(|a, b| a.track() == b.track())
    }

    /// The lessons of the track called `name`.
    pub fn track(&self, name: &str) -> Result<&[Lesson]> {
        let name = name.to_lowercase();
        self.tracks().find(|track| track[0].track() == Some(&name)).with_context(|| {
            let names: Vec<&str> = self.tracks().filter_map(|track| track[0].track()).collect();
            match names[..] {
                [] => "this handout has no elective tracks".to_string(),
                _ => format!("there is no track {name:?}; the tracks are {}", names.join(", ")),
            }
        })
    }

    /// The lesson called `name`. If `name` is a track, this is the last lesson of that track.
    pub fn lesson_or_track_end(&self, name: &str) -> Result<&Lesson> {
        self.track(name).map_or_else(|_| self.find(name), |track| Ok(&track[track.len() - 1]))
    }

    /// The lessons that `goal` builds on, in order, followed by `goal` itself.
    pub fn lessons_up_to(&self, goal: &Lesson) -> Vec<&Lesson> {
        self.all().filter(|lesson| lesson.is_needed_for(goal)).collect()
    }

    /// A heading such as "Lesson 8 of 28" or "Lesson cover-2 of 6".
    pub fn position(&self, lesson: &Lesson) -> String {
        if lesson.is_primer() {
            return "Before lesson 1".to_string();
        }
        let all = self.lessons.iter().chain(&self.electives);
        let count = all.filter(|other| other.track() == lesson.track()).count();
        format!("Lesson {} of {count}", lesson.name)
    }

    /// The text of one of the course's files.
    pub fn text(&self, path: &str) -> Result<String> {
        self.files
            .get(path)
            .map(|content| files::text(content))
            .with_context(|| format!("{path} is missing"))
    }

    /// The source of a lesson's reference solution.
    pub fn reference(&self, lesson: &Lesson) -> Result<String> {
        self.text(&lesson.reference_path())
    }

    /// The files whose paths start with `prefix`.
    pub fn files_in(&self, prefix: &str) -> impl Iterator<Item = (&String, &Vec<u8>)> + use<'_> {
        let prefix = prefix.to_string();
        self.files.iter().filter(move |(path, _)| path.starts_with(&prefix))
    }

    /// The last numbered lesson.
    pub fn last(&self) -> &Lesson {
        &self.lessons[self.lessons.len() - 1]
    }

    /// A lesson's hints, starting with the one that reveals least. In their file, the hints are
    /// separated by a line of `---`.
    pub fn hints(&self, lesson: &Lesson) -> Result<Vec<String>> {
        let text = self.text(&lesson.hints_path())?;
        let hints = text.split("\n---\n").map(|hint| hint.trim().to_string());
        Ok(hints.filter(|hint| !hint.is_empty()).collect())
    }

    /// A lesson's tests in Rust, in the order of their file, except those that have `#[ignore]`.
    pub fn tests(&self, lesson: &Lesson) -> Result<Vec<Test>> {
        let path = lesson.path("tests/lesson.rs");
        Test::all_in(&self.text(&path)?).with_context(|| format!("in {path}"))
    }
}

/// Sorts the lessons, and sets the `order` of each one. The numbered lessons come first, and then
/// each track.
fn in_order(mut lessons: Vec<Lesson>) -> Vec<Lesson> {
    let tracks: BTreeMap<String, i64> = lessons
        .iter()
        .filter_map(|lesson| Some((lesson.track()?.to_string(), lesson.track_order?)))
        .collect();
    lessons.sort_by_cached_key(|lesson| {
        let track =
            lesson.track().map(|name| (*tracks.get(name).unwrap_or(&i64::MAX), name.to_string()));
        (track, lesson.name.len(), lesson.name.clone())
    });
    (1..).zip(lessons).map(|(order, lesson)| Lesson { order, ..lesson }).collect()
}

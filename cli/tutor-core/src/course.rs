//! A pristine course: the repository, or the copy of it that a learner's workspace carries.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::files::{self, Files};
pub use crate::layout::COPY;
use crate::layout::FORMAT;
pub use crate::lesson::Lesson;
use crate::lesson::name_of;
pub use crate::manifest::Terms;
pub use crate::test_file::Test;
use crate::{layout, manifest, test_file};

/// The page that introduces the course, and lists its chapters.
pub const CONTENTS: &str = "lessons/index.html";

/// The table of the lessons. It links to the book's sources, so only the repository has it.
pub const MAP: &str = "lessons/README.md";

/// The package that gives puzzles to a learner's code.
pub const DRIVER: &str = "cli/tutor/driver";

/// What a course consists of. The book, the library and the command are not needed to take it.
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

/// The lessons with their solutions, and all else that it takes to run them.
pub struct Course {
    /// A workspace that stands alone.
    pub files: Files,
    /// The optional lesson on Rust itself. A course of an older edition has none.
    pub primer: Option<Lesson>,
    /// The numbered lessons, in order.
    pub lessons: Vec<Lesson>,
    /// The lessons of every elective track, each track in order.
    pub electives: Vec<Lesson>,
    /// An instructor's private tests. They are not among `files`, so no workspace gets them.
    pub private: Files,
    /// What it leaves out or gives away, if it is a handout.
    pub terms: Terms,
}

impl Course {
    /// Loads the course at `root`. If that is a learner's workspace, this is the copy it carries.
    pub fn load(root: &Path) -> Result<Course> {
        let (format, place) = (layout::format(root)?, root.display());
        ensure!(format <= FORMAT, "{place} was made by a newer course; use that one's tutor");
        ensure!(
            format == FORMAT,
            "{place} is from an older course. If it is your workspace, go to the newer course and \
             run `cargo tutor --dir {} update .`",
            layout::as_typed(root)
        );
        // Without this, a learner's code would pass for the reference.
        ensure!(
            !layout::has_lost_its_copy(root),
            "{place} has lost its {COPY} folder; in a clone of the course, \
             `cargo tutor --dir {} update .` restores it",
            layout::as_typed(root)
        );
        let root = &if layout::has_copy(root) { root.join(COPY) } else { root.to_path_buf() };
        let mut files = Files::new();
        for part in PARTS {
            files.append(&mut files::read_tree(root, part)?);
        }
        let is_tools_test = |path: &str| path.starts_with("cli/") && path.contains("/tests/");
        files.retain(|path, _| !is_tools_test(path) && path != MAP);
        Course::of(root, files)?.standing_alone(root)
    }

    /// The same course, with a root manifest that names only what it has.
    pub fn standing_alone(mut self, root: &Path) -> Result<Course> {
        let manifest = manifest::stand_alone(&self.files)
            .with_context(|| format!("{} is not a whole course", root.display()))?;
        self.files.insert("Cargo.toml".to_string(), manifest.into_bytes());
        Ok(self)
    }

    /// The course that these files make. `root` is where errors say that they are.
    pub fn of(root: &Path, mut files: Files) -> Result<Course> {
        let private = test_file::take_private(&mut files);

        let is_lesson = |path: &str| path.ends_with("/Cargo.toml") && name_of(path).is_some();
        let lessons = files.iter().filter(|(path, _)| is_lesson(path)).map(|(path, content)| {
            Lesson::parse(path, &files::text(content))
                .with_context(|| format!("{} describes no lesson", root.join(path).display()))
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

        let terms = files.get("Cargo.toml").context("Cargo.toml is missing");
        let terms = terms.and_then(|manifest| manifest::terms(manifest).context("in Cargo.toml"));
        let terms = terms.with_context(|| format!("{} is not a whole course", root.display()))?;
        Ok(Course { files, primer, lessons, electives, private, terms })
    }

    /// Whether a handout gives this lesson solved.
    pub fn is_given(&self, lesson: &Lesson) -> bool {
        (1..self.terms.from).contains(&lesson.order)
    }

    /// Whether this lesson's source is the reference, and not just its outline.
    pub fn has_solution(&self, lesson: &Lesson) -> bool {
        self.terms.has_solutions || self.is_given(lesson) || lesson.is_primer()
    }

    /// Refuses a `command` that cannot do without the lesson's reference, if that is left out.
    pub fn require_solution(&self, lesson: &Lesson, command: &str) -> Result<()> {
        ensure!(
            self.has_solution(lesson),
            "`{command}` needs the reference solution of lesson {}, and your instructor made \
             this handout without it",
            lesson.name
        );
        Ok(())
    }

    /// Refuses a handout, which has too little to grade with.
    pub fn require_whole(&self) -> Result<()> {
        ensure!(
            self.terms.has_solutions && self.terms.is_whole,
            "this needs the whole course with its solutions, and this is a handout; use a clone"
        );
        Ok(())
    }

    /// The numbered lesson with this number.
    pub fn lesson(&self, number: usize) -> Result<&Lesson> {
        let found = self.lessons.iter().find(|lesson| lesson.order == number);
        found.with_context(|| {
            format!("there is no lesson {number}; they run from 1 to {}", self.lessons.len())
        })
    }

    /// The primer, the numbered lessons, and then the electives.
    pub fn all(&self) -> impl Iterator<Item = &Lesson> {
        self.primer.iter().chain(&self.lessons).chain(&self.electives)
    }

    /// The lesson that a person calls `name`: `8`, `cover-2`, or its package.
    pub fn find(&self, name: &str) -> Result<&Lesson> {
        let name = name.to_lowercase();
        let bare = name.trim_start_matches("lesson-").trim_start_matches("elective-");
        let bare = bare.trim_start_matches('0').trim_end_matches("-primer");
        let found = self.all().find(|lesson| lesson.name == bare);
        found.with_context(|| {
            let ranges = self.tracks().map(|track| (&track[0], &track[track.len() - 1]));
            let ranges = ranges.map(|(first, last)| format!(", {} to {}", first.name, last.name));
            let (count, ranges) = (self.lessons.len(), String::from_iter(ranges));
            format!(
                "there is no lesson {}; they run from 1 to {count}{ranges}",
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
            let names = Vec::from_iter(self.tracks().filter_map(|track| track[0].track()));
            match names[..] {
                [] => "this handout has no elective tracks".to_string(),
                _ => format!("there is no track {name:?}; the tracks are {}", names.join(", ")),
            }
        })
    }

    /// The lesson called `name`, or the last of the track that is called so.
    pub fn goal(&self, name: &str) -> Result<&Lesson> {
        self.track(name).map_or_else(|_| self.find(name), |track| Ok(&track[track.len() - 1]))
    }

    /// The lessons that `goal` is built on, in order, and then itself.
    pub fn way_to(&self, goal: &Lesson) -> Vec<&Lesson> {
        self.all().filter(|lesson| lesson.leads_to(goal)).collect()
    }

    /// Such as "Lesson 8 of 28", or "Lesson cover-2 of 5".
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

    /// The files whose paths start with `prefix`.
    pub fn files_in(&self, prefix: &str) -> impl Iterator<Item = (&String, &Vec<u8>)> + use<'_> {
        let prefix = prefix.to_string();
        self.files.iter().filter(move |(path, _)| path.starts_with(&prefix))
    }

    /// The last numbered lesson.
    pub fn last(&self) -> &Lesson {
        &self.lessons[self.lessons.len() - 1]
    }

    /// A lesson's hints, from the gentlest. In `hints.md`, a line of `---` parts them.
    pub fn hints(&self, lesson: &Lesson) -> Result<Vec<String>> {
        let text = self.text(&lesson.path("hints.md"))?;
        let hints = text.split("\n---\n").map(|hint| hint.trim().to_string());
        Ok(hints.filter(|hint| !hint.is_empty()).collect())
    }

    /// A lesson's tests, in the order they are written, less those that are ignored.
    pub fn tests(&self, lesson: &Lesson) -> Result<Vec<Test>> {
        let path = lesson.path("tests/lesson.rs");
        Test::all_in(&self.text(&path)?).with_context(|| format!("in {path}"))
    }
}

/// The lessons, sorted and told their places: the numbered ones, and then each track.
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

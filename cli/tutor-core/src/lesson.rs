//! One lesson, numbered or elective, as its folder and its manifest describe it.

use anyhow::{Context, Result};
use toml_edit::{DocumentMut, Item};

use crate::language::{LANGUAGES, Language, PYTHON};

/// The name of the optional lesson that comes before lesson 1, and teaches Rust itself.
const PRIMER: &str = "rust";

/// The primer's package, which is also the name of its folder and of its chapter.
const PRIMER_PACKAGE: &str = "rust-primer";

/// One lesson, in one language.
#[derive(Clone)]
pub struct Lesson {
    pub language: Language,
    /// Its position in the course. This is 0 for the primer, and the lesson's number for a numbered
    /// lesson. For an elective, use it only to compare lessons of the same course.
    pub order: usize,
    /// What people call it: `8`, `cover-2` or `rust`.
    pub name: String,
    /// Its folder, such as `lessons/08-candidates` or `lessons/electives/cover/2-algorithm-x`.
    pub folder: String,
    /// Its title.
    pub title: String,
    /// The functions that a learner writes, such as `Cell::at`. All are in one file.
    pub to_write: Vec<String>,
    /// The title of the track, if this is the first lesson of a track.
    pub track_title: Option<String>,
    /// The track's position in the list of tracks, if this is the first lesson of a track.
    pub track_order: Option<i64>,
    /// The program of an elective, if it has one. That is the example which is named after the
    /// lesson, such as `examples/cover-4.rs`.
    pub program: Option<Program>,
}

/// A program that `cargo tutor run --track` starts.
#[derive(Clone)]
pub struct Program {
    /// What it does, in words that can follow "it can", such as "count every full grid".
    pub does: String,
    /// Whether its arguments are a puzzle and a number of nodes. If not, it gets the arguments that
    /// the user typed.
    pub takes_a_puzzle: bool,
}

impl Lesson {
    pub(crate) fn parse(manifest_path: &str, manifest: &str) -> Result<Lesson> {
        let manifest: DocumentMut = manifest.parse()?;
        let package = manifest.get("package").context("[package] is missing")?;
        let metadata = |key| package.get("metadata")?.get("lesson")?.get(key);
        let text = |item: Option<&Item>| Some(item?.as_str()?.to_string());
        let names = metadata("write").and_then(Item::as_array);
        let names = names
            .and_then(|names| names.iter().map(|name| Some(name.as_str()?.to_string())).collect());
        Ok(Lesson {
            language: Language::Rust,
            order: 0,
            name: name_of(manifest_path).context("its folder has no number")?,
            folder: manifest_path.trim_end_matches("/Cargo.toml").to_string(),
            title: text(package.get("description")).context("it has no description")?,
            to_write: names.context("`write` must be a list of function names")?,
            track_title: text(metadata("track")),
            track_order: metadata("track-order").and_then(Item::as_integer),
            program: text(metadata("run")).map(|does| Program {
                does,
                takes_a_puzzle: metadata("run-takes-a-puzzle").and_then(Item::as_bool)
                    != Some(false),
            }),
        })
    }

    /// Whether it is the primer. No lesson is built on the primer, and it is never graded.
    pub fn is_primer(&self) -> bool {
        self.name == PRIMER
    }

    /// Whether this lesson is `goal` itself, or a lesson that `goal` builds on.
    pub fn is_needed_for(&self, goal: &Lesson) -> bool {
        let is_shared = self.track().is_none() && !self.is_primer();
        let is_same_track = self.track().is_some() && self.track() == goal.track();
        self == goal || self.order < goal.order && (is_shared || is_same_track)
    }

    /// Its track, such as `cover`, if it is an elective.
    pub fn track(&self) -> Option<&str> {
        Some(self.name.split_once('-')?.0)
    }

    /// Its name as it is written in the name of a file, such as `08` or `cover-2`.
    pub fn padded_name(&self) -> String {
        format!("{:0>2}", self.name)
    }

    /// Its package, such as `lesson-08` or `elective-cover-2`.
    pub fn package(&self) -> String {
        if self.is_primer() {
            return PRIMER_PACKAGE.to_string();
        }
        let kind = if self.track().is_some() { "elective" } else { "lesson" };
        format!("{kind}-{}", self.padded_name())
    }

    /// Its name and its title, as in `8. A cell's candidates`. The primer has only a title.
    pub fn heading(&self) -> String {
        if self.is_primer() { self.title.clone() } else { format!("{}. {}", self.name, self.title) }
    }

    /// The path of one of its files, from the workspace's root.
    pub fn path(&self, file: &str) -> String {
        format!("{}/{file}", self.folder)
    }

    /// The path of its chapter as an HTML page, which a learner can read without the book.
    pub fn chapter_path(&self) -> String {
        self.path("chapter.html")
    }

    /// The path of its chapter's Markdown, from `book/src`.
    pub fn chapter_source(&self) -> String {
        match self.track() {
            Some(track) => format!("electives/{track}-{}.md", self.folder_name()),
            None => format!("course/{}.md", self.folder_name()),
        }
    }

    /// The last part of its folder, such as `08-candidates` or `2-algorithm-x`.
    pub fn folder_name(&self) -> &str {
        self.folder.rsplit('/').next().unwrap_or_default()
    }

    /// The path in a workspace of the one file that a learner edits. A learner who designs their own
    /// program has no such file, and reads the lesson's solution in Python.
    pub fn source_path(&self) -> String {
        match self.language {
            Language::Rust => self.path("src/lib.rs"),
            Language::Python | Language::Other => {
                format!("sudoku/lesson_{}.py", self.padded_name())
            }
        }
    }

    /// What a message calls the place where the learner writes this lesson.
    pub fn source_name(&self) -> String {
        if self.language == Language::Other { "your program".into() } else { self.source_path() }
    }

    /// The path in the course of the reference solution.
    pub fn reference_path(&self) -> String {
        let folder = if self.language == Language::Rust { "" } else { PYTHON };
        format!("{folder}{}", self.source_path())
    }

    /// The path in the course of its hints. All languages other than Rust share their hints.
    pub fn hints_path(&self) -> String {
        match self.language {
            Language::Rust => self.path("hints.md"),
            _ => format!("{LANGUAGES}hints/{}.md", self.padded_name()),
        }
    }
}

/// Within a course, no two lessons have the same place in the order.
impl PartialEq for Lesson {
    fn eq(&self, other: &Lesson) -> bool {
        self.order == other.order
    }
}

/// Names the lessons, as in "lesson 3" or "lessons 1 to 4, 7 and 9". Returns `None` if there are no
/// lessons.
pub fn list(lessons: &[&Lesson]) -> Option<String> {
    let runs = lessons.chunk_by(|a, b| a.order + 1 == b.order && a.track() == b.track());
    let describe = |run: &[&Lesson]| match run {
        [first, _, .., last] => vec![format!("{} to {}", first.name, last.name)],
        _ => run.iter().map(|lesson| lesson.name.clone()).collect(),
    };
    let parts: Vec<String> = runs.flat_map(describe).collect();
    let noun = if lessons.len() == 1 { "lesson" } else { "lessons" };
    Some(match parts.split_last()? {
        (last, []) => format!("{noun} {last}"),
        (last, others) => format!("{noun} {} and {last}", others.join(", ")),
    })
}

/// The name of the lesson that contains `path`, such as `8` or `cover-2`.
pub fn name_of(path: &str) -> Option<String> {
    let in_python =
        || path.strip_prefix("sudoku/lesson_")?.split_once(".py")?.0.parse::<usize>().ok();
    in_python().map(|number| number.to_string()).or_else(|| Some(locate(path)?.0))
}

/// The folder of the lesson that contains `path`, relative to the top of the workspace.
pub fn folder_of(path: &str) -> Option<String> {
    Some(locate(path)?.1)
}

fn locate(path: &str) -> Option<(String, String)> {
    let path = path.replace('\\', "/");
    let number = |folder: &str| folder.split_once('-')?.0.parse::<usize>().ok();
    match path.rsplit_once("lessons/")?.1.split('/').collect::<Vec<_>>()[..] {
        ["electives", track, folder, ..] => Some((
            format!("{track}-{}", number(folder)?),
            format!("lessons/electives/{track}/{folder}"),
        )),
        [PRIMER_PACKAGE, ..] => Some((PRIMER.to_string(), format!("lessons/{PRIMER_PACKAGE}"))),
        [folder, ..] => {
            let number = number(folder)?;
            let name = match folder.split('-').collect::<Vec<_>>()[..] {
                // Workspaces and submissions of format 1 have `lessons/30-cover-2-algorithm-x`.
                [_, track, step, _, ..] if step.parse::<u8>().is_ok() => format!("{track}-{step}"),
                _ => number.to_string(),
            };
            Some((name, format!("lessons/{folder}")))
        }
        [] => None,
    }
}

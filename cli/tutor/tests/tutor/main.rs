//! The tutor, end to end. Tests that build a workspace are `#[ignore]`d: `just slow` runs them.

mod commands;
mod course;
mod electives;
mod files;
mod handouts;
mod handover;
mod languages;
mod learning;
mod migration;
mod plain_cargo;
mod primer;
mod repairing;
mod starting;
mod submitting;
mod support;
mod translation;
mod updating;
mod using;
mod verdicts;

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use tutor_core::course::Course;
use tutor_core::files::Files;
use walkdir::WalkDir;

use crate::support::*;

const TUTOR: &str = env!("CARGO_BIN_EXE_tutor");

/// The course with its chapters.
fn reference() -> Course {
    static FILES: LazyLock<Files> = LazyLock::new(|| {
        let course = Course::load(repository()).unwrap();
        let mut files = chapters::pages(&repository().join("book"), &course).unwrap();
        files.extend(course.files);
        files
    });
    Course::from_files(repository(), FILES.clone()).unwrap()
}

/// Every file in a folder, including hidden files, except those in `target/`.
fn everything_in(folder: &Folder) -> Files {
    let walk =
        WalkDir::new(&folder.root).into_iter().filter_entry(|entry| entry.file_name() != "target");
    let read = |path: &Path| {
        let name = path.strip_prefix(&folder.root).unwrap().to_str().unwrap().replace('\\', "/");
        (name, fs::read(path).unwrap())
    };
    let files = walk.flatten().filter(|entry| entry.file_type().is_file());
    files.map(|entry| read(entry.path())).collect()
}

impl Folder {
    /// A copy of what `start` makes.
    fn workspace() -> Folder {
        static FILES: LazyLock<Files> = LazyLock::new(|| everything_in(&Folder::start("")));
        Folder::holding(&FILES)
    }

    fn start(options: &str) -> Folder {
        let folder = Folder::empty();
        let arguments = ["start", folder.name()].into_iter().chain(options.split_whitespace());
        run(TUTOR, repository(), &arguments.collect::<Vec<_>>()).expect(0);
        folder
    }

    fn tutor(&self, arguments: &str) -> Run {
        run(TUTOR, &self.root, &arguments.split(' ').collect::<Vec<_>>())
    }
}

//! End-to-end tests of the grader. The tests that build a workspace are slow, so they are marked
//! `#[ignore]`. Run them with `just slow`.

mod archives;
mod class;
mod diff;
mod fairness;
mod grading;
#[cfg(unix)]
mod languages;
mod late;
mod quiz;
#[cfg(target_os = "linux")]
mod sandbox;
#[cfg(clippy)]
mod seeded;
mod sites;
mod submissions;
#[path = "../../../tutor/tests/tutor/support.rs"]
#[expect(dead_code, reason = "only the tutor's tests need some of it")]
mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use tutor_core::course::{COPY, Course};
use tutor_core::files::Files;
use tutor_core::starter;

use crate::support::*;

const GRADER: &str = env!("CARGO_BIN_EXE_grader");

fn reference() -> Course {
    Course::load(repository()).unwrap()
}

impl Folder {
    /// A new workspace, without its chapters.
    fn workspace() -> Folder {
        static FILES: LazyLock<Files> = LazyLock::new(|| {
            let course = reference();
            let copy = course
                .files
                .iter()
                .map(|(path, content)| (format!("{COPY}/{path}"), content.clone()));
            copy.chain(starter::workspace(&course).unwrap()).collect()
        });
        Folder::holding(&FILES)
    }

    /// Writes the same file that `cargo tutor skip` would write.
    fn skip(&self, name: &str) {
        let course = reference();
        let lesson = course.find(name).unwrap();
        fs::write(
            self.root.join(lesson.source_path()),
            starter::borrowed(&course, lesson).unwrap(),
        )
        .unwrap();
    }

    fn grader(&self, arguments: &str) -> Run {
        run(GRADER, &self.root, &arguments.split(' ').collect::<Vec<_>>())
    }

    /// Adds a student's workspace to this folder. The lessons up to `last` are solved, and then
    /// `change` is applied to the workspace.
    fn add_student(&self, name: &str, last: usize, change: &dyn Fn(&Folder)) {
        let theirs = Folder::workspace();
        theirs.solve(1..=last);
        change(&theirs);
        fs::rename(&theirs.root, self.root.join(name)).unwrap();
    }
}

/// The bytes of a zip file with these entries.
fn zipped<N: ToString, C: AsRef<[u8]>>(entries: impl IntoIterator<Item = (N, C)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, content) in entries {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, content.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The entries of a zip file.
fn unzipped(bytes: &[u8]) -> Files {
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap();
    let count = zip.len();
    let entry = |index| {
        let (mut entry, mut content) = (zip.by_index(index).unwrap(), Vec::new());
        std::io::Read::read_to_end(&mut entry, &mut content).unwrap();
        (entry.name().unwrap().to_string(), content)
    };
    (0..count).map(entry).collect()
}

//! A real workspace of a learner, in which the tests run the real tutor.
//!
//! The workspace is under `target/tmp`, and keeps its build from one run to the next.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use tutor_core::course::{Course, Lesson};
use tutor_core::files;

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

pub struct Learner {
    root: PathBuf,
    /// This lock stops two tests from using the workspace at the same time.
    _lock: File,
}

impl Learner {
    /// A new workspace, with the reference solution in every lesson.
    pub fn with_the_reference(course: &Course) -> Learner {
        let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join("answers");
        fs::create_dir_all(&home).unwrap();
        let lock = File::create(home.join("lock")).unwrap();
        lock.lock().unwrap();

        let (root, last) = (home.join("workspace"), home.join("last"));
        if last.exists() {
            fs::remove_dir_all(&last).unwrap();
        }
        if root.exists() {
            fs::rename(&root, &last).unwrap();
        }
        let (started, message) = tutor(repository(), &["start", root.to_str().unwrap()]);
        assert!(started, "{message}");
        if last.join("target").exists() {
            fs::remove_dir_all(root.join("target")).unwrap();
            fs::rename(last.join("target"), root.join("target")).unwrap();
        }

        let learner = Learner { root, _lock: lock };
        for lesson in course.all() {
            learner.write(lesson, &course.text(&lesson.source_path()).unwrap());
        }
        learner
    }

    pub fn write(&self, lesson: &Lesson, source: &str) {
        files::write(&self.root, &lesson.source_path(), source.as_bytes()).unwrap();
    }

    /// Whether `tutor check` passes the lesson, and what it says.
    pub fn check(&self, lesson: &Lesson) -> (bool, String) {
        tutor(&self.root, &["check", &lesson.name])
    }
}

/// Runs the tutor, without the environment variables that a learner would not have.
pub fn tutor(folder: &Path, arguments: &[&str]) -> (bool, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tutor"));
    command.args(arguments).current_dir(folder).env("NO_COLOR", "1");
    for inherited in
        ["INSTA_WORKSPACE_ROOT", "INSTA_UPDATE", "INSTA_CARGO_INSTA", "CI", "CARGO_TARGET_DIR"]
    {
        command.env_remove(inherited);
    }
    let output = command.output().unwrap();
    let message = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    (output.status.success(), message)
}

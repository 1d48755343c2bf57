//! Courses and workspaces in temporary folders. The grader's tests use this file too.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use tempfile::TempDir;
use tutor_core::files::Files;
use tutor_core::layout::FORMAT_FILE;

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// What a run printed, and its exit status.
pub struct Run {
    pub out: String,
    pub err: String,
    pub status: i32,
}

/// A command that runs in `folder`, without the environment variables that a learner would not
/// have.
pub fn command(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).env("NO_COLOR", "1").env("RUST_BACKTRACE", "0");
    for inherited in
        ["INSTA_WORKSPACE_ROOT", "INSTA_UPDATE", "INSTA_CARGO_INSTA", "CI", "CARGO_TARGET_DIR"]
    {
        command.env_remove(inherited);
    }
    command
}

pub fn run(program: &str, folder: &Path, arguments: &[&str]) -> Run {
    finish(command(program, folder).args(arguments))
}

pub fn finish(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        out: text(output.stdout),
        err: text(output.stderr),
        status: output.status.code().unwrap(),
    }
}

impl Run {
    #[track_caller]
    pub fn expect(self, status: i32) -> String {
        assert_eq!(self.status, status, "{}\n{}", self.out, self.err);
        if status == 2 { self.err } else { self.out }
    }
}

#[track_caller]
pub fn assert_says(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "{phrase:?} is not in:\n{text}");
    }
}

/// A course or a learner's workspace, in a temporary folder.
pub struct Folder {
    pub root: PathBuf,
    _parent: TempDir,
}

impl Folder {
    pub fn empty() -> Folder {
        let parent = tempfile::tempdir().unwrap();
        Folder { root: parent.path().join("my sudoku"), _parent: parent }
    }

    pub fn holding(files: &Files) -> Folder {
        let folder = Folder::empty();
        for (path, content) in files {
            let path = folder.root.join(path);
            fs::create_dir_all(path.with_file_name("")).and(fs::write(path, content)).unwrap();
        }
        folder
    }

    /// A copy of the course, as a clone has it.
    pub fn course() -> Folder {
        let folder = Folder::holding(&crate::reference().files);
        folder.write(FORMAT_FILE, &fs::read_to_string(repository().join(FORMAT_FILE)).unwrap());
        folder
    }

    /// Copies the compiled dependencies of the lessons' tests into each build folder, to save time.
    pub fn with_libraries(self) -> Folder {
        static BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
            libraries("lessons", &["-p lesson-27 --test lesson", "-p lesson-28 --test lesson"])
        });
        for folder in ["target", "target/tutor/mine/cargo", "target/tutor/reference/cargo"] {
            self.copy_in(&BUILT, folder);
        }
        self
    }

    /// Copies in the compiled dependencies of the tutor and the grader, for a test in which cargo
    /// builds those two programs.
    pub fn with_tool_libraries(self) -> Folder {
        static BUILT: LazyLock<PathBuf> =
            LazyLock::new(|| libraries("tools", &["-p tutor", "-p grader"]));
        self.copy_in(&BUILT, "target");
        self
    }

    fn copy_in(&self, built: &Path, folder: &str) {
        let folder = self.root.join(folder);
        fs::create_dir_all(&folder).unwrap();
        run("cp", &folder, &["-Rp", built.join(".").to_str().unwrap(), "."]).expect(0);
    }

    pub fn name(&self) -> &str {
        self.root.to_str().unwrap()
    }

    pub fn cargo(&self, arguments: &str) -> Run {
        run(env!("CARGO"), &self.root, &arguments.split(' ').collect::<Vec<_>>())
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    pub fn write(&self, path: &str, text: &str) {
        tutor_core::files::write(&self.root, path, text.as_bytes()).unwrap();
    }

    #[track_caller]
    pub fn edit(&self, path: &str, from: &str, to: &str) {
        let text = self.read(path);
        assert!(text.contains(from), "{path} has no {from:?}");
        self.write(path, &text.replacen(from, to, 1));
    }

    pub fn rename(&self, from: &str, to: &str) {
        fs::rename(self.root.join(from), self.root.join(to)).unwrap();
    }

    /// Makes a file that is too big for the tutor to read.
    pub fn add_a_video(&self, path: &str) {
        fs::File::create(self.root.join(path)).unwrap().set_len(17 << 20).unwrap();
    }

    /// Writes lessons 1 and 2 in a new workspace for Java.
    pub fn solve_in_java(&self) {
        let solver = r#"import java.util.List;
            final class Sudoku {
                static Integer newCell(int index) { return index < 81 ? index : null; }
                static Integer cellAt(int row, int column) {
                    return row < 9 && column < 9 ? column + row * 9 : null;
                }
                static int rowOf(int cell) { return cell / 9; }
                static int columnOf(int cell) { return cell % 9; }
                static Object parse(String line) {
                    if (line.length() != 81) return List.of("length", line.length());
                    int valid = line.split("[^.0-9]", -1)[0].length();
                    if (valid < 81) return new Object[] {"stray", valid};
                    return List.of(line.replace('0', '.'), line.replaceAll("[.0]", "").length());
                }
            }"#;
        self.write("Sudoku.java", solver);
        let parse = r#"case "parse" -> Sudoku.parse((String) arguments.get(0)); default ->"#;
        self.edit("Adapter.java", "default ->", parse);
    }

    /// Writes the reference solutions of these lessons, as if the learner had typed them.
    pub fn solve(&self, numbers: std::ops::RangeInclusive<usize>) {
        let course = crate::reference();
        let chosen = course.all().filter(|lesson| numbers.contains(&lesson.order));
        for path in chosen.map(|lesson| lesson.source_path()) {
            self.write(&path, &course.text(&path).unwrap());
        }
    }
}

/// A build folder that has the compiled dependencies of these `builds`, and none of the course's
/// own packages.
fn libraries(name: &str, builds: &[&str]) -> PathBuf {
    let (built, course) = (Path::new(env!("CARGO_TARGET_TMPDIR")).join(name), Folder::course());
    let builds = builds.iter().map(|selection| format!("build {selection}"));
    for arguments in builds.chain(["clean --workspace".into()]) {
        let mut cargo = command(env!("CARGO"), &course.root);
        cargo.env("CARGO_TARGET_DIR", &built).env("CARGO_BUILD_BUILD_DIR", &built);
        cargo.env("CARGO_INCREMENTAL", "0").env("CARGO_PROFILE_DEV_OPT_LEVEL", "0");
        finish(cargo.args(arguments.split(' '))).expect(0);
    }
    built
}

pub const CELLS: &str = "lessons/01-cells/src/lib.rs";
pub const GRID: &str = "lessons/02-grid/src/lib.rs";
pub const UNITS: &str = "lessons/04-units/src/lib.rs";
pub const PEERS: &str = "lessons/05-peers/src/lib.rs";
pub const NUMBERS: &str = "lessons/01-cells/tests/snapshots/lesson__numbers.snap";

//! Workspaces and submissions of format 1. To make them, these tests build the old releases from
//! this repository's history.

use std::path::PathBuf;

use pretty_assertions::assert_eq;
use tutor_core::course::Lesson;
use tutor_core::files::{self, read_tree};
use tutor_core::starter;

use crate::*;

struct Release {
    clone: Folder,
    tutor: PathBuf,
}

impl Release {
    fn build(commit: &str, features: &str) -> Release {
        let clone = Folder::empty();
        run("git", repository(), &["clone", "--quiet", "--no-checkout", ".", clone.name()])
            .expect(0);
        run("git", &clone.root, &["checkout", "--quiet", commit]).expect(0);
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join(commit);
        let mut cargo = command(env!("CARGO"), &clone.root);
        cargo.env("CARGO_TARGET_DIR", &target).env("CARGO_BUILD_BUILD_DIR", &target);
        finish(cargo.args(["build", "--package", "tutor", "--features", features])).expect(0);
        Release { clone, tutor: target.join("debug/tutor") }
    }

    fn tutor(&self, folder: &Folder, arguments: &[&str]) -> Run {
        run(self.tutor.to_str().unwrap(), &folder.root, arguments)
    }

    fn start(&self, options: &[&str]) -> Folder {
        let folder = Folder::empty();
        self.tutor(&self.clone, &[&["start", folder.name()], options].concat()).expect(0);
        folder
    }

    fn course(&self) -> Course {
        let mut files = read_tree(&self.clone.root, "lessons").unwrap();
        files.append(&mut read_tree(&self.clone.root, "Cargo.toml").unwrap());
        Course::from_files(&self.clone.root, files).unwrap()
    }
}

/// The reference solution of a lesson with a comment added, so that it counts as the learner's own
/// work.
fn work(course: &Course, lesson: &Lesson) -> String {
    format!(
        "{}\n// My notes on lesson {}.\n",
        course.text(&lesson.source_path()).unwrap(),
        lesson.name
    )
}

/// The course's comments may have changed in `source`, but all that the learner wrote is there.
fn assert_has_the_work(source: &str, old: &Course, lesson: &Lesson) {
    let written = work(old, lesson);
    for definition in tutor_core::source::find_to_write(lesson, &written).unwrap() {
        assert_says(source, &[&written[definition.body.unwrap()], "// My notes on lesson"]);
    }
}

/// Migrates `mine` with the command that the changelog gives. Before that, it checks that the old
/// tutor refuses to update, because a learner may try that first.
fn migrate(release: &Release, mine: &Folder) -> String {
    let before = everything_in(mine);
    let refusal = release.tutor(mine, &["update", repository().to_str().unwrap()]).expect(2);
    assert_says(&refusal, &["made by a newer course; use that one's tutor"]);
    assert_says(&mine.tutor("status").expect(2), &["cargo tutor --dir", "update ."]);
    assert!(everything_in(mine) == before);

    let said = run(TUTOR, repository(), &["--dir", mine.name(), "update", "."]).expect(0);
    assert_says(&said, &["The course is updated"]);
    // Only this lesson asks for other functions than it did in a release.
    let mut troubles =
        said.lines().filter(|line| line.contains("Warning") || line.contains(".new"));
    assert!(troubles.all(|line| line.contains("census-5") || line.contains("census/5")), "{said}");
    for (path, content) in before.iter().filter(|(path, _)| path.starts_with("backups/")) {
        assert_eq!(mine.read(path), files::text(content));
    }
    let again = run(TUTOR, &mine.root, &["update", repository().to_str().unwrap()]).expect(0);
    assert_says(&again, &["nothing needs repair"]);
    said
}

/// A workspace that nobody has worked in becomes the same as a new one from `start`.
fn an_untouched_workspace_becomes_a_new_one(release: &Release) {
    let mine = release.start(&[]);
    migrate(release, &mine);
    let [migrated, new] = [&mine, &Folder::workspace()].map(everything_in);
    let differs = |path: &&String| migrated.get(*path) != new.get(*path) && *path != ".gitignore";
    assert_eq!(migrated.keys().chain(new.keys()).filter(differs).collect::<Vec<_>>(), [""; 0]);
    assert!(!mine.root.join("lessons/tutor").exists());
}

fn a_workspace_without_its_copy_is_migrated(release: &Release) {
    let mine = release.start(&[]);
    mine.write(CELLS, "my work");
    fs::remove_dir_all(mine.root.join(".course")).unwrap();
    run(TUTOR, repository(), &["--dir", mine.name(), "update", "."]).expect(0);
    assert!(mine.read(CELLS) == "my work" && !mine.root.join("lessons/tutor").exists());
    mine.cargo("tree --offline --package elective-cover-1").expect(0);
}

fn work_is_kept(release: &Release) -> Folder {
    let (mine, old, new) = (release.start(&[]), release.course(), reference());
    let is_written = |lesson: &&Lesson| {
        !["27", "28"].contains(&&*lesson.name)
            && lesson.track().is_none_or(|track| track != "program")
    };
    for lesson in old.all().filter(is_written) {
        mine.write(&lesson.source_path(), &work(&old, lesson));
        mine.write(&lesson.path("notes.txt"), &lesson.name);
    }
    let skipped = ["3", "cover-2"];
    for name in skipped.into_iter().filter(|name| old.find(name).is_ok()) {
        assert_says(&release.tutor(&mine, &["skip", name]).expect(0), &["backups/"]);
    }
    let (race, begun) = ("lessons/27-race/src/lib.rs", "let mut budget = 0; todo!(\"run\")");
    mine.edit(race, "todo!(\"run\")", begun);
    mine.edit(
        "Cargo.toml",
        "\nlesson-01 = ",
        "\nmine = { package = \"itoa\", version = \"1\" }\nlesson-01 = ",
    );
    mine.edit(
        "lessons/01-cells/Cargo.toml",
        "[dependencies]\n",
        "[dependencies]\nmine.workspace = true\n",
    );
    mine.write("lessons/scratch/Cargo.toml", "package = { name = 'scratch', edition = '2024' }");
    mine.write("lessons/scratch/src/lib.rs", "");
    if let Ok(lesson) = old.find("cover-1") {
        let own = "[dependencies]\nscratch.path = \"../scratch\"\n";
        mine.edit(&lesson.path("Cargo.toml"), "[dependencies]\n", own);
    }

    migrate(release, &mine);
    mine.cargo("tree --offline --package scratch").expect(0);
    for lesson in new.all().filter(|lesson| lesson.name != "27") {
        let now = mine.read(&lesson.source_path());
        let Some(before) = old.find(&lesson.name).ok().filter(is_written) else {
            assert_eq!(now, starter::source(&new, lesson).unwrap());
            continue;
        };
        if skipped.contains(&&*lesson.name) {
            assert_eq!(now, files::text(&starter::borrowed(&new, lesson).unwrap()));
        } else {
            assert_has_the_work(&now, &old, before);
        }
        assert_eq!(mine.read(&lesson.path("notes.txt")), lesson.name);
    }
    assert_says(&mine.read(race), &[begun]);

    // From here on, `cargo tutor` runs the current tutor.
    let mine = mine.with_libraries();
    assert_says(&mine.cargo("tutor check 2").expect(0), &["Lesson 2 passes"]);
    mine
}

#[test]
#[ignore = "builds a workspace"]
fn a_workspace_of_the_first_release_is_migrated() {
    let release = Release::build("db568f9", "");
    an_untouched_workspace_becomes_a_new_one(&release);
    work_is_kept(&release);
}

#[test]
#[ignore = "builds a workspace"]
fn a_workspace_with_electives_is_migrated_and_a_handouts_submission_is_graded() {
    let release = Release::build("d51d4d9", "instructor");
    an_untouched_workspace_becomes_a_new_one(&release);
    a_workspace_without_its_copy_is_migrated(&release);
    let mine = work_is_kept(&release);
    mine.solve(27..=28);
    // The answers that were right in the release are still right.
    let last_lessons =
        "-p elective-cover-5 -p elective-logic-6 -p elective-census-5 -p elective-speed-5";
    mine.cargo(&format!("test {last_lessons}")).expect(0);

    let (old, options) = (release.course(), ["--from=29", "--track=cover", "--no-solutions"]);
    let theirs = release.start(&options).with_libraries();
    let lesson = old.find("cover-1").unwrap();
    theirs.write(&lesson.source_path(), &work(&old, lesson));
    release.tutor(&theirs, &["submit"]).expect(0);
    let archive = theirs.root.join("submission.zip");
    let arguments = ["grade", options[0], options[1], archive.to_str().unwrap(), theirs.name()];
    let table = run(TUTOR, &mine.root, &arguments).expect(0);
    assert_eq!(table.matches("1/6  +.....").count(), 2, "{table}");
    assert!(!table.contains("edited"), "{table}");

    // The next handout's tutor migrates it too, and brings no solution.
    let next = Folder::start(&options.join(" "));
    run(TUTOR, &next.root, &["--dir", theirs.name(), "update", "."]).expect(0);
    let new = reference();
    assert_has_the_work(&theirs.read(&new.find("cover-1").unwrap().source_path()), &old, lesson);
    assert_says(&theirs.tutor("skip cover-2").expect(2), &["without it"]);
}

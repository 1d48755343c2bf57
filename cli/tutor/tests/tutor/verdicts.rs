//! Only the code decides whether a lesson passes. The time of a file, another workspace and a
//! setting must make no difference.

use std::time::{Duration, SystemTime};

use pretty_assertions::assert_eq;

use crate::*;

const TESTS: &str = "lessons/01-cells/tests/lesson.rs";
const DRAWING: &str = "lessons/03-drawing/src/lib.rs";

/// Writes a file as unzipping or restoring does, with a time from long ago.
pub fn restore(mine: &Folder, path: &str, text: &str) {
    mine.write(path, text);
    let file = fs::File::options().write(true).open(mine.root.join(path)).unwrap();
    file.set_modified(SystemTime::now() - Duration::from_secs(1_000_000)).unwrap();
}

/// Deletes the cached passes, and then runs `check` with these environment variables.
fn check_with(mine: &Folder, lesson: &str, variables: &[(&str, &str)]) -> Run {
    let _ = fs::remove_dir_all(mine.root.join("target/tutor/receipts"));
    finish(command(TUTOR, &mine.root).args(["check", lesson]).envs(variables.iter().copied()))
}

#[test]
#[ignore = "builds a workspace"]
fn only_the_code_decides() {
    let mine = Folder::workspace().with_libraries();
    an_old_time_hides_no_change(&mine);
    no_setting_of_insta_changes_a_verdict(&mine);
    a_pass_on_edited_tests_must_hold_on_the_courses(&mine);
}

fn an_old_time_hides_no_change(mine: &Folder) {
    let starter = mine.read(CELLS);
    mine.tutor("skip 1").expect(0);
    mine.tutor("check 1").expect(0);
    restore(mine, CELLS, &starter);
    for _ in 0..2 {
        assert_says(&mine.tutor("check 1").expect(1), &["Write `Cell::new`"]);
    }
    restore(mine, CELLS, &reference().text(CELLS).unwrap());
    mine.tutor("check 1").expect(0);

    // The same goes for code that is given, and for the lessons that are built on it.
    mine.solve(2..=3);
    mine.tutor("check 3").expect(0);
    let (path, digit) = ("lessons/02-grid/src/digit.rs", mine.read("lessons/02-grid/src/digit.rs"));
    restore(mine, path, &digit.replace("self.0.fmt(f)", "f.write_str(\"?\")"));
    let status = mine.tutor("status").expect(0);
    assert!(status.lines().skip(1).take(2).all(|line| line.ends_with("tests pass")), "{status}");
    restore(mine, path, &digit);
}

fn no_setting_of_insta_changes_a_verdict(mine: &Folder) {
    let snapshots =
        || tutor_core::files::read_tree(&mine.root, "lessons/03-drawing/tests").unwrap();
    let before = snapshots();
    let elsewhere = mine.root.join("elsewhere");
    let variables = [
        ("INSTA_FORCE_UPDATE", "1"),
        ("INSTA_FORCE_UPDATE_SNAPSHOTS", "1"),
        ("INSTA_FORCE_PASS", "1"),
        ("INSTA_UPDATE", "always"),
        ("INSTA_REQUIRE_FULL_MATCH", "nonsense"),
        ("INSTA_PENDING_DIR", elsewhere.to_str().unwrap()),
        ("RUST_TEST_THREADS", "nonsense"),
        ("CI", "true"),
    ];
    mine.write(".config/insta.yaml", "behavior: [not, even, valid");
    mine.write("insta.yaml", "behavior:\n  force_pass: true\n  update: force\n");
    check_with(mine, "3", &variables).expect(0);

    mine.edit(DRAWING, "\". \"", "\"0 \"");
    fs::remove_dir_all(mine.root.join(".config")).unwrap();
    for variables in variables.chunks(1).chain([&variables[..]]) {
        assert_says(&check_with(mine, "3", variables).expect(1), &["r1c1 should be ., not 0"]);
    }
    assert!(snapshots() == before && !elsewhere.exists());
}

fn a_pass_on_edited_tests_must_hold_on_the_courses(mine: &Folder) {
    let tests = mine.read(TESTS);
    mine.write(TESTS, &(tests.clone() + "\n#[test]\nfn mine() {}\n"));
    mine.tutor("check 1").expect(0);

    // If an edited test fails, the tutor says that the code may be right.
    mine.edit(TESTS, "Cell::at(4, 5)", "Cell::at(4, 6)");
    assert_says(&mine.tutor("check 1").expect(1), &[&format!("may be right: {TESTS} differs")]);
    mine.write(TESTS, &tests);

    mine.edit(CELLS, "index < 81", "index <= 81");
    let name = "fn an_index_past_80_is_no_cell() {";
    mine.edit(TESTS, name, &format!("{name}\nif true {{ return; }}"));
    assert_says(&mine.tutor("check 1").expect(1), &[&format!("Restore {TESTS}")]);
    mine.tutor("reset 1 --tests").expect(0);
    assert_eq!(mine.read(TESTS), tests);
}

#[test]
#[ignore = "builds a workspace"]
fn two_workspaces_with_one_target_folder_are_each_judged_on_their_own_code() {
    let [idle, keen] = [Folder::workspace(), Folder::workspace()].map(Folder::with_libraries);
    let shared = Folder::empty();
    keen.solve(1..=1);
    let both = [("CARGO_TARGET_DIR", shared.name()), ("CARGO_BUILD_BUILD_DIR", shared.name())];
    check_with(&keen, "1", &both).expect(0);
    assert_says(&check_with(&idle, "1", &both).expect(1), &["Write `Cell::new`"]);

    // Without the tutor, too.
    for (whose, status) in [(&keen, 0), (&idle, 101)] {
        let mut cargo = command(env!("CARGO"), &whose.root);
        finish(cargo.args(["test", "-p", "lesson-01"]).env(both[0].0, both[0].1)).expect(status);
    }
}

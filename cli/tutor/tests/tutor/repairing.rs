//! Repairing a workspace with `update`.

use pretty_assertions::assert_eq;

use crate::updating::{course_of_version, update};
use crate::*;

const EASY: &str = "fixtures/puzzles/easy.txt";

#[test]
fn a_broken_manifest_is_backed_up_and_restored() {
    let (mine, course) = (Folder::workspace(), Folder::course());
    let whole = mine.read("Cargo.toml");
    mine.write(CELLS, "my work");
    let broken = ["[workspace".into(), String::new(), whole.replace("01-cells", "01-cell")];
    for (number, broken) in (1..).zip(broken) {
        mine.write("Cargo.toml", &broken);
        assert!(update(&mine, &course).contains("The workspace is repaired"));
        assert_eq!(mine.read("Cargo.toml"), whole);
        assert_eq!(mine.read(&format!("backups/00{number}-update/Cargo.toml")), broken);
    }
    assert_eq!(mine.read(CELLS), "my work");
}

#[test]
fn a_newer_course_does_not_merge_a_fault_back_in() {
    let mine = Folder::workspace();
    mine.write("Cargo.toml", &(mine.read("Cargo.toml") + "oops\n"));
    update(&mine, &course_of_version("90.0.0"));
    assert!(!mine.read("Cargo.toml").contains("oops"));
}

#[test]
fn what_a_learner_or_cargo_added_needs_no_repair() {
    let mine = Folder::workspace();
    mine.edit("Cargo.toml", "[workspace.dependencies]", "[workspace.dependencies]\nmine = '1'");
    mine.edit("Cargo.toml", "\"fixtures\"]", "'fixtures', 'my-app']");
    mine.edit("Cargo.toml", "opt-level = 1", "opt-level = 0");
    mine.write("Cargo.lock", "version = 4");
    let before = mine.read("Cargo.toml");
    assert!(update(&mine, &Folder::course()).contains("nothing needs repair"));
    assert_eq!([mine.read("Cargo.toml"), mine.read("Cargo.lock")], [&before, "version = 4"]);
}

#[test]
fn fixtures_are_restored_from_the_workspaces_own_copy() {
    let mine = Folder::workspace();
    let easy = mine.read(EASY);
    mine.write(EASY, "scribble");
    mine.tutor("update .").expect(0);
    assert_eq!(mine.read(EASY), easy);
    assert_eq!(mine.read(&format!("backups/001-update/{EASY}")), "scribble");

    fs::remove_dir_all(mine.root.join("fixtures")).unwrap();
    assert!(mine.tutor("update .").expect(0).contains(&format!("{EASY} was missing")));
    assert_eq!(mine.read(EASY), easy);
}

#[test]
fn a_lost_copy_is_restored_around_the_learners_code() {
    let mine = Folder::workspace();
    mine.write(CELLS, "my work");
    mine.write(GRID, "more work");
    mine.write("README.md", "my notes");
    mine.edit(NUMBERS, "41", "mine");
    mine.rename("lessons/02-grid", "lessons/02-old-name");
    fs::remove_dir_all(mine.root.join(".course")).unwrap();
    for command in ["status", "hint 1", "update .", "start ../copy"] {
        assert!(mine.tutor(command).expect(2).contains("update .` restores it"));
    }

    assert!(update(&mine, &Folder::course()).contains(".course/ was missing"));
    assert!(Course::load(&mine.root).unwrap().files == reference().files);
    assert_eq!(
        [CELLS, GRID, "README.md"].map(|path| mine.read(path)),
        ["my work", "more work", "my notes"]
    );
    assert_eq!(mine.read(NUMBERS), reference().text(NUMBERS).unwrap());
    assert!(mine.read(&format!("backups/001-update/{NUMBERS}")).contains("mine"));
}

#[test]
fn a_copy_without_its_hidden_folders_is_repaired() {
    let mine = Folder::workspace();
    let mut shown = everything_in(&mine);
    shown.retain(|path, _| !path.starts_with('.'));
    let copy = Folder::holding(&shown);
    update(&copy, &Folder::course());
    assert!(everything_in(&copy) == everything_in(&mine));
}

#[test]
fn an_elective_that_an_editor_saved_in_its_old_place_is_set_aside() {
    let (mine, old) = (Folder::workspace(), "lessons/30-cover-2-algorithm-x");
    mine.write(&format!("{old}/src/lib.rs"), "my latest work");
    assert_says(&mine.tutor("update .").expect(0), &[old, "lessons/electives/cover/2-algorithm-x"]);
    assert_eq!(mine.read(&format!("backups/001-update/{old}/src/lib.rs")), "my latest work");
    assert!(!mine.root.join(old).exists());
}

#[test]
fn a_lost_copy_is_not_restored_from_an_older_course() {
    let mine = Folder::workspace();
    update(&mine, &course_of_version("90.0.0"));
    fs::remove_dir_all(mine.root.join(".course")).unwrap();
    let refusal = run(TUTOR, &mine.root, &["update", Folder::course().name()]).expect(2);
    assert!(refusal.contains("older than your 90.0.0"), "{refusal}");
}

#[test]
fn the_course_itself_is_not_mistaken_for_a_workspace_to_repair() {
    let course = Folder::course();
    assert!(course.tutor("update .").expect(2).contains("not a learner's workspace"));
    assert!(!course.root.join(".course/lessons").exists());
}

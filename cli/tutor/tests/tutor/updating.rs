//! Updating a workspace to a newer course.

use pretty_assertions::assert_eq;

use crate::*;

pub fn update(mine: &Folder, newer: &Folder) -> String {
    run(TUTOR, &mine.root, &["update", newer.name()]).expect(0)
}

#[test]
fn what_the_learner_left_alone_is_replaced_and_their_work_is_kept() {
    let (mine, newer) = (Folder::workspace(), Folder::course());
    assert!(update(&mine, &newer).contains("has that course already"));
    mine.write(GRID, "my work");
    mine.write("notes.txt", "my notes");
    mine.tutor("skip 4").expect(0);
    newer.edit(CELLS, "top left", "upper left");
    newer.edit(UNITS, "row / 3 * 3", "3 * (row / 3)");
    newer.edit("lessons/01-cells/hints.md", "Each whole row", "Every row");
    fs::remove_file(newer.root.join(NUMBERS)).unwrap();

    update(&mine, &newer);
    assert!(mine.read(CELLS).contains("upper left") && mine.read(CELLS).contains("todo!"));
    assert!(mine.read(UNITS).contains("3 * (row / 3)"));
    assert_eq!([mine.read(GRID), mine.read("notes.txt")], ["my work", "my notes"]);
    assert!(!mine.root.join(NUMBERS).exists() && !mine.root.join("backups").exists());
    assert!(mine.tutor("hint 1").expect(0).contains("Every row"));
}

#[test]
fn changes_to_different_lines_are_merged_even_in_a_renamed_lesson() {
    let (mine, newer) = (Folder::workspace(), Folder::course());
    mine.edit(CELLS, "todo!(\"Cell::row\")", "my_row()");
    mine.write("lessons/01-cells/tests/mine.rs", "my test");
    let before = mine.read(CELLS);
    newer.edit(CELLS, "The cell's row,", "Its row,");
    newer.edit("Cargo.toml", "01-cells", "01-squares");
    fs::rename(newer.root.join("lessons/01-cells"), newer.root.join("lessons/01-squares")).unwrap();

    assert!(update(&mine, &newer).contains("were merged"));
    assert_eq!(
        mine.read("lessons/01-squares/src/lib.rs"),
        before.replace("The cell's row,", "Its row,")
    );
    assert_eq!(mine.read("lessons/01-squares/tests/mine.rs"), "my test");
    assert_eq!(mine.read("backups/001-update/lessons/01-squares/src/lib.rs"), before);
    assert!(!mine.root.join("lessons/01-cells").exists());
}

#[test]
fn in_a_conflict_the_learners_code_stays_and_the_courses_snapshot_wins() {
    let (mine, newer) = (Folder::workspace(), Folder::course());
    for (folder, word) in [(&mine, "mine"), (&newer, "theirs")] {
        folder.edit(CELLS, "top left", word);
        folder.edit(NUMBERS, "41", word);
    }
    assert!(update(&mine, &newer).contains("Your file was not changed"));
    assert!(mine.read(CELLS).contains("mine") && mine.read(NUMBERS).contains("theirs"));
    assert!(mine.read(&format!("backups/001-update/{CELLS}.new")).contains("theirs"));
    assert!(mine.read(&format!("backups/001-update/{NUMBERS}")).contains("mine"));
}

#[test]
fn an_added_dependency_outlives_a_conflict_in_its_manifest() {
    let (mine, newer) = (Folder::workspace(), course_of_version("90.0.0"));
    mine.edit("Cargo.toml", "\nwalkdir = ", "\nmine = \"1\"\nwalkdir = ");
    mine.edit("Cargo.toml", "\"fixtures\"]", "\"fixtures\", \"my-app\"]");
    mine.edit("Cargo.toml", "opt-level = 1", "opt-level = 3");
    newer.edit("Cargo.toml", "\nwalkdir = \"", "\nwalkdir = \"^");
    assert_says(&update(&mine, &newer), &["with your own settings"]);
    assert_says(
        &mine.read("Cargo.toml"),
        &["mine = \"1\"", "\"my-app\"", "walkdir = \"^", "90.0.0", "opt-level = 3"],
    );
}

#[test]
fn what_is_not_a_course_or_not_understood_is_refused() {
    let mine = Folder::workspace();
    assert!(mine.tutor("update nowhere").expect(2).contains("nowhere is not a course"));
    mine.write(".course/FORMAT", "3\n");
    assert!(mine.tutor("status").expect(2).contains("made by a newer course"));
}

pub fn course_of_version(version: &str) -> Folder {
    let course = Folder::course();
    let line = |version| format!("\nversion = \"{version}\"");
    course.edit("Cargo.toml", &line(env!("CARGO_PKG_VERSION")), &line(version));
    course
}

#[test]
fn an_older_course_is_used_only_on_request() {
    let (mine, older) = (Folder::workspace(), course_of_version("90.9.0"));
    assert!(!update(&mine, &course_of_version("90.10.0")).contains("Warning"));
    let refusal = run(TUTOR, &mine.root, &["update", older.name()]).expect(2);
    assert!(refusal.contains("90.9.0, older than your 90.10.0"), "{refusal}");
    assert!(mine.read("Cargo.toml").contains("90.10.0"));

    let taken = run(TUTOR, &mine.root, &["update", "--allow-older", older.name()]).expect(0);
    assert!(taken.contains("older than your") && mine.read("Cargo.toml").contains("90.9.0"));
}

#[test]
fn another_course_of_the_same_version_may_be_older() {
    let (mine, other) = (Folder::workspace(), Folder::course());
    other.edit(CELLS, "top left", "upper left");
    assert!(update(&mine, &other).contains("so it may be older"));
}

#[test]
fn a_changed_title_or_task_is_pointed_out() {
    let (mine, newer) = (Folder::workspace(), course_of_version("90.0.0"));
    let manifest = "lessons/08-candidates/Cargo.toml";
    newer.edit(manifest, "A cell's candidates", "Options");
    newer.edit(manifest, "[\"candidates\"]", "[\"options\"]");
    newer.edit("lessons/08-candidates/src/lib.rs", "fn candidates", "fn options");
    let said = update(&mine, &newer);
    assert_eq!(
        said.lines().filter_map(|line| line.strip_prefix("Warning: lesson 8 ")).collect::<Vec<_>>(),
        [
            "was \"A cell's candidates\", and is now \"Options\". Check that your code still fits it.",
            "now asks you to write `options`.",
            "no longer asks you to write `candidates`."
        ]
    );
    assert_eq!(said.matches("Warning").count(), 3, "{said}");
}

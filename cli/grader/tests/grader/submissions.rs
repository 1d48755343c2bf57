//! Reading what students hand in. These lessons are skipped or not started, so nothing is built.

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::*;

fn with_lesson_1_skipped() -> Folder {
    let theirs = Folder::workspace();
    theirs.skip("1");
    theirs
}

fn grade(submission: &Path) -> Value {
    let arguments = ["grade", "--through", "2", "--format", "json", submission.to_str().unwrap()];
    let grades = run(GRADER, repository(), &arguments).expect(0);
    serde_json::from_str::<Value>(&grades).unwrap()[0].take()
}

#[track_caller]
fn assert_read(grade: &Value) {
    assert_eq!(grade["lessons"][0]["state"], "skipped", "{grade}");
}

#[test]
fn the_exact_folder_wins_over_duplicates_which_are_reported() {
    let theirs = with_lesson_1_skipped();
    for duplicate in ["01-backup", "01-cells_old"] {
        theirs.write(&format!("lessons/{duplicate}/src/lib.rs"), "an old try");
    }
    let grade = grade(&theirs.root);
    assert_read(&grade);
    let warning =
        |name| format!("lesson 1: lessons/01-cells was read, and its duplicate {name} was ignored");
    assert_eq!(
        grade["warnings"],
        json!(["lessons/01-backup", "lessons/01-cells_old"].map(warning))
    );
    assert!(theirs.grader("grade .").expect(0).contains(&warning("lessons/01-cells_old")));
}

#[test]
fn a_renamed_lesson_is_recognised_by_its_number() {
    let theirs = with_lesson_1_skipped();
    theirs.rename("lessons/01-cells", "lessons/01-squares");
    let grade = grade(&theirs.root);
    assert_read(&grade);
    assert_eq!(grade["warnings"], json!([]));
}

#[test]
fn a_skipped_lesson_is_recognised_with_any_line_endings() {
    let theirs = with_lesson_1_skipped();
    theirs.write(CELLS, &theirs.read(CELLS).replace('\n', "\r\n"));
    assert_read(&grade(&theirs.root));
}

#[test]
fn a_big_file_matters_only_in_the_source() {
    let theirs = with_lesson_1_skipped();
    for path in ["lessons/demo.mp4", "lessons/01-cells/tests/demo.mp4", NUMBERS] {
        theirs.add_a_video(path);
    }
    let graded = grade(&theirs.root);
    assert_read(&graded);
    assert_eq!(graded["edited"], json!([NUMBERS]));

    theirs.add_a_video("lessons/01-cells/src/demo.mp4");
    assert!(grade(&theirs.root)["error"].to_string().contains("demo.mp4 is not a plain file"));
}

#[test]
#[cfg(unix)]
fn a_link_matters_only_on_the_way_to_the_source() {
    let theirs = with_lesson_1_skipped();
    let link = |to, path| std::os::unix::fs::symlink(to, theirs.root.join(path)).unwrap();
    link("../../README.md", "lessons/01-cells/notes.md");
    link("01-cells", "lessons/current");
    assert_read(&grade(&theirs.root));

    theirs.rename("lessons/02-grid", "grid");
    link("../grid", "lessons/02-grid");
    assert_eq!(grade(&theirs.root)["error"], "lessons/02-grid is a link, not a folder");
}

#[test]
fn a_workspace_is_found_inside_other_folders() {
    let (theirs, unpacked) = (with_lesson_1_skipped(), Folder::empty());
    unpacked.write("__MACOSX/ada/work/lessons/01-cells/src/._lib.rs", "litter");
    unpacked.write("ada/cover-letter.txt", "Here it is.");
    fs::rename(&theirs.root, unpacked.root.join("ada/work")).unwrap();
    assert_read(&grade(&unpacked.root));

    unpacked.write("bob/notes.txt", "another student");
    assert_eq!(grade(&unpacked.root)["warnings"], json!(["no work was found in bob"]));
    unpacked.write("bob/1.rs", "their work");
    assert_says(
        &grade(&unpacked.root)["error"].to_string(),
        &["both ada/work/lessons and bob/1.rs"],
    );
}

#[test]
fn an_archive_of_another_kind_must_be_unpacked() {
    let class = Folder::empty();
    class.write("ada.7z", "7z");
    assert!(grade(&class.root.join("ada.7z"))["error"].to_string().contains("unpack it"));
}

#[test]
fn a_missing_source_file_is_named() {
    let theirs = Folder::workspace();
    theirs.rename(GRID, "lessons/02-grid/src/main.rs");
    let lessons = &grade(&theirs.root)["lessons"];
    assert_eq!(lessons[0]["detail"], Value::Null);
    assert_eq!(lessons[1]["state"], "not-started");
    assert_eq!(lessons[1]["detail"], format!("{GRID} is missing"));
}

#[test]
fn a_student_who_has_not_taken_an_update_has_edited_nothing() {
    let (theirs, newer) = (with_lesson_1_skipped(), Folder::course());
    let tests = "lessons/01-cells/tests/lesson.rs";
    for path in [tests, CELLS, GRID] {
        newer.edit(path, "//! ", "//! New: ");
    }
    let grade = || {
        let arguments = ["grade", "--through", "2", "--format", "json", theirs.name()];
        serde_json::from_str::<Value>(&run(GRADER, &newer.root, &arguments).expect(0)).unwrap()[0]
            .take()
    };
    assert_read(&grade());
    assert_eq!(grade()["lessons"][1]["state"], "not-started");
    assert_eq!(grade()["edited"], json!([]));
    assert_eq!(grade()["warnings"], json!(["it was made from another edition of the course"]));
    theirs.edit(tests, "//! ", "//! Mine: ");
    assert_eq!(grade()["edited"], json!([tests]));

    // Without the student's copy of the course, only the version shows which edition they have.
    theirs.write(CELLS, &theirs.read(CELLS).replace("//! ", "//! New: "));
    fs::remove_dir_all(theirs.root.join(".course")).unwrap();
    assert_eq!(grade()["edited"], json!([tests]));
    newer.edit("Cargo.toml", "\nversion = \"0.", "\nversion = \"7.");
    assert_eq!(grade()["edited"], json!([]));
    assert_says(&grade()["warnings"].to_string(), &["it was made from version 0."]);
    fs::remove_file(theirs.root.join("Cargo.toml")).unwrap();
    assert_eq!(grade()["edited"], json!([]));
}

#[test]
fn weights_are_read_or_refused_with_the_cause() {
    let theirs = with_lesson_1_skipped();
    let grade = |weights: &str| {
        theirs.write("weights.toml", weights);
        theirs.grader("grade --through 3 --weights weights.toml .")
    };
    assert_says(
        &grade("\u{feff}# Week 1\r\nDefault = 2\r\n\r\nlesson-03 = 0.5").expect(0),
        &["0/4.5"],
    );
    for (weights, cause) in [
        ("", "has no weights"),
        ("99 = 1", "no lesson 99"),
        ("3 = -1", "`3` must be a number"),
        ("3 = \"two\"", "`3` must be a number"),
        ("unseen = 50", "from 0 to 1"),
        ("3 = 1\n03 = 2", "lesson 3 is listed twice"),
        ("[lessons]\n3 = 1", "[lessons] is a table"),
        ("3, 1", "line 1"),
    ] {
        assert_says(&grade(weights).expect(2), &["in weights.toml", cause]);
    }
}

#[test]
fn a_lesson_that_came_solved_earns_nothing() {
    let theirs = Folder::workspace();
    theirs.write(
        CELLS,
        &format!(
            "{}{}",
            starter::given_line(reference().lesson(1).unwrap()),
            reference().text(CELLS).unwrap()
        ),
    );
    assert_read(&grade(&theirs.root));
}

#[test]
fn a_starter_that_is_kept_in_a_comment_does_not_hide_the_work() {
    let course = reference();
    let lesson = course.lesson(8).unwrap();
    let starter = starter::source(&course, lesson).unwrap();
    let work = format!("{}/* {starter} */", course.text(&lesson.source_path()).unwrap());
    assert_eq!(
        [&starter, &work].map(|source| starter::is_unwritten(lesson, source)),
        [true, false]
    );
}

#[test]
fn a_track_is_graded_only_on_request() {
    let theirs = Folder::workspace();
    theirs.skip("logic-2");
    assert!(!theirs.grader("grade --format csv .").expect(0).contains("elective"));
    let csv = theirs.grader("grade --through 1 --track logic --format csv .").expect(0);
    assert_says(&csv, &["lesson-01,elective-logic-1,", "not-started,not-started,skipped"]);
    assert_says(&theirs.grader("grade --through 1 --track logic .").expect(0), &["0/8  . .s....."]);
}

#[test]
fn gradescope_gets_no_hidden_test_and_the_notes_are_printed_for_the_instructor() {
    let theirs = with_lesson_1_skipped();
    theirs.edit("lessons/01-cells/tests/lesson.rs", "//! ", "//! Mine: ");
    let arguments = ["grade", "--through=2", "--seed=7", "--format=gradescope", theirs.name()];
    let run = run(GRADER, repository(), &arguments);
    assert_says(&run.err, &["seed 7\nedited lessons/01-cells/tests/lesson.rs"]);
    let results: Value = serde_json::from_str(&run.expect(0)).unwrap();
    let tests = results["tests"].as_array().unwrap();
    assert!(tests.len() == 2 && tests.iter().all(|test| test["visibility"].is_null()));
    assert_eq!([&results["output"], &results["stdout_visibility"]], ["Score: 0 of 2", "hidden"]);
}

#[test]
fn the_autograder_allows_for_a_slow_machine() {
    let course = Folder::course();
    for (option, expected) in [("", "--time-factor=4"), (" --time-factor 2", "--time-factor=2")] {
        assert_says(
            &course.grader(&format!("gradescope kit.zip{option}")).expect(0),
            &["40 minutes"],
        );
        let kit = unzipped(&fs::read(course.root.join("kit.zip")).unwrap());
        assert_says(&tutor_core::files::text(&kit["options"]), &[expected]);
    }
}

#[test]
fn grading_from_a_handout_is_refused() {
    let handout = Folder::course();
    let terms = "\n[workspace.metadata.handout]\nsolutions = false\n";
    handout.write("Cargo.toml", &(handout.read("Cargo.toml") + terms));
    assert_says(&handout.grader("grade .").expect(2), &["this is a handout"]);
}

#[test]
fn an_elective_is_found_under_each_of_its_names_and_is_never_mistaken_for_lesson_2() {
    let course = reference();
    let skipped = starter::borrowed(&course, course.find("cover-2").unwrap()).unwrap();
    for path in [
        "lessons/electives/cover/2-algorithm-x/src/lib.rs",
        "lessons/30-cover-2-algorithm-x/src/lib.rs",
        "electives/cover/2-algorithm-x/src/lib.rs",
        "cover/2-algorithm-x/src/lib.rs",
        "30-cover-2-algorithm-x/src/lib.rs",
        "cover-2.rs",
        "electives/cover-2.rs",
        "2-algorithm-x.rs",
        "2_Algorithm_X (1).rs",
        "30-cover-2-algorithm-x.rs",
    ] {
        let theirs = Folder::holding(&Files::from([(path.into(), skipped.clone())]));
        let arguments = ["grade", "--through=2", "--track=cover", "--format=json", theirs.name()];
        let grades: Value =
            serde_json::from_str(&run(GRADER, repository(), &arguments).expect(0)).unwrap();
        let marks = grades[0]["lessons"].as_array().unwrap().iter();
        let begun = marks.filter(|mark| mark["state"] != "not-started");
        let begun: Value = begun.map(|mark| json!([mark["lesson"], mark["state"]])).collect();
        assert_eq!(begun, json!([["cover-2", "skipped"]]), "{path}");
    }
}

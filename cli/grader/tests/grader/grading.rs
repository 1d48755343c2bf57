//! Grading a class in which everything goes wrong.

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::*;

#[test]
#[ignore = "builds a workspace"]
fn every_submission_is_graded_whatever_the_others_do() {
    let class = Folder::course().with_libraries().with_tool_libraries();
    let hand_in = |name, change: &dyn Fn(&Folder)| class.add_student(name, 3, change);
    hand_in("all-correct", &|_| {});
    hand_in("loops", &|theirs| theirs.edit(GRID, "        Ok(grid)", "        loop {}"));
    hand_in("broken", &|theirs| theirs.edit(GRID, "Ok(grid)", "grid"));
    hand_in("exits", &|theirs| theirs.edit(CELLS, "self.index() % 9", "std::process::exit(0)"));
    hand_in("edited", &|theirs| {
        theirs.edit("lessons/03-drawing/src/lib.rs", "\". \"", "\"0 \"");
        let snapshot = "lessons/03-drawing/tests/snapshots/lesson__empty.snap";
        theirs.write(snapshot, &theirs.read(snapshot).replace(" .", " 0"));
    });
    hand_in("=1+1", &|theirs| {
        theirs.skip("2");
        fs::remove_dir_all(theirs.root.join("lessons/03-drawing")).unwrap();
    });

    let table =
        class.grader("grade --through 3 --seed 1 broken absent edited all-correct").expect(0);
    insta::assert_snapshot!("table", table);

    let states = |arguments: &str| {
        let grades: Value = serde_json::from_str(
            &class.grader(&format!("grade --through 3 --format json {arguments}")).expect(0),
        )
        .unwrap();
        let states_of = |grade: &Value| -> Value {
            grade["lessons"]
                .as_array()
                .unwrap()
                .iter()
                .map(|lesson| lesson["state"].clone())
                .collect()
        };
        grades.as_array().unwrap().iter().map(states_of).collect::<Value>()
    };
    let expected = json!([
        ["passed", "timed-out", "passed"],
        ["passed", "does-not-compile", "passed"],
        ["failed", "passed", "passed"]
    ]);
    assert_eq!(states("loops broken exits"), expected);
    assert_eq!(
        states("--time-limit 0 all-correct"),
        json!([["not-graded", "not-graded", "not-graded"]])
    );

    hand_in("rewritten", &|theirs| {
        theirs.skip("1");
        theirs.edit(CELLS, "self.index() % 9", "self.index() - self.row() * 9");
    });
    let table = class.grader("grade --through 1 rewritten").expect(0);
    assert!(table.contains("1/1  +        1/1\n    lesson 1: it was skipped, but"), "{table}");

    hand_in("in-a-macro", &|theirs| theirs.write(CELLS, "\npub fn f() -> u8 {\n vec![1]\n}"));
    hand_in("two-places", &|theirs| theirs.write(CELLS, "pub fn f() {\nlet x = 1;\nx = 2;\n}"));
    hand_in("given-code", &|theirs| theirs.write("lessons/01-cells/src/name.rs", "oops"));
    let table = class.grader("grade --through 3 in-a-macro two-places given-code").expect(0);
    for note in [
        format!("lesson 1: {CELLS}:3: mismatched types"),
        format!("lesson 1: {CELLS}:3: cannot assign twice"),
        "lesson 1: lessons/01-cells/src/name.rs:1: ".to_string(),
    ] {
        assert!(table.contains(&note), "{note} is not in\n{table}");
    }
    assert_eq!(table.matches("2/3  C++").count(), 3, "{table}");

    let csv = class.grader("grade --through 3 --format csv =1+1").expect(0);
    assert_eq!(
        csv,
        "submission,passed,notes,lesson-01,lesson-02,lesson-03,\
         name,id,score,out-of,lesson-01-score,lesson-02-score,lesson-03-score\n\
         '=1+1,1,lesson 3: lessons/03-drawing/src/lib.rs is missing,passed,skipped,not-started,\
         ,,1,3,1,0,0\n"
    );

    let diff = class.grader("diff --submission edited").expect(0);
    assert!(
        diff.contains("\nlesson 03, easy\n    r1c1: . -> 0\n    r1c2: . -> 0\n    r1c4:"),
        "{diff}"
    );
    assert_says(&diff, &["|[.][.] 3 |[.] 2 [.]| 6 [.][.]|   |[0][0] 3 |[0] 2 [0]| 6 [0][0]|"]);
    the_autograder_runs(&class);
}

/// Runs the autograder's scripts in the way that Gradescope does, but in another folder.
fn the_autograder_runs(class: &Folder) {
    let private = "#[test]\nfn the_secret_cell() {\n    assert_eq!(lesson_01::Cell::new(7).unwrap().row(), 0);\n}";
    class.write("lessons/01-cells/tests/hidden.rs", private);
    class.write("weights.toml", "1 = 4");
    assert_says(
        &class.grader("gradescope kit.zip --through 2 --weights weights.toml").expect(0),
        &["5 points"],
    );
    let top = class.root.join("autograder");
    let mut kit =
        zip::ZipArchive::new(fs::File::open(class.root.join("kit.zip")).unwrap()).unwrap();
    kit.extract(top.join("source")).unwrap();
    // The libraries are built already, which saves this test a minute.
    fs::rename(class.root.join("target"), top.join("source/course/target")).unwrap();
    fs::rename(class.root.join("broken"), top.join("submission")).unwrap();
    fs::create_dir(top.join("results")).unwrap();
    for script in ["source/setup.sh", "source/run_autograder"] {
        finish(command("bash", &top).args(["-c", script]).env("AUTOGRADER", &top)).expect(0);
    }
    let results: Value =
        serde_json::from_str(&class.read("autograder/results/results.json")).unwrap();
    let tests = &results["tests"];
    assert_says(&class.read("autograder/source/options"), &["--time-factor=4"]);
    assert_eq!([&results["score"], &tests[0]["max_score"], &tests[1]["score"]], [4.0, 4.0, 0.0]);
    assert_says(&tests[0]["output"].to_string(), &["3 of the 3 tests that you have not seen"]);
    assert_says(&tests[1]["output"].to_string(), &["Make lesson 2 compile", "mismatched types"]);
}

//! `submit` predicts the result of `grade`.

use pretty_assertions::assert_eq;

use crate::*;

#[test]
#[ignore = "builds a workspace"]
fn submit_does_not_call_a_lesson_done_that_needs_more_than_its_source() {
    let mine = Folder::workspace().with_libraries();
    mine.solve(1..=2);
    mine.edit(
        "lessons/02-grid/Cargo.toml",
        "[dependencies]\n",
        "[dependencies]\nfixtures.workspace = true\n",
    );
    mine.write(GRID, &(mine.read(GRID) + "\npub const MINE: &str = fixtures::EASY;\n"));
    // It is their own workspace, so a learner may add what they like to it.
    assert_eq!(mine.tutor("status").expect(0).matches("done").count(), 2);

    let said = mine.tutor("submit").expect(0);
    let state = |number: &str| said.lines().find(|line| line.starts_with(number)).unwrap();
    assert!(state(" 1").ends_with("done"), "{said}");
    assert_says(state(" 2"), &["does not compile when it is graded"]);
    assert_says(&said, &["`fixtures`", "only the files in src/", "Lesson 2 is not done"]);
    let grades = mine.tutor("grade --through 2 submission.zip").expect(0);
    assert_says(&grades, &["1/2  +C"]);

    // As in grading, a later lesson is tested with the reference in place of a lesson that fails.
    mine.solve(2..=3);
    mine.write(GRID, "fn (");
    mine.write(CELLS, &(mine.read(CELLS) + "pub use std::fs::read;\n"));
    let said = mine.tutor("submit").expect(0);
    assert_says(&said, &["passes with the reference in place of lesson 2", "Lesson 1 uses `fs::`"]);
}

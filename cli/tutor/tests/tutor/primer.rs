//! The primer on Rust is optional. No lesson depends on it, and it is never graded.

use pretty_assertions::assert_eq;
use tutor_core::assignment::Assignment;

use crate::*;

const PRIMER: &str = "lessons/rust-primer/src/lib.rs";

#[test]
fn no_lesson_builds_on_it_and_no_assignment_includes_it() {
    let course = reference();
    let primer = course.find("rust").unwrap();
    assert!(
        course.lessons_up_to(primer) == [primer] && course.find("rust-primer").unwrap() == primer
    );
    assert_eq!(course.all().filter(|lesson| primer.is_needed_for(lesson)).count(), 1);
    assert!(!Assignment::default().lessons(&course).unwrap().contains(&primer));
}

#[test]
fn a_handout_without_solutions_has_it_whole_and_unsolved() {
    let handout = Folder::start("--from 10 --through 14 --no-solutions --no-verify");
    assert_says(&handout.read(PRIMER), &["todo!(\"is_digit\")"]);
    assert_says(
        &handout.read("README.md"),
        &["you write lessons 10 to 14. You get lessons 1 to 9"],
    );
    assert_says(&handout.tutor("check rust").expect(1), &["Before lesson 1", "Write `is_digit`"]);
    handout.tutor("hint rust 3").expect(0);
    assert_says(&handout.tutor("solution rust").expect(0), &["+    (1..=9).contains(&value)"]);
}

#[test]
#[ignore = "builds a workspace"]
fn it_is_followed_once_it_is_begun_and_until_another_lesson_is() {
    let mine = Folder::workspace().with_libraries();
    mine.edit(PRIMER, "todo!(\"is_digit\")", "value > 0 && value < 10");
    assert_says(&mine.tutor("check").expect(1), &["Write `count_blanks`", "hint rust"]);
    assert_says(&mine.tutor("status").expect(0), &["begun, and optional", "Next: lessons/01"]);

    // Any lesson counts, because in a handout the first ones may come solved.
    mine.solve(9..=9);
    mine.write(PRIMER, "This does not compile.");
    assert_says(&mine.tutor("check").expect(1), &["Lesson 1 of 28"]);

    mine.solve(0..=0);
    assert_says(&mine.tutor("check rust").expect(0), &["The primer passes", "ready for lesson 1"]);
}

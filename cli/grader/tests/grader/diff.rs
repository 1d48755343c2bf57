//! Comparing snapshots between revisions.

use pretty_assertions::assert_eq;

use crate::*;

#[test]
fn diff_names_the_cells_and_lines_that_changed_between_revisions() {
    let course = Folder::course();
    let git = |arguments: &str| {
        let identity = "-c user.name=test -c user.email=test@example.org -c commit.gpgsign=false";
        let arguments: Vec<&str> = identity.split(' ').chain(arguments.split(' ')).collect();
        run("git", &course.root, &arguments).expect(0)
    };
    for step in ["init", "add .", "commit -m first"] {
        git(step);
    }
    assert_eq!(course.grader("diff HEAD").expect(0), "No snapshot differs.\n");
    course.edit("lessons/09-candidate-grid/tests/snapshots/lesson__easy.snap", "4578", "458 ");
    course.edit(
        "lessons/26-difficulty/tests/snapshots/lesson__ratings.snap",
        "21 clues  hard",
        "21 clues  easy",
    );
    course.edit("lessons/27-race/tests/snapshots/lesson__race.snap", "173", "174");
    fs::remove_file(course.root.join(NUMBERS)).unwrap();
    let uncommitted = course.grader("diff HEAD").expect(0);
    insta::assert_snapshot!("diff", uncommitted);
    let one_lesson = course.grader("diff HEAD --lesson 27").expect(0);
    assert!(one_lesson.contains("propagation") && !one_lesson.contains("esson 09"), "{one_lesson}");
    assert_eq!(course.grader("diff HEAD --lesson cover-2").expect(0), "No snapshot differs.\n");
    assert!(course.grader("diff HEAD --lesson 99").expect(2).contains("no lesson 99"));
    git("commit -am second");
    assert_eq!(course.grader("diff HEAD~1 HEAD").expect(0), uncommitted);
    assert!(course.grader("diff nowhere").expect(2).contains("cannot read revision \"nowhere\""));

    // Giving up is a verdict too, and a long list of cells is cut short.
    course.edit("lessons/27-race/tests/snapshots/lesson__race.snap", "  19023", "gave up");
    let path = "lessons/03-drawing/tests/snapshots/lesson__empty.snap";
    course.write(path, &course.read(path).replace(" .", " 1"));
    let phrases = ["race (a verdict differs)", "r1c9: . -> 1\n    and 72 more"];
    assert_says(&course.grader("diff HEAD").expect(0), &phrases);
}

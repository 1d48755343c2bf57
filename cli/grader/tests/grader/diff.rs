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
    course.edit("lessons/20-solve/tests/snapshots/lesson__nodes.snap", "173", "174");
    fs::remove_file(course.root.join(NUMBERS)).unwrap();
    let uncommitted = course.grader("diff HEAD").expect(0);
    insta::assert_snapshot!("diff", uncommitted);
    git("commit -am second");
    assert_eq!(course.grader("diff HEAD~1 HEAD").expect(0), uncommitted);
    assert!(course.grader("diff nowhere").expect(2).contains("cannot read revision \"nowhere\""));
}

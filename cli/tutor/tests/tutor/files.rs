//! The commands that only show or copy text. They must never lose a learner's work.

use pretty_assertions::assert_eq;

use crate::*;

#[test]
fn the_course_itself_is_never_reset() {
    let course = Folder::course();
    assert!(course.tutor("reset 1").expect(2).contains("not a learner's workspace"));
    assert_eq!(course.read(CELLS), reference().text(CELLS).unwrap());
}

#[test]
fn skip_and_reset_back_up_each_attempt_first() {
    let mine = Folder::workspace();
    let starter = mine.read(CELLS);
    mine.write(CELLS, "first try");
    assert!(mine.tutor("skip 1").expect(0).contains("backups/001-skip-01/"));
    assert!(mine.read(CELLS).ends_with(&reference().text(CELLS).unwrap()));
    assert!(!mine.tutor("reset 01").expect(0).contains("backups"));
    mine.write(CELLS, "second try");
    mine.tutor("reset 1").expect(0);
    assert_eq!(mine.read(CELLS), starter);
    assert_eq!(mine.read(&format!("backups/001-skip-01/{CELLS}")), "first try");
    assert_eq!(mine.read(&format!("backups/002-reset-01/{CELLS}")), "second try");
}

#[test]
fn without_a_backup_nothing_is_replaced() {
    let mine = Folder::workspace();
    mine.write(CELLS, "my work");
    mine.write("backups", "a file in the way");
    assert!(mine.tutor("skip 1").expect(2).contains("nothing was changed"));
    assert_eq!(mine.read(CELLS), "my work");
}

#[test]
fn an_edited_snapshot_is_named_and_can_be_restored_alone() {
    let mine = Folder::workspace();
    mine.write(CELLS, "my work");
    mine.edit(NUMBERS, "41", "49");
    assert!(mine.tutor("check").expect(1).contains(&format!("Restore {NUMBERS}")));
    mine.tutor("reset 1 --tests").expect(0);
    assert_eq!(
        (mine.read(CELLS), mine.read(NUMBERS)),
        ("my work".into(), reference().text(NUMBERS).unwrap())
    );
}

#[test]
fn hints_come_one_at_a_time() {
    let (mine, course) = (Folder::workspace(), reference());
    let hints = course.hints(course.lesson(8).unwrap()).unwrap();
    let first = mine.tutor("hint 8").expect(0);
    assert!(first.contains(&hints[0]) && !first.contains(&hints[1]) && first.contains("hint 8 2"));
    assert!(mine.tutor("hint 8 3").expect(0).contains(&hints[2]));
    assert!(mine.tutor("hint 8 0").expect(2).contains("has hints 1 to 3"));
    assert!(mine.tutor("hint 99").expect(2).contains("there is no lesson 99"));
}

#[test]
fn the_solution_is_a_diff_that_changes_nothing() {
    let mine = Folder::workspace();
    mine.solve(1..=1);
    assert!(mine.tutor("solution 1").expect(0).contains("is the same as the reference"));
    mine.edit(CELLS, "self.index() % 9", "7");
    assert!(mine.tutor("solution 1").expect(0).contains("-        7\n+        self.index() % 9\n"));
    assert!(mine.read(CELLS).contains("        7\n"));
}

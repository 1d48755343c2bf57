//! A workspace that the last release made takes today's course through its own tutor.

use fixtures::EASY;
use pretty_assertions::assert_eq;
use tutor::files::read_tree;
use tutor::starter;

use crate::*;

const RELEASE: &str = "db568f9";

/// The release, from this repository's history.
fn release() -> Folder {
    let clone = Folder::empty();
    run("git", repository(), &["clone", "--quiet", "--no-checkout", ".", clone.name()]).expect(0);
    run("git", &clone.root, &["checkout", "--quiet", RELEASE]).expect(0);
    clone
}

#[test]
#[ignore = "builds a workspace"]
fn a_released_workspace_updates_itself_and_loses_nothing() {
    let (release, mine) = (release(), Folder::empty());
    run(env!("CARGO"), &release.root, &["tutor", "start", mine.name()]).expect(0);
    // That built the crates that the released tutor uses, and today's tutor uses others.
    fs::rename(release.root.join("target"), mine.root.join("target")).unwrap();
    let mine = mine.with_libraries();

    // Each body is filled in as the release had it, in a file that is still the learner's own.
    let old = Course::load(&release.root).unwrap();
    let work = |course: &Course, lesson: &tutor::course::Lesson| {
        let text = course.text(&lesson.source_path()).unwrap();
        format!("{text}\n// My notes on lesson {}.\n", lesson.number)
    };
    for lesson in &old.lessons[..26] {
        mine.write(&lesson.source_path(), &work(&old, lesson));
    }
    mine.cargo("tutor skip 3").expect(0);
    let (race, begun) = ("lessons/27-race/src/lib.rs", "let mut budget = 0; todo!(\"run\")");
    mine.edit(race, "todo!(\"run\")", begun);
    let own = ["notes.txt", "lessons/09-candidate-grid/examples/mine.rs"];
    own.iter().for_each(|path| mine.write(path, "fn main() {}"));
    mine.cargo("tutor check 2").expect(0);
    let backups = read_tree(&mine.root, "backups").unwrap();

    let said = run(env!("CARGO"), &mine.root, &["tutor", "update", repository().to_str().unwrap()]);
    let said = said.expect(0);
    assert!(said.contains("The course is updated"), "{said}");
    assert!(!said.contains("Warning") && !said.contains("left as it is"), "{said}");

    let new = reference();
    for lesson in new.lessons[..26].iter().filter(|lesson| lesson.number != 3) {
        assert_eq!(mine.read(&lesson.source_path()), work(&new, lesson));
    }
    assert_says(&mine.read(race), &[begun]);
    assert_eq!(mine.read(&new.last().source_path()), starter::source(&new, new.last()).unwrap());
    assert!(!new.electives.is_empty());
    for lesson in &new.electives {
        assert_eq!(mine.read(&lesson.source_path()), starter::source(&new, lesson).unwrap());
        assert!(!mine.root.join(lesson.path("hints.md")).exists());
    }
    assert!(own.iter().all(|path| mine.read(path) == "fn main() {}"));
    assert!(backups.iter().all(|(path, old)| mine.read(path).as_bytes() == old));

    // From here on, `cargo tutor` is today's.
    let status = mine.cargo("tutor status").expect(0);
    assert_eq!((status.matches("done").count(), status.matches("skipped").count()), (25, 1));
    let chapter = new.lesson(27).unwrap().chapter_path();
    assert_says(&mine.cargo("tutor check").expect(1), &["Write `run`", &chapter]);
    assert_says(&mine.read(&chapter), &["<svg"]);
    assert_says(&mine.cargo(&format!("tutor run {EASY}")).expect(0), &["It is easy"]);
    let again = run(TUTOR, &mine.root, &["update", repository().to_str().unwrap()]).expect(0);
    assert_says(&again, &["nothing needs repair"]);

    mine.solve(27..=28);
    assert_says(&mine.cargo("tutor check cover").expect(1), &["Lesson cover-1 of", "Write `"]);
    let kept = Folder::empty();
    run(TUTOR, &mine.root, &["export", kept.name()]).expect(0);
    assert_says(&kept.read("src/cells/mod.rs"), &["My notes on lesson 1."]);
}

//! Which tutor runs. It may be the built copy that `start` leaves, or the tutor of a newer course.

use crate::*;

#[test]
fn a_course_of_an_unknown_layout_is_asked_to_do_the_update() {
    let (mine, future) = (Folder::workspace(), Folder::empty());
    future.write(".course/FORMAT", "3\n");
    future.write(".cargo/config.toml", "alias.tutor = 'run --quiet --'");
    future.write("Cargo.toml", "package = { name = 'future', edition = '2024' }");
    let echo =
        "fn main() { println!(\"{}\", std::env::args().skip(1).collect::<Vec<_>>().join(\"|\")) }";
    future.write("src/main.rs", echo);
    let before = everything_in(&mine);
    let said = run(TUTOR, &mine.root, &["update", future.name(), "--allow-older"]).expect(0);
    assert_says(&said, &["--dir|", "my sudoku|update|.|--allow-older"]);
    assert!(everything_in(&mine) == before);
}

#[test]
fn a_tutor_does_not_hand_over_to_itself_for_ever() {
    let (mine, odd) = (Folder::workspace(), Folder::course());
    odd.write(".course/FORMAT", "3\n");
    let refusal = run(TUTOR, &mine.root, &["update", odd.name()]).expect(2);
    assert!(refusal.contains("newer course") && !refusal.contains("takes over"), "{refusal}");
}

#[test]
#[ignore = "builds a workspace"]
fn a_workspace_runs_the_tutor_of_its_own_source_and_builds_it_only_if_it_must() {
    let (mine, newer) = (Folder::start(""), Folder::course().with_tool_libraries());
    let has_built_a_tutor = || mine.root.join("target/debug/tutor").exists();
    let from_a_lesson =
        run(env!("CARGO"), &mine.root.join("lessons/01-cells"), &["tutor", "check"]);
    assert_says(&from_a_lesson.expect(1), &["Write `Cell::new`"]);

    newer.edit("cli/tutor/src/update.rs", "course is updated", "course is newer");
    newer.edit("cli/tutor/src/command_line.rs", "Takes you through", "Leads you through");
    let said = run(env!("CARGO"), &mine.root, &["tutor", "update", newer.name()]).expect(0);
    assert_says(&said, &["The course is newer"]);
    assert_says(&mine.cargo("tutor --help").expect(0), &["Leads you through"]);
    assert!(!has_built_a_tutor());

    let mine = mine.with_tool_libraries();
    mine.edit(".tools/tutor/src/command_line.rs", "Leads you", "Walks you");
    assert_says(&mine.cargo("tutor --help").expect(0), &["Walks you through"]);
    assert_says(&mine.cargo("tutor grade --through 1 .").expect(0), &["0/1"]);
}

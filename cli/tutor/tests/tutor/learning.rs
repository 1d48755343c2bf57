//! A learner's first hour, mistakes and all. The book shows these snapshots.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use insta::assert_snapshot;

use crate::*;

#[test]
fn the_first_task_needs_no_build() {
    let mine = Folder::workspace();
    assert_snapshot!("first_task", mine.tutor("check").expect(1));
    assert!(!mine.root.join("target").exists());
}

/// All the steps share one workspace, because building it takes most of the time.
#[test]
#[ignore = "builds a workspace"]
fn failures_read_as_tasks() {
    let mine = Folder::workspace().with_libraries();
    // Running the tests gives the same task as the shortcut for a workspace that has no build.
    let tested = mine.tutor("check").expect(1);
    assert_eq!(tested.replace(" (0 of 8 tests pass)", ""), Folder::workspace().tutor("check").out);
    watch_moves_on_and_looks_back(&mine);
    wrong_answers_are_drawn_and_never_offered_for_acceptance(&mine);
    prints_are_shown(&mine);
    an_earlier_lesson_is_named(&mine);
    status_comes_from_the_tests(&mine);
}

fn watch_moves_on_and_looks_back(mine: &Folder) {
    let mut watch = command(TUTOR, &mine.root);
    let mut watch =
        watch.arg("watch").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (output, (sender, lines)) = (watch.stdout.take().unwrap(), mpsc::channel());
    thread::spawn(move || {
        BufReader::new(output).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    let wait_for = |text: &str| {
        while !lines.recv_timeout(Duration::from_secs(300)).expect(text).contains(text) {}
    };
    let mut keys = watch.stdin.take().unwrap();

    wait_for("Write `Cell::new`");
    mine.solve(1..=1);
    wait_for("Lesson 1 passes");
    wait_for("Write `Grid::clue_count`");
    writeln!(keys, "h\nh").unwrap();
    wait_for("Lesson 2, hint 2 of 3");
    mine.edit(CELLS, "index < 81", "index <= 81");
    wait_for("Lesson 2 builds on lesson 1, which no longer passes");
    writeln!(keys, "q").unwrap();
    assert!(watch.wait().unwrap().success());
    assert_snapshot!("wrong_value", mine.tutor("check").expect(1));
}

fn wrong_answers_are_drawn_and_never_offered_for_acceptance(mine: &Folder) {
    mine.solve(1..=3);
    mine.edit("lessons/03-drawing/src/lib.rs", r#"writeln!(f, "|")"#, r#"writeln!(f, "| ")"#);
    let task = mine.tutor("check").expect(1);
    assert!(task.contains("|␣  <") && task.contains("␣ stands for a space"), "{task}");

    mine.solve(1..=5);
    mine.edit(PEERS, "other != cell && ", "");
    assert_snapshot!("wrong_grid", mine.tutor("check").expect(1));

    let plain = run(env!("CARGO"), &mine.root, &["test", "-p", "lesson-05"]).expect(101);
    assert!(plain.contains("r1c1 should be ., not 1") && !plain.contains("cargo insta"), "{plain}");
    let mut files = walkdir::WalkDir::new(mine.root.join("lessons")).into_iter().flatten();
    assert!(files.all(|file| !file.file_name().to_string_lossy().ends_with(".new")));

    mine.solve(5..=5);
    mine.edit(PEERS, "    let shares", "    find_peers(cell).push(cell);\n    let shares");
    assert!(mine.tutor("check").expect(1).contains("the stack overflowed"));
}

fn prints_are_shown(mine: &Folder) {
    let with_row = |body: &str, status| {
        mine.solve(1..=1);
        mine.edit(CELLS, "self.index() / 9", body);
        mine.tutor("check 1").expect(status)
    };
    let wrong = with_row(r#"println!("at {}", self.0); dbg!(self.index() / 8)"#, 1);
    assert_says(&wrong, &["Your code printed this", "    at ", "self.index() / 8 = "]);
    assert!(!wrong.contains("panicked") && !wrong.contains("running 1 test"), "{wrong}");

    // The prints are also shown when the lesson passes, even if that pass is cached.
    let right = with_row(r#"print!("\x1b[2Jhello"); self.index() / 9"#, 0);
    assert_says(&right, &["    hello", "Lesson 1 passes"]);
    assert!(!right.contains("test result") && !right.contains('\x1b'), "{right}");
    assert_eq!(mine.tutor("check 1").expect(0), right);

    // `print!` buffers its text until the next newline.
    let unfinished_line = with_row(r#"print!("no newline"); self.index() / 8"#, 1);
    assert_says(&unfinished_line, &["    no newline"]);
    assert!(!unfinished_line.contains("FAILED"), "{unfinished_line}");

    let endless = with_row(r#"print!("before"); loop { std::thread::park() }"#, 1);
    assert_says(
        &endless,
        &["Perhaps a loop never ends", "    before", &format!("the print at {CELLS}:")],
    );
    let flood = with_row(r#"(0..5000).for_each(|n| println!("line {n}")); panic!("oh")"#, 1);
    assert_says(&flood, &["line 0\n", "left out", "line 4999\n", ": oh"]);
    assert!(flood.lines().count() < 50, "{flood}");
}

fn an_earlier_lesson_is_named(mine: &Folder) {
    mine.solve(1..=6);
    mine.edit(UNITS, "row / 3 * 3 + column / 3", "column / 3 * 3 + row / 3");
    let task = mine.tutor("check 6").expect(1);
    assert!(
        task.starts_with("Lesson 6 builds on lesson 4") && task.contains("Fix `units`"),
        "{task}"
    );

    // A bug that lesson 2's own tests do not reach.
    mine.solve(4..=4);
    mine.edit(
        GRID,
        "        Ok(grid)",
        "        Ok(if line.starts_with(\"483\") { grid.typo() } else { grid })",
    );
    mine.edit(GRID, "impl Grid {", "impl Grid {\nfn typo(mut self) -> Grid { self[Cell::new(0).unwrap()] = Digit::new(8); self }");
    assert_says(&mine.tutor("check 6").expect(1), &["Fix `validate`", "cargo tutor blame 6"]);
    assert!(mine.tutor("blame 6").expect(0).contains(&format!("look in {GRID}")));
}

fn status_comes_from_the_tests(mine: &Folder) {
    mine.solve(1..=4);
    mine.tutor("skip 3").expect(0);
    // A lesson that is rewritten after a skip counts as done, whatever its first line says.
    mine.tutor("skip 1").expect(0);
    mine.edit(CELLS, "self.index() % 9", "self.index() - self.row() * 9");
    mine.add_a_video("lessons/01-cells/demo.mp4");
    mine.solve(5..=5);
    mine.edit(PEERS, "other != cell && ", "");
    mine.edit("lessons/06-validity/src/lib.rs", "Ok(())", "Ok(1)");
    mine.solve(7..=7);
    assert_snapshot!("status", mine.tutor("status").expect(0));
}

//! `cargo test -p lesson-NN`, with no tutor, says as much as the tutor does.

use insta::assert_snapshot;

use crate::*;

const SETS: &str = "lessons/07-digit-sets/src/lib.rs";
const LEN: &str = "self.0.count_ones() as usize";

/// All that the tests of one lesson print, when they fail.
fn failures(mine: &Folder, selection: &str) -> String {
    let mut cargo = command(env!("CARGO"), &mine.root);
    // Many editors set RUST_BACKTRACE.
    cargo.env("RUST_BACKTRACE", "1").env("LESSON_SECONDS", "3");
    let run = finish(cargo.args(["test", "--quiet", "-p"]).args(selection.split(' ')));
    assert_eq!(run.status, 101, "{}", run.out);
    run.out + &run.err
}

/// The failures of lesson 7 after one edit.
fn lesson_7_with(mine: &Folder, from: &str, to: &str) -> String {
    mine.solve(7..=7);
    mine.edit(SETS, from, to);
    failures(mine, "lesson-07")
}

#[test]
#[ignore = "builds a workspace"]
fn plain_cargo_explains_and_limits_the_tests() {
    let mine = Folder::workspace().with_libraries();
    assert_says(
        &failures(&mine, "lesson-01"),
        &[&format!("Write `Cell::new`: replace the todo!() at {CELLS}:")],
    );
    mine.solve(1..=7);
    both_kinds_of_comparison_put_expected_before_yours(&mine);
    an_overflow_is_located_at_the_learners_line(&mine);
    an_endless_loop_is_stopped(&mine);
    a_stack_overflow_is_explained(&mine);
    a_restored_file_gives_no_false_pass(&mine);
}

fn both_kinds_of_comparison_put_expected_before_yours(mine: &Folder) {
    let value =
        lesson_7_with(mine, "DigitSet(self.0 & !DigitSet::only(digit).0)", "let _ = digit; self");
    let start = value.find("---- removing_a_digit").expect(&value);
    let end = value.rfind("\nfailures:").unwrap();
    assert_snapshot!("value", value[start..end].split("\n---- ").next().unwrap());
    assert!(!value.contains("absent"), "{value}");
    // A later test that fails is explained only on request.
    assert_eq!(value.matches("Why: ").count(), 1, "{value}");
    assert_says(&failures(mine, "lesson-07 ascending"), &["The test that fails: members come out"]);

    let snapshot = lesson_7_with(mine, "1 << digit.index()", "1 << digit.get()");
    let sides = "    expected          yours\n    1 is 000000001    1 is 000000010   <\n";
    assert_says(
        &snapshot,
        &[
            "Fix `DigitSet::only`",
            "Fix the_lowest_bit_stands_for_1 first.",
            "Why: Bits are counted from 0",
            sides,
        ],
    );
    for noise in ["old snapshot", "left / right", "stack backtrace", "cargo insta"] {
        assert!(!snapshot.contains(noise), "{snapshot}");
    }
}

fn an_overflow_is_located_at_the_learners_line(mine: &Folder) {
    let plain = lesson_7_with(mine, LEN, "[usize::MAX, 1 + self.0 as usize].iter().sum()");
    let line = mine.read(SETS).lines().position(|line| line.contains("usize::MAX")).unwrap() + 1;
    let place = format!("At {SETS}:{line}: attempt to add with overflow");
    assert_says(&plain, &[&place]);
    assert_says(&mine.tutor("check 7").expect(1), &[&place]);
}

fn an_endless_loop_is_stopped(mine: &Folder) {
    let idle = lesson_7_with(
        mine,
        LEN,
        "let _lock = std::io::stdout().lock(); loop { std::thread::park() }",
    );
    assert_says(
        &idle,
        &["Fix `DigitSet::len`", "The test was stopped after 3 seconds", "Not run, because"],
    );

    let mut cargo = command(env!("CARGO"), &mine.root);
    mine.edit(
        SETS,
        "std::thread::park()",
        "std::mem::forget(std::hint::black_box(vec![1_u8; 1 << 20]))",
    );
    let hungry = finish(cargo.env("LESSON_SECONDS", "60").args(["test", "-p", "lesson-07"]));
    assert_says(&hungry.out, &["it ran out of memory"]);
}

fn a_stack_overflow_is_explained(mine: &Folder) {
    let recursive = lesson_7_with(mine, LEN, "std::hint::black_box(self.len()) + 1");
    assert_says(
        &recursive,
        &["Fix `DigitSet::len`", "the stack overflowed", "10 passed; 2 failed"],
    );
}

fn a_restored_file_gives_no_false_pass(mine: &Folder) {
    mine.solve(7..=7);
    mine.cargo("test -p lesson-07").expect(0);
    // The file is in an earlier lesson, and a later one is rebuilt on top of the old build.
    let wrong = mine.read(CELLS).replace("index < 81", "index <= 81");
    verdicts::restore(mine, CELLS, &wrong);
    mine.edit(SETS, LEN, "usize::try_from(self.0.count_ones()).unwrap()");
    assert_says(&failures(mine, "lesson-07"), &["No test was run", CELLS, "Run the same command"]);
    assert_says(&failures(mine, "lesson-01"), &["Fix `Cell::new`"]);

    // The restored file is the one that was last tested, but cargo has built another since.
    if cfg!(unix) {
        mine.solve(1..=1);
        mine.cargo("test -p lesson-01 --no-run").expect(0);
        verdicts::restore(mine, CELLS, &wrong);
        assert_says(&failures(mine, "lesson-01"), &["No test was run"]);
        assert_says(&failures(mine, "lesson-01"), &["Fix `Cell::new`"]);
    }
}

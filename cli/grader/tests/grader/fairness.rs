//! A mistake costs points only in the lesson that has it.

use pretty_assertions::assert_eq;

use crate::*;

const DRAWING: &str = "lessons/03-drawing/src/lib.rs";

/// Their lesson 2 has a helper, which their lesson 4 calls.
fn with_a_helper(theirs: &Folder) {
    theirs.write(GRID, &(theirs.read(GRID) + "\npub fn nine() -> usize {\n    9\n}\n"));
    theirs.write(
        UNITS,
        &(theirs.read(UNITS) + "\npub fn units_of_a_kind() -> usize {\n    nine()\n}\n"),
    );
}

/// No test of lesson 1 can see this bug, since it shows only in a test of the drawing.
fn with_a_hidden_bug(theirs: &Folder) {
    let drawn = "std::thread::current().name().is_some_and(|test| test.contains(\"drawn\"))";
    theirs.edit(CELLS, "self.index() % 9", &format!("if {drawn} {{ panic!() }} self.index() % 9"));
}

#[test]
#[ignore = "builds a workspace"]
fn a_lesson_is_tested_on_the_students_own_that_pass_and_the_reference_for_the_rest() {
    let class = Folder::course().with_libraries();
    let hand_in = |name, change: &dyn Fn(&Folder)| class.take_in(name, 5, change);
    hand_in("syntax", &|theirs| theirs.write(DRAWING, "fn ("));
    hand_in("helper", &with_a_helper);
    hand_in("helper-in-failing", &|theirs| {
        with_a_helper(theirs);
        theirs.edit(GRID, "        Ok(grid)", "        Ok(Grid::EMPTY)");
    });
    hand_in("helper-in-broken", &|theirs| {
        with_a_helper(theirs);
        theirs.edit(GRID, "Ok(grid)", "Ok(grid");
    });
    hand_in("hidden-bug", &with_a_hidden_bug);
    // Once the bug is found, lesson 2 lacks its helper. That must not hold up lesson 4.
    hand_in("bug-and-helper", &|theirs| {
        with_a_hidden_bug(theirs);
        theirs.write(CELLS, &(theirs.read(CELLS) + "pub const ONE: u8 = 1;\n"));
        theirs.write(GRID, &(theirs.read(GRID) + "pub const TWO: u8 = ONE + ONE;\n"));
    });
    hand_in("helper-and-old-error", &|theirs| {
        with_a_helper(theirs);
        theirs.write(DRAWING, "fn (");
        theirs.write("lessons/05-peers/src/main.rs", "fn main() {}");
    });
    let letters = |arguments: &str| {
        let table =
            class.grader(&format!("grade --through 5 --feedback out {arguments}")).expect(0);
        let rows =
            table.lines().skip(1).filter(|line| line.contains("/5") && !line.starts_with(' '));
        Vec::from_iter(rows.map(|row| row.split_whitespace().nth(2).unwrap().to_string()))
    };
    let letter = |name: &str| class.read(&format!("out/{name}-feedback.txt"));

    assert_eq!(
        letters("syntax helper helper-in-failing helper-in-broken hidden-bug"),
        ["++C++", "+++++", "+F+++", "+C+b+", "+++++"]
    );
    assert_says(&letter("syntax"), &["Score: 4 of 5", "the reference in place of your lesson 3."]);
    assert_says(&letter("helper-in-broken"), &["a helper from your lesson 2", GRID]);
    assert_says(&letter("hidden-bug"), &["Your lesson 1 has a bug that its own tests miss", CELLS]);
    assert_eq!(letters("--isolate helper"), ["+++++"]);
    assert_eq!(letters("bug-and-helper"), ["+++++"]);
    assert!(!letter("bug-and-helper").contains("needs a helper"));
    let later = class.grader("grade --from 4 --through 5 helper-and-old-error").expect(0);
    assert_says(&later, &["2/2  ++"]);

    let sum = letter("helper-in-failing");
    let sum = sum.split_once("Your score is ").unwrap().1.split_once(".\n").unwrap().0;
    let numbers = sum.split(|it: char| !it.is_ascii_digit() && it != '.').flat_map(str::parse);
    let [a, b, own, c, d, unseen, score] = Vec::<f64>::from_iter(numbers)[..] else {
        panic!("{sum}")
    };
    assert!(a < b && (a / b * own + c / d * unseen - score).abs() < 0.0051, "{sum}");
    assert_says(&letter("helper-in-failing"), &[&format!("characters: {score} of 1")]);
}

//! A mistake costs points only in the lesson that has it.

use pretty_assertions::assert_eq;

use crate::*;

const DRAWING: &str = "lessons/03-drawing/src/lib.rs";

/// Adds a helper to the student's lesson 2, and calls the helper from their lesson 4.
fn with_a_helper(theirs: &Folder) {
    theirs.write(GRID, &(theirs.read(GRID) + "\npub fn nine() -> usize {\n    9\n}\n"));
    theirs.write(
        UNITS,
        &(theirs.read(UNITS) + "\npub fn units_of_a_kind() -> usize {\n    nine()\n}\n"),
    );
}

/// Adds a bug to lesson 1 that only the tests of lesson 3 can trigger.
fn with_a_hidden_bug(theirs: &Folder) {
    let drawn = "std::thread::current().name().is_some_and(|test| test.contains(\"drawn\"))";
    theirs.edit(CELLS, "self.index() % 9", &format!("if {drawn} {{ panic!() }} self.index() % 9"));
}

#[test]
#[ignore = "builds a workspace"]
fn the_reference_replaces_only_the_earlier_lessons_that_fail() {
    let class = Folder::course().with_libraries();
    let hand_in = |name, change: &dyn Fn(&Folder)| class.add_student(name, 5, change);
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
    // After the reference replaces lesson 1, lesson 2 lacks its helper. Lesson 4 must still pass.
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
    let symbols = |arguments: &str| {
        let table =
            class.grader(&format!("grade --through 5 --feedback out {arguments}")).expect(0);
        let rows =
            table.lines().skip(1).filter(|line| line.contains("/5") && !line.starts_with(' '));
        rows.map(|row| row.split_whitespace().nth(2).unwrap().to_string()).collect::<Vec<_>>()
    };
    let feedback = |name: &str| class.read(&format!("out/{name}-feedback.txt"));

    assert_eq!(
        symbols("syntax helper helper-in-failing helper-in-broken hidden-bug"),
        ["++C++", "+++++", "+F+++", "+C+b+", "+++++"]
    );
    assert_says(
        &feedback("syntax"),
        &["Score: 4 of 5", "the reference in place of your lesson 3."],
    );
    assert_says(&feedback("helper-in-broken"), &["a helper from your lesson 2", GRID]);
    assert_says(
        &feedback("hidden-bug"),
        &["Your lesson 1 has a bug that its own tests miss", CELLS],
    );
    assert_eq!(symbols("--isolate helper"), ["+++++"]);
    assert_eq!(symbols("bug-and-helper"), ["+++++"]);
    assert!(!feedback("bug-and-helper").contains("needs a helper"));
    let later = class.grader("grade --from 4 --through 5 helper-and-old-error").expect(0);
    assert_says(&later, &["2/2  ++"]);

    let sum = feedback("helper-in-failing");
    let sum = sum.split_once("Your score is ").unwrap().1.split_once(".\n").unwrap().0;
    let numbers =
        sum.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '.').flat_map(str::parse);
    let [a, b, own, fraction, unseen, score] = numbers.collect::<Vec<f64>>()[..] else {
        panic!("{sum}")
    };
    assert!(a < b && (a / b * own + fraction * unseen - score).abs() < 0.0051, "{sum}");
    assert_says(&feedback("helper-in-failing"), &[&format!("characters: {score} of 1")]);
}

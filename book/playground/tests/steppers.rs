//! Compares the steppers with their chapters and with the lessons' snapshots.

use std::fs;

use fixtures::{DEAD, EASY, HARD, HARDEST, MEDIUM, NO_PLACE, parse};
use serde_json::{Value, json};
use solver_core::Cell;

fn frames(lesson: &str, text: &str) -> Vec<Value> {
    let request = json!({"ask": "lesson", "lesson": lesson, "text": text});
    let answer: Value = parse(&playground::answer(&request.to_string()));
    answer["frames"].as_array().unwrap().clone()
}

fn words_of(frame: &Value) -> String {
    frame["words"].as_str().unwrap().to_string()
}

fn words(lesson: &str, text: &str) -> Vec<String> {
    frames(lesson, text).iter().map(words_of).collect()
}

/// The cells that a frame shades red. The board starts 20 from the edge, and a cell is 54 wide.
fn red_cells(frame: &Value) -> Vec<String> {
    let tints = frame["svg"].as_str().unwrap().lines().filter(|line| line.contains("#e83e35"));
    let cell = |tint: &str| {
        let number = |field| (parse::<usize>(tint.split('"').nth(field).unwrap()) - 20) / 54;
        Cell::new(9 * number(3) + number(1)).unwrap().to_string()
    };
    let mut cells: Vec<String> = tints.map(cell).collect();
    cells.sort();
    cells
}

/// The lines of one of lesson 16's snapshots.
fn snapshot(name: &str) -> Vec<String> {
    let path = format!("../../lessons/16-naked-singles/tests/snapshots/lesson__{name}.snap");
    let file = fs::read_to_string(path).unwrap();
    file.split_once("\n---\n").unwrap().1.lines().map(String::from).collect()
}

#[test]
fn a_search_has_a_frame_for_each_node_that_its_lesson_pins() {
    let guesses = |lesson, text| {
        words(lesson, text).iter().filter(|caption| caption.contains("(guess)")).count()
    };
    let nodes =
        [guesses("backtracking", EASY), guesses("most-constrained", EASY), guesses("solve", HARD)];
    assert_eq!(nodes.map(|guesses| guesses + 1), [201, 50, 26]);
    assert!(words("solve", HARD).last().unwrap().ends_with("Solved."));
    assert!(words("backtracking", HARDEST).last().unwrap().contains("stops here"));
}

#[test]
fn chapters_8_and_17_find_their_examples() {
    assert_eq!(
        words("candidates", EASY)[0],
        "The peers of r1c1 have taken {1,2,3,6,7,8,9}, which leaves {4,5}."
    );
    assert!(words("hidden-singles", MEDIUM)[5].ends_with("{9} in r5c3, among {2,3,8,9}."));
}

#[test]
fn chapter_12_meets_the_dead_ends_of_its_text_and_figure() {
    let words = words("backtracking", EASY);
    assert_eq!(words[5], "r1c8 = 7 (guess).\nA dead end, in red: r1c9 can take no digit.");
    assert_eq!(words[6], "Take back the guess in r1c8. r1c8 = 8 (guess).");
    assert!(words[10].starts_with("r2c5 = 4 (guess).\nA dead end"));
    assert!(words[11].starts_with("Take back 3 guesses, up to r2c2."));
}

#[test]
fn chapter_16_has_its_three_cascades() {
    assert_eq!(words("naked-singles", EASY).len(), 1 + 5);
    assert_eq!(words("all-singles", EASY).len(), 1 + EASY.matches('.').count());

    let (told, mut pinned) = (words("wrong-guess", EASY), snapshot("wrong_guess"));
    let contradiction = pinned.pop().unwrap();
    let placements = told[1..].iter().map(|words| words.split_once('.').unwrap().0);
    assert_eq!(placements.collect::<Vec<_>>(), pinned);
    assert!(told[11].contains(&contradiction));
}

#[test]
fn a_guess_is_taken_back_only_after_a_dead_end_whose_cause_is_named_and_shaded() {
    for lesson in ["backtracking", "most-constrained", "solve"] {
        let frames = frames(lesson, if lesson == "backtracking" { EASY } else { HARD });
        assert!(frames.iter().any(|frame| words_of(frame).contains("dead end")), "{lesson}");
        for pair in frames.windows(2) {
            let (words, red) = (words_of(&pair[0]), red_cells(&pair[0]));
            let cause = words.split_once("A dead end, in red: ").map(|(_, cause)| cause);
            assert_eq!(cause.is_some(), words_of(&pair[1]).starts_with("Take back"), "{words}");
            match cause {
                None => assert!(red.is_empty()),
                Some(cause) if cause.contains("has no place") => assert_eq!(red.len(), 9),
                Some(cause) => assert_eq!(cause, format!("{} can take no digit.", red.concat())),
            }
        }
    }
}

#[test]
fn both_of_chapter_18s_contradictions_are_shown() {
    for lesson in ["candidates", "backtracking", "most-constrained", "fixpoint", "solve"] {
        let frames = frames(lesson, DEAD);
        let told = frames.iter().find(|frame| words_of(frame).contains("r1c1 can take no digit"));
        assert_eq!(red_cells(told.expect(lesson)), ["r1c1"]);
    }
    for lesson in ["fixpoint", "solve"] {
        let last = frames(lesson, NO_PLACE).pop().unwrap();
        assert!(words_of(&last).contains("row 1 has no place for 9"));
        let first_row: Vec<String> = (1..=9).map(|column| format!("r1c{column}")).collect();
        assert_eq!(red_cells(&last), first_row);
    }
}

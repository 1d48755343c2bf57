//! Lesson 14: trust, but verify.

use fixtures::{EASY, EASY_SOLVED, HARDEST, parse};
use harness::test;
use insta::assert_snapshot;
use lesson_14::*;
use pretty_assertions::assert_eq;

// Checks: verify

/// A blank in the puzzle is no clue, so the solution may put any digit there.
#[test]
fn a_solution_is_complete_valid_and_keeps_the_clues() {
    assert_eq!(verify(&parse(EASY), &parse(EASY_SOLVED)), Ok(()), "EASY and its solution");
    assert_eq!(verify(&Grid::EMPTY, &parse(EASY_SOLVED)), Ok(()), "no clues, and a solved grid");
}

/// A solution has no blank, and the lowest blank is the one to report.
#[test]
fn a_puzzle_is_not_its_own_solution() {
    assert_eq!(verify(&parse(EASY), &parse(EASY)), Err(Flaw::Blank(parse("r1c1"))));
}

/// Any of the 81 cells may be the blank one. A blank where a clue stood is `Flaw::Blank` too.
#[test]
fn one_blank_is_enough_to_fail_even_where_a_clue_stood() {
    for cell in ["r1c3", "r9c9"].map(parse) {
        let mut almost: Grid = parse(EASY_SOLVED);
        almost[cell] = None;
        assert_eq!(verify(&parse(EASY), &almost), Err(Flaw::Blank(cell)));
    }
}

/// This grid is full and valid, but has a 4 in r1c1, where the puzzle has the clue 8. A solution
/// keeps every clue.
#[test]
fn another_puzzles_solution_is_refused() {
    let flaw = verify(&parse(HARDEST), &parse(EASY_SOLVED));
    assert_eq!(flaw, Err(Flaw::ClueChanged(parse("r1c1"))));
}

/// Blanks and changed clues are looked for in the same pass over the cells, and a clash only after
/// it.
#[test]
fn of_a_changed_clue_and_a_blank_the_earlier_is_reported() {
    let changed = parse("r1c3");
    let flaw_with_blank = |blank| {
        let mut answer: Grid = parse(EASY_SOLVED);
        answer[changed] = Digit::new(4);
        answer[parse(blank)] = None;
        verify(&parse(EASY), &answer)
    };
    assert_eq!(flaw_with_blank("r9c9"), Err(Flaw::ClueChanged(changed)), "r1c3 comes before r9c9");
    assert_eq!(flaw_with_blank("r1c1"), Err(Flaw::Blank(parse("r1c1"))), "r1c1 comes before r1c3");
}

/// This grid is full and keeps its clues. The solution itself must also obey the rules.
#[test]
fn a_latin_square_has_good_rows_and_columns_but_bad_boxes() {
    let mut square = Grid::EMPTY;
    for cell in Cell::all() {
        square[cell] = Digit::all().nth((cell.row() + cell.column()) % 9);
    }
    let Err(flaw) = verify(&Grid::EMPTY, &square) else {
        panic!("expected a clash in box 1, but the Latin square was accepted")
    };
    assert_snapshot!("latin_square", format!("{}\n{flaw}", Boxed(&square)));
}

/// This grid is all 5s, except for a blank in r9c9. A clash is looked for last.
#[test]
fn a_blank_is_reported_before_a_clash() {
    let grid = parse(&format!("{}.", "5".repeat(80)));
    assert_eq!(verify(&Grid::EMPTY, &grid), Err(Flaw::Blank(parse("r9c9"))));
}

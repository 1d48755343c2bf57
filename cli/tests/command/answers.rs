//! Each command's line format, and its exit status.

use fixtures::*;
use pretty_assertions::assert_eq;
use solver_core::{Grid, Solver};

use crate::sudoku;

const FOUR_VERDICTS: [&str; 4] = [EASY, TWO_WAYS, DEAD, CLASHING];

/// The solution of `TWO_WAYS` that comes first in lexicographic order. The other solution is
/// `EASY_SOLVED`.
fn first_solution() -> String {
    "6886"
        .chars()
        .fold(TWO_WAYS.to_string(), |grid, digit| grid.replacen('.', &digit.to_string(), 1))
}

#[test]
fn solve_prints_the_solution_or_else_the_verdict() {
    let run = sudoku("solve", &FOUR_VERDICTS);
    assert_eq!(run.answers(), (vec![EASY_SOLVED, "multiple", "unsolvable", "invalid"], 1));
    let clash = "<stdin>:4:2: 8 appears twice in row 1 (r1c1 and r1c2)";
    assert_eq!(run.err, format!("<stdin>:3:1: no digit can go in r1c1\n{clash}\n"));
    assert_eq!(sudoku("solve", &[EASY, EASY_SOLVED]).answers(), (vec![EASY_SOLVED; 2], 0));
}

#[test]
fn solve_any_prints_the_lowest_of_several() {
    let run = sudoku("solve --any", &[TWO_WAYS, EASY]);
    assert_eq!(run.answers(), (vec![&*first_solution(), EASY_SOLVED], 0));
    assert_eq!(sudoku("solve --any", &[DEAD]).answers(), (vec!["unsolvable"], 1));
}

#[test]
fn check_prints_the_verdict() {
    for (puzzle, word) in
        FOUR_VERDICTS.into_iter().zip(["unique", "multiple", "unsolvable", "invalid"])
    {
        assert_eq!(sudoku("check", &[puzzle]).answers(), (vec![word], i32::from(word != "unique")));
    }
}

#[test]
fn check_rules_only_does_not_search() {
    let check = |input| sudoku("check --rules-only --budget 0", input);
    assert_eq!(check(&FOUR_VERDICTS[..3]).answers(), (vec!["valid"; 3], 0));
    assert_eq!(check(&[CLASHING]).answers(), (vec!["invalid"], 1));
}

#[test]
fn any_count_is_an_answer() {
    assert_eq!(sudoku("count", &FOUR_VERDICTS).answers(), (vec!["1", "2", "0", "0"], 0));
    assert_eq!(sudoku("count --limit 2", &[EASY, TWO_WAYS]).answers(), (vec!["1", ">=2"], 0));
}

#[test]
fn a_list_is_in_order_and_ends_with_a_blank_line() {
    let (run, lower) = (sudoku("count --list", &FOUR_VERDICTS), first_solution());
    let expected = vec![EASY_SOLVED, "", &lower, EASY_SOLVED, "", "unsolvable", "", "invalid", ""];
    assert_eq!(run.answers(), (expected, 0));
}

#[test]
fn a_list_that_is_cut_short_says_so() {
    let run = sudoku("count --list --limit 1", &[TWO_WAYS]);
    assert_eq!(run.answers(), (vec![&*first_solution(), ""], 0));
    assert_eq!(run.err, "<stdin>:1:1: note: stopped at --limit 1; there may be more\n");
}

#[test]
fn candidates_are_nine_characters_a_cell_even_when_givens_clash() {
    let run = sudoku("candidates", &[EASY]);
    assert_eq!(
        (&run.out[..27], run.out.len(), run.status),
        ("...45.......45.78...3......", 730, 0)
    );
    let run = sudoku("candidates", &[CLASHING]);
    assert_eq!((run.out.len(), run.status), (730, 1));
}

#[test]
fn convert_passes_the_givens_through() {
    assert_eq!(
        sudoku("convert", &[&EASY.replace('.', "0"), DEAD]).answers(),
        (vec![EASY, DEAD], 0)
    );
    assert_eq!(sudoku("convert", &[CLASHING]).answers(), (vec![CLASHING], 1));
}

#[test]
fn rate_rates_only_proper_puzzles() {
    let expected = vec!["1.2 beginner hidden-single", "2.6 medium pointing", "0.0 beginner none"];
    assert_eq!(sudoku("rate", &[EASY, HARD, EASY_SOLVED]).answers(), (expected, 0));
    assert_eq!(
        sudoku("rate", &FOUR_VERDICTS[1..]).answers(),
        (vec!["multiple", "unsolvable", "invalid"], 1)
    );
}

#[test]
fn generate_prints_the_lessons_puzzles_at_any_thread_count() {
    let expected =
        lines((0..40).map(|index| Solver::default().generate(42, index).unwrap())) + "\n";
    for jobs in [1, 3] {
        let run = sudoku(&format!("generate --seed 42 -n 40 --jobs {jobs}"), &[]);
        assert_eq!((&run.out, &*run.err, run.status), (&expected, "", 0));
    }
}

#[test]
fn generate_reports_the_seed_that_it_drew() {
    let run = sudoku("generate", &[]);
    let seed = parse(run.err.trim().trim_start_matches("seed "));
    assert_eq!(Solver::default().generate(seed, 0), Ok(parse::<Grid>(run.out.trim())));
    assert_ne!(sudoku("generate", &[]).err, run.err);
}

#[test]
fn census_prints_only_the_number_unless_asked_for_the_steps() {
    assert_eq!(sudoku("census", &[]).answers(), (vec!["6670903752021072936960"], 0));
    assert_eq!(sudoku("census --box 2x2", &[]).answers(), (vec!["288"], 0));
    assert_eq!(sudoku("census --box 4x4", &[]).answers(), (vec![], 2));
    let steps = sudoku("census --box 2x3 --steps", &[]).out;
    assert!(
        steps.contains("classes\n   28,200,960\n")
            && steps.contains("so 49 are")
            && !steps.contains("DISAGREES"),
        "{steps}"
    );
}

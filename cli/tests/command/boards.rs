//! The commands on other boards.

use fixtures::*;
use pretty_assertions::assert_eq;

use crate::sudoku;

const SMALL: &str = "1......2.3....4.";

fn killer() -> String {
    sudoku("generate --seed 1 --box 2x3 --variant killer --level easy", &[]).out
}

#[test]
fn each_verdict_and_status_is_as_for_classic_puzzles() {
    let boards = [SMALL, "11..............", "12.....3......3.", "1...............", "1.2"];
    let run = sudoku("solve --box 2x2", &boards);
    assert_eq!(run.answers().0[..4], ["1234341243212143", "invalid", "unsolvable", "multiple"]);
    assert!(run.err.starts_with("<stdin>:2:1: 1 appears twice in row 1 (r1c1 and r1c2)\n"));
    assert_eq!(sudoku("count --box 2x2", &boards[..4]).answers(), (vec!["1", "0", "0", "72"], 0));
    assert_eq!(sudoku("count --list --box 2x2", &boards[3..4]).out.lines().count(), 73);
    assert_eq!(sudoku("check --box 2x2 --budget 0", &boards[3..4]).answers(), (vec!["gave-up"], 3));
    assert_eq!(sudoku("solve --any --box 2x2", &boards[3..4]).status, 0);
}

#[test]
fn a_variant_applies_to_a_classic_puzzle_in_any_format() {
    let diagonal = sudoku("generate --seed 1 --variant diagonal --level easy", &[]).out;
    let boxed = sudoku("convert --to grid", &[&diagonal]).out;
    assert_eq!(sudoku("check", &[&boxed]).out, "multiple\n");
    assert_eq!(
        sudoku("check --variant Diagonal", &[&diagonal, &diagonal, &boxed]).out,
        "unique\n".repeat(3)
    );
}

#[test]
fn a_board_with_its_own_rules_needs_no_option_in_any_format() {
    let (killer, solution) = (killer(), sudoku("solve", &[&killer()]).out);
    assert_eq!(solution.len(), 37);
    for way in [
        "convert",
        "convert --to sudokupad",
        "convert --to csv",
        "check --format json",
        "hint --format csv",
    ] {
        assert_eq!(sudoku("solve", &[&sudoku(way, &[&killer]).out]).out, solution, "{way}");
    }
    assert_eq!(
        sudoku("check", &[EASY, &killer, TWO_WAYS]).answers(),
        (vec!["unique", "unique", "multiple"], 1)
    );
    assert_eq!(sudoku("rate --level-only", &[&killer, HARD]).out, "easy\nmedium\n");
    assert!(sudoku("explain", &[&killer]).out.ends_with("Level: easy.\n\n"));
    assert!(
        sudoku("hint --until-digit", &[&killer])
            .out
            .starts_with("Cage Sum: The sum of the cage at")
    );
    assert!(sudoku("hint --format svg", &[&killer]).out.contains("stroke-dasharray"));

    let set =
        sudoku("generate --seed 1 -n 2 --box 2x2 --variant killer,jigsaw --with solution", &[]).out;
    assert_eq!(sudoku("verify", &[&set]).answers(), (vec!["correct"; 2], 0));
}

#[test]
fn what_does_not_apply_is_refused_by_name() {
    let refusals = [
        ("rate", "a Sudoku Explainer rating"),
        ("canonical", "a canonical form"),
        ("canonical --distinct", "a canonical form"),
        ("clues", "clues"),
        ("candidates", "candidates"),
        ("disguise --seed 1", "disguise"),
        ("hint --all", "hint --all"),
    ];
    let killer = killer();
    for (command, name) in refusals {
        let run = sudoku(command, &[&killer]);
        assert!(run.out.starts_with("unsupported\n") && run.status == 2, "{run:?}");
        assert!(run.err.contains("6x6 killer") && run.err.contains(name), "{run:?}");
    }
    let usage = [
        ("convert --to line", "--to line cannot hold"),
        ("solve --variant killer", "only for generate"),
        ("generate --box 2x3 --rating 3", "--rating is only for classic"),
        ("generate --box 2x3 --variant windoku", "square boxes"),
    ];
    for (command, cause) in usage {
        let run = sudoku(command, &[&killer]);
        assert!(run.out.is_empty() && run.status == 2 && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn rules_in_prose_are_mentioned_if_the_puzzle_is_not_unique() {
    for (puzzle, options, is_mentioned) in
        [(TWO_WAYS, "", true), (EASY, "", false), ("1...............", "--box 2x2", true)]
    {
        let json = sudoku(&format!("convert --to fpuzzles {options}"), &[puzzle]).out;
        let run =
            sudoku("solve", &[&json.replacen('{', r#"{"ruleset":"Primes shun each other.","#, 1)]);
        assert_eq!(run.err.contains("ruleset"), is_mentioned);
    }
}

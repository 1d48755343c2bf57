//! Tests on public lists of puzzles. The lists are not included in this project, so these tests run
//! only with `just corpus FOLDER`.

use fixtures::{corpus, parse};
use pretty_assertions::assert_eq;
use regex_lite::Regex;
use serde_json::Value;
use solver_core::{Grid, verify};

use crate::sudoku;

/// The rows of the table of edge cases: name, puzzle, verdict, count, solution.
fn edge_cases() -> Vec<[String; 5]> {
    let fields =
        |row: &str| row.split('\t').map(String::from).collect::<Vec<_>>().try_into().unwrap();
    let rows: Vec<_> = corpus("puzzles/edge-cases.tsv").lines().skip(1).map(fields).collect();
    assert!(!rows.is_empty());
    rows
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn the_public_lists_are_solved_and_every_solution_verifies() {
    for list in
        ["17-clue", "top1465", "hardest-11plus", "norvig-easy50", "norvig-hardest", "norvig-top95"]
    {
        let puzzles = corpus(&format!("puzzles/{list}.txt"));
        let run = sudoku("solve", &[&puzzles]);
        assert_eq!((run.out.lines().count(), run.status), (puzzles.lines().count(), 0), "{list}");
        for (puzzle, solution) in puzzles.lines().zip(run.out.lines()) {
            assert_eq!(verify(&parse(puzzle), &parse(solution)), Ok(()), "{puzzle}");
        }
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn each_edge_case_gets_its_verdict_count_and_solution() {
    for [name, puzzle, verdict, count, solution] in edge_cases() {
        let answer = |command| sudoku(command, &[&puzzle]).out.trim().to_string();
        assert_eq!(answer("check"), verdict, "{name}");
        assert_eq!(answer("count"), count.replace(">=3", ">=1"), "{name}");
        match verdict.as_str() {
            "unique" => assert_eq!(answer("solve"), solution, "{name}"),
            "multiple" => {
                assert_eq!(verify(&parse(&puzzle), &parse(&answer("solve --any"))), Ok(()))
            }
            _ => {}
        }
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn solutions_are_listed_in_lexicographic_order() {
    for (wanted, count) in [("one-clue-dropped", 26), ("empty-grid", 1_000_000)] {
        let [_, puzzle, ..] = edge_cases().into_iter().find(|[name, ..]| name == wanted).unwrap();
        let run = sudoku("count --list", &[&puzzle]);
        let listed: Vec<Grid> = run.out.trim_end().lines().map(parse).collect();
        assert_eq!((listed.len(), run.status), (count, 0));
        assert!(listed.is_sorted_by(|a, b| a < b));
        let puzzle = parse(&puzzle);
        assert!(listed.iter().all(|solution| verify(&puzzle, solution).is_ok()));
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn each_file_from_the_wild_is_answered_or_refused_for_its_true_cause() {
    let has_match = |text: &str, pattern: &Value| {
        pattern.as_str().is_some_and(|pattern| Regex::new(pattern).unwrap().is_match(text))
    };
    for case in corpus("formats/wild/cases.jsonl").lines().map(parse::<Value>) {
        let words = |key: &str| -> Option<Vec<&str>> {
            case[key].as_array()?.iter().map(Value::as_str).collect()
        };
        let file = corpus(&format!("formats/wild/{}", case["file"].as_str().unwrap()));
        let run = sudoku(&words("args").unwrap().join(" "), &[&file]);
        let is_answered = (case["stdout"].is_array() || case["stderr"].is_string())
            && words("stdout").is_none_or(|lines| run.out.lines().eq(lines))
            && (case["stderr"].is_null() || has_match(&run.err, &case["stderr"]));
        let is_refused = run.status == 2 && has_match(&run.err, &case["or_refusal"]);
        assert!(is_answered || is_refused, "{}\n{}{}", case["file"], run.out, run.err);
    }
}

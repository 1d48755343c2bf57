//! The formats of other programs: reading saved games, and writing with `convert --to`.

use fixtures::*;
use pretty_assertions::assert_eq;
use solver_core::format::OutputFormat;
use solver_core::{CandidateGrid, Cell};

use crate::sudoku;

#[test]
fn converted_puzzles_read_back_and_bad_records_stay_out() {
    let of_givens = ["line", "block", "grid", "csv", "json", "leetcode", "sdk", "ss", "opensudoku"];
    for target in of_givens.into_iter().chain(["pencil", "sukaku"]) {
        let run = sudoku(&format!("convert --to {target}"), &[EASY, "12", HARD]);
        assert_eq!((run.status, run.err.lines().count()), (2, 1));
        let question = if of_givens.contains(&target) { "convert" } else { "candidates" };
        for from in ["auto", target] {
            let again = sudoku(&format!("{question} --from {from}"), &[&run.out]);
            assert_eq!(again, sudoku(question, &[EASY, HARD]), "{target}");
        }
    }
    let svg = sudoku("convert --to svg", &[EASY]).out;
    assert_eq!(svg.matches("</text>").count(), 81 - EASY.matches('.').count());
}

#[test]
fn every_format_of_the_library_is_a_target_in_any_letter_case() {
    let help = sudoku("convert --help", &[]).out;
    for format in OutputFormat::all() {
        assert!(help.contains(&format!("- {format}:")), "{format}");
    }
    for (alias, name) in [("SDM", "line"), ("jsonl", "json"), ("xml", "opensudoku"), ("Svg", "svg")]
    {
        let run = sudoku(&format!("convert --to {alias}"), &[EASY]);
        assert_eq!((&run, run.status), (&sudoku(&format!("convert --to {name}"), &[EASY]), 0));
    }
    assert_eq!(sudoku("convert --to png", &[]).answers(), (vec![], 2));
}

#[test]
fn removed_candidates_are_honoured_or_said_to_be_dropped() {
    // One of the two solutions has a 6 in r1c2, and this game has removed that candidate.
    let game = format!(":0000:x:{TWO_WAYS}:612::");
    for engine in ["lanes", "lessons", "dlx"] {
        let run = sudoku(&format!("solve --engine {engine}"), &[TWO_WAYS, &game, EASY]);
        assert_eq!(run.answers().0, ["multiple", EASY_SOLVED, EASY_SOLVED]);
    }
    assert_eq!(sudoku("count", &[&game, TWO_WAYS]).answers().0, ["1", "2"]);
    assert_eq!(sudoku("rate", &[&game]).status, 0);
    assert!(sudoku("convert", &[&game]).err.contains("candidates were dropped"));
    let kept = sudoku("convert --to sukaku", &[&game]);
    assert_eq!((&*kept.err, sudoku("check", &[&kept.out]).answers()), ("", (vec!["unique"], 0)));
}

#[test]
fn a_hint_starts_where_the_player_is_and_points_out_mistakes() {
    let hint = |text: String| sudoku("hint", &[&text]).out;
    let entered = |digit: char| format!(":0000:x:{}+{digit}{}:::", &EASY[..10], &EASY[11..]);
    assert!(hint(EASY.to_string()).contains("r2c2") && !hint(entered('6')).contains("r2c2"));
    assert_eq!(hint(entered('4')), "The 4 entered in r2c2 is wrong.\n");
    assert_eq!(sudoku("solve", &[&entered('4')]).answers(), (vec![EASY_SOLVED], 0));
    assert_eq!(
        hint(format!(":0000:x:{EASY}:622::")),
        "The candidate 6 was wrongly removed from r2c2.\n"
    );

    let mut marks = CandidateGrid::new(&parse(HARD));
    let pointing =
        |marks: &CandidateGrid| sudoku("hint --technique pointing", &[&marks.to_string()]).out;
    assert!(pointing(&marks).ends_with("remove 2 from r1c6, r2c6 and r3c6.\n"));
    marks[parse::<Cell>("r1c6")] = marks[parse::<Cell>("r1c6")].without(parse("2"));
    assert!(pointing(&marks).ends_with("remove 2 from r2c6 and r3c6.\n"));
}

//! `explain`, `hint`, and `generate` with conditions.

use fixtures::*;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;
use serde_json::Value;
use solver_core::{Cell, Grid, Solver};

use crate::{command, finish, sudoku};

#[test]
fn each_explanation_ends_with_a_summary_and_a_blank_line() {
    let run = sudoku("explain", &[EASY, TWO_WAYS, "12", EASY_SOLVED]);
    let parts: Vec<_> = run.out.split_terminator("\n\n").collect();
    assert_eq!(parts[1..], ["multiple", "unreadable", "Rating 0.0, beginner. Steps: none."]);
    let blanks = EASY.matches('.').count();
    assert_eq!((parts[0].lines().count(), run.status), (blanks + 1, 2));
    assert!(parts[0].lines().last().unwrap().starts_with("Rating 1.2, beginner."));
}

#[test]
fn the_placements_in_json_add_up_to_the_solution() {
    let answer: Value = parse(&sudoku("explain --format json", &[HARD]).out);
    let mut grid: Grid = parse(HARD);
    for step in answer["steps"].as_array().unwrap() {
        for placed in step["placements"].as_array().unwrap() {
            grid[parse::<Cell>(placed["cell"].as_str().unwrap())] =
                Some(parse(&placed["digit"].to_string()));
        }
    }
    assert_eq!(Solver::default().solve(&parse(HARD)), Ok(grid));
}

#[test]
fn a_hint_gives_away_more_at_each_detail_and_is_one_line() {
    let hints = [1, 2, 3].map(|detail| sudoku(&format!("hint --detail {detail}"), &[EASY]).out);
    let expected = [
        "Look at box 1.\n",
        "Hidden Single (1.2): Look at box 1.\n",
        "Hidden Single (1.2): In box 1, only r2c2 can take 6.\n",
    ];
    assert_eq!(hints, expected);
    assert!(!sudoku("hint --detail 1 --format json", &[EASY]).out.contains("ingle"));
    let run = sudoku("hint", &[HARDEST, EASY_SOLVED, TWO_WAYS]);
    assert_eq!((&run.answers().0[1..], run.status), (&["solved", "multiple"][..], 1));
}

#[test]
fn hints_can_be_listed_and_picked() {
    let all = sudoku("hint --all", &[HARD]).out;
    let picked = sudoku("hint --all --technique pointing", &[HARD]).out;
    assert!(all.starts_with(&sudoku("hint", &[HARD]).out) && all.ends_with(".\n\n"));
    assert_eq!(picked.trim_end(), lines(all.lines().filter(|line| line.starts_with("Pointing"))));
    assert_eq!(sudoku("hint --technique jellyfish", &[HARDEST]).answers(), (vec!["none"], 0));
}

#[test]
fn a_step_is_shown_on_the_pencil_marks_with_or_without_colour() {
    let arguments = "hint --technique pointing --format grid";
    let plain = sudoku(arguments, &[HARD]).out;
    assert_snapshot!("step", plain);
    let mut forced = command(arguments);
    forced.env("CLICOLOR_FORCE", "1");
    let coloured = finish(forced, HARD).out;
    assert!(
        coloured.contains("\x1b[31m")
            && anstream::adapter::strip_str(&coloured).to_string() == plain
    );
}

#[test]
fn svg_is_one_document_however_many_steps_there_are() {
    let svg = sudoku("explain --format svg", &[EASY, EASY]).out;
    assert_eq!((svg.matches("<svg ").count(), svg.matches(">Rating 1.2").count()), (1, 2));
}

#[test]
fn puzzles_with_conditions_are_the_same_at_any_thread_count() {
    let order = "generate --seed 3 -n 12 --rating 2.6..3 --symmetry half-turn --clues 30";
    let run = sudoku(&format!("{order} --jobs 1"), &[]);
    assert_eq!(sudoku(&format!("{order} --jobs 5"), &[]), run);
    let rated = sudoku("rate", &[&run.out]).out;
    assert_eq!(rated.lines().filter(|line| ("2.6".."3.1").contains(line)).count(), 12);
}

#[test]
fn an_impossible_request_is_refused_and_a_hopeless_one_stops_at_its_first_puzzle() {
    for order in
        ["--clues 16", "--rating 6.3", "--rating 5..4", "--level impossible", "--needs luck"]
    {
        let run = sudoku(&format!("generate {order}"), &[]);
        assert_eq!((run.answers(), run.err.contains("seed ")), ((vec![], 2), false), "{order}");
    }
    for (budget, is_called_rare) in [(100, false), (30_000, true)] {
        let run = sudoku(&format!("generate --seed 1 -n 1000 --clues 17 --budget {budget}"), &[]);
        assert_eq!(run.answers(), (vec!["gave-up"], 3));
        assert_eq!(run.err.contains("very rare"), is_called_rare, "{}", run.err);
    }
}

#[test]
fn a_player_with_no_marks_can_be_led_to_the_next_digit() {
    let mut stuck: Grid = parse(HARD);
    for (cell, digit) in [("r6c2", "4"), ("r8c3", "3"), ("r8c6", "1")] {
        stuck[parse::<Cell>(cell)] = Some(parse(digit));
    }
    let taught = sudoku("hint --until-digit", &[&stuck.to_string()]).out;
    let run = sudoku("hint --until-digit --rating-order", &[&stuck.to_string()]);
    // The teacher leaves out the steps that the digit does not need.
    assert_eq!(
        taught.lines().map(|step| step.contains("remove")).collect::<Vec<_>>(),
        [true, false, false]
    );
    let steps: Vec<_> = run.out.trim_end().lines().collect();
    let (last, before) = steps.split_last().unwrap();
    assert!(!before.is_empty() && before.iter().all(|step| step.contains("remove")), "{steps:?}");
    assert!(!last.contains("remove") && run.out.ends_with("\n\n"));

    // At a low `--detail`, two steps may have the same text. Both must still be printed.
    let vague = sudoku("hint --until-digit --rating-order --detail 1", &[&stuck.to_string()]).out;
    let vague: Vec<_> = vague.trim_end().lines().collect();
    assert_eq!(vague.len(), steps.len());
    assert!((1..vague.len()).any(|line| vague[..line].contains(&vague[line])), "{vague:?}");
}

//! `hint` and `explain` with `--teacher` and with `--rating-order`, and `hint --why`.

use fixtures::*;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::sudoku;

const W_WING: &str =
    "629.38...8..951236513..6..8.86.....3.9...7.622..6..4...6.81432.1.2........8..2..1";

fn json_of(arguments: &str, input: &str) -> Value {
    parse(&sudoku(&format!("{arguments} --format json"), &[input]).out)
}

#[test]
fn the_teacher_changes_the_steps_and_not_the_rating() {
    let (plain, taught) = (json_of("explain --rating-order", W_WING), json_of("explain", W_WING));
    for field in ["rating", "level", "technique", "ep", "ed"] {
        assert_eq!(plain[field], taught[field]);
    }
    assert_ne!(plain["steps"], taught["steps"]);
    let counts = taught["techniques"].as_object().unwrap().values();
    let counted: u64 = counts.map(|count| count.as_u64().unwrap()).sum();
    assert_eq!(counted, taught["steps"].as_array().unwrap().len() as u64);
    assert_eq!(json_of("explain --teacher", W_WING), taught);
    assert_eq!(plain["techniques"], json_of("rate", W_WING)["techniques"]);
    assert_eq!(sudoku("explain --teacher --rating-order", &[W_WING]).status, 2);
}

#[test]
fn a_hint_is_the_first_step_of_the_explanation_in_either_order() {
    let first_steps = ["", "--teacher", "--rating-order"].map(|order| {
        let step = json_of(&format!("hint {order}"), W_WING)["step"].take();
        assert_eq!(step, json_of(&format!("explain {order}"), W_WING)["steps"][0]);
        step
    });
    assert_eq!(first_steps[0], first_steps[1]);
    assert_ne!(first_steps[0], first_steps[2]);
}

#[test]
fn a_named_chain_ends_in_eureka_notation() {
    let hint = json_of("hint --technique w-wing", W_WING);
    let eureka = hint["step"]["eureka"].as_str().unwrap();
    assert!(eureka.contains(" => ") && hint["hint"].as_str().unwrap().ends_with(eureka), "{hint}");
    assert_eq!(hint["step"]["links"].as_array().unwrap().len(), 3);
}

#[test]
fn a_mistake_is_named_and_on_request_refuted() {
    let removed = format!(":0000:x:{EASY}:622::");
    let named = "The candidate 6 was wrongly removed from r2c2.";
    assert_eq!(sudoku("hint --teacher", &[&removed]).answers(), (vec![named], 0));
    let vague = sudoku("hint --teacher --detail 1", &[&removed]).out;
    assert!(vague.contains("r2c2") && !vague.contains('6'), "{vague}");
    let why = "Hidden Single: In box 1, only r2c2 can take 6. So r2c2 must keep its 6.";
    assert_eq!(sudoku("hint --why", &[&removed]).out, format!("{named} {why}\n"));

    let entered = format!(":0000:x:{}+4{}:::", &EASY[..10], &EASY[11..]);
    let hint = json_of("hint --why", &entered);
    assert_eq!(hint["hint"], "The 4 entered in r2c2 is wrong.");
    assert_eq!(hint["why"]["steps"][0]["placements"], json!([{"cell": "r2c2", "digit": 6}]));
    assert_eq!(json_of("hint --why", EASY).get("why"), Some(&Value::Null));
    assert_eq!(json_of("hint --teacher", &entered).get("why"), None);
}

#[test]
fn the_teacher_says_the_same_at_any_thread_count() {
    let run = sudoku("explain --teacher --jobs 1", &[W_WING, HARD, TWO_WAYS]);
    assert_eq!(sudoku("explain --teacher --jobs 3", &[W_WING, HARD, TWO_WAYS]), run);
    assert!(run.out.ends_with("multiple\n\n") && run.status == 1);
}

#[test]
fn a_puzzle_that_needs_one_of_the_teachers_techniques_is_explained_with_it() {
    let puzzle = sudoku("generate --seed 1 --needs finned-x-wing", &[]).out;
    assert!(json_of("explain", &puzzle)["techniques"]["finned-x-wing"].is_u64());
}

#[test]
fn a_draft_gets_the_steps_that_hold_so_far_and_keeps_its_verdict() {
    let draft = format!("{:.<81}", "12345678");
    let step = "Last Cell (1.0): r1c9 is the last open cell of row 1, so it is 9.";
    let hint = sudoku("hint", &[&draft]);
    assert_eq!((hint.out.trim_end(), hint.status), (step, 1));
    assert!(hint.err.contains("several solutions"), "{hint:?}");
    let explained = sudoku("explain", &[&draft]);
    assert!(explained.out.starts_with(&format!("  1. {step}\nThe puzzle has several solutions")));
    let json = sudoku("explain --format json", &[&draft]);
    assert!(json.out.contains(r#""verdict":"multiple","rating":null,"level":null"#), "{json:?}");
    assert_eq!((explained.status, json.status), (1, 1));
}

#[test]
fn every_option_of_hint_works_on_a_killer() {
    let killer = sudoku("generate --seed 1 --box 2x3 --variant killer --level easy", &[]).out;
    let all = sudoku("hint --all", &[&killer]);
    let innies = sudoku("hint --all --technique innies-and-outies", &[&killer]);
    assert_eq!((all.status, innies.status), (0, 0));
    assert!(all.out.starts_with("Cage Sum: ") && innies.out.starts_with("Innies and Outies: "));
    assert!(innies.out.lines().all(|step| all.out.contains(step)));
}

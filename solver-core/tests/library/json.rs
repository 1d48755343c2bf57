//! The JSON form. What is expected here is what `sudoku --format json` prints.

use fixtures::{EASY, EASY_SOLVED, HARD, TWO_WAYS, X_WING, examples, parse};
use pretty_assertions::assert_eq;
use serde_json::{Value, from_str, json, to_string, to_value};
use solver_core::logic::{Level, Order, Rating, Technique};
use solver_core::report::{Detail, Finding};
use solver_core::{Budget, Sudoku, Variant};

use crate::boards::generated;

#[test]
fn a_verdict_is_a_word_and_a_grade_has_the_fields_of_rate() {
    let finding = |sudoku: Sudoku| to_value(Finding::from(sudoku.verdict())).unwrap();
    assert_eq!(finding(parse(TWO_WAYS)), "multiple");
    assert_eq!(finding(parse::<Sudoku>(HARD).with_budget(0)), "gave-up");

    let grade = |puzzle| to_string(&parse::<Sudoku>(puzzle).rate().unwrap()).unwrap();
    let hard = concat!(
        r#"{"rating":2.6,"level":"medium","technique":"pointing","ep":1.2,"ed":1.2,"techniques":"#,
        r#"{"direct-hidden-pair":2,"hidden-single":41,"last-cell":19,"naked-single":2,"pointing":4}}"#,
    );
    assert_eq!(grade(HARD), hard);
    assert_eq!(
        grade(EASY_SOLVED),
        r#"{"rating":0.0,"level":"beginner","technique":null,"ep":0.0,"ed":0.0,"techniques":{}}"#
    );
}

#[test]
fn a_hint_gives_away_no_more_than_its_detail() {
    let hint = parse::<Sudoku>(X_WING).hint_in(Order::Rating).unwrap();
    assert_eq!(
        to_string(&hint.with_detail(Detail::Where)).unwrap(),
        r#"{"hint":"Look at box 5.","technique":null,"rating":null,"step":null,"mistake":null}"#
    );
    let technique = concat!(
        r#"{"hint":"Pointing (2.6): Look at box 5.","#,
        r#""technique":"pointing","rating":2.6,"step":null,"mistake":null}"#,
    );
    assert_eq!(to_string(&hint.with_detail(Detail::Technique)).unwrap(), technique);
    let whole = concat!(
        r#"{"hint":"Pointing (2.6): TEXT","technique":"pointing","rating":2.6,"#,
        r#""step":{"cells":["r4c4","r6c4"],"chains":[],"eliminations":[{"cell":"r2c4","digit":1}],"#,
        r#""eureka":null,"level":"medium","links":[],"parts":[],"pattern":{"cells":"#,
        r#"[{"cell":"r4c4","digits":[1]},{"cell":"r6c4","digits":[1]}],"units":["box 5"]},"#,
        r#""placements":[],"rating":2.6,"sum":null,"support":{"cells":[],"units":["column 4"]},"#,
        r#""technique":"pointing","text":"TEXT","trial":null,"variant":null},"mistake":null}"#,
    );
    let text = "In box 5, 1 must be in r4c4 or r6c4, all within column 4. So remove 1 from r2c4.";
    assert_eq!(to_string(&hint).unwrap(), whole.replace("TEXT", text));
}

#[test]
fn a_mistake_is_only_its_cell() {
    let hint = parse::<Sudoku>(&format!(":0000:x:+5{}:::", &EASY[1..])).hint().unwrap();
    let expected = concat!(
        r#"{"hint":"The 5 entered in r1c1 is wrong.","#,
        r#""technique":null,"rating":null,"step":null,"mistake":"r1c1"}"#,
    );
    assert_eq!(to_string(&hint).unwrap(), expected);
}

#[test]
fn a_chain_is_a_list_of_inferences() {
    let position = parse::<Sudoku>(X_WING).position().unwrap();
    let steps = position.steps_of(Technique::XChain, &mut Budget::default()).unwrap();
    let start = concat!(
        r#"[[{"cell":"r5c3","digit":2,"is_true":true,"link":"assumed","premises":[],"#,
        r#""step":null},{"cell":"r5c6","digit":2,"is_true":false,"link":"row 5","premises":[0],"#,
    );
    assert_eq!(&to_string(&steps[0].chains).unwrap()[..start.len()], start);
}

#[test]
fn a_step_within_a_chain_has_no_text_and_all_keys_are_sorted() {
    let example =
        examples().into_iter().find(|example| example.technique == "dynamic-chain-plus").unwrap();
    let explanation = parse::<Sudoku>(example.puzzle).explain_in(Order::Rating).unwrap();
    let value = to_value(&explanation).unwrap();
    assert_eq!(value["rating"], json!(explanation.grade.as_ref().unwrap().rating));
    assert_eq!(to_string(&explanation.steps).unwrap(), value["steps"].to_string());

    let chains = value["steps"][example.steps]["chains"].as_array().unwrap();
    let mut inferences = chains.iter().flat_map(|chain| chain.as_array().unwrap());
    let inner: &Value = &inferences.find(|inference| inference["link"] == "step").unwrap()["step"];
    assert!(inner["technique"].is_string() && inner.get("text").is_none());
}

#[test]
fn every_board_has_the_same_keys() {
    let keys = |value: &Value| value.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    let killer = generated("2x3", &[Variant::Killer], Some(Level::Medium));
    let [classic, killer] = [parse(X_WING), killer].map(|sudoku: Sudoku| {
        (to_value(sudoku.hint().unwrap()).unwrap(), to_value(sudoku.explain().unwrap()).unwrap())
    });
    assert_eq!((keys(&classic.0), keys(&classic.1)), (keys(&killer.0), keys(&killer.1)));
    for step in
        [&classic.1, &killer.1].map(|all| all["steps"].as_array().unwrap()).into_iter().flatten()
    {
        assert_eq!(keys(step), keys(&classic.0["step"]));
    }
    assert_eq!((&killer.1["rating"], &killer.1["level"]), (&Value::Null, &json!("medium")));
    assert_eq!(killer.0["step"]["sum"]["added"], killer.0["step"]["cells"]);
}

#[test]
fn puzzles_names_and_ratings_read_back() {
    for tenths in 0..=Rating::BEYOND.tenths() {
        let stored = (parse::<Sudoku>(EASY), Level::Hard, Rating::from_tenths(tenths));
        let text = format!(r#"["{EASY}","hard",{}]"#, stored.2);
        assert_eq!(to_string(&stored).unwrap(), text);
        assert_eq!(from_str::<(Sudoku, Level, Rating)>(&text).unwrap(), stored);
    }
    assert!(["7.25", "-1", "21"].iter().all(|text| from_str::<Rating>(text).is_err()));
    let refusal = from_str::<Level>(r#""tough""#).unwrap_err().to_string();
    assert!(refusal.starts_with("the levels are beginner, easy"), "{refusal}");
}

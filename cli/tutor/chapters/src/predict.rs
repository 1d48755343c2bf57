//! Tests that each chapter's "Predict" has one of the forms that `book/theme/predict.js` reads.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result, bail, ensure};
use tutor_core::course::Course;

use crate::tests::repository;

const QUESTION: &str = "\n**Predict.**";
const FOLD: &str = "\n<details class=\"predict\"";

fn check_chapter(chapter: &str) -> Result<()> {
    for part in [QUESTION, FOLD] {
        let count = chapter.matches(part).count();
        ensure!(count == 1, "{count} lines start with {}", part.trim());
    }
    let (_, after_question) = chapter.split_once(QUESTION).context("there is no question")?;
    let (_, fold) = after_question.split_once(FOLD).context("the fold is above the question")?;
    let (tag, rest) = fold.split_once('\n').context("the fold is empty")?;
    let answer = rest.strip_prefix("<summary>Answer</summary>\n\n");
    let answer = answer.context("the summary must be Answer, with an empty line below it")?;
    let (answer, _) = answer.split_once("</details>").context("the fold is never closed")?;
    ensure!(!answer.trim().is_empty(), "the fold explains nothing");
    check_attributes(attributes(tag)?)
}

/// Reads ` data-number="35">` as the name `number` with the value `35`.
fn attributes(mut tag: &str) -> Result<BTreeMap<&str, &str>> {
    let mut attributes = BTreeMap::new();
    while tag != ">" {
        let attribute = tag.strip_prefix(" data-").and_then(|rest| rest.split_once("=\""));
        let (name, rest) = attribute.with_context(|| format!("cannot read the tag at `{tag}`"))?;
        let (value, rest) = rest.split_once('"').context("the tag must be on one line")?;
        ensure!(attributes.insert(name, value).is_none(), "data-{name} is given twice");
        tag = rest;
    }
    Ok(attributes)
}

fn check_attributes(attributes: BTreeMap<&str, &str>) -> Result<()> {
    match attributes.into_iter().collect::<Vec<_>>()[..] {
        [("digits", digits)] => {
            let digits: Vec<char> = digits.chars().collect();
            check_selection(&digits, &('1'..='9').collect::<Vec<_>>())
        }
        [("cells", cells), ("grid", grid)] => check_cells(cells, grid, 9),
        [("cells", cells), ("grid", grid), ("side", side)] => {
            check_cells(cells, grid, side.parse()?)
        }
        [("number", number)] => {
            let is_whole = !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit());
            ensure!(is_whole, "{number} is not a whole number");
            Ok(())
        }
        [("choices", choices), ("right", right)] => check_choices(choices, right),
        ref other => bail!("no form of question has the attributes {other:?}"),
    }
}

fn check_cells(cells: &str, grid: &str, side: usize) -> Result<()> {
    ensure!(side <= 9, "the side is more than 9");
    ensure!(grid.chars().count() == side * side, "the grid must have {} cells", side * side);
    let name = |index: usize| format!("r{}c{}", index / side + 1, index % side + 1);
    let cells: Vec<String> = cells.split(' ').map(String::from).collect();
    check_selection(&cells, &(0..side * side).map(name).collect::<Vec<_>>())
}

fn check_choices(choices: &str, right: &str) -> Result<()> {
    // A `|` between backticks is part of the code.
    let mut is_code = false;
    let is_separator = |symbol| {
        is_code ^= symbol == '`';
        symbol == '|' && !is_code
    };
    let choices: Vec<&str> = choices.split(is_separator).collect();
    ensure!(!is_code, "a backtick is never closed");
    ensure!((2..=5).contains(&choices.len()), "there must be two to five choices");
    ensure!(!choices.contains(&""), "a choice is empty");
    check_selection(&[right], &choices)
}

/// Checks that the `right` answer is not empty or repeated, and that each of its parts matches
/// exactly one of the `options`.
fn check_selection<T: PartialEq>(right: &[T], options: &[T]) -> Result<()> {
    ensure!(!right.is_empty(), "the answer is empty");
    let count = |list: &[T], wanted: &T| list.iter().filter(|&other| other == wanted).count();
    ensure!(
        right.iter().all(|part| count(options, part) == 1 && count(right, part) == 1),
        "each part of the answer must be given once, and must match one option"
    );
    Ok(())
}

#[test]
fn every_chapter_has_one_well_formed_question() {
    let course = Course::load(repository()).unwrap();
    let mut faults = Vec::new();
    for source in course.all().map(|lesson| lesson.chapter_source()) {
        let chapter = fs::read_to_string(repository().join("book/src").join(&source)).unwrap();
        if let Err(error) = check_chapter(&chapter.replace("\r\n", "\n")) {
            faults.push(format!("book/src/{source}: {error}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn only_the_four_forms_are_accepted() {
    let chapter = |attributes: &str| {
        format!("{QUESTION} Why?\n{FOLD} {attributes}>\n<summary>Answer</summary>\n\nSo.</details>")
    };
    for (attributes, is_well_formed) in [
        (r#"data-digits="45""#, true),
        (r#"data-digits="40""#, false),
        (r#"data-cells="r1c1 r2c2" data-grid="1..." data-side="2""#, true),
        (r#"data-cells="r1c3" data-grid="1..." data-side="2""#, false),
        (r#"data-cells="r1c1" data-grid="1...""#, false),
        (r#"data-number="35""#, true),
        (r#"data-number="3.5""#, false),
        (r#"data-choices="`a | b`|`a > b`" data-right="`a | b`""#, true),
        (r#"data-choices="Yes|No" data-right="no""#, false),
        (r#"data-choices="Say "yes"|No" data-right="No""#, false),
        (r#"data-number="3" data-digits="3""#, false),
    ] {
        assert_eq!(check_chapter(&chapter(attributes)).is_ok(), is_well_formed, "{attributes}");
    }
    assert!(check_chapter(&chapter(r#"data-number="35""#).repeat(2)).is_err());
}

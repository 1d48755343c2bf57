//! The values of the track on counting every grid. A count that may be large is a string.

use elective_census_6::*;
use fixtures::{EASY_SOLVED, parse};
use serde_json::{Value, json};

use crate::figures::census_track::NINE;

const SMALL: [&str; 2] = ["2x2", "2x3"];
const ALL: [&str; 3] = ["2x2", "2x3", "3x3"];

pub fn files() -> Vec<(String, Vec<Value>)> {
    let lessons = [bounds(), small_boards(), relabelling(), classes(), counts(), jigsaws()];
    (1..).zip(lessons).map(|(number, cases)| (format!("census-{number}"), cases)).collect()
}

fn digits(text: &str) -> Vec<Digit> {
    text.chars().filter_map(Digit::from_char).collect()
}

fn text(digits: &[Digit]) -> String {
    digits.iter().map(Digit::to_string).collect()
}

fn bounds() -> Vec<Value> {
    let row = |n| json!(["rows", [n], [rows(n).to_string(), rows_without_a_repeat(n).to_string()]]);
    let board = |name| {
        let counts = [fillings(parse(name)), fillings_with_valid_rows(parse(name))];
        json!(["fillings", [name], counts.map(|count| count.to_string())])
    };
    [0, 3, 4, 9, 35].map(row).into_iter().chain(ALL.map(board)).collect()
}

fn small_boards() -> Vec<Value> {
    let number = |(name, row, column)| {
        json!(["box_number", [name, row, column], box_number(parse(name), row, column)])
    };
    let count = |(name, rows)| {
        json!(["count_one_by_one", [name, rows], count_one_by_one(parse(name), rows)])
    };
    let numbers = [("2x2", 3, 1), ("2x3", 2, 2), ("2x3", 5, 3), ("3x3", 4, 8)].map(number);
    numbers.into_iter().chain([("2x2", 1), ("2x2", 2), ("2x2", 4), ("2x3", 2)].map(count)).collect()
}

fn relabelling() -> Vec<Value> {
    let labels = |order| json!(["labels_for", [order], text(&labels_for(&digits(order)))]);
    let form = |(name, grid)| {
        json!(["standard_form", [name, grid], text(&standard_form(parse(name), &digits(grid)))])
    };
    let count = |name| {
        json!([
            "grids_by_search",
            [name],
            grids_by_search(parse(name)).map(|count| count.to_string())
        ])
    };
    let forms = [("2x2", "2341412332141432"), ("3x3", EASY_SOLVED)].map(form);
    [["2341", "483921657"].map(labels), forms, SMALL.map(count)].concat()
}

fn classes() -> Vec<Value> {
    let sizes = |name| {
        let classes = standard_classes(&Splits::new(parse(name)));
        json!(["class_sizes", [name], classes.iter().map(Vec::len).collect::<Vec<_>>()])
    };
    let splits = Splits::new(Shape::Nine);
    let size = |band| {
        let class = orbit(splits.read(band), &|band| band_moves(&splits, band));
        json!(["class_size", ["3x3", band], class.len()])
    };
    let bands =
        ["123 456 789 | 123 456 789 | 123 457 689", "123 456 789 | 147 258 369 | 357 168 249"];
    [SMALL.map(sizes), bands.map(size)].concat()
}

fn counts() -> Vec<Value> {
    let mut cases = Vec::new();
    for name in ALL {
        let (splits, mut total) = (Splits::new(parse(name)), BigUint::ZERO);
        let classes = if name == "3x3" { NINE.clone() } else { band_classes(parse(name)) };
        for class in classes {
            let boxes = class.columns.chunks(parse::<Shape>(name).box_columns());
            let band: Band = boxes.map(|columns| splits.number(columns)).collect();
            let band = splits.write(&band);
            let counts = json!([class.arrangements, class.bands.to_string(), class.completions]);
            cases.push(json!(["band_class", [name, band], counts]));
            total += class.bands * class.completions;
        }
        cases.push(json!(["grids", [name], total.to_string()]));
    }
    cases
}

fn jigsaws() -> Vec<Value> {
    let case = |regions| {
        let count = jigsaw_grids(&parse(regions), &mut Budget::default());
        json!(["jigsaw_grids", [regions], count.expect("the board is small").to_string()])
    };
    let boards = [
        "1",
        "1122 1122 3344 3344",
        "1112 1322 3324 3444",
        "1112 3122 3324 3444",
        "11122 13122 33324 53444 55554",
        "111222 311224 313624 333664 555644 555664",
        "111122 112222 333444 333444 555666 555666",
        "111111 222222 333333 444444 555555 666666",
    ];
    boards.map(case).to_vec()
}

//! Lines, dots and outside clues: in a drawing, on a printed page, and in the JSON of f-puzzles.

use std::collections::HashSet;

use fixtures::parse;
use serde_json::{Value, json};
use solver_core::format::{Drawing, Highlights, Ink, OutputFormat, Paint, Point, Shape};
use solver_core::print::{Book, Entry};
use solver_core::{CellMark::*, Line::*, *};

fn cells(names: &str) -> Vec<Square> {
    names.split(' ').map(parse).collect()
}

fn line(kind: Line, names: &str) -> Rule {
    Rule::Line(kind, cells(names))
}

fn dot(kind: Dot) -> Rule {
    Rule::Dot(kind, ["r1c1", "r1c2"].map(parse))
}

fn board(rules: impl IntoIterator<Item = Rule>) -> Sudoku {
    let mut board = Sudoku::new(Default::default());
    rules.into_iter().for_each(|rule| board.add_rule(rule).unwrap());
    board
}

fn drawn(board: &Sudoku) -> Drawing {
    Drawing::of(board, &Highlights::default())
}

/// Returns where `wanted` is written.
fn places(drawing: &Drawing, wanted: &str) -> Vec<Point> {
    let place = |shape: &Shape| match shape {
        Shape::Text { at, text, .. } if text == wanted => Some(*at),
        _ => None,
    };
    drawing.shapes.iter().filter_map(place).collect()
}

/// One clue of each kind that is drawn, all in the same corner of the board.
fn every_clue() -> Vec<Rule> {
    let lines = [Thermometer, SlowThermometer, DoubleArrow, Between, Palindrome, Renban, Nabner];
    let more = [Whispers(5), Whispers(4), RegionSum, Entropic, Modular, Zipper];
    let dots =
        [Dot::Difference(1), Dot::Difference(3), Dot::Ratio(2), Dot::Ratio(3), Dot::X, Dot::V];
    let marks = [Odd, Even, Minimum, Maximum, RowIndexer, ColumnIndexer, BoxIndexer];
    let diagonals = [Direction::DownLeft, Direction::DownRight].map(Outside::LittleKiller);
    let outside = [Outside::Sandwich, Outside::XSum, Outside::Skyscraper].into_iter();
    let arrow = |bulb| Rule::Arrow { bulb: cells(bulb), line: cells("r1c1 r2c1 r3c1") };
    (lines.into_iter().chain(more).map(|kind| line(kind, "r1c1 r1c2 r2c3")))
        .chain(dots.map(dot))
        .chain(marks.map(|mark| Rule::Cell(mark, parse("r1c1"))))
        .chain(outside.chain(diagonals).map(|kind| Rule::Outside(kind, parse("r0c3"), 5)))
        .chain(["r1c1", "r1c1 r1c2", "r1c2 r1c1"].map(arrow))
        .chain([Rule::Quadruple(parse("r1c1"), vec![1, 2])])
        .chain([Rule::Clone(vec![["r1c1", "r5c5"].map(parse)])])
        .collect()
}

#[test]
fn two_kinds_of_clue_on_one_board_can_be_told_apart_without_colour() {
    // Each clue is drawn beside a second one elsewhere, which makes the tags appear.
    let others = [
        line(Renban, "r9c1 r9c2"),
        line(Zipper, "r8c1 r8c2"),
        line(Thermometer, "r7c1 r7c2"),
        line(Between, "r6c1 r6c2 r6c3"),
        Rule::Outside(Outside::Sandwich, parse("r9c0"), 0),
    ];
    let grey = |rule: Option<Rule>| {
        let mut drawing = drawn(&board(others.iter().cloned().chain(rule)));
        for shape in &mut drawing.shapes {
            if let Shape::Path { ink, .. } | Shape::Circle { ink, .. } = shape
                && ![Ink::Black, Ink::White].contains(ink)
            {
                *ink = Ink::Grey;
            }
        }
        let mut shapes: Vec<_> = drawing.shapes.iter().map(|shape| format!("{shape:?}")).collect();
        shapes.sort();
        shapes
    };
    let pictures: HashSet<_> = every_clue().into_iter().map(Some).chain([None]).map(grey).collect();
    assert_eq!(pictures.len(), every_clue().len() + 1);
}

#[test]
fn a_line_has_a_tag_only_if_its_shape_is_not_enough() {
    let (renban, whispers) = (line(Renban, "r1c1 r1c2 r1c3"), line(Whispers(5), "r2c1 r2c2"));
    let alone = board([renban.clone(), line(Thermometer, "r3c1 r3c2")]);
    assert!(places(&drawn(&alone), "R").is_empty() && alone.legend().is_empty());
    assert_eq!(board([line(Whispers(4), "r2c1 r2c2")]).legend(), "W4: differ by at least 4");

    let both = board([renban, whispers, dot(Dot::Ratio(2))]);
    assert_eq!(both.legend(), "R: renban line, W5: differ by at least 5");
    assert!(both.rules_in_words().contains("in any order. Its tag is \"R\"."));
    // The dot has the first step of the line, so the tag has the second.
    let drawing = drawn(&both);
    let edge = drawing.centre_of(parse::<Square>("r1c2")).0 + Drawing::CELL_SIDE / 2.0;
    assert_eq!(places(&drawing, "R")[0].0, edge);
}

#[test]
fn cells_that_clones_make_equal_share_one_label() {
    let clone = |pair: [&str; 2]| Rule::Clone(vec![pair.map(parse)]);
    let pairs = [["r1c1", "r4c4"], ["r2c7", "r7c8"], ["r4c4", "r7c8"], ["r1c2", "r4c5"]];
    let drawing = drawn(&board(pairs.map(clone)));
    assert_eq!(["=a", "=b", "=c"].map(|label| places(&drawing, label).len()), [4, 2, 0]);
}

#[test]
fn a_quadruple_does_not_hide_the_sum_of_a_cage() {
    let cage = Rule::Cage(cells("r2c2 r2c3"), Some(12));
    let drawing = drawn(&board([cage, Rule::Quadruple(parse("r1c1"), vec![5])]));
    let Some(&Shape::Circle { centre, radius, .. }) =
        drawing.shapes.iter().find(|shape| matches!(shape, Shape::Circle { .. }))
    else {
        panic!("a quadruple has a circle")
    };
    assert!(places(&drawing, "12")[0].0 >= centre.0 + radius);
}

#[test]
fn a_black_dot_does_not_take_the_colour_of_the_page_s_text() {
    let fill = |kind| {
        drawn(&board([dot(kind)])).shapes.into_iter().find_map(|shape| match shape {
            Shape::Circle { paint: Paint::Fill, ink, .. } => Some(ink),
            _ => None,
        })
    };
    assert_eq!([Dot::Ratio(2), Dot::Difference(1)].map(fill), [Some(Ink::Black), Some(Ink::White)]);
}

#[test]
fn outside_clues_move_the_grid_and_the_numbers_of_its_columns() {
    let mut sudoku = board([Rule::Outside(Outside::Sandwich, parse("r0c3"), 17)]);
    sudoku.set_givens(parse::<Grid>(&format!("{:.<81}", "..3"))).unwrap();
    let drawing = Drawing::of(&sudoku, &Highlights::default().with_coordinates());
    let (x, y) = drawing.centre_of(parse::<Square>("r1c3"));
    assert_eq!((x - 135.0, y - 27.0), drawing.grid_corner);
    let [column, _row, given] = places(&drawing, "3")[..] else { panic!("three 3s") };
    let clue = places(&drawing, "17")[0];
    assert_eq!([column.0, clue.0, given.0], [x; 3]);
    assert!(column.1 + 21.0 < clue.1 && clue.1 < drawing.grid_corner.1);
    assert!((given.1 - y).abs() < Drawing::CELL_SIDE / 2.0);
}

#[test]
fn a_printed_puzzle_states_its_rules_and_its_answer_does_not() {
    let mut sudoku: Sudoku = parse("1234341221434.21");
    let mut book = Book::default();
    book.has_answers = true;
    let printed = |sudoku: &Sudoku| book.to_svg(&[Entry::new(sudoku).unwrap()]).unwrap();
    assert!(!printed(&sudoku).contains("Each row"));
    sudoku.add_rule(line(Thermometer, "r1c1 r1c2")).unwrap();
    assert_eq!(["Each row", "bulb"].map(|word| printed(&sudoku).matches(word).count()), [1, 1]);
}

#[test]
fn copies_for_other_programs_read_back_as_no_drawing() {
    let all = board(every_clue());
    for sudoku in every_clue().into_iter().map(|rule| board([rule])).chain([all]) {
        let read: Sudoku = parse(&OutputFormat::FPuzzles.write(&sudoku).unwrap());
        assert_eq!((read.unapplied_rules(), &read), (None, &sudoku));
    }
}

#[test]
fn what_sudokupad_would_not_show_is_drawn_or_stated() {
    let written = |rule: Rule| -> Value {
        let (mut sudoku, mut words) = (board([rule]), Words::default());
        words.ruleset = "Have fun.".into();
        sudoku.set_words(words);
        parse(&OutputFormat::FPuzzles.write(&sudoku).unwrap())
    };
    let states = |json: &Value, word| json["ruleset"].as_str().unwrap().contains(word);
    let renban = written(line(Renban, "r1c1 r2c2"));
    assert_eq!(renban["line"][0]["lines"], json!([["R1C1", "R2C2"]]));
    assert!(renban["line"][0]["fromConstraint"] == "Renban" && states(&renban, "renban"));
    let x_sum = written(Rule::Outside(Outside::XSum, parse("r0c6"), 17));
    assert!(x_sum["text"][1]["cells"] == json!(["R0C6"]) && x_sum["text"][1]["value"] == "17");
    assert!(states(&written(Rule::Negative(Negative::Xv)), "neither 5 nor 10"));
    assert_eq!(written(line(Thermometer, "r1c1 r2c2"))["ruleset"], "Have fun.");
}

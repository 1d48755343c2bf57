//! The elective on solving like a person.

#[allow(dead_code, reason = "only the right finder is used here")]
#[path = "../../../../../lessons/electives/logic/7-planted-bugs/tests/finders/mod.rs"]
mod finders;

use std::collections::{BTreeMap, BTreeSet};

use elective_logic_7::*;
use fixtures::*;

fn sheet(puzzle: &str) -> Sheet {
    Sheet::new(&parse(puzzle))
}

fn hundred_puzzles() -> impl Iterator<Item = Grid> {
    (0..100).map(|index| Solver::default().generate(42, index).unwrap())
}

fn is_solved_by(puzzle: &Grid, finders: &[fn(&Sheet) -> Vec<Step>]) -> bool {
    let mut sheet = Sheet::new(puzzle);
    // `find_map` stops at the first finder that has a step.
    while let Some(step) = finders.iter().find_map(|find| find(&sheet).pop()) {
        sheet.apply(&step.effect);
    }
    sheet.ink.clue_count() == 81
}

fn set(digits: &str) -> DigitSet {
    digits.chars().filter_map(Digit::from_char).collect()
}

/// The marks of each blank in a row of a puzzle, from left to right.
fn marks_in_row(puzzle: &str, row: usize) -> String {
    let sheet = sheet(puzzle);
    let blanks = Cell::all().filter(|&cell| cell.row() == row - 1 && sheet.ink[cell].is_none());
    blanks.map(|cell| sheet.pencil[cell].to_string()).collect()
}

/// Whether one of the steps prints with these words.
fn has(steps: Vec<Step>, words: &str) -> bool {
    steps.iter().any(|step| step.to_string().ends_with(words))
}

#[test]
fn matching_on_a_borrowed_enum() {
    #[derive(Clone, Copy)]
    struct Point {
        x: i32,
        y: i32,
    }
    enum Shape {
        Dot(Point),
        Path(Vec<Point>),
    }

    fn total(shape: &Shape) -> i32 {
        match shape {
            Shape::Dot(point) => {
                let Point { x, y } = *point;
                x + y
            }
            Shape::Path(points) => {
                let mut sum = 0;
                for point in points {
                    sum += point.x + point.y;
                }
                sum
            }
        }
    }

    let (x, y) = (1, 2);
    let point = Point { x, y };
    assert_eq!(total(&Shape::Dot(point)), 3);
    assert_eq!(total(&Shape::Path(vec![point, point])), 6);
}

#[test]
fn searching_sorting_and_extending() {
    let borrowed: &[u32] = &[30, 10, 20];
    assert!(borrowed.contains(&10));

    let mut numbers = borrowed.to_vec();
    numbers.sort();
    assert_eq!(numbers, [10, 20, 30]);

    let (something, nothing): (Option<u32>, Option<u32>) = (Some(40), None);
    numbers.extend(something);
    numbers.extend(nothing);
    assert_eq!(numbers, [10, 20, 30, 40]);
}

#[test]
fn array_patterns_dedup_and_concat() {
    let [year, month, _] = [1999, 12, 31];
    assert_eq!((year, month), (1999, 12));

    let mut numbers = vec![5, 8, 8, 5];
    numbers.dedup();
    assert_eq!(numbers, [5, 8, 5]);
    numbers.sort();
    numbers.dedup();
    assert_eq!(numbers, [5, 8]);

    let start: &[u32] = &[1, 2];
    assert_eq!([start, &numbers].concat(), [1, 2, 5, 8]);
}

#[test]
fn a_function_in_a_field() {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    struct Price(u32);

    struct Offer {
        reduce: fn(Price) -> Price,
    }

    let offer = Offer { reduce: |price| Price(price.0 / 2) };
    let reduced = (offer.reduce)(Price(10));
    assert!(reduced < Price(10));
    assert_eq!(reduced.max(Price(3)), Price(5));
}

#[test]
fn assertions_and_dyn_fn() {
    fn check_doubling(double: &dyn Fn(u32) -> u32) {
        for number in [0, 2, 7] {
            assert_eq!(double(number), number + number, "for {number}");
        }
    }

    // A right function passes. A wrong one passes for 0 and 2, and panics for 7.
    check_doubling(&|number| 2 * number);
    let outcome = std::panic::catch_unwind(|| check_doubling(&|number| number * number));
    assert!(outcome.is_err());
}

#[test]
fn logic_1_a_placed_nine_leaves_two_peers() {
    assert_eq!(
        marks_in_row(MEDIUM, 5),
        "{2,3,6,7,8}{2,3,6,8,9}{2,3,6,8}{1,3,6,8}{1,2,3,6}{2,3,6,7,8}{1,2,3,8}"
    );
    for (cell, changed) in [("r5c3", "[r2c3, r3c3, r5c3]"), ("r3c5", "[r3c2, r3c3, r3c5]")] {
        let (before, mut after) = (sheet(MEDIUM), sheet(MEDIUM));
        after.apply(&Effect::Place(Mark { cell: parse(cell), digit: parse("9") }));
        let cells: Vec<Cell> =
            Cell::all().filter(|&cell| before.pencil[cell] != after.pencil[cell]).collect();
        assert_eq!(format!("{cells:?}"), changed);
    }
}

#[test]
fn logic_2_the_sevens_of_row_4_remove_one_mark() {
    assert!(has(find_locked(&sheet(POINTING)), "(row 4, box 5): remove r6c4=7"));
}

#[test]
fn logic_3_the_fourth_cell_keeps_4_and_5() {
    assert_eq!(marks_in_row(SETS, 6), "{3,7,9}{3,7}{2,4}{2,4,9}{3,7}");
    let mut sheet = Sheet::new(&Grid::EMPTY);
    for (cell, digits) in [("r1c1", "12"), ("r1c4", "23"), ("r1c7", "13"), ("r1c9", "1345")] {
        sheet.pencil[parse(cell)] = set(digits);
    }
    sheet.apply(&find_naked_sets(&sheet, 3)[0].effect);
    assert_eq!(sheet.pencil[parse("r1c9")], set("45"));
}

#[test]
fn logic_4_the_bases_of_the_chapter_give_these_fish() {
    assert!(has(find_fish(&sheet(X_WING), 2), "(row 1, row 5, column 5, column 6): remove r2c6=3"));
    let swordfish = lines(find_fish(&sheet(X_WING), 3));
    assert!(swordfish.contains("(column 2, column 6, column 7, row 5, row 6, row 8)"));
}

#[test]
fn logic_5_five_cells_lose_their_3() {
    let mut sheet = Sheet::new(&Grid::EMPTY);
    for (cell, digits) in [("r1c1", "12"), ("r1c5", "13"), ("r2c2", "23")] {
        sheet.pencil[parse(cell)] = set(digits);
    }
    assert!(has(find_xy_wings(&sheet), "remove r1c2=3 r1c3=3 r2c4=3 r2c5=3 r2c6=3"));
}

#[test]
fn logic_6_pointing_starts_with_these_three_steps() {
    let mut sheet = sheet(POINTING);
    for (rating, count, effect) in
        [(26, 4, "remove r1c3=1"), (12, 1, "place r2c3=1"), (10, 1, "place r1c3=7")]
    {
        let lowest = LADDER.iter().find(|rung| !(rung.find)(&sheet).is_empty()).unwrap();
        let steps = (lowest.find)(&sheet);
        assert_eq!((lowest.rating, steps.len()), (Rating(rating), count));
        sheet.apply(&steps.iter().find(|step| step.effect.to_string() == effect).unwrap().effect);
    }
}

#[test]
fn logic_1_twelve_steps_fill_seven_cells() {
    let steps = [find_naked_singles(&sheet(MEDIUM)), find_hidden_singles(&sheet(MEDIUM))].concat();
    assert_eq!(steps.len(), 12);
    let cells: BTreeSet<Cell> = steps.iter().map(|step| step.cells[0]).collect();
    assert_eq!(cells.len(), 7);
    assert_eq!(steps.iter().filter(|step| step.cells == [parse("r9c8")]).count(), 3);
}

#[test]
fn logic_2_locked_candidates_solve_nineteen_more_in_a_hundred() {
    let finders = [find_naked_singles, find_hidden_singles, find_locked];
    let solved = |finders| hundred_puzzles().filter(|puzzle| is_solved_by(puzzle, finders)).count();
    assert_eq!([solved(&finders[..2]), solved(&finders)], [43, 62]);
    assert!(!is_solved_by(&parse(HARD), &finders[..2]) && is_solved_by(&parse(HARD), &finders));
}

#[test]
fn logic_3_each_naked_set_of_row_6_is_a_hidden_set_too() {
    let row = units(parse("r6c1"))[0];
    let effects = |steps: Vec<Step>| {
        lines(steps.iter().filter(|step| step.units == [row]).map(|step| &step.effect))
    };
    for (size, effect) in [(2, "remove r6c2=3 r6c2=7"), (3, "remove r6c6=9")] {
        assert_eq!(effects(find_naked_sets(&sheet(SETS), size)), effect);
        assert_eq!(effects(find_hidden_sets(&sheet(SETS), 5 - size)), effect);
    }
}

#[test]
fn logic_4_the_other_four_rows_remove_the_same_marks() {
    let fish = |base: &[usize]| {
        let base: Vec<Unit> = Unit::all().filter(|unit| base.contains(&unit.index())).collect();
        fish_step(&sheet(X_WING), parse("2"), &base).unwrap()
    };
    let (x_wing, jellyfish) = (fish(&[10, 14]), fish(&[1, 3, 5, 8]));
    assert_eq!(
        format!("{:?}", jellyfish.units),
        "[row 2, row 4, row 6, row 9, column 1, column 3, column 5, column 7]"
    );
    assert_eq!(jellyfish.effect, x_wing.effect);
    assert!(find_fish(&sheet(X_WING), 4).contains(&jellyfish));
}

#[test]
fn logic_5_the_removed_mark_would_empty_the_pivot() {
    let mut sheet = sheet(XY_WING);
    sheet.apply(&Effect::Place(Mark { cell: parse("r9c9"), digit: parse("1") }));
    for (cell, digit) in [("r7c9", "5"), ("r9c1", "6")] {
        let (cell, digit) = (parse(cell), parse(digit));
        assert_eq!(sheet.pencil[cell].sole(), Some(digit));
        sheet.apply(&Effect::Place(Mark { cell, digit }));
    }
    assert!(sheet.pencil[parse("r7c3")].is_empty());
}

#[test]
fn logic_6_a_hundred_puzzles_rate_like_this() {
    let mut counts = BTreeMap::new();
    for puzzle in hundred_puzzles() {
        let rating = explain(&puzzle, &mut Budget::default()).unwrap().rating();
        *counts
            .entry(rating.map_or("none".to_string(), |rating| rating.to_string()))
            .or_insert(0) += 1;
    }
    let counts: Vec<String> =
        counts.iter().map(|(rating, count)| format!("{rating} {count}")).collect();
    assert_eq!(
        counts.join(", "),
        "1.2 1, 1.5 25, 2.3 17, 2.6 16, 2.8 3, 3.0 5, 3.2 1, 3.4 1, 4.2 5, none 26"
    );
}

#[test]
fn logic_7_the_five_marks_make_a_second_skyscraper() {
    assert_eq!(
        lines(finders::search(&sheet_with_marks(1, "r4c1 r9c1 r4c6 r7c6 r9c4"), None)),
        "1 with feet r4c1 r9c1 and tops r4c6 r9c4: remove r7c6\n\
         1 with feet r4c1 r4c6 and tops r9c1 r7c6: remove r9c4"
    );
}

#[test]
fn logic_7_some_stuck_sheets_have_a_skyscraper() {
    let ends =
        hundred_puzzles().map(|puzzle| explain(&puzzle, &mut Budget::default()).unwrap().end);
    assert_eq!(ends.filter(|end| !finders::search(end, None).is_empty()).count(), 9);
}

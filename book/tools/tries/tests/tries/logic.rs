//! The elective on solving like a person.

use std::collections::{BTreeMap, BTreeSet};

use elective_logic_6::*;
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

#[test]
fn logic_1_twelve_steps_fill_seven_cells() {
    let steps = [find_naked_singles(&sheet(MEDIUM)), find_hidden_singles(&sheet(MEDIUM))].concat();
    assert_eq!(steps.len(), 12);
    assert_eq!(BTreeSet::from_iter(steps.iter().map(|step| step.cells[0])).len(), 7);
    assert_eq!(steps.iter().filter(|step| step.cells == [parse("r9c8")]).count(), 3);
}

#[test]
fn logic_2_locked_candidates_solve_nineteen_more_in_a_hundred() {
    let finders = [find_naked_singles, find_hidden_singles, find_locked];
    let solved = |finders| hundred_puzzles().filter(|it| is_solved_by(it, finders)).count();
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
        let base = Vec::from_iter(Unit::all().filter(|unit| base.contains(&unit.index())));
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
        *counts.entry(rating.map_or("none".to_string(), |it| it.to_string())).or_insert(0) += 1;
    }
    assert_eq!(
        Vec::from_iter(counts.iter().map(|(rating, count)| format!("{rating} {count}"))).join(", "),
        "1.2 1, 1.5 25, 2.3 17, 2.6 16, 2.8 3, 3.0 5, 3.2 1, 3.4 1, 4.2 5, none 26"
    );
}

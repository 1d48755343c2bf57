//! The elective on solving like a person. The pictures show steps that its lessons find.

use elective_logic_7::*;
use fixtures::*;

use crate::draw::{Figure, Ink, Svg, mark, shaded};

pub const FIGURES: &[Figure] = &[
    ("logic-step", || picture(MEDIUM, find_hidden_singles, "{9} at r5c3 (row 5)")),
    ("logic-pointing", || picture(POINTING, find_locked, "pointing {1}")),
    ("logic-naked-pair", || picture(SETS, |sheet| find_naked_sets(sheet, 2), "row 6")),
    ("logic-hidden-pair", || picture(SETS, |sheet| find_hidden_sets(sheet, 2), "row 6")),
    ("logic-x-wing", || picture(X_WING, |sheet| find_fish(sheet, 2), "X-Wing {2}")),
    ("logic-xy-wing", || picture(XY_WING, find_xy_wings, "XY-Wing {1}")),
    ("logic-ladder", ladder),
    ("logic-skyscraper", skyscraper),
];

/// Draws the first step that `find` returns whose text contains `words`.
fn picture(puzzle: &str, find: fn(&Sheet) -> Vec<Step>, words: &str) -> Svg {
    let sheet = Sheet::new(&parse(puzzle));
    let step = find(&sheet).into_iter().find(|step| step.to_string().contains(words));
    let Step { technique, digits, cells, units, effect } = step.expect("the puzzle has that step");

    // If a step has two kinds of unit, shade only the units that confine the digit.
    let confining = units.iter().filter(|unit| unit.kind() == units[0].kind());
    let mut highlights = shaded(confining.flat_map(|unit| unit.cells()), Ink::Grey)
        .with_marks((&sheet.pencil).into());
    if technique == Technique::XyWing {
        highlights = highlights
            .with_shade([cells[0]], Ink::Amber)
            .with_shade([cells[1], cells[2]], Ink::Grey);
    }
    let pattern = cells.iter().flat_map(|&cell| {
        (sheet.pencil[cell] & digits).into_iter().map(move |digit| mark(cell, digit))
    });
    let candidate = |Mark { cell, digit }| mark(cell, digit);
    let highlights = match effect {
        Effect::Place(placed) => highlights.with_mark_shade([candidate(placed)], Ink::Green),
        Effect::Remove(removed) => highlights
            .with_mark_shade(pattern, Ink::Blue)
            .with_mark_shade(removed.into_iter().map(candidate), Ink::Red),
    };
    let mut svg = Svg::new(436.0, 436.0);
    svg.board((2.0, 2.0), 48.0).draw(sheet.ink, highlights);
    svg
}

/// The rating of each step of a solve, as a bar.
fn ladder() -> Svg {
    let mut svg = Svg::new(436.0, 270.0);
    let steps = explain(&parse(X_WING), &mut Budget::default()).expect("it is proper").steps;
    let level = |rating: Rating| 210.0 - 6.0 * f32::from(rating.0);
    for rating in [10, 15, 23, 26, 32].map(Rating) {
        svg.text((30.0, level(rating)), 15.0, "end", rating);
        svg.lines([((36.0, level(rating)), (434.0, level(rating)))], "thin");
    }
    let width = 394.0 / steps.len() as f32;
    for (turn, (rating, step)) in steps.iter().enumerate() {
        let tint = if matches!(step.effect, Effect::Place(_)) { "green edge" } else { "red edge" };
        let corner = (40.0 + width * turn as f32, level(*rating));
        svg.rect(corner, (width - 2.0, 210.0 - corner.1), tint);
    }
    svg.text((236.0, 226.0), 15.0, "", format!("the {} steps, in order", steps.len()));
    svg.legend((60.0, 254.0), &[("red", "removes marks")]);
    svg.legend((250.0, 254.0), &[("green", "places a digit")]);
    svg
}

/// The Skyscraper of XY_WING, as the snapshot of logic-7 lists it.
fn skyscraper() -> Svg {
    let sheet = Sheet::new(&parse(XY_WING));
    let one = |cell: &str| mark(parse(cell), parse("1"));
    let towers = Cell::all().filter(|cell| [0, 5].contains(&cell.column()));
    let highlights = shaded(towers, Ink::Grey)
        .with_marks((&sheet.pencil).into())
        .with_mark_shade(["r4c1", "r4c6"].map(one), Ink::Amber)
        .with_mark_shade(["r9c1", "r7c6"].map(one), Ink::Blue)
        .with_mark_shade([one("r9c4")], Ink::Red);
    let mut svg = Svg::new(436.0, 436.0);
    svg.board((2.0, 2.0), 48.0).draw(sheet.ink, highlights);
    svg
}

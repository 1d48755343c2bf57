//! What the drawing of a step shows.

use solver_core::format::{Drawing, Highlights, Ink, Shape};
use solver_core::logic::{Order, Step};
use solver_core::{Budget, Kind, Sudoku, Variant};

fn count_tints(drawing: &Drawing, wanted: Ink) -> usize {
    let is_wanted = |shape: &&Shape| matches!(shape, Shape::Tint { ink, .. } if *ink == wanted);
    drawing.shapes.iter().filter(is_wanted).count()
}

fn count_lines(drawing: &Drawing, wanted: Ink) -> usize {
    let is_wanted = |shape: &&Shape| matches!(shape, Shape::Line { ink, .. } if *ink == wanted);
    drawing.shapes.iter().filter(is_wanted).count()
}

/// The first step of a variant's puzzles that is wanted, and its drawing.
fn drawn_step(variant: Variant, is_wanted: fn(&Step) -> bool) -> (Step, Drawing) {
    let kind = Kind::new(Default::default(), [variant]).unwrap();
    let of_seed = |seed| {
        let start = Sudoku::generate_with(kind.clone(), seed).unwrap().position().unwrap();
        let steps = start.path(Order::Teacher, &mut Budget::default()).unwrap();
        let (position, step) = start.along(&steps).find(|(_, step)| is_wanted(step))?;
        Some((step.clone(), Drawing::of(start.puzzle(), &Highlights::step(&position, step))))
    };
    (0..30).find_map(of_seed).unwrap()
}

#[test]
fn a_red_mark_is_struck_out_and_one_beyond_the_board_is_ignored() {
    let marks = ["r1c1=4", "r12c3=1", "r1c1=12"].map(|mark| mark.parse().unwrap());
    let highlights = Highlights::default().with_mark_shade(marks, Ink::Red);
    let drawing = Drawing::of(&Sudoku::new(Default::default()), &highlights);
    assert_eq!((count_tints(&drawing, Ink::Red), count_lines(&drawing, Ink::Red)), (1, 1));
}

#[test]
fn a_trial_shows_the_digits_that_follow_and_where_they_fail() {
    let (step, drawing) = drawn_step(Variant::Jigsaw, |step| step.trial.is_some());
    assert_eq!(count_tints(&drawing, Ink::Blue), step.trial.unwrap().placements.len());
    assert!(count_tints(&drawing, Ink::Grey) > 0);
}

#[test]
fn a_step_s_unit_is_outlined_only_among_extra_regions() {
    let has_a_unit = |step: &Step| !step.pattern.units.is_empty();
    assert!(count_lines(&drawn_step(Variant::Windoku, has_a_unit).1, Ink::Blue) > 0);
    assert_eq!(count_lines(&drawn_step(Variant::Jigsaw, has_a_unit).1, Ink::Blue), 0);
}

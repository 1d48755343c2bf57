//! Figures about solving several positions at once, one in each lane of a vector.

use fixtures::{HARD, parse};
use solver_core::{CandidateGrid, Cell, Digit, DigitSet, Grid, Solver};

use crate::draw::{Figure, Highlights, Ink, Svg};

pub const FIGURES: &[Figure] = &[("lanes", lanes), ("triads", triads), ("dealing", dealing)];

fn lanes() -> Svg {
    let mut svg = Svg::new(600.0, 232.0);
    for lane in 0..6 {
        let puzzle = Solver::default().generate(42, lane).expect("the default budget is enough");
        let (marks, x) = (CandidateGrid::new(&puzzle), 100.0 + 76.0 * lane as f32);
        svg.text((x, 14.0), 15.0, "bold", format!("lane {lane}"));
        for cell in Cell::all().take(5) {
            let tint = match (cell.index(), lane) {
                (1, _) => "blue edge",
                (_, 2) => "amber edge",
                _ => "plain edge",
            };
            let y = 42.0 + 28.0 * cell.index() as f32;
            let digits: String = marks[cell].into_iter().map(|digit| digit.to_string()).collect();
            svg.tile((x, y), (76.0, 24.0), tint, digits);
            if lane == 0 {
                svg.text((52.0, y), 15.0, "end", cell);
            }
        }
        svg.text((x, 178.0), 15.0, "", "⋮");
    }
    svg.text((556.0, 98.0), 15.0, "", "⋯");
    svg.legend((62.0, 212.0), &[("blue", "one vector: a cell")]);
    svg.legend((290.0, 212.0), &[("amber", "one lane: a position")]);
    svg
}

/// Draws the triads of the top band for one digit. It is the first digit for which `narrow_band`
/// rules out a triad that still has the digit as a candidate.
fn triads() -> Svg {
    let mut svg = Svg::new(436.0, 148.0);
    let puzzle: Grid = parse(HARD);
    let marks = CandidateGrid::new(&puzzle);
    let cells = |square: usize, row: usize| Cell::all().skip(9 * row + 3 * square).take(3);
    let holds = |digit, square, row| cells(square, row).any(|cell| marks[cell].contains(digit));
    let is_allowed = |digit, square: usize, row: usize| {
        let places = Cell::all().take(27).filter(|&cell| marks[cell].contains(digit));
        let kept = elective_speed_6::narrow_band(places.map(|cell| 1 << cell.index()).sum());
        cells(square, row).any(|cell| (kept >> cell.index()) & 1 == 1)
    };
    let all = || (0..3).flat_map(|square| (0..3).map(move |row| (square, row)));
    let is_lost =
        |digit, (square, row)| holds(digit, square, row) && !is_allowed(digit, square, row);
    let digit = Digit::all().find(|&digit| all().any(|triad| is_lost(digit, triad)));
    let digit = digit.expect("the puzzle was chosen for it");

    let mut places = marks;
    Cell::all().for_each(|cell| places[cell] = marks[cell] & DigitSet::only(digit));
    let mut highlights = Highlights::default().with_marks((&places).into());
    for (square, row) in all().filter(|&(square, row)| holds(digit, square, row)) {
        let ink = if is_lost(digit, (square, row)) { Ink::Red } else { Ink::Blue };
        highlights = highlights.with_shade(cells(square, row), ink);
    }
    svg.top_rows((2.0, 2.0), 48.0, 3).draw(puzzle, highlights);
    svg
}

fn dealing() -> Svg {
    let mut svg = Svg::new(436.0, 230.0);
    let x = |slot: usize| 78.0 + 42.0 * slot as f32;
    let before =
        [("A", "blue"), ("B", "amber"), ("C", "red"), ("D", "blue"), ("E", "green"), ("F", "red")];
    for (lane, (name, tint)) in before.into_iter().enumerate() {
        svg.tile((x(lane), 36.0), (37.0, 28.0), &format!("{tint} edge"), name);
    }
    for (slot, name) in [(7, "Q"), (8, "P")] {
        svg.tile((x(slot), 36.0), (37.0, 28.0), "grey edge", name);
    }
    let after = [(0, "A"), (1, "B₁"), (1, "B₂"), (3, "D"), (7, "Q"), (8, "P")];
    for (lane, (source, name)) in after.into_iter().enumerate() {
        svg.arrow(
            (x(source), 52.0),
            (x(lane), 122.0),
            3.0,
            if source == lane { "thin" } else { "" },
        );
        svg.tile((x(lane), 138.0), (37.0, 28.0), "blue edge", name);
    }
    svg.text((x(2) + 21.0, 10.0), 15.0, "bold", "lanes");
    svg.text((x(7) + 21.0, 10.0), 15.0, "bold", "stack");
    svg.text((53.0, 36.0), 15.0, "end", "before");
    svg.text((53.0, 138.0), 15.0, "end", "after");
    let key = [("blue", "changing"), ("amber", "stalled"), ("red", "dead"), ("green", "solved")];
    for (index, entry) in key.into_iter().enumerate() {
        svg.legend(
            (60.0 + 126.0 * (index % 2) as f32, 188.0 + 26.0 * (index / 2) as f32),
            &[entry],
        );
    }
    svg
}

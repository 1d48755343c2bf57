//! Lessons 7 to 9.

use fixtures::{EASY, parse};
use lesson_27::*;

use crate::draw::{Figure, Ink, Svg, shaded};

pub const FIGURES: &[Figure] =
    &[("bits", bits), ("candidates", one_cell), ("pencil-marks", pencil_marks)];

fn bits() -> Svg {
    let mut svg = Svg::new(436.0, 226.0);
    let set = |digits: &str| digits.chars().filter_map(Digit::from_char).collect::<DigitSet>();
    let (a, b) = (set("4578"), set("145"));
    let x_of = |digit: Digit| 310.0 - 28.0 * digit.index() as f32;
    svg.text((62.0, 14.0), 15.0, "end faint", "digit");
    Digit::all().for_each(|digit| svg.text((x_of(digit), 14.0), 15.0, "faint", digit));
    let rows = [
        ("a", a, 44.0),
        ("b", b, 78.0),
        ("a | b", a | b, 136.0),
        ("a & b", a & b, 170.0),
        ("a & !b", a - b, 204.0),
    ];
    for (name, set, y) in rows {
        svg.text((62.0, y), 16.0, "end mono", name);
        for digit in Digit::all() {
            let bit = set.bits() >> digit.index() & 1;
            svg.tile(
                (x_of(digit), y),
                (28.0, 28.0),
                if bit == 1 { "blue edge" } else { "plain edge" },
                bit,
            );
        }
        svg.text((332.0, y), 16.0, "start", set);
    }
    svg
}

fn one_cell() -> Svg {
    let (mut svg, mut list) = (Svg::new(296.0, 296.0), Svg::new(160.0, 296.0));
    let (grid, cell): (Grid, Cell) = (parse(EASY), parse("r1c1"));
    svg.board((4.0, 4.0), 32.0)
        .draw(grid, shaded(peers(cell), Ink::Blue).with_shade([cell], Ink::Amber))
        .write(cell, 0.56, "", "?");
    for digit in Digit::all() {
        let y = 20.0 + 32.0 * digit.index() as f32;
        let is_free = candidates(&grid, cell).contains(digit);
        list.tile(
            (15.0, y),
            (26.0, 26.0),
            if is_free { "amber edge" } else { "plain edge" },
            digit,
        );
        match peers(cell).find(|&peer| grid[peer] == Some(digit)) {
            Some(peer) => list.text((37.0, y), 15.0, "start faint", format!("taken by {peer}")),
            None => list.text((37.0, y), 15.0, "start bold", "a candidate"),
        }
    }
    Svg::panels([svg, list])
}

fn pencil_marks() -> Svg {
    let mut svg = Svg::new(436.0, 436.0);
    let puzzle = parse(EASY);
    let marks = CandidateGrid::new(&puzzle);
    let decided = Cell::all().filter(|&cell| puzzle[cell].is_none() && marks[cell].len() == 1);
    svg.board((2.0, 2.0), 48.0)
        .draw(puzzle, shaded(decided, Ink::Green).with_marks((&marks).into()));
    svg
}

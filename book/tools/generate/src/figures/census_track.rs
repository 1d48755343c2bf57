//! The elective track on counting every grid.

use std::sync::LazyLock;

use elective_census_6::*;
use fixtures::{EASY_SOLVED, parse};
use solver_core::{Square, Values};

use crate::draw::{Figure, Highlights, Ink, Svg};

pub const FIGURES: &[Figure] = &[
    ("census-rows", rows_of_three),
    ("census-completions", two_top_bands),
    ("census-relabelling", relabelling),
    ("splits", splits),
    ("census-classes", classes_of_6_by_6),
    ("stack", stack),
    ("band-classes", classes),
    ("census-jigsaw", jigsaw_with_rows_swapped),
];

/// The band classes of the 9 × 9 grid. They take a while to count, so they are counted only once.
pub static NINE: LazyLock<Vec<BandClass>> = LazyLock::new(|| band_classes(Shape::Nine));

const TINTS: [Ink; 4] = [Ink::Blue, Ink::Amber, Ink::Green, Ink::Red];

pub fn roughly(number: &BigUint) -> f32 {
    parse(&number.to_string())
}

fn digits(text: &str) -> Vec<Digit> {
    text.chars().filter_map(Digit::from_char).collect()
}

/// A 4 × 4 grid that starts with these digits.
fn small_grid(digits: &[Digit]) -> Values {
    let mut cells = [0; 16];
    cells.iter_mut().zip(digits).for_each(|(cell, digit)| *cell = digit.get());
    Values::new(&cells).expect("the digits are from 1 to 4")
}

fn rows_of_three() -> Svg {
    let mut svg = Svg::new(436.0, 160.0);
    for index in 0..27_u8 {
        let row = [index / 9, index / 3 % 3, index % 3];
        let is_valid = (0..3).all(|digit| row.contains(&digit));
        let centre = (26.0 + 48.0 * f32::from(index % 9), 20.0 + 42.0 * f32::from(row[0]));
        let label = row.map(|digit| (digit + 1).to_string()).concat();
        svg.tile(centre, (42.0, 32.0), if is_valid { "green edge" } else { "grey" }, label);
    }
    let caption = format!("{} rows, and {} with no repeat", rows(3), rows_without_a_repeat(3));
    svg.text((218.0, 146.0), 15.0, "", caption);
    svg
}

fn two_top_bands() -> Svg {
    let mut svg = Svg::new(440.0, 298.0);
    let blanks: Vec<_> = (8..16).map(|cell| (cell, all_digits(Shape::Four))).collect();
    for (top, y) in [("1234 3412", 0.0), ("1234 3421", 152.0)] {
        let (mut board, mut x) = (Board::new(Shape::Four), 14.0);
        digits(top).into_iter().enumerate().for_each(|(cell, digit)| board.place(cell, digit));
        svg.text((2.0, y + 12.0), 15.0, "start", format!("below {top}"));
        each_way(&mut board, &blanks, &mut |grid| {
            let highlights = Highlights::filled(small_grid(&grid.digits()))
                .with_shade(Square::all(4).take(8), Ink::Blue);
            svg.board((x, y + 46.0), 22.0).draw(small_grid(&digits(top)), highlights);
            x += 112.0;
        });
    }
    svg
}

fn relabelling() -> Svg {
    let mut svg = Svg::new(436.0, 176.0);
    let grid = digits("2341 4123 3214 1432");
    let standard = standard_form(Shape::Four, &grid);
    let mut highlights = Highlights::default();
    highlights.shaded.extend(Square::all(4).zip(standard.iter().map(|digit| TINTS[digit.index()])));
    for (x, grid, caption) in [(2.0, &grid, "a grid"), (290.0, &standard, "its standard form")] {
        svg.board((x, 2.0), 36.0).draw(small_grid(grid), highlights.clone());
        svg.text((x + 72.0, 164.0), 15.0, "", caption);
    }
    for (old, new) in Digit::all().zip(labels_for(&grid[..4])) {
        let (y, class) = (20.0 + 36.0 * old.index() as f32, format!("{} edge", TINTS[new.index()]));
        svg.tile((184.0, y), (26.0, 26.0), &class, old);
        svg.arrow((184.0, y), (252.0, y), 18.0, "");
        svg.tile((252.0, y), (26.0, 26.0), &class, new);
    }
    svg
}

/// Draws each class as a column of bands. Only the second box of each band is shown, because the
/// first box is always the standard one.
fn classes_of_6_by_6() -> Svg {
    let mut svg = Svg::new(436.0, 310.0);
    let splits = Splits::new(Shape::Six);
    svg.text((218.0, 12.0), 15.0, "", format!("The second box, beside {}", splits.write(&[0])));
    for (index, mut class) in standard_classes(&splits).into_iter().enumerate() {
        let x = 74.0 + 144.0 * index as f32;
        svg.text((x, 44.0), 15.0, "bold", format!("a class of {}", class.len()));
        class.sort();
        for (row, band) in class.iter().enumerate() {
            let (centre, class) = ((x, 76.0 + 31.0 * row as f32), format!("{} edge", TINTS[index]));
            svg.tile(centre, (110.0, 26.0), &class, splits.write(&band[1..]));
        }
    }
    svg
}

/// The digits of one column of a band, in order.
fn column_set(grid: &Grid, band: usize, column: usize) -> Vec<String> {
    let cells = Cell::all().filter(|cell| (cell.row() / 3, cell.column()) == (band, column));
    let mut digits: Vec<String> =
        cells.filter_map(|cell| grid[cell]).map(|digit| digit.to_string()).collect();
    digits.sort();
    digits
}

fn splits() -> Svg {
    let mut svg = Svg::new(436.0, 226.0);
    let grid: Grid = parse(EASY_SOLVED);
    let mut highlights = Highlights::default();
    for (column, ink) in (0..9).zip([Ink::Blue, Ink::Amber, Ink::Green].into_iter().cycle()) {
        highlights = highlights.with_shade(Cell::all().filter(|cell| cell.column() == column), ink);
        let x = 26.0 + 48.0 * column as f32;
        svg.arrow((x, 150.0), (x, 188.0), 4.0, "");
        svg.tile(
            (x, 204.0),
            (42.0, 26.0),
            &format!("{ink} edge"),
            column_set(&grid, 0, column).concat(),
        );
    }
    svg.top_rows((2.0, 4.0), 48.0, 3).draw(grid, highlights);
    svg
}

/// Draws the three boxes of a stack. Each digit is tinted by its column in the top box, which shows
/// how the digit moves to a different column in each of the boxes below.
fn stack() -> Svg {
    let mut svg = Svg::new(436.0, 190.0);
    let grid: Grid = parse(EASY_SOLVED);
    let tint = |digit: &String| {
        ["blue", "amber", "green"]
            [(0..3).position(|column| column_set(&grid, 0, column).contains(digit)).unwrap_or(0)]
    };
    for (band, name) in
        ["top box: given", "middle box: 56 choices", "bottom box: forced"].into_iter().enumerate()
    {
        let y = 30.0 + 64.0 * band as f32;
        for column in 0..3 {
            for (index, digit) in column_set(&grid, band, column).iter().enumerate() {
                svg.tile(
                    (14.0 + 82.0 * column as f32 + 24.0 * index as f32, y),
                    (24.0, 30.0),
                    &format!("{} edge", tint(digit)),
                    digit,
                );
            }
        }
        svg.text((250.0, y), 15.0, "start", name);
    }
    svg
}

fn classes() -> Svg {
    let mut svg = Svg::new(436.0, 320.0);
    let classes = &*NINE;
    let charts = [
        (
            "bands in the class, in billions",
            classes.iter().map(|class| roughly(&class.bands)).collect::<Vec<_>>(),
            "blue",
        ),
        (
            "completions of each, in billions",
            classes.iter().map(|class| class.completions as f32).collect(),
            "amber",
        ),
    ];
    for (row, (title, values, tint)) in charts.into_iter().enumerate() {
        let (floor, most) =
            (140.0 + 152.0 * row as f32, values.iter().copied().fold(0.0, f32::max));
        svg.text((50.0, floor - 126.0), 15.0, "start bold", title);
        for (value, y) in [(0.0, floor), (most, floor - 110.0)] {
            svg.text((44.0, y), 15.0, "end", format!("{:.1}", value / 1e9));
            svg.lines([((50.0, y), (434.0, y))], "thin");
        }
        for (index, value) in values.into_iter().enumerate() {
            let height = 110.0 * value / most;
            svg.rect(
                (52.0 + 8.6 * index as f32, floor - height),
                (6.6, height),
                &format!("{tint} edge"),
            );
        }
    }
    for number in [1, 11, 22, 33, classes.len()] {
        svg.text((46.7 + 8.6 * number as f32, 306.0), 15.0, "", number);
    }
    svg
}

/// A grid of a jigsaw, and the same digits with the last two rows swapped.
fn jigsaw_with_rows_swapped() -> Svg {
    const CELL: f32 = 40.0;
    let mut svg = Svg::new(436.0, 200.0);
    let jigsaw: Jigsaw = parse("1112 1322 3324 3444");
    let boards = [
        (20.0, "1234 4123 3412 2341", "a full grid"),
        (256.0, "1234 4123 2341 3412", "rows 3 and 4 swapped"),
    ];
    for (left, grid, caption) in boards {
        let grid = digits(grid);
        let corner =
            |row: usize, column: usize| (left + CELL * column as f32, 4.0 + CELL * row as f32);
        let region_of = |cell: usize| jigsaw.region(cell / 4, cell % 4);
        let mut borders = vec![(corner(0, 0), corner(0, 4)), (corner(0, 0), corner(4, 0))];
        for (cell, digit) in grid.iter().enumerate() {
            let (row, column, region) = (cell / 4, cell % 4, region_of(cell));
            let (x, y) = corner(row, column);
            svg.rect((x, y), (CELL, CELL), &TINTS[region].to_string());
            let is_same = |&other: &usize| region_of(other) == region && grid[other] == *digit;
            let centre = (x + CELL / 2.0, y + CELL / 2.0);
            svg.text(centre, 22.0, "", digit);
            if (0..16).filter(is_same).count() > 1 {
                svg.tile(centre, (26.0, 28.0), "plain edge thick", "");
            }
            if column == 3 || region_of(cell + 1) != region {
                borders.push((corner(row, column + 1), corner(row + 1, column + 1)));
            }
            if row == 3 || region_of(cell + 4) != region {
                borders.push((corner(row + 1, column), corner(row + 1, column + 1)));
            }
        }
        svg.lines((1..4).map(|row| (corner(row, 0), corner(row, 4))), "thin");
        svg.lines((1..4).map(|column| (corner(0, column), corner(4, column))), "thin");
        svg.lines(borders, "thick");
        svg.text((left + 2.0 * CELL, 184.0), 15.0, "", caption);
    }
    svg.arrow((180.0, 84.0), (256.0, 84.0), 12.0, "");
    svg
}

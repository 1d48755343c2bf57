//! Lesson cover-1: Sudoku as an exact cover.

use elective_cover_1::*;
use fixtures::*;
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

fn marks(puzzle: &str) -> CandidateGrid {
    CandidateGrid::new(&parse(puzzle))
}

fn option(cell: &str, digit: &str) -> (Cell, Digit) {
    (parse(cell), parse(digit))
}

// Checks: items_of

/// The cell's item comes first, then the row's, the column's and the box's. The units' items start
/// at 81, and each unit has nine, of which the first is for the digit 1. Do not call `sudoku_table`
/// here, because it calls `items_of`.
#[test]
fn the_items_are_numbered_from_0_to_323() {
    assert_eq!(items_of(parse("r1c1"), parse("1")), [0, 81, 162, 243], "1 in r1c1");
    assert_eq!(items_of(parse("r3c5"), parse("7")), [22, 105, 204, 258], "7 in r3c5");
    assert_eq!(items_of(parse("r9c9"), parse("9")), [80, 161, 242, 323], "9 in r9c9");
}

/// These are the eight options for the blanks of TWO_WAYS. Each option covers the item for its
/// cell, and the items for its digit in a row, a column and a box.
#[test]
fn an_option_covers_its_cell_and_its_digit_in_three_units() {
    let marks = marks(TWO_WAYS);
    let mut rows = Vec::new();
    for cell in marks.open_cells() {
        for digit in marks[cell] {
            rows.push(format!(
                "{cell}={digit}: {}",
                items_of(cell, digit).map(item_name).join(", ")
            ));
        }
    }
    assert_snapshot!("two_ways", lines(rows));
}

// Checks: options_of

/// A clue is an option too, because nothing else can cover its four items. Do not call
/// `sudoku_table` here, because it calls `options_of`.
#[test]
fn each_candidate_is_an_option_and_so_is_each_clue() {
    let options = options_of(&marks(TWO_WAYS));
    assert_eq!(options.len(), 85, "the options for 77 clues, and 4 blanks with 2 candidates each");
}

/// All the options of r1c1 come first, then those of r1c2, and so on. Among the options of one
/// cell, the smaller digit comes first.
#[test]
fn the_options_are_sorted_by_cell_and_then_by_digit() {
    let first: Vec<(Cell, Digit)> = options_of(&marks(TWO_WAYS)).into_iter().take(4).collect();
    let expected =
        [option("r1c1", "4"), option("r1c2", "6"), option("r1c2", "8"), option("r1c3", "3")];
    assert_eq!(first, expected, "the first four options of TWO_WAYS");
}

// Checks: items_of, options_of

/// Each of the 81 cells can take each of the nine digits.
#[test]
fn the_empty_grid_has_729_options_and_324_items() {
    let table = sudoku_table(&CandidateGrid::ALL);
    assert_eq!((table.options.len(), table.items), (729, 324), "the options and the items");
}

/// A cell can take nine digits, and a digit has nine places in a unit. If an item has more options
/// than that, two different items have been given the same number.
#[test]
fn every_item_of_the_empty_grid_has_nine_options() {
    let table = sudoku_table(&CandidateGrid::ALL);
    for item in 0..324 {
        let count = table.options.iter().filter(|items| items.contains(&item)).count();
        assert_eq!(count, 9, "the options that cover item {item}, {}", item_name(item));
    }
}

// Checks: grid_of

/// `chosen` holds indexes into `options`, in any order. Only those options go into the grid.
#[test]
fn the_chosen_options_make_a_grid() {
    let options =
        [option("r1c1", "4"), option("r1c2", "6"), option("r1c2", "8"), option("r1c4", "9")];
    let expected = parse(&format!("{:.<81}", ".6.9"));
    assert_eq!(grid_of(&options, &[3, 1]), expected, "options 3 and 1 of {options:?}");
}

// Checks: is_exact_cover

/// The options are CEF ADG BCF AD BG DEG. No item may be left out, and no item may be covered twice.
/// It is not enough that the chosen options have seven letters in total.
#[test]
fn every_item_must_be_covered_and_none_twice() {
    let covers = |chosen: &[usize]| is_exact_cover(&Table::example(), chosen);
    assert!(covers(&[3, 0, 4]), "AD, CEF and BG are an exact cover");
    assert!(!covers(&[1, 2]), "ADG and BCF leave E out");
    assert!(!covers(&[1, 2, 5]), "ADG, BCF and DEG cover D and G twice");
    assert!(!covers(&[2, 3, 4]), "BCF, AD and BG cover B twice, and leave E out");
    assert!(!covers(&[3, 0, 4, 4]), "AD, CEF, BG and BG again cover B and G twice");
    assert!(!covers(&[]), "an empty choice leaves every item out");
}

/// `table.items` says how many items there are. An item may be in no option at all.
#[test]
fn an_item_that_is_in_no_option_still_has_to_be_covered() {
    assert!(!is_exact_cover(&Table::from_words(3, "A B"), &[0, 1]), "A and B leave C out");
}

// Checks: items_of, options_of, grid_of, is_exact_cover

/// Each blank of TWO_WAYS can take a 6 or an 8, which makes 16 full grids. Two of these grids
/// obey the rules, and only their options are exact covers.
#[test]
fn an_exact_cover_is_a_solution_and_nothing_else_is() {
    let marks = marks(TWO_WAYS);
    let (table, options) = (sudoku_table(&marks), options_of(&marks));
    for eights in 0..16 {
        let mut grid = marks.to_grid();
        for (bit, cell) in marks.open_cells().enumerate() {
            grid[cell] = Digit::new(if eights >> bit & 1 == 1 { 8 } else { 6 });
        }
        let is_in_grid = |&option: &usize| grid[options[option].0] == Some(options[option].1);
        let chosen: Vec<usize> = (0..options.len()).filter(is_in_grid).collect();
        let solution = is_exact_cover(&table, &chosen).then(|| grid_of(&options, &chosen));
        let expected = validate(&grid).is_ok().then_some(grid);
        assert_eq!(solution, expected, "the solution, if any, from the 81 options of {grid}");
    }
}

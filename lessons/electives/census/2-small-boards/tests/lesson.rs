//! Census 2: all 288 of the 4 × 4.

use elective_census_2::*;
use fixtures::*;
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

/// A board whose first cells hold these digits. Spaces are ignored.
fn board(shape: Shape, digits: &str) -> Board {
    let mut board = Board::new(shape);
    for (cell, digit) in digits.chars().filter_map(Digit::from_char).enumerate() {
        board.place(cell, digit);
    }
    board
}

fn set(digits: &str) -> DigitSet {
    digits.chars().filter_map(Digit::from_char).collect()
}

/// The boards that `each_way` visits, as text.
fn ways(board: &mut Board, blanks: impl IntoIterator<Item = (usize, DigitSet)>) -> Vec<String> {
    let mut ways = Vec::new();
    let blanks: Vec<_> = blanks.into_iter().collect();
    each_way(board, &blanks, &mut |way| ways.push(way.to_string()));
    ways
}

// Checks: box_number

/// A box of the 6 × 6 is 2 rows high and 3 columns wide, so a band has two boxes, not three.
/// Do not call `Board::new` from `box_number`, because the two would call each other for ever.
#[test]
fn boxes_are_numbered_row_by_row_on_every_shape() {
    let picture = |shape: Shape| {
        let number = |row, column| box_number(shape, row, column).to_string();
        let line = |row| (0..shape.side()).map(|column| number(row, column)).collect::<String>();
        format!("boxes of {shape}\n{}", lines((0..shape.side()).map(line)))
    };
    assert_snapshot!("boxes", lines([Shape::Four, Shape::Six, Shape::Nine].map(picture)));
}

// Checks: each_way

/// If there is nothing to fill, there is exactly one way, which is to leave the board as it is. So
/// `visit` is called once.
#[test]
fn no_blanks_make_one_way() {
    assert_eq!(ways(&mut board(Shape::Four, "12"), []), ["12.. .... .... ...."], "the ways");
}

/// The search continues after the first grid, and tries the lowest digit first. Erase each digit
/// before you place the next.
#[test]
fn one_top_band_has_four_completions_and_another_has_two() {
    let below = |top| {
        let blanks = (8..16).map(|cell| (cell, set("1234")));
        format!("below {top}\n{}", lines(ways(&mut board(Shape::Four, top), blanks)))
    };
    assert_snapshot!("completions", lines(["1234 3412", "1234 3421"].map(below)));
}

/// A digit must be both a candidate and allowed. Here r1c1 holds 1. The first blank is r1c4, which
/// is allowed 1, 2 or 3. The second blank is r1c2, which is allowed 3 or 4. Fill the blanks in the
/// order of the list.
#[test]
fn blanks_are_filled_in_order_with_allowed_digits_only() {
    let found = ways(&mut board(Shape::Four, "1"), [(3, set("123")), (1, set("34"))]);
    let first_rows: Vec<&str> = found.iter().map(|way| &way[..4]).collect();
    assert_eq!(first_rows, ["13.2", "14.2", "14.3"], "row 1 of each way");
}

/// The caller continues with the same board, so you must also erase the last digit that you tried.
#[test]
fn the_board_is_left_as_it_was_found() {
    let mut board = board(Shape::Four, "12");
    ways(&mut board, [(2, set("3"))]);
    assert_eq!(board.to_string(), "12.. .... .... ....", "the board afterwards");
    assert_eq!(board.candidates(2), set("34"), "the candidates of r1c3 afterwards");
    assert_eq!(board.cells()[1..3], [Digit::new(2), None], "r1c2 and r1c3 afterwards");
    assert_eq!(board.digits(), set("12").into_iter().collect::<Vec<_>>(), "the digits afterwards");
}

// Checks: count_one_by_one

/// Fill only the top `rows` rows. The 4 × 4 has 24 first rows, 96 top bands, and 288 grids.
#[test]
fn the_top_rows_of_the_4_by_4_are_counted() {
    let counts = [0, 1, 2, 3, 4].map(|rows| count_one_by_one(Shape::Four, rows));
    assert_eq!(counts, [1, 24, 96, 288, 288], "the ways to fill 0, 1, 2, 3 and 4 rows");
}

/// A row of the 6 × 6 has six cells and six digits. Get both numbers from `shape`.
#[test]
fn the_top_rows_of_the_6_by_6_are_counted() {
    assert_eq!(count_one_by_one(Shape::Six, 1), 720, "the ways to fill one row");
    assert_eq!(count_one_by_one(Shape::Six, 2), 25_920, "the ways to fill two rows");
}

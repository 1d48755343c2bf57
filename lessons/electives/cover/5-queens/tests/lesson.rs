//! Lesson cover-5: the same search, for queens.

use elective_cover_5::*;
use fixtures::*;
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

/// The covers of the table for `n` queens, up to `limit` of them.
fn covers(n: usize, limit: u64) -> Vec<Vec<usize>> {
    let (mut links, mut covers) = (Links::new(&queens_table(n)), Vec::new());
    let mut keep = |chosen: &[usize]| covers.push(chosen.to_vec());
    let count = each_cover(&mut links, limit, &mut Budget::new(LESSON_NODES), &mut keep);
    count.expect("the budget is enough for the right table");
    covers
}

// Checks: queen_items

/// On a 5 × 5 board the rows are items 0 to 4, the columns 5 to 9, the rising diagonals 10 to 18,
/// and the falling diagonals 19 to 27. No two items have the same number.
#[test]
fn a_queen_covers_a_row_a_column_and_two_diagonals() {
    assert_eq!(queen_items(5, 0, 0), [0, 5, 10, 23], "r1c1, the top left corner");
    assert_eq!(queen_items(5, 0, 4), [0, 9, 14, 19], "r1c5, the top right corner");
    assert_eq!(queen_items(5, 4, 0), [4, 5, 14, 27], "r5c1, the bottom left corner");
    assert_eq!(queen_items(5, 3, 2), [3, 7, 15, 24], "r4c3");
}

/// Two squares share an item if, and only if, a queen on one would attack the other.
#[test]
fn queens_share_an_item_exactly_when_they_attack_each_other() {
    let squares: Vec<(usize, usize)> = (0..36).map(|square| (square / 6, square % 6)).collect();
    for &(row, column) in &squares {
        for &(other_row, other_column) in &squares {
            let (down, across) = (row.abs_diff(other_row), column.abs_diff(other_column));
            let theirs = queen_items(6, other_row, other_column);
            let share = queen_items(6, row, column).iter().any(|item| theirs.contains(item));
            let [a, b] =
                [Cell::at(row, column), Cell::at(other_row, other_column)].map(Option::unwrap);
            assert_eq!(share, down == 0 || across == 0 || down == across, "{a} and {b}, on 6 × 6");
        }
    }
}

// Checks: queens_table

/// A board of 3 × 3 has 3 rows, 3 columns, 5 rising diagonals and 5 falling diagonals.
#[test]
fn the_table_has_an_item_for_each_row_column_and_diagonal() {
    assert_eq!(queens_table(3).items, 16, "the items for 3 queens");
}

/// The squares come first, row by row. Then each diagonal has a slack option of its own. Rows and
/// columns have no slack options, because each of them must get a queen.
#[test]
fn the_options_are_the_squares_and_then_the_slack_options() {
    let table = queens_table(3);
    assert_eq!(table.options.len(), 19, "the options for 9 squares and 10 diagonals");
    assert_eq!(table.options[1], queen_items(3, 0, 1), "option 1, which is r1c2");
    let slack: Vec<Vec<usize>> = (6..16).map(|item| vec![item]).collect();
    assert_eq!(table.options[9..], slack, "options 9 to 18, which are the slack options");
}

/// Eight queens can be placed in 92 ways, for example, so their table must have 92 exact covers.
#[test]
fn each_way_to_place_the_queens_is_one_cover() {
    let counts = [1, 2, 3, 4, 5, 6, 7, 8].map(|n| covers(n, 1000).len());
    assert_eq!(counts, [1, 0, 0, 2, 10, 4, 40, 92], "the covers for 1 to 8 queens");
}

// Checks: queen_columns

/// The options are in the order in which the search chose them, and not in the order of the rows.
/// The options from `n * n` onwards are slack options, which place no queen.
#[test]
fn the_columns_are_listed_from_the_top_row_down() {
    let chosen = [16, 8, 19, 1, 22, 14, 23, 26, 7, 29];
    assert_eq!(queen_columns(4, &chosen), [1, 3, 0, 2], "for the options {chosen:?}");
}

/// These are the four ways to place six queens, sorted by their columns.
#[test]
fn the_covers_for_six_queens_give_these_four_boards() {
    let mut boards: Vec<_> = covers(6, 10).iter().map(|chosen| queen_columns(6, chosen)).collect();
    boards.sort();
    let boards: Vec<String> = boards.iter().map(|columns| draw_queens(columns)).collect();
    let row = |row| {
        let parts: Vec<&str> = boards.iter().filter_map(|board| board.lines().nth(row)).collect();
        parts.join("    ")
    };
    assert_snapshot!("six_queens", lines((0..6).map(row)));
}

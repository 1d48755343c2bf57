//! The code in the answers of the elective "Exact cover", and what they quote.

use std::collections::BTreeSet;

use elective_cover_5::*;
use fixtures::{DIAGONAL, EASY, parse};

/// The items that have one option, which is not a clue.
fn forced_items(puzzle: &Grid) -> Vec<usize> {
    let marks = CandidateGrid::new(puzzle);
    let mut cells_for = vec![Vec::new(); SUDOKU_ITEMS];
    for (cell, digit) in options_of(&marks) {
        for item in items_of(cell, digit) {
            cells_for[item].push(cell);
        }
    }
    let is_forced = |&item: &usize| matches!(cells_for[item][..], [cell] if puzzle[cell].is_none());
    (0..SUDOKU_ITEMS).filter(is_forced).collect()
}

fn domino_table() -> Table {
    let across = (0..16).filter(|square| square % 4 < 3).map(|square| vec![square, square + 1]);
    let down = (0..12).map(|square| vec![square, square + 4]);
    Table { items: 16, options: across.chain(down).collect() }
}

fn options_in_ring(links: &Links, item: usize) -> Vec<usize> {
    let mut options = Vec::new();
    let mut node = links.nodes[item].down;
    while node != item {
        options.push(links.nodes[node].option);
        node = links.nodes[node].down;
    }
    options
}

fn diagonal_table(marks: &CandidateGrid) -> Table {
    let mut table = sudoku_table(marks);
    table.items += 18;
    for (items, (cell, digit)) in table.options.iter_mut().zip(options_of(marks)) {
        if cell.row() == cell.column() {
            items.push(SUDOKU_ITEMS + digit.index());
        }
        if cell.row() + cell.column() == 8 {
            items.push(SUDOKU_ITEMS + 9 + digit.index());
        }
    }
    table
}

/// Each piece's squares, as a digit for the row and one for the column.
#[rustfmt::skip]
const PENTOMINOES: [[usize; 5]; 12] = [
    [1, 2, 10, 11, 21],  [0, 1, 2, 3, 4],     [0, 1, 2, 3, 10],    [0, 1, 11, 12, 13],
    [0, 1, 2, 10, 11],   [0, 1, 2, 11, 21],   [0, 2, 10, 11, 12],  [0, 1, 2, 10, 20],
    [0, 10, 11, 21, 22], [1, 10, 11, 12, 21], [0, 1, 2, 3, 11],    [0, 1, 11, 21, 22],
];

fn pentomino_table(height: usize, width: usize) -> Table {
    // A set, because a symmetrical piece comes to the same place in several ways.
    let mut options = BTreeSet::new();
    for (piece, squares) in PENTOMINOES.iter().enumerate() {
        let mut shape = squares.map(|square| (square / 10, square % 10));
        // Two different flips, taken in turn, go through all eight ways to lay a piece down.
        for flip in 0..8 {
            let bottom = shape.iter().map(|&(r, _)| r).max().unwrap();
            shape = shape.map(|(r, c)| if flip % 2 == 0 { (c, r) } else { (bottom - r, c) });
            for corner in 0..height * width {
                let placed = shape.map(|(r, c)| (r + corner / width, c + corner % width));
                if placed.iter().all(|&(r, c)| r < height && c < width) {
                    let mut items = Vec::from(placed.map(|(r, c)| r * width + c));
                    items.sort();
                    items.push(height * width + piece);
                    options.insert(items);
                }
            }
        }
    }
    Table { items: height * width + 12, options: options.into_iter().collect() }
}

fn count(table: &Table) -> u64 {
    each_cover(&mut Links::new(table), 1000, &mut Budget::default(), &mut |_| {}).unwrap()
}

#[test]
fn sorted_sets() {
    let mut floors = BTreeSet::from([7, 2, 4, 1]);
    floors.remove(&1);
    floors.retain(|&floor| floor != 4);
    assert_eq!(Vec::from_iter(floors), [2, 7]);
}

#[test]
fn cover_1_an_item_with_one_option_is_a_single() {
    let puzzle: Grid = parse(EASY);
    let marks = CandidateGrid::new(&puzzle);
    let blanks = || Cell::all().filter(|&cell| puzzle[cell].is_none());
    let mut singles = Vec::from_iter(blanks().filter(|&it| marks[it].len() == 1).map(Cell::index));
    for (cell, digit) in blanks().flat_map(|it| marks[it].into_iter().map(move |digit| (it, digit)))
    {
        for (unit, item) in units(cell).into_iter().zip(&items_of(cell, digit)[1..]) {
            let is_place =
                |&other: &Cell| units(other).contains(&unit) && marks[other].contains(digit);
            if Cell::all().filter(is_place).count() == 1 {
                singles.push(*item);
            }
        }
    }
    singles.sort();
    assert!(singles[0] < 81 && singles[singles.len() - 1] >= 81);
    assert_eq!(forced_items(&puzzle), singles);
}

#[test]
fn cover_2_dominoes_fill_the_board_in_36_ways() {
    let table = domino_table();
    let covers = all_covers(&table, &mut Budget::default()).unwrap();
    assert_eq!((table.options.len(), covers.len()), (24, 36));
}

#[test]
fn cover_3_uncovering_in_the_wrong_order_spoils_a_size() {
    let (mut links, a, d) = (Links::new(&Table::example()), 0, 3);
    [a, d].into_iter().for_each(|item| links.cover(item));
    [a, d].into_iter().for_each(|item| links.uncover(item));
    assert_eq!((links.sizes[a], options_in_ring(&links, a)), (4, vec![1, 3]));
}

#[test]
fn cover_4_the_diagonals_make_the_diagonal_puzzle_unique() {
    let marks = CandidateGrid::new(&parse(DIAGONAL));
    assert!(count(&sudoku_table(&marks)) > 1);
    assert_eq!(count(&diagonal_table(&marks)), 1);
    let all = diagonal_table(&CandidateGrid::ALL).options;
    assert_eq!([0, 1, 40].map(|cell| all[9 * cell].len()), [5, 4, 6]);
}

#[test]
fn cover_5_the_queens_need_their_slack_and_the_pentominoes_have_8_covers() {
    let mut without_slack = queens_table(8);
    without_slack.options.truncate(64);
    assert_eq!(count(&without_slack), 0);
    assert_eq!(count(&pentomino_table(3, 20)), 8);
}

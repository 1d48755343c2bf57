//! Lesson 5: the 20 peers.

use fixtures::parse;
use harness::test;
use insta::assert_snapshot;
use lesson_05::*;
use pretty_assertions::assert_eq;

/// The board with a 1 on each peer of `cell`.
fn picture(cell: Cell) -> String {
    let mut map = Grid::EMPTY;
    for peer in peers(cell) {
        map[peer] = Digit::new(1);
    }
    format!("1 marks a peer of {cell}\n{}", Boxed(&map))
}

// Checks: find_peers

/// The peers are all the other cells of the row, the column and the box, and never the cell itself.
/// `peers` waits for `find_peers`, so `find_peers` cannot call it.
#[test]
fn the_corner_sees_its_row_column_and_box() {
    assert_snapshot!("peers_of_r1c1", picture(parse("r1c1")));
}

/// Only cells that share a row, a column or a box with r5c5 are its peers.
#[test]
fn the_centre_sees_its_row_column_and_box() {
    assert_snapshot!("peers_of_r5c5", picture(parse("r5c5")));
}

/// Otherwise placing a digit would forbid that same digit there.
#[test]
fn no_cell_is_its_own_peer() {
    for cell in Cell::all() {
        assert!(peers(cell).all(|peer| peer != cell), "{cell} is among its own peers");
    }
}

/// Four cells of the box are also in the row or the column, and each is listed only once. Later
/// lessons count on the peers coming in reading order.
#[test]
fn every_cell_has_20_peers_ascending_and_none_twice() {
    for cell in Cell::all() {
        let found: Vec<Cell> = peers(cell).collect();
        assert_eq!(found.len(), 20, "the number of peers of {cell}");
        assert!(found.is_sorted_by(|a, b| a < b), "the peers of {cell} must ascend: {found:?}");
    }
}

/// Sharing a unit goes both ways.
#[test]
fn a_peer_sees_back() {
    for cell in Cell::all() {
        for peer in peers(cell) {
            assert!(peers(peer).any(|back| back == cell), "{cell} sees {peer}, but is not seen");
        }
    }
}

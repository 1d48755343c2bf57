//! Lesson cover-6: tiling a board.

use std::collections::BTreeSet;

use elective_cover_6::*;
use fixtures::*;
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

/// The pieces of the chapter's example, which fill a board of 2 × 3 in 12 ways.
const THREE_PIECES: &str = "##/#. ## #";

/// The shapes in some pictures that are separated by spaces.
fn shapes(pictures: &str) -> Vec<Shape> {
    pictures.split_whitespace().map(shape).collect()
}

fn up_to(limit: u64, board: &Shape, pieces: &[Shape]) -> Vec<Tiling> {
    tilings(board, pieces, limit, &mut Budget::new(1_000_000)).expect("a million nodes are enough")
}

fn all(board: &str, pieces: &str) -> Vec<Tiling> {
    up_to(u64::MAX, &shape(board), &shapes(pieces))
}

/// The tilings as sorted pictures, in which the first piece is `A` and the second is `B`.
fn pictures(board: &str, pieces: &str) -> Vec<String> {
    let draw = |tiling: &Tiling| draw_tiling(tiling, "ABC").replace('\n', "/");
    let mut pictures: Vec<String> = all(board, pieces).iter().map(draw).collect();
    pictures.sort();
    pictures
}

#[test]
fn the_given_code_makes_and_draws_shapes() {
    assert_eq!(shape("##/#."), Shape::from([(0, 0), (0, 1), (1, 0)]), "the shape ##/#.");
    assert_eq!(rectangle(2, 3), shape("###/###"), "the rectangle of 2 × 3");
    assert_eq!(pentominoes("IU"), shapes("##### #.#/###"), "the pentominoes I and U");
    assert_eq!(draw_tiling(&shapes("##/#. ..#"), "LO"), "LLO\nL..", "a drawing of two pieces");
}

// Checks: tilings

/// A tiling has the squares of the board that each piece covers. In these pictures, a `#` is a
/// square, a dot is a gap, and a `/` starts the next row. An `A` is a square that the piece covers.
#[test]
fn a_piece_without_symmetry_fills_a_board_of_its_own_shape_in_one_way() {
    let (in_the_corner, moved) = ("###/#..", "..../.###/.#..");
    for (board, piece) in
        [(in_the_corner, in_the_corner), (moved, in_the_corner), (in_the_corner, moved)]
    {
        let expected = [board.replace('#', "A")];
        assert_eq!(pictures(board, piece), expected, "the piece {piece} on the board {board}");
    }
}

/// A piece may be turned by a quarter, a half or three quarters of a full turn.
#[test]
fn a_piece_can_be_turned() {
    for board in ["##/.#/.#", "..#/###", "#./#./##"] {
        assert_eq!(all(board, "###/#..").len(), 1, "the piece ###/#.. on the board {board}");
    }
}

/// A piece may be flipped, so that it becomes its mirror image. A flipped piece may be turned too.
#[test]
fn a_piece_can_be_flipped() {
    for board in ["###/..#", "#../###", "##/#./#.", ".#/.#/##"] {
        assert_eq!(all(board, "###/#..").len(), 1, "the piece ###/#.. on the board {board}");
    }
}

/// A symmetrical piece covers the same squares in several of its orientations. That is only one
/// place, so it must not give the same tiling several times.
#[test]
fn a_symmetrical_piece_gives_each_tiling_once() {
    for piece in ["##/##", "###", "##/#.", ".##/##.", ".#./###/.#."] {
        assert_eq!(all(piece, piece).len(), 1, "the piece {piece} on a board of the same shape");
    }
}

/// A piece may not be used twice, and no piece may be left over.
#[test]
fn every_piece_is_used_exactly_once() {
    assert_eq!(all("##/##", "##").len(), 0, "one piece ## on the board ##/##");
    assert_eq!(all("##/##", "##/## #").len(), 0, "the pieces ##/## and # on the board ##/##");
    assert_eq!(all("######", "## ####").len(), 2, "the pieces ## and #### on the board ######");
}

/// Every square of a piece must be on a square of the board. A piece cannot cover a gap, and it
/// cannot continue from the end of one row to the start of the next.
#[test]
fn a_piece_stays_on_the_board() {
    for (board, pieces, count) in
        [("#.#", "##", 0), ("..#/#..", "##", 0), ("###/#.#/###", "##/#. ### ##", 8)]
    {
        assert_eq!(all(board, pieces).len(), count, "the pieces {pieces} on the board {board}");
    }
}

/// Entry 0 of a tiling is for `pieces[0]`, whichever piece the search placed first. In these
/// pictures, entry 0 is `A` and entry 1 is `B`.
#[test]
fn a_tiling_lists_the_pieces_in_their_given_order() {
    assert_eq!(pictures("###.#", "### #"), ["AAA.B"], "the pieces ### and # on the board ###.#");
    assert_eq!(pictures("###.#", "# ###"), ["BBB.A"], "the pieces # and ### on the board ###.#");
}

/// If two pieces have the same shape, exchanging them gives a different tiling.
#[test]
fn two_pieces_of_the_same_shape_are_different_pieces() {
    let expected = ["AA/BB", "AB/AB", "BA/BA", "BB/AA"];
    assert_eq!(pictures("##/##", "## ##"), expected, "two pieces ## on the board ##/##");
}

/// The mirror image of a tiling is another tiling, and must be in the list too. A board may have any
/// number of squares.
#[test]
fn every_tiling_is_found_once() {
    let cases = [
        ("the chapter's three pieces on 2 × 3", rectangle(2, 3), shapes(THREE_PIECES), 12),
        (
            "###/#.. ##/## ##/#. ### ## on 4 × 4",
            rectangle(4, 4),
            shapes("###/#.. ##/## ##/#. ### ##"),
            104,
        ),
        ("the pentominoes LPTVY on 5 × 5", rectangle(5, 5), pentominoes("LPTVY"), 0),
        ("the pentominoes FLPUVY on 5 × 6", rectangle(5, 6), pentominoes("FLPUVY"), 4),
        ("9 × 4 and 9 × 5 on 9 × 9", rectangle(9, 9), vec![rectangle(9, 4), rectangle(9, 5)], 4),
    ];
    for (name, board, pieces, count) in cases {
        let found = up_to(u64::MAX, &board, &pieces);
        assert_eq!(found.len(), count, "the tilings for {name}");
        let different: BTreeSet<Tiling> = found.into_iter().collect();
        assert_eq!(different.len(), count, "the different tilings for {name}");
    }
}

/// The test sorts the tilings before it draws them, so they may be in any order.
#[test]
fn three_pentominoes_fill_a_rectangle_in_these_four_ways() {
    let found = up_to(u64::MAX, &rectangle(3, 5), &pentominoes("FPU"));
    let mut boards: Vec<String> = found.iter().map(|tiling| draw_tiling(tiling, "FPU")).collect();
    boards.sort();
    let row = |row| {
        let parts: Vec<&str> = boards.iter().filter_map(|board| board.lines().nth(row)).collect();
        parts.join("    ")
    };
    assert_snapshot!("three_pentominoes", lines((0..3).map(row)));
}

/// If there are more tilings than the limit, any `limit` different ones are a right answer.
#[test]
fn the_limit_says_how_many_of_the_tilings_are_returned() {
    let (board, pieces) = (rectangle(2, 3), shapes(THREE_PIECES));
    let every = up_to(u64::MAX, &board, &pieces);
    for (limit, count) in [(0, 0), (1, 1), (5, 5), (12, 12), (13, 12)] {
        let found = up_to(limit, &board, &pieces);
        assert_eq!(found.len(), count, "the chapter's example, with a limit of {limit}");
        let right = every.iter().filter(|&tiling| found.contains(tiling)).count();
        assert_eq!(right, count, "the different, complete tilings, with a limit of {limit}");
    }
}

/// Sixteen single squares fill a board of 4 × 4 in more than 20 trillion ways. The search must stop
/// when it reaches the limit. It cannot find every tiling first and shorten the list afterwards.
#[test]
fn the_limit_stops_the_search() {
    let found = tilings(&rectangle(4, 4), &vec![shape("#"); 16], 3, &mut Budget::new(10_000));
    assert_eq!(found.map(|found| found.len()), Ok(3), "a limit of 3, and a budget of 10,000");
}

/// The search pays one node at the start and one for each guess, from the budget that it is given.
/// If that runs out, the answer is `Err(GaveUp)`, and never the tilings that were found so far.
#[test]
fn the_search_gives_up_when_the_budget_runs_out() {
    let (board, pieces) = (rectangle(2, 3), shapes(THREE_PIECES));
    for nodes in 0..40 {
        let found = tilings(&board, &pieces, u64::MAX, &mut Budget::new(nodes));
        let count = found.map(|found| found.len());
        // Any search has to make a guess here, but some need fewer guesses than others.
        if nodes < 2 || count != Ok(12) {
            assert_eq!(count, Err(GaveUp), "the chapter's example, with a budget of {nodes}");
        }
    }
}

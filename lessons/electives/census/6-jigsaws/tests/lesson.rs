//! Census 6: jigsaws.

use elective_census_6::*;
use fixtures::*;
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

/// The budget for one board.
const NODES: u64 = 2_000_000;

const ORDINARY: &str = "111222 111222 333444 333444 555666 555666";

fn count(regions: &str) -> Result<u64, GaveUp> {
    jigsaw_grids(&parse(regions), &mut Budget::new(NODES))
}

// Checks: jigsaw_grids

/// Count every full grid, including the grids that differ only in the names of their digits. A
/// family has n! grids. The digits go from 1 to `jigsaw.side()`, which can be as small as 1.
/// If your count is too high, check that two shortcuts do not count the same grid twice.
#[test]
fn small_boards_with_regular_regions_are_counted() {
    assert_eq!(count("1122 1122 3344 3344"), Ok(288), "the ordinary 4 × 4");
    assert_eq!(count("111 222 333"), Ok(12), "the board 111 222 333");
    assert_eq!(count("11 22"), Ok(2), "the board 11 22");
    assert_eq!(count("1"), Ok(1), "the board with one cell");
}

/// A region must not hold a digit twice, and that includes its cells in the first row. Swapping two
/// rows of these boards can break a region, so you cannot assume that a swap gives another grid.
#[test]
fn irregular_regions_change_the_count() {
    let boards = [
        "1112 1322 3324 3444",
        "1112 3122 3342 3444",
        "1112 1222 3334 3444",
        "11122 13122 33324 53444 55554",
        "11122 11222 33444 33544 35555",
        "111122 113222 333324 355444 555644 566666",
        "111222 311224 313624 333664 555644 555664",
    ];
    let line = |regions| match count(regions) {
        Ok(grids) => format!("{regions:41} {grids:9}"),
        Err(error) => format!("{regions:41} {error}"),
    };
    assert_snapshot!("counts", lines(boards.map(line)));
}

/// Some boards cannot be filled at all. The answer is then `Ok(0)`, and not an error.
#[test]
fn a_board_may_have_no_grids() {
    for regions in ["12 21", "1112 3122 3324 3444"] {
        assert_eq!(count(regions), Ok(0), "the board {regions}");
    }
}

/// These boards have more grids than the budget has nodes, so each grid that you visit must stand
/// for many. If you swap rows, a swap must not move a first row that you have already fixed.
#[test]
fn millions_of_grids_are_counted_within_the_budget() {
    let cases = [
        (ORDINARY, 28_200_960),
        ("112233 112233 112233 445566 445566 445566", 28_200_960),
        ("111122 112222 333444 333444 555666 555666", 9_400_320),
        ("111222 111222 333344 334444 555566 556666", 5_425_920),
    ];
    for (regions, grids) in cases {
        assert_eq!(count(regions), Ok(grids), "the board {regions}");
    }
}

/// Even with its first row fixed, a board of stripes has 1,128,960 grids, so one shortcut is not
/// enough. A swap of two rows is also safe when it moves one region exactly onto another region.
#[test]
fn boards_of_stripes_are_counted_within_the_budget() {
    let stripes =
        ["123456 123456 123456 123456 123456 123456", "111111 222222 333333 444444 555555 666666"];
    for regions in stripes {
        assert_eq!(count(regions), Ok(812_851_200), "the board {regions}");
    }
}

/// Pay with `budget.spend(1)?` at every position. When the budget runs out, return `Err(GaveUp)`,
/// and never the count so far.
#[test]
fn the_search_gives_up_when_the_budget_runs_out() {
    for nodes in [0, 10] {
        let answer = jigsaw_grids(&parse(ORDINARY), &mut Budget::new(nodes));
        assert_eq!(answer, Err(GaveUp), "the ordinary 6 × 6 with {nodes} nodes");
    }
}

/// Pay from the budget that you are given, not from a copy. Then a second search succeeds with the
/// number of nodes that the first search spent, and gives up with one node fewer.
#[test]
fn the_budget_shows_how_many_nodes_the_search_needs() {
    let jigsaw: Jigsaw = parse("1122 1122 3344 3344");
    let mut budget = Budget::new(NODES);
    let _ = jigsaw_grids(&jigsaw, &mut budget);
    let spent = budget.spent();
    assert!(spent > 0, "the search of the ordinary 4 × 4 spent no nodes");
    for (nodes, expected) in [(spent, Ok(288)), (spent - 1, Err(GaveUp))] {
        let answer = jigsaw_grids(&jigsaw, &mut Budget::new(nodes));
        assert_eq!(answer, expected, "the ordinary 4 × 4 with {nodes} nodes, after {spent} spent");
    }
}

// Checks: what is given

#[test]
fn a_jigsaw_is_read_row_by_row() {
    let jigsaw: Jigsaw = parse("112\n122  333");
    assert_eq!(jigsaw.side(), 3, "the side");
    assert_eq!([jigsaw.region(0, 2), jigsaw.region(2, 0)], [1, 2], "the regions of r1c3 and r3c1");
    assert_eq!(jigsaw.to_string(), "112 122 333", "the board as text");
}

#[test]
fn a_jigsaw_of_the_wrong_size_is_refused() {
    for text in ["", "11 2", "111 222", &"1234567 ".repeat(7)] {
        assert_eq!(text.parse::<Jigsaw>(), Err(ParseJigsawError::Size), "{text:?}");
    }
}

#[test]
fn a_jigsaw_with_wrong_regions_is_refused() {
    for text in ["11 12", "11 33", "00 11", "11 2é"] {
        assert_eq!(text.parse::<Jigsaw>(), Err(ParseJigsawError::Regions), "{text:?}");
    }
}

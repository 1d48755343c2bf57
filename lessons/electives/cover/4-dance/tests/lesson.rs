//! Lesson cover-4: Dancing Links.

use elective_cover_4::*;
use fixtures::*;
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

/// The nodes where the options ADG and AD meet the item A, in CEF ADG BCF AD BG DEG.
const A_OF_ADG: usize = 11;
const A_OF_AD: usize = 17;

fn links_of(items: usize, words: &str) -> Links {
    Links::new(&Table::from_words(items, words))
}

/// The example, with these items covered in turn.
fn covered(items: &[usize]) -> Links {
    let mut links = Links::new(&Table::example());
    for &item in items {
        links.cover(item);
    }
    links
}

/// The covers, and the nodes spent.
fn covers(links: &mut Links, limit: u64) -> (Vec<Vec<usize>>, u64) {
    let (mut covers, mut budget) = (Vec::new(), Budget::new(10_000));
    let count = each_cover(links, limit, &mut budget, &mut |chosen| covers.push(chosen.to_vec()));
    count.expect("10,000 nodes are enough");
    (covers, budget.spent())
}

// Checks: scarcest_item

/// The answer is the first item with one option or none. If there is no such item, the answer is the
/// first of the items with the fewest options. An item may have any number of options.
#[test]
fn the_scarcest_item_is_the_same_as_in_cover_2() {
    let of = |words: &str| scarcest_item(&links_of(3, words));
    assert_eq!(of("A AB ABC C"), Some(1), "A has 3 options, B has 2, and C has 2");
    assert_eq!(of("AB AB ABC C"), Some(2), "A has 3 options, B has 3, and C has 2");
    assert_eq!(of("A AB"), Some(1), "A has 2 options, B has 1, and C has none");
    assert_eq!(of("A AC"), Some(1), "A has 2 options, B has none, and C has 1");
    assert_eq!(of(&"AC ABC ".repeat(300)), Some(1), "A has 600 options, B has 300, and C has 600");
}

/// A covered item still has a size. Only the root's ring says which items are uncovered.
#[test]
fn a_covered_item_is_never_the_scarcest() {
    assert_eq!(scarcest_item(&covered(&[0, 3])), Some(4), "with A and D covered, E has only CEF");
    assert_eq!(scarcest_item(&covered(&[0, 1, 2, 3, 4, 5, 6])), None, "with everything covered");
}

// Checks: choose

/// With A covered, choosing ADG covers D and then G. It does not cover A a second time.
/// Remember that `cover` needs the number of an item, and not the index of a node.
#[test]
fn choosing_covers_the_other_items_of_an_option() {
    let mut links = covered(&[0]);
    choose(&mut links, A_OF_ADG);
    assert_eq!(links.sizes, covered(&[0, 3, 6]).sizes, "the sizes of A to G after ADG");
    assert_eq!(links, covered(&[0, 3, 6]), "the links after ADG");
}

// Checks: unchoose

/// The item that was covered last must be uncovered first, so `unchoose` goes left. The node's own
/// item stays covered, because the search will try its next option.
#[test]
fn unchoosing_undoes_choosing() {
    for (name, node, items) in [("AD", A_OF_AD, &[0, 3][..]), ("ADG", A_OF_ADG, &[0, 3, 6])] {
        let mut links = covered(items);
        unchoose(&mut links, node);
        assert_eq!(links.sizes, covered(&[0]).sizes, "the sizes of A to G, with {name} undone");
        assert_eq!(links, covered(&[0]), "the links, with {name} undone");
    }
}

// Checks: dance

/// `chosen` holds the numbers of options, not of nodes. After an option has been tried, it must not
/// stay in `chosen`. Do not call `each_cover` or `each_grid` here, because they call `dance`.
#[test]
fn the_example_has_one_cover() {
    assert_eq!(covers(&mut covered(&[]), 10).0, [[3, 0, 4]], "AD, CEF and BG, in that order");
}

/// The search stops as soon as it has `limit` covers. A deeper call may find only as many as are
/// still wanted.
#[test]
fn the_search_stops_at_the_limit() {
    let all = [[0, 2], [0, 3], [1, 2], [1, 3]];
    for limit in 0..=4 {
        let (covers, _) = covers(&mut links_of(2, "A A B B"), limit as u64);
        assert_eq!(covers, all[..limit], "the covers of A A B B, with a limit of {limit}");
    }
}

/// `dance` returns how many times `found` was called, by itself and by all its deeper calls.
#[test]
fn the_search_returns_the_number_of_covers() {
    for (words, limit, expected) in [("A A B B", 10, 4), ("A A B B", 3, 3), ("A A", 10, 0)] {
        let count = each_cover(&mut links_of(2, words), limit, &mut Budget::new(100), &mut |_| {});
        assert_eq!(count, Ok(expected), "{words} for the items A and B, with a limit of {limit}");
    }
}

/// `each_cover` pays one node for the table. After that, an option costs one node when it is tried.
/// An option that is never tried, because the limit was reached first, costs nothing.
#[test]
fn the_search_pays_for_each_guess_that_it_makes() {
    for (limit, nodes) in [(0, 0), (1, 3), (2, 4), (3, 6), (4, 7)] {
        let (_, spent) = covers(&mut links_of(2, "A A B B"), limit);
        assert_eq!(spent, nodes, "the nodes spent on A A B B, with a limit of {limit}");
    }
}

/// Whatever was covered is uncovered again, even when the limit ends the search early.
#[test]
fn the_search_leaves_the_links_as_they_were() {
    for limit in [10, 1] {
        let mut links = covered(&[]);
        covers(&mut links, limit);
        assert_eq!(links, covered(&[]), "the links after a search with a limit of {limit}");
    }
}

/// A search that runs out of nodes has proved nothing, so `GaveUp` must reach the caller from any
/// depth.
#[test]
fn the_search_gives_up_when_the_budget_runs_out() {
    for nodes in 0..7 {
        let count =
            each_cover(&mut links_of(2, "A A B B"), 10, &mut Budget::new(nodes), &mut |_| {});
        assert_eq!(count, Err(GaveUp), "A A B B needs 7 nodes, and the budget is {nodes}");
    }
}

/// This is the search of cover-2, so it chooses the same options in the same order. It pays for an
/// option only if the item has two or more options.
#[test]
fn the_covers_and_the_nodes_are_the_same_as_in_cover_2() {
    for (name, puzzle) in [("TWO_WAYS", TWO_WAYS), ("MEDIUM", MEDIUM), ("NO_PLACE", NO_PLACE)] {
        let table = sudoku_table(&CandidateGrid::new(&parse(puzzle)));
        let mut budget = Budget::new(100);
        let on_sets = all_covers(&table, &mut budget).expect("100 nodes are enough");
        let (on_links, nodes) = covers(&mut Links::new(&table), 10);
        assert_eq!(on_links, on_sets, "the covers of {name}");
        assert_eq!(nodes, budget.spent(), "the nodes spent on {name}");
    }
}

/// The given `each_grid` builds the links for a puzzle, and turns each cover into a grid.
#[test]
fn the_five_puzzles_are_solved() {
    let mut links = Links::default();
    for (name, puzzle) in THE_FIVE {
        let (puzzle, mut budget, mut grid) = (parse(puzzle), Budget::new(10_000), Grid::EMPTY);
        let marks = CandidateGrid::new(&puzzle);
        let count = each_grid(&mut links, &marks, 1, &mut budget, &mut |found| grid = found);
        assert_eq!(count, Ok(1), "the solutions found for {name}");
        assert_eq!(verify(&puzzle, &grid), Ok(()), "the solution of {name}");
    }
}

/// Each search stops at the first solution. The table costs one node, and so does each option that
/// is tried for an item with two or more options.
#[test]
fn only_a_guess_costs_a_node() {
    let row = |(name, puzzle)| {
        let table = sudoku_table(&CandidateGrid::new(&parse(puzzle)));
        let (_, nodes) = covers(&mut Links::new(&table), 1);
        format!("{name:10} nodes: {nodes}")
    };
    assert_snapshot!("nodes", lines(THE_FIVE.map(row)));
}

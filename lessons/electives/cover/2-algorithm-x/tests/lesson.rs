//! Lesson cover-2: Algorithm X.

use elective_cover_2::*;
use fixtures::*;
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

fn remaining(items: &[usize], options: &[usize]) -> Remaining {
    Remaining { items: items.iter().copied().collect(), options: options.iter().copied().collect() }
}

fn scarcest_of(items: usize, words: &str) -> Option<usize> {
    let table = Table::from_words(items, words);
    scarcest(&table, &Remaining::all(&table))
}

fn covers_of(items: usize, words: &str, nodes: u64) -> Result<Vec<Vec<usize>>, GaveUp> {
    all_covers(&Table::from_words(items, words), &mut Budget::new(nodes))
}

/// The solutions of a puzzle, and the nodes spent.
fn solutions(puzzle: &str) -> (Vec<Grid>, u64) {
    let (marks, mut budget) = (CandidateGrid::new(&parse(puzzle)), Budget::new(10_000));
    let covers = all_covers(&sudoku_table(&marks), &mut budget).expect("10,000 nodes are enough");
    (covers.iter().map(|chosen| grid_of(&options_of(&marks), chosen)).collect(), budget.spent())
}

// Checks: options_for

/// The options are CEF ADG BCF AD BG DEG, numbered from 0. Only the options in `rest` count.
#[test]
fn an_item_has_the_remaining_options_that_cover_it() {
    let table = Table::example();
    assert_eq!(options_for(&table, &Remaining::all(&table), 3), [1, 3, 5], "D at the start");
    let after_ad = remaining(&[1, 2, 4, 5, 6], &[0, 2, 4]);
    assert_eq!(options_for(&table, &after_ad, 6), [4], "G, once AD is chosen");
}

// Checks: scarcest

/// If several items have the fewest options, the answer is the first of them. An item may have any
/// number of options, and not only nine as in Sudoku.
#[test]
fn the_scarcest_item_is_the_first_with_the_fewest_options() {
    assert_eq!(scarcest_of(3, "A AB ABC C"), Some(1), "A has 3 options, B has 2, and C has 2");
    assert_eq!(scarcest_of(3, "AB AB ABC C"), Some(2), "A has 3 options, B has 3, and C has 2");
    assert_eq!(scarcest_of(2, &"A AB ".repeat(300)), Some(1), "A has 600 options, and B has 300");
}

/// The answer is the first item with one option or none, even if a later item has fewer options.
#[test]
fn the_first_item_with_one_option_or_none_is_the_scarcest() {
    assert_eq!(scarcest_of(3, "A AB"), Some(1), "A has 2 options, B has 1, and C has none");
    assert_eq!(scarcest_of(3, "A AC"), Some(1), "A has 2 options, B has none, and C has 1");
}

/// A covered item has no options, but it needs none. Look only at the items that remain.
#[test]
fn a_covered_item_is_never_the_scarcest() {
    let table = Table::example();
    let after_ad = remaining(&[1, 2, 4, 5, 6], &[0, 2, 4]);
    assert_eq!(scarcest(&table, &after_ad), Some(4), "once AD is chosen, E has only CEF");
    assert_eq!(scarcest(&table, &remaining(&[], &[])), None, "with everything covered");
}

// Checks: after_choosing

/// The items of the chosen option are removed. So is every option that shares an item with it,
/// including the chosen option itself. Whatever was removed earlier stays removed.
#[test]
fn choosing_an_option_removes_its_items_and_the_options_that_cover_them() {
    let table = Table::example();
    let after_ad = remaining(&[1, 2, 4, 5, 6], &[0, 2, 4]);
    assert_eq!(after_choosing(&table, &Remaining::all(&table), 3), after_ad, "after AD");
    assert_eq!(after_choosing(&table, &after_ad, 0), remaining(&[1, 6], &[4]), "after AD and CEF");
}

// Checks: extend_cover

/// A cover is complete when no item remains. It is not enough that no option remains. Do not call
/// `all_covers` here, because it calls `extend_cover`.
#[test]
fn an_item_with_no_option_is_a_dead_end() {
    assert_eq!(covers_of(3, "AB BC", 100), Ok(vec![]), "the covers of AB BC");
}

/// ADG is tried first, and leads to a dead end. After an option has been tried, it must not stay
/// in `chosen`.
#[test]
fn the_example_has_one_cover() {
    let covers = all_covers(&Table::example(), &mut Budget::new(100));
    assert_eq!(covers, Ok(vec![vec![3, 0, 4]]), "AD, CEF and BG, in that order");
}

/// The search continues after it has found a cover. It tries an item's options in ascending order.
#[test]
fn every_cover_is_found_once_and_in_order() {
    let covers = vec![vec![0, 1, 2], vec![0, 4], vec![3, 2]];
    assert_eq!(covers_of(3, "A B C AB BC", 100), Ok(covers), "the covers of A B C AB BC");
}

/// A search that runs out of nodes has proved nothing, so `GaveUp` must reach the caller from any
/// depth.
#[test]
fn the_search_gives_up_when_the_budget_runs_out() {
    for nodes in 0..7 {
        let covers = covers_of(2, "A A B B", nodes);
        assert_eq!(covers, Err(GaveUp), "A A B B needs 7 nodes, and the budget is {nodes}");
    }
}

/// With the table of cover-1, the covers are the puzzle's solutions.
#[test]
fn the_covers_of_a_sudoku_are_its_solutions() {
    assert_eq!(solutions(EASY).0, [parse(EASY_SOLVED)], "the solutions of EASY");
    assert_eq!(solutions(CLASHING).0, [], "the solutions of a grid with two 8s in row 1");
}

/// `all_covers` pays one node for the table. After that, each option that is tried costs one node if
/// its item has two or more options. An item's only option is free.
#[test]
fn only_a_guess_costs_a_node() {
    let puzzles = [
        ("EASY", EASY),
        ("MEDIUM", MEDIUM),
        ("HARD", HARD),
        ("TWO_WAYS", TWO_WAYS),
        ("DEAD", DEAD),
    ];
    let row = |(name, puzzle)| {
        let (grids, nodes) = solutions(puzzle);
        format!("{name:9} solutions: {}   nodes: {nodes}", grids.len())
    };
    assert_snapshot!("nodes", lines(puzzles.map(row)));
}

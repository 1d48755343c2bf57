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
    items.iter().for_each(|&item| links.cover(item));
    links
}

/// The covers, and the nodes spent.
fn covers(links: &mut Links, limit: u64) -> (Vec<Vec<usize>>, u64) {
    let (mut covers, mut budget) = (Vec::new(), Budget::new(100));
    let count = each_cover(links, limit, &mut budget, &mut |chosen| covers.push(chosen.to_vec()));
    assert_eq!(count, Ok(covers.len() as u64), "the answer is how many covers went to `found`");
    (covers, budget.spent())
}

// Checks: scarcest_item

/// The rule is that of cover-2: an item with one option or none is taken at once, and otherwise
/// the first with the fewest wins.
#[test]
fn the_scarcest_item_is_the_same_as_on_sets() {
    let of = |words| scarcest_item(&links_of(3, words));
    assert_eq!(of("A AB ABC C"), Some(1), "A has 3 options, B has 2, and C has 2");
    assert_eq!(of("AB AB ABC C"), Some(2), "A has 3 options, B has 3, and C has 2");
    assert_eq!(of("A AB"), Some(1), "A has 2 options, B has 1, and C has none");
    assert_eq!(of("A AC"), Some(1), "A has 2 options, B has none, and C has 1");
}

/// A covered item still has a size. Only the root's ring says which items are uncovered.
#[test]
fn a_covered_item_is_never_the_scarcest() {
    assert_eq!(scarcest_item(&covered(&[0, 3])), Some(4), "with A and D covered, E has only CEF");
    assert_eq!(scarcest_item(&covered(&[0, 1, 2, 3, 4, 5, 6])), None, "with everything covered");
}

// Checks: choose

/// With A covered, choosing ADG covers D and then G. It does not cover A a second time.
/// `cover` takes an item, not a node.
#[test]
fn choosing_covers_the_other_items_of_an_option() {
    let mut links = covered(&[0]);
    choose(&mut links, A_OF_ADG);
    assert_eq!(links.sizes, covered(&[0, 3, 6]).sizes, "the sizes of A to G after ADG");
    assert_eq!(links, covered(&[0, 3, 6]), "the links after ADG");
}

// Checks: unchoose

/// The item that was covered last must be uncovered first, so `unchoose` goes left. The node's own
/// item stays covered, for its next option.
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

/// `chosen` holds the numbers of options, not of nodes, and each comes off again after its turn.
#[test]
fn the_example_has_one_cover() {
    assert_eq!(covers(&mut covered(&[]), 10).0, [[3, 0, 4]], "AD, CEF and BG, in that order");
}

/// The search stops as soon as it has `limit` covers. A deeper call may find only as many as are
/// still wanted.
#[test]
fn the_search_stops_at_the_limit() {
    let all = [[0, 2], [0, 3], [1, 2], [1, 3]];
    for (limit, nodes) in [(0, 0), (1, 3), (2, 4), (3, 6), (4, 7)] {
        let (covers, spent) = covers(&mut links_of(2, "A A B B"), limit as u64);
        assert_eq!(covers, all[..limit], "the covers of A A B B, with a limit of {limit}");
        assert_eq!(spent, nodes, "the nodes spent, with a limit of {limit}");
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
fn giving_up_is_not_the_same_as_no_cover() {
    for nodes in 0..7 {
        let count =
            each_cover(&mut links_of(2, "A A B B"), 10, &mut Budget::new(nodes), &mut |_| {});
        assert_eq!(count, Err(GaveUp), "A A B B needs 7 nodes, and has {nodes}");
    }
}

/// This is the search of cover-2, so it chooses the same options in the same order, and pays only
/// where there is a choice.
#[test]
fn links_and_sets_take_the_same_path() {
    for (name, puzzle) in [("TWO_WAYS", TWO_WAYS), ("MEDIUM", MEDIUM), ("NO_PLACE", NO_PLACE)] {
        let table = sudoku_table(&CandidateGrid::new(&parse(puzzle)));
        let mut budget = Budget::new(100);
        let on_sets = all_covers(&table, &mut budget).expect("100 nodes are enough");
        let (on_links, nodes) = covers(&mut Links::new(&table), 10);
        assert_eq!(on_links, on_sets, "the covers of {name}");
        assert_eq!(nodes, budget.spent(), "the nodes spent on {name}");
    }
}

/// Each search stops at the first solution. The table costs one node, and so does each option tried
/// where there is a choice.
#[test]
fn the_five_puzzles_are_solved() {
    let mut links = Links::default();
    let row = |(name, puzzle)| {
        let (puzzle, mut budget, mut grid) = (parse(puzzle), Budget::new(10_000), Grid::EMPTY);
        let marks = CandidateGrid::new(&puzzle);
        let count = each_grid(&mut links, &marks, 1, &mut budget, &mut |found| grid = found);
        assert_eq!(count, Ok(1), "the solutions found for {name}");
        assert_eq!(verify(&puzzle, &grid), Ok(()), "the solution of {name}");
        format!("{name:10} nodes: {}", budget.spent())
    };
    assert_snapshot!("nodes", lines(THE_FIVE.map(row)));
}

//! Lesson cover-3: links that cover and uncover.

use elective_cover_3::*;
use fixtures::*;
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

const WORDS: [&str; 6] = ["CEF", "ADG", "BCF", "AD", "BG", "DEG"];
const A: usize = 0;
const D: usize = 3;
/// The node where the option AD meets the item D. ADG is above it, and DEG below.
const D_OF_AD: usize = 18;

fn example() -> Links {
    Links::new(&Table::example())
}

/// The other nodes of the ring through `start`, which must be the same both ways round.
fn ring(
    links: &Links,
    start: usize,
    next: fn(Node) -> usize,
    back: fn(Node) -> usize,
) -> Vec<usize> {
    let (mut ring, mut node) = (Vec::new(), start);
    loop {
        let after = next(links.nodes[node]);
        assert_eq!(
            back(links.nodes[after]),
            node,
            "node {node} leads to {after}, which must lead back"
        );
        if after == start {
            return ring;
        }
        ring.push(after);
        node = after;
    }
}

fn uncovered(links: &Links) -> Vec<usize> {
    ring(links, links.root(), |node| node.right, |node| node.left)
}

fn options(links: &Links, item: usize) -> Vec<usize> {
    let nodes = ring(links, item, |node| node.down, |node| node.up);
    nodes.into_iter().map(|node| links.nodes[node].option).collect()
}

/// An item of the example, with its size and the options in its ring.
fn describe(links: &Links, item: usize) -> String {
    let words = Vec::from_iter(options(links, item).into_iter().map(|option| WORDS[option]));
    format!("{} has {}: {}", &"ABCDEFG"[item..=item], links.sizes[item], words.join(" "))
}

fn picture(links: &Links) -> String {
    lines(uncovered(links).into_iter().map(|item| describe(links, item)))
}

#[test]
fn the_given_code_builds_the_rings() {
    let mut links = example();
    assert_snapshot!("example", picture(&links));
    assert_eq!(ring(&links, 8, |node| node.right, |node| node.left), [9, 10], "the rest of CEF");
    links.reset(0);
    assert_eq!(links, Links::default());
}

// Checks: Links::unlink

/// The nodes above and below point at each other, and the item has one option fewer.
#[test]
fn an_unlinked_node_is_passed_over_both_ways() {
    let mut links = example();
    links.unlink(D_OF_AD);
    assert_eq!(describe(&links, D), "D has 2: ADG DEG", "with AD unlinked from D");
}

/// The node itself must not change: its links are the only record of where it belongs.
#[test]
fn an_unlinked_node_keeps_its_own_links() {
    let mut links = example();
    links.unlink(D_OF_AD);
    assert_eq!(links.nodes[D_OF_AD], example().nodes[D_OF_AD], "the unlinked node");
}

// Checks: Links::relink

/// Both neighbours point at the node again, and the item's size goes back up.
#[test]
fn relinking_undoes_unlinking() {
    let mut links = example();
    links.unlink(D_OF_AD);
    links.relink(D_OF_AD);
    assert_eq!(describe(&links, D), "D has 3: ADG AD DEG", "with AD unlinked and relinked");
    assert_eq!(links, example(), "the links");
}

// Checks: Links::cover

/// A leaves the root's ring. Its options, ADG and AD, leave the rings of all their other items.
#[test]
fn covering_an_item_hides_its_options_from_the_other_items() {
    let mut links = example();
    links.cover(A);
    assert_snapshot!("a_covered", picture(&links));
}

/// A covered item keeps its own ring and its size. The search will try those options, and `uncover`
/// has no other way to find them.
#[test]
fn a_covered_item_keeps_its_own_options() {
    let mut links = example();
    links.cover(D);
    assert_eq!(describe(&links, D), "D has 3: ADG AD DEG", "with D covered");
}

/// To cover an option's four items is to choose it. What is left in the rings is what
/// `after_choosing` leaves in its sets.
#[test]
fn the_rings_agree_with_the_sets() {
    let table = sudoku_table(&CandidateGrid::new(&parse(HARD)));
    let (mut links, rest) =
        (Links::new(&table), after_choosing(&table, &Remaining::all(&table), 1));
    table.options[1].iter().for_each(|&item| links.cover(item));
    assert_eq!(uncovered(&links), Vec::from_iter(rest.items.clone()), "the uncovered items");
    for &item in &rest.items {
        let expected = options_for(&table, &rest, item);
        assert_eq!(options(&links, item), expected, "the options of {}", item_name(item));
        assert_eq!(links.sizes[item], expected.len(), "the size of {}", item_name(item));
    }
}

// Checks: Links::uncover

/// The item is back in the root's ring, and each node that `cover` unlinked is relinked, once.
#[test]
fn uncovering_undoes_covering() {
    let mut links = example();
    links.cover(D);
    links.uncover(D);
    assert_eq!(picture(&links), picture(&example()), "with D covered and uncovered");
}

/// Covers can be stacked, even on items with no option left. Undone from the latest to the
/// earliest, each leaves every link as it was.
#[test]
fn all_seven_covers_come_undone_in_the_opposite_order() {
    let (mut links, mut earlier) = (example(), Vec::new());
    for item in [3, 0, 6, 2, 5, 1, 4] {
        earlier.push((item, links.clone()));
        links.cover(item);
    }
    assert_eq!(picture(&links), "", "with every item covered");
    for (item, before) in earlier.into_iter().rev() {
        links.uncover(item);
        assert_eq!(links, before, "the links once item {item} is uncovered");
    }
}

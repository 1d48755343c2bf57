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

/// The nodes that `next` leads to from `start`. This ends even if a broken ring never comes back.
fn ring(links: &Links, start: usize, next: fn(Node) -> usize) -> Vec<usize> {
    let (mut ring, mut node) = (Vec::new(), next(links.nodes[start]));
    while node != start && ring.len() < links.nodes.len() {
        ring.push(node);
        node = next(links.nodes[node]);
    }
    ring
}

fn uncovered(links: &Links) -> Vec<usize> {
    ring(links, links.root(), |node| node.right)
}

fn options(links: &Links, item: usize) -> Vec<usize> {
    ring(links, item, |node| node.down).iter().map(|&node| links.nodes[node].option).collect()
}

/// An item of the example, with its size and the options in its ring. If the ring is not the same
/// in both directions, the text says so.
fn describe(links: &Links, item: usize) -> String {
    let words: Vec<&str> = options(links, item).into_iter().map(|option| WORDS[option]).collect();
    let text =
        format!("{} has {}: {}", &"ABCDEFG"[item..=item], links.sizes[item], words.join(" "));
    let (down, up) = (ring(links, item, |node| node.down), ring(links, item, |node| node.up));
    if down.iter().eq(up.iter().rev()) {
        text
    } else {
        format!("{text}, but `down` visits the nodes {down:?} and `up` visits {up:?}")
    }
}

/// A line for each uncovered item, and one more if the root's ring differs in its two directions.
fn picture(links: &Links) -> String {
    let (right, left) = (uncovered(links), ring(links, links.root(), |node| node.left));
    let mut rows: Vec<String> = right.iter().map(|&item| describe(links, item)).collect();
    if !right.iter().eq(left.iter().rev()) {
        rows.push(format!("From the root, `right` visits {right:?} but `left` visits {left:?}"));
    }
    lines(rows)
}

#[test]
fn the_given_code_builds_the_rings() {
    let links = example();
    assert_snapshot!("example", picture(&links));
    assert_eq!(ring(&links, 8, |node| node.right), [9, 10], "CEF, going right from C");
    assert_eq!(ring(&links, 8, |node| node.left), [10, 9], "CEF, going left from C");
}

#[test]
fn the_given_reset_forgets_the_table() {
    let mut links = example();
    links.reset(0);
    assert_eq!(links, Links::default());
}

// Checks: Links::unlink

/// The node above and the node below must point at each other, and the item has one option fewer.
#[test]
fn an_unlinked_node_is_no_longer_an_option_of_its_item() {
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

/// The head of A leaves the root's ring. The options of A, which are ADG and AD, leave the rings of
/// all their other items.
#[test]
fn covering_an_item_hides_it_and_its_options() {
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

/// An option that covers only one item has only one node, whose `right` is that node itself. It has
/// no other nodes to unlink.
#[test]
fn an_option_with_one_item_has_nothing_to_hide() {
    let mut links = Links::new(&Table::from_words(2, "A B"));
    links.cover(A);
    assert_eq!(links.sizes, [1, 1], "the sizes in the table A B, with A covered");
}

/// Covering the four items of a Sudoku option is the same as choosing that option. So the rings
/// must have the items and options that `after_choosing` leaves. The test chooses option 1 of HARD.
#[test]
fn covering_the_items_of_an_option_is_the_same_as_choosing_it() {
    let table = sudoku_table(&CandidateGrid::new(&parse(HARD)));
    let (mut links, rest) =
        (Links::new(&table), after_choosing(&table, &Remaining::all(&table), 1));
    for &item in &table.options[1] {
        links.cover(item);
    }
    let remaining_items: Vec<usize> = rest.items.iter().copied().collect();
    assert_eq!(uncovered(&links), remaining_items, "the uncovered items");
    for &item in &rest.items {
        let expected = options_for(&table, &rest, item);
        assert_eq!(options(&links, item), expected, "the options of {}", item_name(item));
        assert_eq!(links.sizes[item], expected.len(), "the size of {}", item_name(item));
    }
}

/// `cover` must also take out an item that has no option left, and the last item in the ring.
#[test]
fn covering_every_item_leaves_only_the_root() {
    let mut links = example();
    for item in [3, 0, 6, 2, 5, 1, 4] {
        links.cover(item);
    }
    assert_eq!(picture(&links), "", "the uncovered items, after covering D, A, G, C, F, B and E");
}

// Checks: Links::uncover

/// The item is back in the root's ring, and each node that `cover` unlinked is relinked once.
#[test]
fn uncovering_undoes_covering() {
    let mut links = example();
    links.cover(D);
    links.uncover(D);
    assert_eq!(picture(&links), picture(&example()), "with D covered and uncovered");
}

/// Several items can be covered at the same time, including items that have no option left. They
/// are uncovered from the latest to the earliest, and each `uncover` must restore every link.
#[test]
fn seven_covered_items_can_be_uncovered_in_the_opposite_order() {
    let (mut links, mut earlier) = (example(), Vec::new());
    for item in [3, 0, 6, 2, 5, 1, 4] {
        earlier.push((item, links.clone()));
        links.cover(item);
    }
    for (item, before) in earlier.into_iter().rev() {
        links.uncover(item);
        assert_eq!(links, before, "the links after item {item} is uncovered");
    }
}

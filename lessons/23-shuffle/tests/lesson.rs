//! Lesson 23: shuffling.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use fixtures::lines;
use harness::test;
use insta::assert_snapshot;
use lesson_23::*;
use pretty_assertions::assert_eq;

// Checks: shuffle

/// The shuffle works from the last index down. Each item swaps with one at or before its own place,
/// so it may stay where it is.
#[test]
fn seed_42_puts_the_digits_in_this_order() {
    let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    shuffle(&mut digits, &mut Rng::new(42, 0));
    assert_eq!(digits, [5, 6, 4, 3, 1, 8, 9, 2, 7]);
}

/// Index 0 has no turn, and each other index draws once from the caller's generator. One draw more
/// or fewer puts every later one out of step.
#[test]
fn four_items_draw_below_4_then_3_then_2_and_no_more() {
    let (mut rng, mut twin) = (Rng::new(42, 0), Rng::new(42, 0));
    let mut letters = ['a', 'b', 'c', 'd'];
    shuffle(&mut letters, &mut rng);
    let draws = [4, 3, 2].map(|n| twin.below(NonZeroU32::new(n).unwrap()));
    assert_eq!(letters, ['b', 'c', 'a', 'd'], "indexes 3, 2 and 1 swap with {draws:?}");
    assert_eq!(rng.word(), twin.word(), "the generator's next word, after three draws");
}

/// This tallies 6,000 shuffles of three letters. In a fair shuffle each order is as likely as any
/// other.
#[test]
fn all_six_orders_of_three_items_turn_up_about_equally() {
    let mut rng = Rng::new(42, 0);
    let mut tally = BTreeMap::new();
    for _ in 0..6_000 {
        let mut letters = ['a', 'b', 'c'];
        shuffle(&mut letters, &mut rng);
        *tally.entry(letters.iter().collect::<String>()).or_insert(0) += 1;
    }
    assert_eq!(tally.len(), 6, "the orders seen were {tally:?}");
    assert_snapshot!(
        "tally",
        lines(tally.iter().map(|(order, times)| format!("{order} {times:4}")))
    );
}

/// With one item or none there is nothing to pick. An empty slice has no last index, and `len() -
/// 1` overflows for it.
#[test]
fn one_item_or_none_draws_no_number() {
    let mut rng = Rng::new(42, 0);
    shuffle::<char>(&mut [], &mut rng);
    shuffle(&mut ['a'], &mut rng);
    assert_eq!(rng.word(), Rng::new(42, 0).word(), "the generator must not have moved");
}

//! Lesson 24: a random full grid.

use std::collections::BTreeSet;

use fixtures::{EASY_SOLVED, LESSON_NODES, parse};
use harness::test;
use insta::assert_snapshot;
use lesson_24::*;

fn grid_of(seed: u64) -> Grid {
    let grid = random_grid(&mut Rng::new(seed, 0), &mut Budget::new(LESSON_NODES));
    grid.expect("a grid needs only a few hundred nodes")
}

// Checks: fill

/// A seed must mean the same grid everywhere. At the first blank, just its ascending candidates are
/// shuffled, once, and tried from the front. The one generator is passed down, and never rewound.
#[test]
fn seed_42_fills_this_grid() {
    assert_snapshot!("seed_42", Boxed(&grid_of(42)));
}

/// Whatever the seed, only candidates are tried, and a dead end sends the search back.
#[test]
fn twenty_seeds_fill_twenty_different_valid_grids() {
    let grids: BTreeSet<Grid> = (0..20).map(grid_of).collect();
    pretty_assertions::assert_eq!(grids.len(), 20, "the number of different grids");
    for grid in grids {
        pretty_assertions::assert_eq!(verify(&Grid::EMPTY, &grid), Ok(()), "{grid}");
    }
}

/// Seed 42 takes 106 guesses, and `random_grid` pays for the root. Each guess costs the caller's
/// budget one node and is noted there, as `try_digit` does it.
#[test]
fn each_guess_is_paid_for_and_noted() {
    let mut budget = Budget::with_notes(LESSON_NODES);
    random_grid(&mut Rng::new(42, 0), &mut budget).expect("seed 42 needs only 107 nodes");
    pretty_assertions::assert_eq!(budget.spent(), 107, "the nodes spent");
    pretty_assertions::assert_eq!(budget.notes().len(), 106, "the number of guesses noted");
    pretty_assertions::assert_eq!(
        budget.notes()[0].to_string(),
        "r1c1 = 5 (guess)",
        "the first note"
    );
}

/// When a guess cannot be paid for, the answer is `Err(GaveUp)`, and not "no way to fill it".
#[test]
fn filling_81_cells_takes_more_than_81_nodes() {
    pretty_assertions::assert_eq!(
        random_grid(&mut Rng::new(42, 0), &mut Budget::new(81)),
        Err(GaveUp)
    );
}

/// `Err(GaveUp)` from a child must go all the way up. A pattern such as `if let Ok(Some(..))`
/// swallows it, and `fill` then says that the empty grid has no solution.
#[test]
fn giving_up_deep_in_the_search_reaches_the_caller() {
    let answer = with_one_candidate::random_grid(&mut Rng::new(42, 0), &mut Budget::new(40));
    pretty_assertions::assert_eq!(
        answer,
        Err(GaveUp),
        "40 nodes, for 81 cells with one candidate each"
    );
}

// A swallowed `GaveUp` stays hidden while another candidate is left, since trying that one gives
// up again. On the empty grid one always is, and `fill` is private, so no other grid can be passed
// in. The last test therefore compiles the lesson a second time, with this file standing in for
// lesson 23 and its `candidates`. The copy sees all that this file imports, which is why
// `assert_eq!` goes by its full name here: the copy would otherwise have two.
extern crate self as lesson_23;

#[path = "../src/lib.rs"]
#[allow(warnings, reason = "the lesson's own build gives them")]
mod with_one_candidate;

#[allow(dead_code, reason = "the starter does not call it yet")]
fn candidates(_: &Grid, cell: Cell) -> DigitSet {
    parse::<Grid>(EASY_SOLVED)[cell].into_iter().collect()
}

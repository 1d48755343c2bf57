use std::panic::catch_unwind;

// This is the module `finders` of the lesson's own tests.
use super::super::finders::{Bug, search, shuffled};
use super::*;

fn accepts(bug: Option<Bug>, order: u64) -> bool {
    catch_unwind(|| check_finder(&|sheet| shuffled(search(sheet, bug), order))).is_ok()
}

// Checks: check_finder

/// Right finders are accepted and wrong ones are not, in whatever order they list their answers.
#[test]
fn finders_with_new_orders_are_told_apart() {
    // A new bug would be unfair, because no check can be sure to catch every possible bug. So the
    // bugs are the lesson's own. The seed chooses each finder's order, and which finder comes next.
    let mut waiting = vec![None; 4];
    waiting.extend([
        Some(Bug::RemovesPeersOfOneTop),
        Some(Bug::AllowsAThirdPlace),
        Some(Bug::AllowsFeetApart),
        Some(Bug::SearchesOnlyRows),
        Some(Bug::SkipsTheLastLine),
        Some(Bug::SkipsTheLastDigit),
        Some(Bug::StopsAtTheFirst),
        Some(Bug::KeepsEmptyRemovals),
        Some(Bug::ListsEachTwice),
    ]);
    let mut dice = Dice::new();
    while !waiting.is_empty() {
        let (bug, order) = (waiting.swap_remove(dice.below(waiting.len())), dice.word());
        ask!(accepts(bug, order); bug, order);
    }
}

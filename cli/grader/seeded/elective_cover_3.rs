use super::*;

// Checks: Links::unlink, Links::relink, Links::cover, Links::uncover

/// Covering an item hides its options from the others, and uncovering undoes that.
#[test]
fn any_items_are_covered_and_uncovered() {
    let mut dice = Dice::new();
    for puzzle in samples::<Grid>("proper") {
        let fresh = Links::new(&sudoku_table(&CandidateGrid::new(&puzzle)));
        let (mut links, items) =
            (fresh.clone(), [0, 81, 162, 243].map(|first| first + dice.below(81)));
        ask!({ items.iter().for_each(|&item| links.cover(item)); links.sizes.clone() }; puzzle, items);
        ask!({ items.iter().rev().for_each(|&item| links.uncover(item)); links == fresh }; puzzle, items);
    }
}

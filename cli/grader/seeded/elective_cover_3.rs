use super::*;

// Checks: Links::unlink, Links::relink, Links::cover, Links::uncover

/// Covering an item hides its options from the others, and uncovering undoes that.
#[test]
fn any_items_are_covered_and_uncovered() {
    let mut dice = Dice::new();
    for puzzle in samples::<Grid>("proper") {
        let fresh = Links::new(&sudoku_table(&CandidateGrid::new(&puzzle)));
        let (mut links, items) = (fresh.clone(), [0, 81, 162, 243].map(|it| it + dice.below(81)));
        ask!({ items.iter().for_each(|&it| links.cover(it)); links.sizes.clone() }; puzzle, items);
        ask!({ items.iter().rev().for_each(|&it| links.uncover(it)); links == fresh }; puzzle, items);
    }
}

//! Take the item with the fewest options, try each of them, and go on with a smaller table.

mod remaining;

pub use elective_cover_1::*;
pub use remaining::Remaining;

/// The remaining options that cover `item`, in ascending order.
pub fn options_for(table: &Table, rest: &Remaining, item: usize) -> Vec<usize> {
    rest.options.iter().copied().filter(|&option| table.options[option].contains(&item)).collect()
}

/// The first remaining item with one option or none. Failing that, the first with the fewest.
///
/// The answer is `None` only if no item remains.
pub fn scarcest(table: &Table, rest: &Remaining) -> Option<usize> {
    let mut sizes = Vec::new();
    for &item in &rest.items {
        let size = options_for(table, rest, item).len();
        if size <= 1 {
            return Some(item);
        }
        sizes.push((size, item));
    }
    sizes.into_iter().min().map(|(_, item)| item)
}

/// What remains after choosing `option`: its items go, and so does every option that has one.
pub fn after_choosing(table: &Table, rest: &Remaining, option: usize) -> Remaining {
    let mut smaller = rest.clone();
    for item in &table.options[option] {
        smaller.items.remove(item);
        smaller.options.retain(|&other| !table.options[other].contains(item));
    }
    smaller
}

/// Every exact cover of `table`, each as its options in the order that they were chosen.
///
/// # Errors
///
/// [`GaveUp`] if the budget runs out first. The table itself costs one node.
pub fn all_covers(table: &Table, budget: &mut Budget) -> Result<Vec<Vec<usize>>, GaveUp> {
    budget.spend(1)?;
    let mut covers = Vec::new();
    extend_cover(table, &Remaining::all(table), &mut Vec::new(), budget, &mut covers)?;
    Ok(covers)
}

/// Adds to `covers` each exact cover that begins with `chosen`, and leaves `chosen` as it was.
///
/// Trying an option costs one node, unless it is the only one that its item has.
fn extend_cover(
    table: &Table,
    rest: &Remaining,
    chosen: &mut Vec<usize>,
    budget: &mut Budget,
    covers: &mut Vec<Vec<usize>>,
) -> Result<(), GaveUp> {
    let Some(item) = scarcest(table, rest) else {
        covers.push(chosen.clone());
        return Ok(());
    };
    let options = options_for(table, rest, item);
    let price = if options.len() > 1 { 1 } else { 0 };
    for option in options {
        budget.spend(price)?;
        chosen.push(option);
        extend_cover(table, &after_choosing(table, rest, option), chosen, budget, covers)?;
        chosen.pop();
    }
    Ok(())
}

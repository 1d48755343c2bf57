//! Algorithm X finds every exact cover. Each choice leaves a smaller problem of the same kind.

mod remaining;

pub use elective_cover_1::*;
pub use remaining::Remaining;

/// The remaining options that cover `item`, in ascending order.
pub fn options_for(table: &Table, rest: &Remaining, item: usize) -> Vec<usize> {
    rest.options.iter().copied().filter(|&option| table.options[option].contains(&item)).collect()
}

/// The item that the search should cover next, or `None` if no item remains.
///
/// It is the first remaining item that has one remaining option or none. If there is no such item,
/// it is the first of the items that have the fewest remaining options.
pub fn scarcest(table: &Table, rest: &Remaining) -> Option<usize> {
    let (mut best, mut fewest) = (None, usize::MAX);
    for &item in &rest.items {
        let size = options_for(table, rest, item).len();
        if size <= 1 {
            return Some(item);
        }
        if size < fewest {
            best = Some(item);
            fewest = size;
        }
    }
    best
}

/// What remains of `rest` after choosing `option`: the items that still have to be covered, and the
/// options that can still be chosen.
pub fn after_choosing(table: &Table, rest: &Remaining, option: usize) -> Remaining {
    let mut smaller = rest.clone();
    for item in &table.options[option] {
        smaller.items.remove(item);
        smaller.options.retain(|&other| !table.options[other].contains(item));
    }
    smaller
}

/// Every exact cover of `table`. A cover lists its options in the order in which they were chosen.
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

/// Adds to `covers` every exact cover that begins with the options in `chosen`. `rest` is what
/// remains after those options. When this returns `Ok`, `chosen` is the same as before the call.
///
/// The options of the [`scarcest`] item are tried in ascending order. Each try costs one node,
/// unless the item has only one option.
///
/// [`all_covers`] calls this function, so do not call `all_covers` from here.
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

//! Algorithm X without copies: the search changes one set of links, and then undoes each change.

mod sudoku;

pub use elective_cover_3::*;
pub use sudoku::each_grid;

/// The item that the search should cover next, or `None` if every item is covered.
///
/// It is the first uncovered item that has one option or none. If there is no such item, it is the
/// first of the uncovered items that have the fewest options.
pub fn scarcest_item(links: &Links) -> Option<usize> {
    let (mut best, mut fewest) = (None, usize::MAX);
    let mut item = links.nodes[links.root()].right;
    while item != links.root() {
        let size = links.sizes[item];
        if size <= 1 {
            return Some(item);
        }
        if size < fewest {
            best = Some(item);
            fewest = size;
        }
        item = links.nodes[item].right;
    }
    best
}

/// Chooses the option that `node` belongs to. The caller has already covered the item of `node`.
/// This covers the option's other items, starting with the one to the right of `node`.
pub fn choose(links: &mut Links, node: usize) {
    let mut other = links.nodes[node].right;
    while other != node {
        links.cover(links.nodes[other].item);
        other = links.nodes[other].right;
    }
}

/// Undoes [`choose`] for the same `node`. The item of `node` stays covered.
pub fn unchoose(links: &mut Links, node: usize) {
    let mut other = links.nodes[node].left;
    while other != node {
        links.uncover(links.nodes[other].item);
        other = links.nodes[other].left;
    }
}

/// Calls `found` with the options of each exact cover, and stops after `limit` covers. Returns the
/// number of covers that it found.
///
/// The table itself costs one node, unless the limit is 0. Afterwards, `links` is as it was before.
///
/// # Errors
///
/// [`GaveUp`] if the budget runs out first. Some items may then still be covered, so build `links`
/// again before another search.
pub fn each_cover(
    links: &mut Links,
    limit: u64,
    budget: &mut Budget,
    found: &mut dyn FnMut(&[usize]),
) -> Result<u64, GaveUp> {
    if limit == 0 {
        return Ok(0);
    }
    budget.spend(1)?;
    dance(links, &mut Vec::new(), limit, budget, found)
}

/// Calls `found` with each exact cover that begins with the options in `chosen`, and stops after
/// `limit` covers. Returns the number of covers that it found. The caller's `limit` is at least 1.
/// When this returns `Ok`, `links` and `chosen` are the same as before the call.
///
/// The options of the [`scarcest_item`] are tried from the top of its ring. Each try costs one node
/// of the budget, unless the item has only one option.
///
/// [`each_cover`] and [`each_grid`] call this function, so do not call them from here.
fn dance(
    links: &mut Links,
    chosen: &mut Vec<usize>,
    limit: u64,
    budget: &mut Budget,
    found: &mut dyn FnMut(&[usize]),
) -> Result<u64, GaveUp> {
    let Some(item) = scarcest_item(links) else {
        found(chosen);
        return Ok(1);
    };
    let price = if links.sizes[item] > 1 { 1 } else { 0 };
    let mut count = 0;
    links.cover(item);
    let mut node = links.nodes[item].down;
    while node != item && count < limit {
        budget.spend(price)?;
        chosen.push(links.nodes[node].option);
        choose(links, node);
        count += dance(links, chosen, limit - count, budget, found)?;
        unchoose(links, node);
        chosen.pop();
        node = links.nodes[node].down;
    }
    links.uncover(item);
    Ok(count)
}

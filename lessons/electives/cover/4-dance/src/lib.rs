//! Algorithm X on one set of links, changed on the way down and changed back on the way up.

mod sudoku;

pub use elective_cover_3::*;
pub use sudoku::each_grid;

/// The first uncovered item with one option or none. Failing that, the first with the fewest.
///
/// The answer is `None` only if every item is covered.
pub fn scarcest_item(links: &Links) -> Option<usize> {
    let (mut best, mut fewest) = (None, usize::MAX);
    let mut item = links.nodes[links.root()].right;
    while item != links.root() {
        let size = links.sizes[item];
        if size <= 1 {
            return Some(item);
        }
        if size < fewest {
            (best, fewest) = (Some(item), size);
        }
        item = links.nodes[item].right;
    }
    best
}

/// Covers the other items of `node`'s option, going right. Its own item is covered already.
pub fn choose(links: &mut Links, node: usize) {
    let mut other = links.nodes[node].right;
    while other != node {
        links.cover(links.nodes[other].item);
        other = links.nodes[other].right;
    }
}

/// Undoes [`choose`].
pub fn unchoose(links: &mut Links, node: usize) {
    let mut other = links.nodes[node].left;
    while other != node {
        links.uncover(links.nodes[other].item);
        other = links.nodes[other].left;
    }
}

/// Hands `found` the options of each exact cover, up to `limit` covers, and returns how many.
///
/// The table itself costs one node, unless the limit is 0. Afterwards `links` is as it was.
///
/// # Errors
///
/// [`GaveUp`] if the budget runs out first. Then `links` may be half covered, and must be rebuilt.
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

/// Hands `found` the covers that begin with `chosen`, and returns how many: at most `limit`, which
/// must not be 0. Unless it gives up, it leaves `links` and `chosen` as they were.
///
/// Trying an option costs one node, unless it is the only one that its item has.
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

//! The search behind naked sets, hidden sets and fish: n things that have n options between them.

use crate::bits::bits;
use crate::logic::classic::cells::count;
use crate::logic::classic::collector::Flow;

/// Visits each *locked set*, which is a choice of `size` of the nine `options` whose union has
/// exactly `size` members. For example, `{1,2}`, `{2,3}` and `{1,3}` form a locked set of size 3.
/// Options with fewer than two members are never chosen. `visit` receives the choice and the union
/// as bit masks, in ascending order of the choice.
pub fn each_locked_set(
    options: &[u16; 9],
    size: usize,
    mut visit: impl FnMut(u16, u16) -> Flow,
) -> Flow {
    let fits = |index: usize| u16::from((2..=size).contains(&count(options[index]))) << index;
    let eligible = (0..9).map(fits).sum();
    if count(eligible) < size {
        return Ok(());
    }
    extend(options, size, eligible, (0, 0), &mut visit)
}

/// The sets that `each_locked_set` visits, as a list.
pub fn locked_sets(options: &[u16; 9], size: usize) -> Vec<(u16, u16)> {
    let mut sets = Vec::new();
    // Only the closure could stop the search, and it never does, so the result can be ignored.
    let _ = each_locked_set(options, size, |chosen, union| {
        sets.push((chosen, union));
        Ok(())
    });
    sets
}

/// Extends the choice by one more option. The option with the highest index is chosen first, so
/// that the masks are visited in ascending order.
fn extend(
    options: &[u16; 9],
    size: usize,
    eligible: u16,
    (chosen, union): (u16, u16),
    visit: &mut impl FnMut(u16, u16) -> Flow,
) -> Flow {
    let is_last = count(chosen) + 1 == size;
    // Testing all nine options at once avoids a mispredicted branch for each option.
    let fits = |index: usize| u16::from(count(union | options[index]) <= size) << index;
    let eligible = eligible & (0..9).map(fits).sum::<u16>();
    for index in bits(eligible).skip(size - count(chosen) - 1) {
        let (chosen, union) = (chosen | 1 << index, union | options[index]);
        if !is_last {
            extend(options, size, eligible & ((1 << index) - 1), (chosen, union), visit)?;
        } else if count(union) == size {
            visit(chosen, union)?;
        }
    }
    Ok(())
}

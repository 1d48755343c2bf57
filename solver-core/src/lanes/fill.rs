//! A faster form of lesson 24's random grid, with bit masks in place of copies and lists. It uses
//! the same random numbers in the same order, so a seed gives the same grid.
//!
//! It does not use the lanes, since they would change the order of the guesses.

use crate::{Budget, Digit, GaveUp, Grid, Rng};

/// Lesson 22's random number below `n`, with one division fewer. To avoid bias, random words below
/// `2³² % n` are rejected. That limit is less than `n`, so it needs to be computed only when the
/// word is below `n`.
#[inline(always)]
fn below(n: u32, rng: &mut Rng) -> u32 {
    let mut word = rng.word();
    while word < n && word < n.wrapping_neg() % n {
        word = rng.word();
    }
    word % n
}

/// Lesson 23's shuffle.
#[inline(always)]
pub fn shuffle(items: &mut [u8], rng: &mut Rng) {
    for last in (1..items.len()).rev() {
        items.swap(last, below(last as u32 + 1, rng) as usize);
    }
}

/// A list of digits packed into one register. Each digit takes four bits, and the first digit is in
/// the lowest bits. The empty list is 0.
type List = u64;

/// For each set of digits, the list of its members in ascending order.
static MEMBERS: [List; 512] = {
    let (mut table, mut set) = ([0; 512], 1_usize);
    while set < 512 {
        table[set] = table[set & (set - 1)] << 4 | (set.trailing_zeros() as u64 + 1);
        set += 1;
    }
    table
};

/// Shuffles a packed list in the same way as `shuffle`. The list must not be empty.
#[inline(always)]
fn shuffled(mut list: List, rng: &mut Rng) -> List {
    for last in (1..=list.ilog2() / 4).rev() {
        let (one, other) = (4 * last, 4 * below(last + 1, rng));
        let difference = (list >> one ^ list >> other) & 15;
        list ^= difference << one | difference << other;
    }
    list
}

/// Makes the same grid as [`random_grid`](crate::random_grid), and spends the same number of nodes.
pub fn random_grid(rng: &mut Rng, budget: &mut Budget) -> Result<Grid, GaveUp> {
    // `held` has the digits in each row, column and box. For each filled cell, `lists` has the
    // cell's digit followed by the digits that are still to be tried there. The generator is copied
    // so that the compiler can keep it in a register.
    let (mut held, mut lists) = ([0_u16; 32], [0; 81]);

    let toggle = |held: &mut [u16; 32], cell: usize, list: List| {
        UNITS[cell].iter().for_each(|&unit| held[usize::from(unit) % 32] ^= 1 << (list & 15) >> 1);
    };
    let (mut cell, mut nodes, mut own_rng) = (0, 1, rng.clone());
    while cell < 81 {
        let taken = UNITS[cell].iter().fold(0, |all, &unit| all | held[usize::from(unit) % 32]);
        let mut list = MEMBERS[usize::from(!taken & 0x1ff)];
        if list != 0 {
            list = shuffled(list, &mut own_rng);
        }
        // The empty grid has solutions, so this never backs out of the first cell.
        while list == 0 {
            cell -= 1;
            toggle(&mut held, cell, lists[cell]);
            list = lists[cell] >> 4;
        }
        toggle(&mut held, cell, list);
        (lists[cell], cell, nodes) = (list, cell + 1, nodes + 1);
    }
    *rng = own_rng;
    budget.spend(nodes)?;
    Ok(Grid::from(lists.map(|list| Digit::new(list as u8 & 15))))
}

/// The numbers of each cell's row, column and box.
const UNITS: [[u8; 3]; 81] = {
    let (mut units, mut cell) = ([[0; 3]; 81], 0);
    while cell < 81 {
        units[cell as usize] = [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
        cell += 1;
    }
    units
};

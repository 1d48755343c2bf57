//! Ways to reorder lines or cells, and the groups that they make.

use elective_census_5::{orbit, orbits};

/// For each place, where its item comes from.
pub(super) type Permutation = Vec<usize>;

pub(super) fn identity(length: usize) -> Permutation {
    (0..length).collect()
}

pub(super) fn then(first: &[usize], second: &[usize]) -> Permutation {
    second.iter().map(|&place| first[place]).collect()
}

/// Swaps from which every order can be made of some bands, and of the `size` lines within each.
pub(super) fn swaps(bands: usize, size: usize) -> Vec<Permutation> {
    let swap = |first: usize, length: usize| {
        let mut lines = identity(bands * size);
        lines[first..first + 2 * length].rotate_left(length);
        lines
    };
    let within = (0..bands * size).filter(|first| (first + 1) % size != 0).map(|it| swap(it, 1));
    within.chain((0..bands - 1).map(|band| swap(band * size, size))).collect()
}

/// Reorders the rows and the columns of a board, and then perhaps transposes it.
pub(super) fn of_cells(rows: &[usize], columns: &[usize], transposes: bool) -> Permutation {
    let side = rows.len();
    let source = |cell: usize| {
        let (row, column) = (cell / side, cell % side);
        let (row, column) = if transposes { (column, row) } else { (row, column) };
        side * rows[row] + columns[column]
    };
    (0..side * side).map(source).collect()
}

/// All that `generators` can make of `length` items, with the identity first.
pub(super) fn group(length: usize, generators: &[Permutation]) -> Vec<Permutation> {
    orbit(identity(length), &|it| generators.iter().map(|step| then(it, step)).collect())
}

/// The group that `swaps` make, sorted into classes. Doing a swap before and after a symmetry makes
/// one of the same class, which fixes just as many grids.
pub(super) fn conjugacy_classes(swaps: &[Permutation]) -> Vec<Vec<Permutation>> {
    orbits(group(swaps[0].len(), swaps), &|it| {
        swaps.iter().map(|swap| then(&then(swap, it), swap)).collect()
    })
}

/// A few of `members` from which all those that commute with `permutation` can be made.
pub(super) fn commuting(members: &[Permutation], permutation: &[usize]) -> Vec<Permutation> {
    let (mut generators, mut made) = (Vec::new(), vec![identity(permutation.len())]);
    for member in members {
        if then(member, permutation) == then(permutation, member) && !made.contains(member) {
            generators.push(member.clone());
            made = group(permutation.len(), &generators);
        }
    }
    generators
}

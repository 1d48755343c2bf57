//! Ways to reorder lines or cells, and the groups that they make.

use elective_census_5::{orbit, orbits};

/// For each position, the position that its item comes from.
pub(super) type Permutation = Vec<usize>;

pub(super) fn identity(length: usize) -> Permutation {
    (0..length).collect()
}

pub(super) fn then(first: &[usize], second: &[usize]) -> Permutation {
    second.iter().map(|&place| first[place]).collect()
}

/// Returns swaps of neighbouring lines and bands, for a board with `bands` bands of `size` lines
/// each. Every valid order of the lines can be built from these swaps.
pub(super) fn swaps(bands: usize, size: usize) -> Vec<Permutation> {
    let swap = |first: usize, length: usize| {
        let mut lines = identity(bands * size);
        lines[first..first + 2 * length].rotate_left(length);
        lines
    };
    let within =
        (0..bands * size).filter(|first| (first + 1) % size != 0).map(|first| swap(first, 1));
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

/// Returns every permutation of `length` items that can be built from `generators`, starting with
/// the identity.
pub(super) fn group(length: usize, generators: &[Permutation]) -> Vec<Permutation> {
    orbit(identity(length), &|member| generators.iter().map(|step| then(member, step)).collect())
}

/// Returns the group that `swaps` generate, sorted into conjugacy classes. Applying the same swap
/// before and after a symmetry gives another symmetry of the same class, which fixes equally many
/// grids.
pub(super) fn conjugacy_classes(swaps: &[Permutation]) -> Vec<Vec<Permutation>> {
    orbits(group(swaps[0].len(), swaps), &|member| {
        swaps.iter().map(|swap| then(&then(swap, member), swap)).collect()
    })
}

/// Returns a few of `members`, from which you can build all the members that commute with
/// `permutation`.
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

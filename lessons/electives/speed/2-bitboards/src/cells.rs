//! Sets of cells, as the bits of one number.

use std::sync::LazyLock;

use elective_speed_1::{Cell, Digit, Grid, Unit, peers};

/// A set of cells. Bit 0 is `r1c1`, bit 9 is `r2c1`, and bit 80 is `r9c9`.
pub type CellSet = u128;

/// For each digit, the cells where it can go. `boards[0]` is for the digit 1, and so on.
pub type Bitboards = [CellSet; 9];

/// All 81 cells.
pub const ALL_CELLS: CellSet = (1 << 81) - 1;

/// The cells of each unit, by the unit's index.
pub static UNIT_SETS: LazyLock<Vec<CellSet>> =
    LazyLock::new(|| Unit::all().map(|unit| unit.cells().map(cell_bit).sum()).collect());

/// The 20 peers of each cell, by the cell's index.
pub static PEER_SETS: LazyLock<Vec<CellSet>> =
    LazyLock::new(|| Cell::all().map(|cell| peers(cell).map(cell_bit).sum()).collect());

/// The set that holds only `cell`.
pub fn cell_bit(cell: Cell) -> CellSet {
    1 << cell.index()
}

/// The cells of `set`, from the lowest.
pub fn cells_in(mut set: CellSet) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        // An empty set has 128 trailing zeros, and there is no such cell.
        let cell = Cell::new(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(cell)
    })
}

/// The bitboards of `puzzle` before any deduction. A clue's cell has only that digit as a
/// candidate, and a blank has all nine.
pub fn to_bitboards(puzzle: &Grid) -> Bitboards {
    let (mut clues, mut blanks) = ([0; 9], 0);
    for cell in Cell::all() {
        match puzzle[cell] {
            Some(digit) => clues[digit.index()] += cell_bit(cell),
            None => blanks += cell_bit(cell),
        }
    }
    clues.map(|clues| clues + blanks)
}

/// A grid in which each cell with exactly one candidate is filled, and the other cells are blank.
pub fn from_bitboards(boards: &Bitboards) -> Grid {
    let (mut grid, mut seen) = (Grid::EMPTY, 0);
    for (digit, &places) in Digit::all().zip(boards) {
        for cell in cells_in(places) {
            grid[cell] = (seen & cell_bit(cell) == 0).then_some(digit);
            seen |= cell_bit(cell);
        }
    }
    grid
}

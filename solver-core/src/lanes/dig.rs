//! Lesson 25's digging, done for many puzzles at a time. Every seed gives the same puzzle as in the
//! lesson.
//!
//! A clue can be removed unless some solution has a different digit in the clue's cell. Testing
//! this needs only a search for one solution, which is cheaper than counting to two. The clues of
//! one puzzle must be tried one after another. So each turn tries one clue of every puzzle, and
//! gives those searches to the lanes as a batch.

use std::ops::Range;
use std::sync::LazyLock;

use super::fill::{random_grid, shuffle};
use super::job::{Exclusion, Inputs, Job, Run};
use crate::{Budget, Cell, Digit, GaveUp, Grid, Rng, Unit, units};

/// How many puzzles are dug together: enough to keep the lanes full, and few enough to stay in the
/// cache.
const BATCH_SIZE: usize = 2048;

pub fn generate(
    search: &mut dyn Run,
    seed: u64,
    indexes: Range<u64>,
    nodes: u64,
) -> Vec<Result<Grid, GaveUp>> {
    let mut all = Vec::new();
    for first in indexes.clone().step_by(BATCH_SIZE) {
        let group = first..indexes.end.min(first.saturating_add(BATCH_SIZE as u64));
        let mut batch = Batch::new(seed, group, nodes);
        (0..81).for_each(|turn| batch.try_clues(turn, search));
        let within_budget =
            |(puzzle, spent)| if spent <= u128::from(nodes) { Ok(puzzle) } else { Err(GaveUp) };
        all.extend(batch.puzzles.into_iter().zip(batch.spent).map(within_budget));
    }
    all
}

/// The puzzles that are being dug. `puzzles`, `clues` and `spent` have one entry for each puzzle.
struct Batch {
    puzzles: Vec<Grid>,
    clues: Vec<Clues>,
    /// For each turn, the cell that each puzzle visits.
    visits: Vec<Vec<u8>>,
    /// The nodes that each puzzle has spent. Each puzzle may spend up to `nodes`.
    spent: Vec<u128>,
    nodes: u64,
}

impl Batch {
    fn new(seed: u64, indexes: Range<u64>, nodes: u64) -> Batch {
        let (mut puzzles, mut visits, mut spent) = (Vec::new(), vec![Vec::new(); 81], Vec::new());
        for index in indexes {
            let (mut rng, mut budget) = (Rng::new(seed, index), Budget::new(nodes));
            let grid = random_grid(&mut rng, &mut budget);
            puzzles.push(grid.unwrap_or(Grid::EMPTY));
            spent.push(grid.map_or(GAVE_UP, |_| budget.spent().into()));
            let mut order: [u8; 81] = std::array::from_fn(|cell| cell as u8);
            shuffle(&mut order, &mut rng);
            visits.iter_mut().zip(order).for_each(|(turn, cell)| turn.push(cell));
        }
        Batch { clues: vec![Clues::ALL; puzzles.len()], puzzles, visits, spent, nodes }
    }

    /// Takes one clue out of each puzzle, and puts back those that prove to be needed.
    fn try_clues(&mut self, turn: usize, search: &mut dyn Run) {
        let (tables, mut doubtful) = (&*TABLES, Vec::with_capacity(self.puzzles.len()));
        for (grid, &cell) in self.visits[turn].iter().enumerate() {
            let Some(cell) = Cell::new(cell.into()) else { continue };
            let Some(digit) = self.puzzles[grid][cell].take() else { continue };
            self.clues[grid].toggle(tables, cell, digit);
            // Always push the clue, and then drop it again if it is redundant. This avoids a branch
            // that would often be mispredicted.
            doubtful.push(Exclusion { grid: grid as u16, cell, digit });
            let is_redundant = self.clues[grid].is_a_single(tables, cell, digit);
            doubtful.truncate(doubtful.len() - usize::from(is_redundant));
        }
        let (inputs, nodes) = (Inputs::Excluding(&self.puzzles, &doubtful), self.nodes);
        let tallies =
            search.run(Job { inputs, limit: 1, nodes, to_report: 0, found: &mut |_, _| {} });
        let mut needed = 0;
        for (index, tally) in tallies.iter().enumerate() {
            let spent = if tally.gave_up { GAVE_UP } else { tally.nodes.into() };
            self.spent[usize::from(doubtful[index].grid)] += spent;
            doubtful[needed] = doubtful[index];
            needed += usize::from(tally.count() != Ok(0));
        }
        for &Exclusion { grid, cell, digit } in &doubtful[..needed] {
            self.puzzles[usize::from(grid)][cell] = Some(digit);
            self.clues[usize::from(grid)].toggle(tables, cell, digit);
        }
    }
}

/// More nodes than any budget has.
const GAVE_UP: u128 = 1 << 64;

/// A puzzle's clues, stored as bit sets.
#[derive(Clone)]
struct Clues {
    cells: u128,
    /// For each digit, the units that hold it.
    units_of: [u32; 9],
    /// For each unit, the digits that it holds.
    digits_of: [u16; 27],
}

impl Clues {
    const ALL: Clues =
        Clues { cells: (1 << 81) - 1, units_of: [(1 << 27) - 1; 9], digits_of: [0x1ff; 27] };

    /// Takes a clue out, or puts it back.
    #[inline(always)]
    fn toggle(&mut self, tables: &Tables, cell: Cell, digit: Digit) {
        let cell_units = &tables.cell_units[cell.index()];
        self.cells ^= cell_units.cell;
        self.units_of[digit.index()] ^= cell_units.unit_set;
        cell_units.units.iter().for_each(|&unit| self.digits_of[unit] ^= 1 << digit.index());
    }

    /// Whether `digit` is a naked or hidden single in the blank `cell`. If it is, the clue is
    /// redundant. This test saves the search for about half of all clues.
    #[inline(always)]
    fn is_a_single(&self, tables: &Tables, cell: Cell, digit: Digit) -> bool {
        let cell_units = &tables.cell_units[cell.index()];
        let taken = cell_units.units.iter().fold(0, |taken, &unit| taken | self.digits_of[unit]);
        let holders = self.units_of[digit.index()] as usize;
        let covered = |kind: usize| tables.covered[kind][holders >> (9 * kind) & 0x1ff];
        let elsewhere = !(covered(0) | covered(1) | covered(2) | self.cells | cell_units.cell);
        let is_hidden =
            cell_units.unit_cells.iter().fold(false, |any, cells| any | (elsewhere & cells == 0));
        is_hidden | (taken | 1 << digit.index() == 0x1ff)
    }
}

struct Tables {
    cell_units: [CellUnits; 81],
    /// `covered[kind][set]` holds the cells that a set of rows, of columns or of boxes covers.
    covered: [[u128; 512]; 3],
}

/// A cell and its three units, in the forms that `Clues` needs.
#[derive(Clone, Copy, Default)]
struct CellUnits {
    cell: u128,
    units: [usize; 3],
    unit_set: u32,
    unit_cells: [u128; 3],
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let cells_of = |unit: Unit| unit.cells().map(|cell| 1 << cell.index()).sum::<u128>();
    let mut tables = Tables { cell_units: [CellUnits::default(); 81], covered: [[0; 512]; 3] };
    for cell in Cell::all() {
        let (unit_cells, units) = (units(cell).map(cells_of), units(cell).map(Unit::index));
        let unit_set = units.iter().map(|unit| 1 << unit).sum();
        tables.cell_units[cell.index()] =
            CellUnits { cell: 1 << cell.index(), units, unit_set, unit_cells };
    }
    for unit in Unit::all() {
        let (cells, sets) =
            (cells_of(unit), tables.covered[unit.kind() as usize].iter_mut().enumerate());
        sets.filter(|(set, _)| set >> unit.position() & 1 == 1)
            .for_each(|(_, covered)| *covered |= cells);
    }
    tables
});

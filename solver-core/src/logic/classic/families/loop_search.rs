//! Finding the cells of unique rectangles and loops. The module `loops` explains what a loop is,
//! and draws the conclusions.

use crate::logic::classic::board::Board;
use crate::logic::classic::cells::{Cells, Units, count, unit_bits, units_around};
use crate::{Cell, DigitSet, Unit};

/// The loops through `start`, which must have exactly two marks. Loops that were already found from
/// an earlier start may be left out.
pub fn through(board: &Board, start: Cell) -> Vec<Cells> {
    let pair = board.marks(start);
    let holders = pair.into_iter().fold(Cells::ALL, |all, digit| all & board.places(digit));
    let [_, _, three, four] = board.by_mark_count();
    let plain = holders - three - Cells::only(start);
    // If there is no other plain cell, then three or more cells of the loop have extra marks, and
    // so each of them can have only one.
    let core = core(if plain.is_empty() { holders - four } else { holders }, start);
    let (earlier, later) = (plain & Cells::before(start), plain - Cells::before(start));
    let units_of =
        |cells: Cells| (cells & core).into_iter().fold(0, |all, cell| all | unit_bits(cell));
    let plain_units = [units_of(later), units_of(plain)];
    let mut walk =
        Walk { board, pair, holders, core, earlier, plain_units, start, loops: Vec::new() };
    if core.contains(start) {
        walk.visit(start, Path { extra_cells_left: 2, ..Path::default() });
    }
    walk.loops
}

/// The subset of `cells` that could be on a loop, or the empty set if `start` could not be on one.
/// A cell needs a partner in its box, in its row and in its column. Cells that lack one are dropped
/// repeatedly, until every remaining cell has all three.
fn core(cells: Cells, start: Cell) -> Cells {
    let add = |(one, two): (Units, Units), units| (one | units, two | one & units);
    let (_, shared) = cells.into_iter().map(unit_bits).fold((0, 0), add);
    if unit_bits(start) & !shared != 0 {
        return Cells::EMPTY;
    }
    let rest = cells.into_iter().filter(|&cell| unit_bits(cell) & !shared == 0).collect();
    if rest == cells { cells } else { core(rest, start) }
}

struct Walk<'a> {
    board: &'a Board,
    pair: DigitSet,
    /// The cells that have both marks.
    holders: Cells,
    core: Cells,
    /// The *plain* cells that come before the start. A plain cell has no marks except the pair.
    earlier: Cells,
    /// The units of the plain cells that come after the start, followed by the units of all the
    /// plain cells except the start.
    plain_units: [Units; 2],
    start: Cell,
    loops: Vec<Cells>,
}

#[derive(Clone, Copy, Default)]
struct Path {
    cells: Cells,
    /// The cells of a loop take its two digits alternately. `same` has the units of the cells that
    /// take the same digit as the next cell, and `opposite` has the units of the cells that take
    /// the other digit.
    same: Units,
    opposite: Units,
    /// The unit that led here.
    through: Option<Unit>,
    extras: DigitSet,
    /// How many more cells may have extras: marks other than the pair.
    extra_cells_left: i8,
}

impl Walk<'_> {
    /// Whether the path can still become a loop. Each unit that has one cell of the path needs a
    /// second cell. If no plain cell is available, the second cell must have extras. Only two cells
    /// may have extras, unless all of them have the same single extra.
    fn may_close(&self, path: &Path) -> bool {
        // If a loop passes through an earlier start and has at most two cells with extras, it has
        // already been found.
        let has_many = path.extra_cells_left < 0;
        let is_new = has_many | (path.cells & self.earlier).is_empty();
        let wanting = (path.same ^ path.opposite) & !self.plain_units[usize::from(has_many)];
        let of_kind = |kind: u32| count((wanting >> (9 * kind)) as u16 & 0x1ff) as i8;
        let most = of_kind(0).max(of_kind(1)).max(of_kind(2));
        (count(path.extras.bits()) <= 1) | is_new & (most <= path.extra_cells_left.max(0))
    }

    #[inline(always)]
    fn visit(&mut self, cell: Cell, mut path: Path) {
        path.cells = path.cells | Cells::only(cell);
        (path.same, path.opposite) = (path.opposite, path.same | unit_bits(cell));
        if self.may_close(&path) {
            self.extend_path(cell, path);
        }
    }

    fn extend_path(&mut self, cell: Cell, mut path: Path) {
        for unit in units_around(cell).into_iter().filter(|&unit| Some(unit) != path.through) {
            for next in self.holders & Cells::of(unit) {
                if next == self.start
                    && path.same == path.opposite
                    && !self.loops.contains(&path.cells)
                {
                    self.loops.push(path.cells);
                } else if !path.cells.contains(next) {
                    // `path.extras` keeps the extras of the cells already tried from here, even
                    // though they are not on the path. That misses a few loops of type 2, but
                    // Sudoku Explainer does the same, and the ratings must match.
                    let own = self.board.marks(next) - self.pair;
                    path.extras = path.extras | own;
                    let is_allowed = own.is_empty()
                        | path.extras.bits().is_power_of_two()
                        | (path.extra_cells_left > 0);
                    if is_allowed & (path.same & unit_bits(next) == 0) & self.core.contains(next) {
                        let extra_cells_left = path.extra_cells_left - i8::from(!own.is_empty());
                        self.visit(next, Path { through: Some(unit), extra_cells_left, ..path });
                    }
                }
            }
        }
    }
}

//! Collects rows until it is clear which of them form grids, and reports what is wrong with the
//! others.

use super::layout::{Gap, Layout, Segment, are_small_puzzles, is_unbroken};
use super::row::{Role, Row, Style};
use super::{block, spaces};
use crate::format::read::cell::highest;
use crate::format::read::{
    Cell, Expected, Fault, Findings, InputFormat, Item, Place, Remark, board, broken,
};

/// A run of more rows than this is processed in parts, so that an input can be of any length.
const MOST_HELD: usize = 1000;

#[derive(Default)]
pub struct Segmenter {
    pub rows: Vec<Row>,
    /// The lines since the last row.
    gap: Gap,
    /// The grids that have ended, and whether each has stars at its corners.
    pub done: Vec<(Item, bool)>,
}

impl Segmenter {
    pub fn push(&mut self, mut row: Row, found: &mut Findings) {
        row.gap = std::mem::take(&mut self.gap);
        // After a gap, a row that is certainly cells but is written in a new style may start
        // another grid.
        let is_sure = row.role == Role::Cells && row.spaced_out.is_none();
        let last = self.rows.last().filter(|_| is_sure && row.gap.strength() > 0);
        let is_restyled = last.is_some_and(|last| last.style != row.style);
        let is_resized = last.is_some_and(|last| last.width() != row.width());
        if (is_restyled || is_resized) && row.gap.strength() > 1 && last.is_some_and(Row::is_sheet)
        {
            self.close(found);
        } else if is_restyled || row.gap.ends_grid() {
            self.end_grid(Some(row.gap).filter(|gap| gap.ends_grid()), found);
        }
        self.rows.push(row);
        // A title or an empty row must stay with the row below it, if it can.
        if self.rows.len() >= if is_sure { MOST_HELD } else { 2 * MOST_HELD } {
            self.divide(true, found);
        }
    }

    /// Handles a line that is not a row.
    pub fn push_gap(&mut self, line: Gap, found: &mut Findings) {
        self.gap = self.gap.and(line);
        if line.rules == 0 {
            self.end_grid(Some(self.gap), found);
        }
    }

    /// Ends the current grid at a gap, if the gap is wider than any gap between the held rows, and
    /// those rows are more than a band.
    ///
    /// `gap` is `None` when the input has only paused, and the rows must then be a whole grid. The
    /// rows of a spreadsheet must also be a whole grid, because the spacing of later rows may
    /// decide where its empty rows belong.
    pub fn end_grid(&mut self, gap: Option<Gap>, found: &mut Findings) {
        let count = self.rows.len();
        let is_plain = self.rows.iter().all(|row| row.role >= Role::Number && row.width() == count);
        let (side, width) = match count {
            // The most common grids do not need to be measured.
            4 | 6 | 9 if is_plain => (count, count),
            3..40 => measure_and_clean(&mut self.rows, found.expected),
            _ => return,
        };
        let layout = Layout { rows: &self.rows, side, width, more_may_follow: false };
        let own = self.rows.iter().filter(|row| row.width().abs_diff(width) <= 1).count();
        let is_sure = |row: &Row| !row.is_sheet() || layout.is_sure(row);
        let is_whole = own == side && self.rows.iter().all(is_sure);
        let is_most = gap.is_some() && 2 * own > side && !self.rows.iter().any(Row::is_sheet);
        // On a board with two bands, one grid's second band and the next grid's first band look
        // like a whole grid.
        let height = if 2 * (own % side) == side { own } else { own.clamp(1, side) };
        let mut inside = self.rows.iter().rev().take(height - 1);
        let is_widest = gap.is_none_or(|gap| inside.all(|row| row.gap.strength() < gap.strength()));
        if is_widest && is_plain && side == count && layout.is_grid(0..side) {
            self.done.push((grid(&self.rows, side, found.expected), self.rows[0].gap.is_starred));
            self.rows.clear();
        } else if is_widest && (is_whole || is_most) {
            // A number below complete grids is the title of the next grid.
            let full = self.rows.iter().filter(|row| row.width() == width).count();
            let is_title = |row: &mut Row| row.role != Role::Cells && row.width() != width;
            let title = self.rows.pop_if(|row| full.is_multiple_of(side) && is_title(row));
            self.close(found);
            self.rows.extend(title);
        }
    }

    /// Outputs all the held rows, because no more rows can join them.
    pub fn close(&mut self, found: &mut Findings) {
        if !self.rows.is_empty() {
            self.divide(false, found);
        }
    }

    /// Removes and returns the only held row, if it is a number. Such a number is the title of the
    /// next line, or a count of the lines.
    pub fn take_number(&mut self) -> Option<(Place, u64)> {
        let [row @ Row { style: Style::Packed(1), .. }] = &self.rows[..] else { return None };
        let digits: String = row.cells.iter().map(Cell::text).collect();
        let number = digits.parse().ok().filter(|_| digits.len() <= 8)?;
        Some((self.rows.pop()?.place(), number))
    }

    /// Divides the held rows into grids, and outputs them. If more rows may follow, the last third
    /// are kept.
    fn divide(&mut self, more_may_follow: bool, found: &mut Findings) {
        let (mut rows, expected) = (std::mem::take(&mut self.rows), found.expected);
        let (side, width) = measure_and_clean(&mut rows, expected);
        let layout = &Layout { rows: &rows, side, width, more_may_follow };
        let (mut grids, mut from, mut end) = (layout.grids(), 0, rows.len());
        if more_may_follow {
            let later = grids.split_off(grids.partition_point(|(grid, _)| 3 * grid.end < 2 * end));
            end = later.first().map_or(2 * end / 3, |(grid, _)| grid.start);
            if are_shifted(layout, later) {
                grids = vec![(0..end, true)];
            }
        }
        for (within, is_ambiguous) in grids {
            let (above, own) = (&rows[from.min(within.start)..within.start], &rows[within.clone()]);
            if layout.skippable(from) < above.len() {
                self.report_broken(layout, above, expected);
            } else if let Some(number) = above.iter().find(|row| row.is_lone_number()) {
                found.note(number.place(), Remark::Skipped);
            }
            let unclear = Fault::ExtraRows { side, found: own.len() }.at(own[0].place());
            let item = if is_ambiguous { Err(unclear) } else { grid(own, side, expected) };
            self.done.push((item, own[0].gap.is_starred));
            from = within.end;
        }
        self.report_broken(layout, &rows[from.min(end)..end], expected);
        self.rows = rows.split_off(end);
        // The rows that are kept start with a grid. Mark its first row as certain, so that it shows
        // where the later grids start.
        self.rows.iter_mut().take(1).for_each(|top| top.role = Role::Cells);
    }

    /// Reports one error for each broken grid among these rows. Rows count as one grid if they
    /// touch, or if one grid has room for them all.
    fn report_broken(&mut self, layout: &Layout, mut rows: &[Row], expected: Expected) {
        let is_used = |row: &Row| row.role != Role::Blank;
        while let Some(top) = rows.iter().position(is_used) {
            rows = &rows[top..];
            let is_apart = |next: &Row| next.gap.strength() > 0 || !is_used(next);
            let is_end =
                |&end: &usize| is_used(&rows[end - 1]) && rows.get(end).is_none_or(is_apart);
            let mut ends = (1..=rows.len()).filter(is_end);
            let first = ends.next().unwrap_or(rows.len());
            let has_room = |&end: &usize| end <= layout.side + 1 && is_unbroken(&rows[..end]);
            let end = ends.take_while(has_room).last().unwrap_or(first);
            let errors = errors(layout, &rows[..end], expected);
            self.done.extend(errors.into_iter().map(|item| (item, false)));
            rows = &rows[end..];
        }
    }
}

/// Returns the side of the grids in some rows, and the width of the rows.
///
/// This also removes each doubtful row that is written differently from the certain rows, and
/// counts it as a ruled line or a title. Examples are `---------` in a grid whose blanks are dots,
/// and `7,,,,,,,,` in a grid whose blanks are zeros.
fn measure_and_clean(rows: &mut Vec<Row>, expected: Expected) -> (usize, usize) {
    spaces::fill_in(rows);
    let (side, width, has_labels) = block::measure(rows, expected);
    let surest = rows.iter().map(|row| row.role).max();
    let models = rows.iter().filter(|row| Some(row.role) == surest && row.role >= Role::Number);
    let Some(style) = models.clone().next_back().map(|row| row.style) else { return (side, width) };
    let blank = models.rev().flat_map(Row::written).find(|cell| cell.is_blank()).copied();
    let is_other = |cell: &Cell| cell.is_blank() && !cell.is_spelled_like(&blank.unwrap_or(*cell));
    let mut gap = Gap::default();
    rows.retain_mut(|row| {
        let is_odd = row.width() != width && !row.is_sheet() && row.spaced_out.is_none();
        let is_unlike = row.width() > 2 && row.cells.iter().any(is_other);
        let is_heading = !row.is_lone_number() && !row.cells[0].is_written();
        let is_by_chance = row.is_heading() && row.is_sheet() && row.written().count() < side;
        let is_cells = is_by_chance || has_labels && row.is_lone_number();
        row.role = if is_cells { Role::Cells } else { row.role };
        let is_packed = row.style == Style::Packed(1);
        let instead = match row.role {
            Role::Blank => (is_odd || is_unlike).then_some(Gap::RULE),
            Role::Words => is_odd.then_some(Gap::TITLE),
            Role::Cells => None,
            _ if is_packed => (is_unlike || row.style != style).then_some(Gap::TITLE),
            _ => (row.is_sheet() && (is_unlike || is_heading)).then_some(Gap::TITLE),
        };
        row.gap = std::mem::take(&mut gap).and(row.gap);
        instead.inspect(|&line| gap = row.gap.and(line)).is_none()
    });
    (side, width)
}

/// Reads the rows of one grid. There may be empty rows between its bands.
fn grid(rows: &[Row], side: usize, expected: Expected) -> Item {
    if expected.format == InputFormat::Csv && !rows[0].is_sheet() {
        return Err(broken(rows[0].place(), "this is a grid, but not CSV"));
    } else if rows.len() == side {
        return block::read(rows, side, expected);
    }
    let band = side / (rows.len() + 1 - side);
    let kept: Vec<Row> = rows.chunks(band + 1).flat_map(|rows| &rows[..band]).cloned().collect();
    block::read(&kept, side, expected)
}

/// Returns the errors for some rows that do not form a grid. A few rows of prose or headings give
/// no error.
fn errors(layout: &Layout, rows: &[Row], expected: Expected) -> Vec<Item> {
    let is_words = |row: &Row| {
        let is_heading = row.is_heading() && row.style != Style::Packed(1);
        row.role == Role::Words || is_heading || row.width() < 4 && highest(&row.cells) == 0
    };
    if rows.iter().filter(|row| row.role == Role::Words).count() >= layout.side.min(6) {
        let why = "this looks like a row of a grid, but there is other text on its line";
        return vec![Err(broken(rows[0].place(), why))];
    } else if rows.len() < 6 && rows.iter().all(is_words) {
        return Vec::new();
    }
    let is_own = |row: &Row| layout.is_sure(row) || row.width() == layout.width;
    let top = rows.iter().position(is_own).filter(|_| rows.len() != layout.side);
    let rows = &rows[top.unwrap_or(0)..];
    // Lines of cells that do not have the usual row length are 4 × 4 puzzles, or puzzles that were
    // cut short.
    let are_few = rows.len() <= 2 && !rows[0].is_sheet() || are_small_puzzles(rows);
    let side = if are_few { expected.side() } else { layout.side };
    let is_line = |row: &Row| row.style == Style::Packed(1) && row.width().abs_diff(side) > 1;
    if (rows.iter().all(is_line) || are_small_puzzles(rows))
        && expected.format != InputFormat::Block
    {
        return rows.iter().map(|row| board::of_run(&row.cells, row.place(), expected)).collect();
    }
    let why = "it is not clear whether these rows are one grid; separate its bands alike, put an \
               empty line on each side, and write its blanks";
    vec![block::read(rows, side, expected).and(Err(broken(rows[0].place(), why)))]
}

/// Returns whether a row was lost or added somewhere above these grids.
///
/// Grids that touch are separated by counting rows. After such a mistake, each result is made of
/// parts of two grids. So far fewer of them have clashes if the cut is moved to another row.
fn are_shifted(layout: &Layout, grids: Vec<Segment>) -> bool {
    let grids: Vec<_> = grids.into_iter().map(|(grid, _)| grid).collect();
    // A few clashes may be real mistakes in the puzzles.
    let as_cut = if layout.are_touching(&grids) { layout.clashes(&grids, 0) } else { 0 };
    as_cut > 3 && (1..layout.side).any(|shift| 3 * layout.clashes(&grids, shift) < as_cut)
}

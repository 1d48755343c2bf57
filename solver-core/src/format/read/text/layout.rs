//! Deciding which rows form grids, from the rows' roles and the gaps between them.
//!
//! First this looks for a way to divide all the rows into evenly spaced grids. An empty row or a
//! number at the edge of a grid counts as one of its rows only if there is exactly one such way. If
//! there is no way at all, the rows are cut at every gap, and each piece is divided into grids by
//! counting its rows.

use std::iter::successors;
use std::ops::Range;

use super::block;
use super::row::{Role, Row};
use crate::format::read::Expected;
use crate::format::read::cell::{Cell, highest};

/// The most numbers, dates and headings that may stand above a grid.
const MOST_TITLES: usize = 3;

/// The lines between two rows.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Gap {
    pub has_title: bool,
    /// Empty lines and comments.
    pub empty_lines: usize,
    pub rules: usize,
    /// Whether the last ruled line starts with a star, as the frames of Simple Sudoku do.
    pub is_starred: bool,
}

impl Gap {
    pub const TITLE: Gap = Gap { has_title: true, ..Gap::NONE };
    pub const EMPTY_LINE: Gap = Gap { empty_lines: 1, ..Gap::NONE };
    pub const RULE: Gap = Gap { rules: 1, ..Gap::NONE };
    pub const NONE: Gap = Gap { has_title: false, empty_lines: 0, rules: 0, is_starred: false };

    /// Returns whether this gap cannot be inside a grid. Two ruled lines are the borders of two
    /// grids.
    pub fn ends_grid(self) -> bool {
        self.has_title || self.rules > 1
    }

    /// Returns how strongly this gap separates two rows. It is 0 if there is no line between them.
    pub fn strength(self) -> usize {
        if self.ends_grid() { 6 } else { 2 * self.empty_lines.min(2) + self.rules }
    }

    /// Merges this gap with the gap below it.
    pub fn and(self, below: Gap) -> Gap {
        let (empty_lines, rules) = (self.empty_lines + below.empty_lines, self.rules + below.rules);
        Gap { has_title: self.has_title || below.has_title, empty_lines, rules, ..below }
    }
}

/// The rows of one grid, and whether there are several ways to place it in them.
pub type Segment = (Range<usize>, bool);

pub struct Layout<'a> {
    pub rows: &'a [Row],
    pub side: usize,
    /// How many cells a row has, with its labels and margins.
    pub width: usize,
    /// The last rows may be the start of a grid that is still to come.
    pub more_may_follow: bool,
}

impl Layout<'_> {
    /// The grids, in order. A grid may have an empty row between its bands.
    pub fn grids(&self) -> Vec<Segment> {
        let bands = (1..=5).filter(|&bands| self.side.is_multiple_of(bands));
        let mut ways = bands.map(|bands| self.spacings(self.side + bands - 1));
        let ways = ways.find(|ways| !ways.is_empty()).unwrap_or_default().into_iter();
        // When grids touch, an empty row at the edge of one may really be a gap, with a row
        // missing.
        let is_open = |grid: &Range<usize>| {
            self.rows[grid.start].may_be_gap() || self.rows[grid.end - 1].may_be_gap()
        };
        let (doubtful, ways): (Vec<_>, Vec<_>) = ways.partition(|way| {
            self.are_touching(way) && way.iter().any(is_open) && !self.do_grids_touch()
        });
        let segment = |(index, grid): (usize, &Range<usize>)| {
            let is_ambiguous = !ways.iter().all(|way| way.contains(grid));
            let rivals = ways.iter().filter_map(|way| way.get(index).filter(|_| is_ambiguous));
            let rows = rivals.fold(grid.clone(), |a, b| a.start.min(b.start)..a.end.max(b.end));
            (rows, is_ambiguous)
        };
        // When grids touch, an empty row is as likely to be inside a grid as between two grids.
        let is_safe = |grids: &Vec<_>| !self.do_grids_touch() && !self.is_coincidence(grids);
        let grids = ways.first().cloned().or_else(|| Some(self.in_pieces()).filter(is_safe));
        let mut grids: Vec<Segment> = grids.iter().flatten().enumerate().map(segment).collect();
        // A doubtful way is not used to make grids. But if it could be right, drop every grid that
        // disagrees with it.
        let are_whole = || self.run_lengths().all(|length| length.is_multiple_of(self.side));
        for way in doubtful.iter().filter(|way| self.clashes(way, 0) == 0 && !are_whole()) {
            grids.retain(|(grid, _)| way.contains(grid));
        }
        grids
    }

    /// Returns whether these grids may be a coincidence. Titles can make the number of rows a
    /// multiple of the side, but then many of the resulting grids have clashes.
    fn is_coincidence(&self, grids: &[Range<usize>]) -> bool {
        let has_titles = self.are_touching(grids) && !self.rows.iter().all(|row| self.is_sure(row));
        has_titles && self.clashes(grids, 0) > 1.max(grids.len() / 4)
    }

    /// Whether some of these grids have nothing between them.
    pub fn are_touching(&self, grids: &[Range<usize>]) -> bool {
        let touch = |[a, b]: &[Range<usize>; 2]| {
            a.len() == self.side && a.end == b.start && self.rows[b.start].gap.strength() == 0
        };
        grids.array_windows().any(touch)
    }

    /// How many of these grids have givens that clash, if each starts `shift` rows lower.
    pub fn clashes(&self, grids: &[Range<usize>], shift: usize) -> usize {
        let moved = grids.iter().flat_map(|grid| self.rows[shift..].get(grid.clone()));
        let drafts = moved.flat_map(|rows| block::read(rows, self.side, Expected::default()));
        drafts.filter(|draft| draft.sudoku().validate().is_err()).count()
    }

    /// Returns whether a row is certainly part of a grid. The comments here call that a *sure* row.
    pub fn is_sure(&self, row: &Row) -> bool {
        row.role == Role::Cells || row.role == Role::Number && row.width() == self.width
    }

    /// Counts how many rows, starting at `from`, could be titles or blanks between two grids.
    pub fn skippable(&self, from: usize) -> usize {
        let mut titles = 0;
        let can_skip = |row: &&Row| {
            titles += usize::from(row.role != Role::Blank);
            titles <= MOST_TITLES && !self.is_sure(row)
        };
        self.rows[from..].iter().take_while(can_skip).count()
    }

    /// Returns every way to cover the sure rows with grids that are all the same number of rows
    /// apart.
    fn spacings(&self, height: usize) -> Vec<Vec<Range<usize>>> {
        let grid_at =
            |top: usize| Some(top..top + height).filter(|grid| self.is_grid(grid.clone()));
        let mut ways = Vec::new();
        for first in (0..=self.skippable(0)).filter_map(grid_at) {
            for between in 0..=self.skippable(first.end) {
                let next = |last: &Range<usize>| {
                    grid_at(last.end + between).filter(|_| self.skippable(last.end) >= between)
                };
                let grids: Vec<_> = successors(Some(first.clone()), next).collect();
                let is_even = (grids.len() > 1 || between == 0) && self.is_even(&grids, between);
                ways.extend((is_even && !self.is_coincidence(&grids)).then_some(grids));
            }
        }
        ways
    }

    fn is_even(&self, grids: &[Range<usize>], between: usize) -> bool {
        let (rows, end) = (self.rows, grids[grids.len() - 1].end);
        // A number after the last grid cannot be a title.
        let is_all =
            self.skippable(end) == rows.len() - end && !rows[end..].iter().any(Row::is_lone_number);
        if !is_all && (!self.more_may_follow || rows.len() - end > 4 * self.side) {
            return false;
        }
        let Some(second) = grids.get(1) else { return true };
        // Every grid must be the same distance below its title. The top of the file counts as a
        // title.
        let depth = |grid: &Range<usize>| {
            let is_title = |at: usize| rows[at].role != Role::Blank && at + between >= grid.start;
            let mut tops = (0..=grid.start).rev().take(between + 1);
            tops.position(|top| top == 0 || rows[top].gap.strength() > 1 || is_title(top - 1))
        };
        let mut open = grids.iter().filter(|grid| grid.start > 0 || !self.is_sure(&rows[0]));
        let is_alike = depth(second).is_none() || open.all(|grid| depth(grid) == depth(second));
        // A duplicated row shifts all the rows below it, so even spacing that skips rows may be a
        // coincidence.
        let has_doubled = rows.array_windows().any(|[a, b]| self.is_sure(b) && a.repeats(b));
        is_alike && !(has_doubled && grids.len() * second.len() < rows.len())
    }

    /// Splits the rows into runs that are written in the same style, and are separated by no more
    /// than the ruled line between two boxes.
    fn runs(&self) -> impl Iterator<Item = &[Row]> {
        let is_near = |row: &Row| row.gap.strength() <= usize::from(row.walls != 0);
        let is_used =
            move |row: &Row| self.is_sure(row) || row.width() == self.width && !row.may_be_gap();
        self.rows.chunk_by(move |a, b| is_used(a) && is_used(b) && is_near(b) && a.style == b.style)
    }

    fn run_lengths(&self) -> impl Iterator<Item = usize> {
        self.runs().filter(|run| self.is_sure(&run[0]) || run.len() > 1).map(<[Row]>::len)
    }

    /// Returns whether some grids have no gap between them, in a way that is not simply runs of
    /// whole grids. On a 4 × 4, a run of two rows followed by a run of four also shows this.
    fn do_grids_touch(&self) -> bool {
        let lengths: Vec<usize> = self.run_lengths().collect();
        let is_halved = self.side == 4 && lengths.starts_with(&[2, 4]) && !self.rows[0].is_sheet();
        let is_long = |&length: &usize| length > self.side + 1 || is_halved;
        lengths.iter().any(is_long)
            && lengths.iter().any(|length| !length.is_multiple_of(self.side))
    }

    /// Whether these rows are spaced and written as one grid is.
    pub fn is_grid(&self, within: Range<usize>) -> bool {
        let Some(rows @ [first, .., last]) = self.rows.get(within) else { return false };
        let band = self.side / (rows.len() + 1 - self.side);
        let count = |role: Role| rows.iter().filter(|row| row.role == role).count();
        // A spreadsheet grid that is alone in its input may have stray empty lines.
        let is_alone = rows.len() == self.rows.len() && first.is_sheet();
        let may_be_edge = |row: &Row| row.is_lone_number() || row.width() == self.width;
        [first, last].into_iter().all(|row| self.is_sure(row) || may_be_edge(row))
            && rows.iter().skip(band).step_by(band + 1).all(|row| row.role == Role::Blank)
            && 2 * count(Role::Words) <= self.side
            && count(Role::Blank) < rows.len()
            && self.width >= self.side
            && !are_small_puzzles(rows)
            && is_unbroken(rows)
            && (is_alone || has_regular_gaps(rows))
    }

    /// The grids in the runs of sure rows that are a whole number of grids long.
    fn in_pieces(&self) -> Vec<Range<usize>> {
        let (mut tops, mut top, side) = (Vec::new(), 0, self.side);
        for length in self.runs().map(<[Row]>::len) {
            tops.extend((top..top + length).step_by(side).filter(|_| length.is_multiple_of(side)));
            top += length;
        }
        tops.retain(|&top| [top, top + side - 1].iter().all(|&at| self.is_sure(&self.rows[at])));
        tops.iter().map(|&top| top..top + side).filter(|grid| self.is_grid(grid.clone())).collect()
    }
}

/// Whether these rows have nothing between them that ends a grid.
pub fn is_unbroken(rows: &[Row]) -> bool {
    rows[1..].iter().all(|row| !row.gap.ends_grid())
}

/// Returns whether the rows are separated consistently. All the gaps between bands must be the
/// same, and all the other gaps must be the same and no stronger.
fn has_regular_gaps(rows: &[Row]) -> bool {
    let (count, gap) = (rows.len(), |at: usize| rows[at].gap.strength());
    let has_bands_of = |band: usize| {
        let is_regular = |at: usize| gap(at) == gap(if at.is_multiple_of(band) { band } else { 1 });
        count.is_multiple_of(band) && gap(1) <= gap(band) && (1..count).all(is_regular)
    };
    // Two exceptions: Markdown has a ruled line below a table's first row, and a jigsaw has one
    // wherever a region ends.
    let is_header = || rows[0].role < Role::Number && rows[1].cells.iter().any(Cell::is_blank);
    let is_excused =
        || has_irregular_walls(rows) || (2..count).all(|at| gap(at) == 0) && !is_header();
    (1..count).any(has_bands_of) || (1..count).all(|at| gap(at) <= 1) && is_excused()
}

/// Returns whether the vertical bars of a grid are not in straight lines. One row may differ,
/// because it may have lost a bar by mistake.
pub fn has_irregular_walls(rows: &[Row]) -> bool {
    let all = rows.iter().fold(0, |all, row| all | row.walls);
    rows.iter().filter(|row| row.walls != all).count() > 1
}

/// Whether these are 4 × 4 puzzles, one on each line, and not the rows of a 16 × 16.
pub fn are_small_puzzles(rows: &[Row]) -> bool {
    let highest = || highest(rows.iter().flat_map(|row| &row.cells));
    rows.iter().all(|row| row.width() == 16) && (1..=4).contains(&highest())
}

//! Gathering rows, of blocks and of sheets alike, until it is clear which of them make a grid.

use super::cells::Item;
use super::grid;
use super::layout::{Layout, MOST_BLANK_ROWS, Segment, is_grid};
use super::leftovers;
use super::row::{Gap, Role, Row, Style};
use super::token::Token;
use crate::format::{Fault, Place};
use crate::{Digit, validate};

/// With this many rows held, the grids at the top are passed on, so that memory stays flat.
const MOST_HELD: usize = 1000;
/// About this many of them stay: enough grids to show whether they are still cut in the right places.
const STILL_HELD: usize = MOST_HELD / 3;

#[derive(Default)]
pub struct Segmenter {
    rows: Vec<Row>,
    /// What has come since the latest row.
    gap: Gap,
    /// The next row would touch a grid that has been passed on.
    is_below_grid: bool,
    /// The grids that have ended, good or broken, each with its first row's style and gap.
    pub done: Vec<(Item, Style, Gap)>,
    /// Rows that were taken for titles, but could have been cells.
    pub skipped: Vec<Place>,
}

impl Segmenter {
    pub fn push(&mut self, mut row: Row) {
        // A change between a sheet's rows and others ends a grid. A title may lack the commas.
        let is_sheet = |row: &Row| row.style == Style::Sheet;
        let is_other = |it: &Row| !it.may_be_title() && is_sheet(it) != is_sheet(&row);
        if !row.may_be_title() && self.rows.iter().rev().take(4).any(is_other) {
            self.close();
        }
        let latest = self.rows.last_chunk::<MOST_BLANK_ROWS>();
        let is_blank = |row: &Row| row.role == Role::Blank;
        if is_blank(&row) && latest.is_some_and(|rows| rows.iter().all(is_blank)) {
            // Both ends of the run may be rows of grids, so it is shortened in the middle.
            self.rows.remove(self.rows.len() - MOST_BLANK_ROWS / 2);
        }
        row.gap = std::mem::take(&mut self.gap);
        self.rows.push(row);
        self.flush_plain_block();
        if self.rows.len() >= MOST_HELD {
            self.flush(true);
        }
    }

    /// Takes a line that is no row. A title or an empty line ends a grid that is plainly whole.
    pub fn push_gap(&mut self, line: Gap) {
        self.gap = self.gap.and(line);
        if line.rules == 0
            && let Some((above, nine)) = self.rows.split_last_chunk::<9>()
            && is_grid(nine, false)
            && nine[1..].iter().all(|row| row.gap.empty_lines == 0)
            && are_titles_of(above, nine)
        {
            self.close();
        }
    }

    /// No more rows can join those that are held, so all are passed on.
    pub fn close(&mut self) {
        // Each row of a table comes this way, with nothing held.
        if !self.rows.is_empty() {
            self.flush(false);
        }
        self.is_below_grid = false;
    }

    /// Takes the only row, if it is a number: the title of a line, or a count of the lines.
    pub fn take_number(&mut self) -> Option<Vec<Token>> {
        let is_alone = self.rows.len() == 1;
        let is_number = |row: &mut Row| row.role == Role::Number && row.cells.len() <= 8;
        self.rows.pop_if(|row| is_alone && is_number(row)).map(|row| row.cells)
    }

    /// Someone who types a block expects its answer at the ninth row. So nine rows that stand apart
    /// from those above, and have no clash, do not wait for the next line.
    fn flush_plain_block(&mut self) {
        let Some((above, nine)) = self.rows.split_last_chunk::<9>() else { return };
        let gap = nine[0].gap.strength();
        let stands_apart = match are_titles_of(above, nine) {
            true => gap > 0 || !above.is_empty() || !self.is_below_grid,
            false => gap > nine[3].gap.strength(),
        };
        let is_plain = |row: &Row| row.role == Role::Cells && row.style != Style::Sheet;
        if stands_apart
            && nine.iter().all(is_plain)
            && is_grid(nine, false)
            && let Some(Ok(record)) = record(nine)
            && validate(record.givens()).is_ok()
        {
            let (style, gap) = (nine[0].style, nine[0].gap);
            self.rows.truncate(above.len());
            let above = self.take_rows();
            self.report(
                &above,
                Layout { rows: &above, more_may_follow: false }.divide(0..above.len(), true),
                true,
            );
            self.done.push((Ok(record), style, gap));
            (self.gap, self.is_below_grid) = (Gap::default(), true);
        }
    }

    /// Passes on the rows that are held. If more may follow, the last grids stay.
    fn flush(&mut self, more_may_follow: bool) {
        let mut rows = self.take_rows();
        let mut segments = Layout { rows: &rows, more_may_follow }.divide(0..rows.len(), true);
        if more_may_follow {
            let limit = rows.len().saturating_sub(STILL_HELD);
            let first_kept =
                segments.iter().rposition(|it| it.rows.start < limit).filter(|&it| it > 0);
            // The first grid that stays is placed already, and shows where the later ones start.
            if let Some(grid) = first_kept.map(|it| &segments[it]).filter(|it| !it.is_ambiguous) {
                rows[grid.rows.start].role = Role::Cells;
            }
            let above = first_kept.map(|it| segments[it - 1].rows.end).filter(|&it| it > limit / 2);
            let kept = above.unwrap_or(limit);
            let later = segments.split_off(segments.partition_point(|it| it.rows.end <= kept));
            if are_shifted(&rows, &later) {
                segments = vec![Segment { rows: 0..kept, is_ambiguous: true }];
            }
            self.rows = rows.split_off(kept);
        }
        self.report(&rows, segments, more_may_follow);
    }

    /// The rows that are held, less the blank ones that are rules.
    fn take_rows(&mut self) -> Vec<Row> {
        for at in 0..self.rows.len() {
            if is_labelled(&self.rows, at) {
                self.rows[at].role = Role::Cells;
            }
        }
        let are_rules = Vec::from_iter((0..self.rows.len()).map(|at| is_rule(&self.rows, at)));
        let (mut rows, mut gap) = (Vec::new(), Gap::default());
        for (mut row, is_rule) in self.rows.drain(..).zip(are_rules) {
            row.gap = std::mem::take(&mut gap).and(row.gap);
            if is_rule {
                gap = row.gap.and(Gap { rules: 1, ..Gap::default() });
            } else {
                rows.push(row);
            }
        }
        self.gap = gap.and(self.gap);
        rows
    }

    /// Makes a record of each segment, and an error of whatever else looks like part of a grid.
    fn report(&mut self, rows: &[Row], segments: Vec<Segment>, is_above_grid: bool) {
        let mut from = 0;
        for Segment { rows: within, is_ambiguous } in segments {
            self.report_leftovers(&rows[from.min(within.start)..within.start], true);
            from = within.end;
            let rows = &rows[within];
            let error = || Err(Fault::ExtraRows { found: rows.len() }.at(rows[0].cells[0].place));
            let item = if is_ambiguous { Some(error()) } else { record(rows) };
            self.done.extend(item.map(|item| (item, rows[0].style, rows[0].gap)));
        }
        self.report_leftovers(&rows[from..], is_above_grid);
    }

    fn report_leftovers(&mut self, rows: &[Row], is_above_grid: bool) {
        let (errors, skipped) = leftovers::explain(rows, is_above_grid);
        self.done.extend(errors.into_iter().map(|(it, row)| (Err(it), row.style, row.gap)));
        self.skipped.extend(skipped);
    }
}

/// Whether the rows `above` cannot be part of the grid below them.
fn are_titles_of(above: &[Row], grid: &[Row]) -> bool {
    above.iter().all(|row| row.may_be_title() && !row.is_like(&grid[0]))
}

/// Whether a row was lost or added somewhere above these grids. Grids that touch are cut by
/// counting, so after such a slip each is parts of two, and far fewer clash if cut at another row.
fn are_shifted(rows: &[Row], grids: &[Segment]) -> bool {
    let [first, .., last] = grids else { return false };
    let rows = &rows[first.rows.start..last.rows.end];
    let clashes = |shift: usize| {
        let records = rows[shift..].chunks_exact(9).filter_map(record).flatten();
        records.filter(|it| validate(it.givens()).is_err()).count()
    };
    let do_touch = rows.len() == 9 * grids.len() && rows.iter().all(|it| it.gap.strength() == 0);
    // A few clashes may be the puzzles' own.
    let as_cut = if do_touch { clashes(0) } else { 0 };
    as_cut > 3 && (1..9).any(|shift| 3 * clashes(shift) < as_cut)
}

/// Whether a lone number is the label of an empty row: it counts up with two rows beside it.
fn is_labelled(rows: &[Row], at: usize) -> bool {
    let label =
        |row: &Row| row.cells.iter().find(|it| !it.text.is_empty())?.digit().map(Digit::get);
    let count_up = |three: &[Row; 3]| matches!(three.each_ref().map(label), [Some(a), Some(b), Some(c)] if b == a + 1 && c == a + 2);
    rows[at].role == Role::Number
        && rows[at].cells.len() > 9
        && rows[at.saturating_sub(2)..rows.len().min(at + 3)].array_windows().any(count_up)
}

/// Whether a blank row is written unlike the rows near it, as `---------` is among dots for blanks,
/// and `,,,,,,,,` among zeros.
fn is_rule(rows: &[Row], at: usize) -> bool {
    let (row, near) = (&rows[at], &rows[at.saturating_sub(8)..rows.len().min(at + 9)]);
    let blank = row.cells[0].text.as_str();
    let is_evidence =
        |it: &&Row| it.role == Role::Cells && (!blank.is_empty() || it.blanks().count() > 0);
    // Empty fields beside written blanks are a margin.
    let has_such_blanks = |it: &Row| {
        it.style == row.style
            && it.blanks().any(|it| it == blank)
            && it.blanks().all(|it| it.is_empty() || !blank.is_empty())
    };
    let mut witnesses = near.iter().filter(is_evidence).peekable();
    row.role == Role::Blank && witnesses.peek().is_some() && !witnesses.any(has_such_blanks)
}

/// The record of a grid's rows, among which there may be empty ones to spare.
fn record(rows: &[Row]) -> Option<Item> {
    let used = rows.iter().filter(|row| row.role != Role::Blank).count();
    let is_spare = |at: usize| match used {
        9 => rows[at].role == Role::Blank,
        _ => rows.len() == 11 && at % 4 == 3,
    };
    let nine = (0..rows.len()).filter(|&at| !is_spare(at)).map(|at| rows[at].cells.clone());
    grid::of_text(nine.collect(), rows[0].style == Style::Sheet)
}

//! Which rows are grids, going only by their roles and the gaps between them.
//!
//! A grid is nine rows whose gaps repeat from band to band. A blank row or a number at its top or
//! bottom is a doubtful edge, since it may be padding or a title. It counts as a row only if there
//! is exactly one way to space all the grids evenly. Rows that cannot be spaced evenly are cut at
//! their strongest breaks, and each piece is tried again.

use std::ops::Range;

use super::row::{Gap, Role, Row, Style};

/// The most numbers and headings that may stand above a grid.
pub const MOST_TITLES: usize = 3;
/// A spreadsheet pads its export with any number of empty rows. This many in a run are kept.
pub const MOST_BLANK_ROWS: usize = 20;
/// While more rows may come, this many at the end may be an unfinished grid and what is above it.
const MOST_PENDING_ROWS: usize = MOST_BLANK_ROWS + MOST_TITLES + SPACED_HEIGHT;
/// The height of a grid that has a blank row between its bands.
const SPACED_HEIGHT: usize = 11;

/// Some rows that hold one grid.
pub struct Segment {
    pub rows: Range<usize>,
    /// There are several ways to place the grid in them.
    pub is_ambiguous: bool,
}

/// One way to place all the grids.
type Placement = Vec<Range<usize>>;

/// What may separate two grids, from the weakest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Break {
    /// A row that may be a title, or a change of width.
    Unlike,
    BlankRows(usize),
    Gap(usize),
}

pub struct Layout<'a> {
    pub rows: &'a [Row],
    /// More rows may follow these.
    pub more_may_follow: bool,
}

impl Layout<'_> {
    /// The grids among the rows `within`, in order. Unless `allows_doubtful_edges`, each starts and
    /// ends with a row that can be nothing else.
    pub fn divide(&self, within: Range<usize>, allows_doubtful_edges: bool) -> Vec<Segment> {
        let (start, end, rows) = (within.start, within.end, &self.rows[within.clone()]);
        let mut placements = self.even_placements(within.clone(), allows_doubtful_edges);
        // A doubled row moves all those below it, so even spacing that skips rows may be chance.
        if has_doubled_row(rows) && rows.iter().any(|row| row.role != Role::Cells) {
            placements.retain(|it| it.iter().map(Range::len).sum::<usize>() == rows.len());
        }
        if let Some(first) = placements.first() {
            return first.iter().map(|grid| segment_of(grid, &placements)).collect();
        }
        if needs_no_rhythm(rows) && is_whole(rows, allows_doubtful_edges) {
            return vec![Segment { rows: within, is_ambiguous: false }];
        }
        let Some((cut, pieces)) = self.pieces(within.clone()) else { return Vec::new() };
        // If lines or titles separate the pieces and none is over nine rows, a doubled one aside,
        // no blank row is padding.
        let is_unpadded = |it: &Range<usize>| {
            it.len() <= 9 + usize::from(has_doubled_row(&self.rows[it.clone()]))
        };
        let allows_doubtful_edges =
            allows_doubtful_edges && matches!(cut, Break::Gap(_)) && pieces.iter().all(is_unpadded);
        let found = pieces.into_iter().flat_map(|piece| self.divide(piece, allows_doubtful_edges));
        // A cut may have gone through a grid, so the rows between those found are tried as one.
        let (mut segments, mut from) = (Vec::new(), start);
        for segment in found {
            let above = from..segment.rows.start.max(from);
            from = segment.rows.end;
            segments.extend(self.divide(above, false).into_iter().chain([segment]));
        }
        if segments.is_empty() {
            return self.banded_at_ends(within);
        }
        segments.extend(self.divide(from..end, false));
        // Rows that come out in nines are more likely grids that touch than several damaged ones.
        // Only those that are the same either way are sure.
        if rows.len().is_multiple_of(9)
            && rows
                .array_windows()
                .all(|[a, b]| b.gap.strength() == 0 && [a.role, b.role] != [Role::Blank; 2])
            && runs(rows).any(|run| run % 9 != 0)
            && rows.len() > 10 * segments.len() + 9
        {
            segments.retain(|it| (it.rows.start - start).is_multiple_of(9));
        }
        segments
    }

    /// The grids before and after a band of the wrong height, where bands and grids are separated
    /// alike. If all the bands are whole, there is no telling where one is missing.
    fn banded_at_ends(&self, within: Range<usize>) -> Vec<Segment> {
        let is_apart = |at: usize| self.rows.get(at).is_none_or(|row| row.gap.strength() > 0);
        let is_banded = |top: &usize| {
            let rows = &self.rows[*top..top + 9];
            is_grid(rows, true)
                && is_apart(top + 3)
                && is_apart(top + 9)
                && (*top == within.start || is_apart(*top))
        };
        let count = if within.len().is_multiple_of(3) { 0 } else { within.len() / 9 };
        let mut tops =
            Vec::from_iter((0..count).map(|it| within.start + 9 * it).take_while(is_banded));
        if !self.more_may_follow {
            let from_end = (1..=count - tops.len()).map(|it| within.end - 9 * it);
            tops.extend(from_end.take_while(is_banded));
        }
        tops.sort();
        tops.into_iter().map(|top| Segment { rows: top..top + 9, is_ambiguous: false }).collect()
    }

    fn even_placements(&self, within: Range<usize>, allows_doubtful_edges: bool) -> Vec<Placement> {
        let (rows, mut placements) = (&self.rows[within.clone()], Vec::new());
        for height in [9, SPACED_HEIGHT] {
            let grids_from =
                |from| self.next_grids(from..within.end, height, allows_doubtful_edges);
            let is_last = |grid: &Range<usize>| self.is_footer(grid.end..within.end);
            for first in grids_from(within.start) {
                placements.extend(is_last(&first).then(|| vec![first.clone()]));
                for second in grids_from(first.end) {
                    let spacing = self.spacing(first.end, second.start);
                    let is_number =
                        |row: &Row| row.role == Role::Number && row.style == Style::Sheet;
                    // If the later grids have no titles, `7,,,,,,,,` above the first is one of its
                    // rows.
                    let is_even =
                        is_titled_alike(&self.spacing(within.start, first.start), &spacing)
                            && (spacing.contains('T')
                                || !self.rows[within.start..first.start].iter().any(is_number));
                    let next = |last: &Range<usize>| {
                        grids_from(last.end).find(|it| self.spacing(last.end, it.start) == spacing)
                    };
                    let rest = std::iter::successors(is_even.then_some(second), next);
                    let placement = Vec::from_iter([first.clone()].into_iter().chain(rest));
                    if is_even && placement.last().is_some_and(is_last) {
                        placements.push(placement);
                    }
                }
            }
        }
        // Unless two grids plainly touch, an empty row between them is more likely a gap.
        if runs(rows).all(|run| run < 10) && placements.iter().any(|it| !self.is_touching(it)) {
            placements.retain(|it| !self.is_touching(it));
        }
        placements
            .retain(|it| !self.is_touching(it) || self.may_touch(it, rows, allows_doubtful_edges));
        placements
    }

    /// The grids that can come first in these rows: only blank rows and titles are above them.
    fn next_grids(
        &self,
        within: Range<usize>,
        height: usize,
        allows_doubtful_edges: bool,
    ) -> impl Iterator<Item = Range<usize>> {
        let tops = within.start..(within.end + 1).saturating_sub(height);
        let tops = tops.take_while(move |&top| can_skip(&self.rows[within.start..top]));
        tops.map(move |top| top..top + height)
            .filter(move |grid| is_grid(&self.rows[grid.clone()], allows_doubtful_edges))
    }

    /// Whether these rows can follow the last grid. A number there cannot be a title.
    fn is_footer(&self, within: Range<usize>) -> bool {
        let rows = &self.rows[within.clone()];
        self.more_may_follow && within.end == self.rows.len() && rows.len() <= MOST_PENDING_ROWS
            || can_skip(rows)
                && !rows.iter().any(|it| it.role == Role::Number && it.cells.len() > 8)
    }

    /// What lies above the row `top`, back to the row `from`: `T` for a title, `_` for a blank row,
    /// and a space for empty lines in a sheet.
    fn spacing(&self, from: usize, top: usize) -> String {
        let mut spacing = String::new();
        for (index, row) in (from..=top).zip(&self.rows[from..]) {
            let has_space = row.style == Style::Sheet && row.gap.empty_lines > 0;
            spacing.extend(row.gap.has_title.then_some('T').or(has_space.then_some(' ')));
            spacing.extend((index < top).then_some(if row.may_be_title() { 'T' } else { '_' }));
        }
        spacing
    }

    fn is_touching(&self, placement: &Placement) -> bool {
        let touch = |[above, below]: &[Range<usize>; 2]| {
            above.end == below.start && self.rows[below.start].gap.strength() == 0
        };
        placement.len() > 1 && placement.array_windows().all(touch)
    }

    /// Whether these grids really touch. Spaced grids look the same if one of them lacks a row.
    fn may_touch(&self, placement: &Placement, rows: &[Row], allows_doubtful_edges: bool) -> bool {
        let mut grids = placement.iter().map(|grid| &self.rows[grid.clone()]);
        if runs(rows).all(|run| run % 9 == 0) {
            return grids.all(|grid| grid.iter().all(|row| row.role != Role::Blank));
        }
        runs(rows).any(|run| run >= 10)
            || allows_doubtful_edges
                && rows.len() == 9 * placement.len()
                && rows[0].role == Role::Blank
            || grids.all(|grid| {
                allows_doubtful_edges && is_whole(grid, false) || grid[3].gap.strength() > 0
            })
    }

    /// The strongest break in the rows, and the rows cut wherever they have it.
    fn pieces(&self, within: Range<usize>) -> Option<(Break, Vec<Range<usize>>)> {
        let rows = &self.rows[within.clone()];
        // Where grids touch, an empty row or a number is as likely inside one as between two.
        // One run of ten rows is no sign of that: it may be a grid with a row too many.
        let rows_may_separate = runs(rows).map(|run| run.saturating_sub(9)).sum::<usize>() <= 1
            || runs(rows).all(|run| run % 9 == 0);
        let break_at = |at: usize| {
            let (above, row) = (&self.rows[at - 1], &self.rows[at]);
            let is_title = (above.may_be_title() || row.may_be_title()) && !row.is_like(above);
            let blanks = self.rows[at..within.end].iter().take_while(|it| it.role == Role::Blank);
            match (above.role, row.role) {
                _ if is_title || row.style != above.style => Some(Break::Gap(Gap::BETWEEN_GRIDS)),
                _ if row.gap.strength() > 0 => Some(Break::Gap(row.gap.strength())),
                (Role::Blank, Role::Blank) => None,
                (_, Role::Blank) if rows_may_separate => Some(Break::BlankRows(blanks.count())),
                _ if rows_may_separate && row.may_be_title() => Some(Break::Unlike),
                _ => (row.has_usual_width() != above.has_usual_width()).then_some(Break::Unlike),
            }
        };
        let breaks = within.start + 1..within.end;
        let strongest = breaks.clone().filter_map(break_at).max()?;
        let cuts = breaks.filter(|&at| break_at(at) == Some(strongest));
        let edges = Vec::from_iter([within.start].into_iter().chain(cuts).chain([within.end]));
        Some((strongest, edges.array_windows().map(|&[start, end]| start..end).collect()))
    }
}

/// Whether the first grid is as far below its title as the others, going by their spacings.
/// Any margin may be above that, and the top of the file is as good as an empty line.
fn is_titled_alike(first: &str, others: &str) -> bool {
    let below_title = others.rfind(['T', ' ']).map_or("", |title| &others[title..]);
    first.ends_with(below_title) || format!(" {first}").replace('T', " ").ends_with(below_title)
}

/// The rows that this grid has in any placement. Grids within half a height are the same one.
fn segment_of(grid: &Range<usize>, placements: &[Placement]) -> Segment {
    let is_ambiguous = !placements.iter().all(|placement| placement.contains(grid));
    let rivals = placements.iter().flatten().filter(|it| it.start.abs_diff(grid.start) < 5);
    let rows = rivals.fold(grid.clone(), |all, it| all.start.min(it.start)..all.end.max(it.end));
    Segment { rows, is_ambiguous }
}

/// Whether nine rows, or eleven, are spaced and written as one grid is.
pub fn is_grid(rows: &[Row], allows_doubtful_edges: bool) -> bool {
    let gap = |index: usize| rows[index].gap.strength();
    let has_rhythm = match rows.len() {
        // Markdown rules off a table's first row, and no other.
        9 if rows[0].style == Style::Barred && gap(1) == 1 && (2..9).all(|it| gap(it) == 0) => true,
        9 => [2, 4, 5, 7, 8].map(gap) == [gap(1); 5] && gap(1) <= gap(3) && gap(3) == gap(6),
        _ => {
            [3, 7].map(|it| rows[it].role) == [Role::Blank; 2]
                && (2..11).all(|it| gap(it) == gap(1))
        }
    };
    has_rhythm
        && gap(3) < Gap::BETWEEN_GRIDS
        && rows.iter().any(|row| row.role != Role::Blank)
        && is_whole(rows, allows_doubtful_edges)
}

/// Whether rows that stand alone are enough for a grid, and have no rhythm to go by: nine empty
/// rows, or a sheet's nine with stray empty lines or rows between them.
fn needs_no_rhythm(rows: &[Row]) -> bool {
    let count = |role| rows.iter().filter(|row| row.role == role).count();
    let (used, blank) = (count(Role::Cells), count(Role::Blank));
    let is_sheet = rows.iter().all(|row| row.style == Style::Sheet)
        && rows.iter().skip(1).all(|row| !row.gap.has_title);
    rows.iter().all(Row::has_usual_width)
        && (rows.len() == 9 && (is_sheet || blank == 9)
            || is_sheet && used == 9 && used + blank == rows.len())
}

/// The one test of whether rows are a whole grid: most are as wide as a grid's, none has other text
/// on its line, and the first and the last are no titles.
fn is_whole(rows: &[Row], allows_doubtful_edges: bool) -> bool {
    let sure = || rows.iter().filter(|row| row.role == Role::Cells);
    let fits = |edge: &Row| match edge.role {
        Role::Cells => true,
        // Beside nine sure rows, a blank one is a margin.
        Role::Blank => allows_doubtful_edges || rows.len() > 9 && sure().count() == 9,
        Role::Number | Role::Heading => {
            allows_doubtful_edges
                && edge.cells.iter().all(|cell| cell.text.chars().count() <= 1)
                && sure().next().is_none_or(|model| edge.is_like(model))
                // Among rows with zeros for blanks, `7,,,,,,,,` is a title.
                && (edge.role == Role::Heading
                    || edge.style != Style::Sheet
                    || sure().all(|row| row.blanks().all(str::is_empty)))
        }
    };
    fits(&rows[0])
        && fits(&rows[rows.len() - 1])
        && rows.iter().all(|row| row.style != Style::AmidWords)
        && rows.iter().filter(|row| row.has_usual_width()).count() >= 5
}

/// Whether a row with digits stands twice, which it does in no valid grid.
fn has_doubled_row(rows: &[Row]) -> bool {
    let has_digits = |row: &Row| row.cells.iter().any(|cell| cell.digit().is_some());
    let are_same =
        |a: &Row, b: &Row| a.cells.iter().map(|it| &it.text).eq(b.cells.iter().map(|it| &it.text));
    rows.array_windows().any(|[above, row]| are_same(above, row) && has_digits(row))
}

fn can_skip(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.role != Role::Cells)
        && rows.iter().filter(|row| row.may_be_title()).count() <= MOST_TITLES
}

/// The lengths of the runs of rows that touch, and can be nothing but cells.
fn runs(rows: &[Row]) -> impl Iterator<Item = usize> {
    let runs = rows.chunk_by(|above, row| above.role == row.role && row.gap.strength() == 0);
    runs.filter(|run| run[0].role == Role::Cells).map(<[Row]>::len)
}

//! The top rows of a transformed grid, with as much left open as they allow.
//!
//! A column that is blank so far is *open*: it can still change places with the other open columns
//! of its stack. A stack of three open columns can change places with another such stack. Blanks
//! come first in the smallest line, so what is open always stands at the front.

use std::array;

use super::transformation::{IN_ORDER, Transformation};

/// A row's digits, with 0 for a blank.
pub(super) type Row = [u8; 9];

/// Stands for a digit that has no label yet. It will get the next, which is above all those so far.
const NEW: u8 = 15;

#[derive(Clone, Copy)]
pub(super) struct Partial {
    pub transposes: bool,
    rows: [u8; 9],
    /// A bit for each row that is among those.
    pub used_rows: u16,
    columns: [u8; 9],
    /// For each place, 0 if its column is open, and otherwise 1, 2 or 3 for the place in its stack.
    ranks: [u8; 9],
    /// Each digit's label, or `NEW`. The blank's is 0.
    labels: [u8; 16],
    labelled: u8,
}

/// A row at its smallest under a `Partial`. Both fields have four bits for each place.
#[derive(Clone, Copy)]
pub(super) struct Arranged {
    /// The labels. Among rows that follow equal rows, the smaller number is the smaller row.
    pub labels: u64,
    columns: u64,
}

impl Partial {
    pub fn empty(transposes: bool) -> Partial {
        let labels = array::from_fn(|digit| if digit == 0 { 0 } else { NEW });
        let (rows, columns, ranks) = (IN_ORDER, IN_ORDER, [0; 9]);
        Partial { transposes, rows, used_rows: 0, columns, ranks, labels, labelled: 0 }
    }

    /// A bit for each row that can go at `depth`: the rest of its band, or any row of a new band.
    pub fn choices(&self, depth: usize) -> u16 {
        let allowed = if depth.is_multiple_of(3) { 0o777 } else { band_of(self.rows[depth - 1]) };
        allowed & !self.used_rows
    }

    /// Sorts the open columns and stacks by what `row` has in them. A rank in the top bits holds
    /// each of the others in its place, so there is no branch to mispredict.
    #[inline(always)]
    pub fn arrange(&self, row: &Row) -> Arranged {
        let stack = |first: usize| {
            let [a, b, c] = sorted([first, first + 1, first + 2].map(|place| {
                let column = self.columns[place];
                let label = self.labels[usize::from(row[usize::from(column)]) % 16];
                u64::from(self.ranks[place]) << 16 | u64::from(label) << 12 | u64::from(column)
            }));
            let rank = u64::from(self.ranks[first + 2]) * (first as u64 + 1);
            rank << 48 | (a & 0xf00f) << 8 | (b & 0xf00f) << 4 | c & 0xf00f
        };
        let [a, b, c] = sorted([stack(0), stack(3), stack(6)]);
        let join = |shift: u32| {
            (a >> shift & 0xfff) << 24 | (b >> shift & 0xfff) << 12 | c >> shift & 0xfff
        };
        Arranged { labels: join(12), columns: join(0) }
    }

    /// Visits each order of the columns that gives the arranged row. There are several if open
    /// columns or stacks tie on new digits: the row is the same either way, but the labels are not.
    #[inline(always)]
    pub fn each_order(&self, arranged: Arranged, visit: &mut impl FnMut([u8; 9])) {
        let [labels, columns] = [arranged.labels, arranged.columns].map(|packed| {
            array::from_fn::<u8, 9, _>(|place| (packed >> (32 - 4 * place)) as u8 & 15)
        });
        // Only open stacks have moved, so each place is as open as it was.
        let mut ties = 0;
        for place in [1, 2, 4, 5, 7, 8] {
            ties |= u16::from((self.ranks[place] == 0) & (labels[place - 1] == NEW)) << place;
        }
        for stack in [1, 2] {
            let [left, right] = [36, 24].map(|top| arranged.labels >> (top - 12 * stack) & 0xfff);
            let is_open = self.ranks[3 * stack + 2] == 0;
            ties |= u16::from(is_open & (left == right) & (left != 0)) << (9 + stack);
        }
        if ties == 0 { visit(columns) } else { permute(columns, ties, ties, visit) }
    }

    /// Puts row number `number` at `depth`, with the columns in this order.
    #[inline(always)]
    pub fn with_row(mut self, depth: usize, number: usize, row: &Row, columns: [u8; 9]) -> Partial {
        self.rows[depth] = number as u8;
        self.used_rows |= 1 << number;
        self.columns = columns;
        for (place, column) in columns.into_iter().enumerate() {
            let digit = usize::from(row[usize::from(column)]) % 16;
            self.ranks[place] |= u8::from(digit != 0) * (place as u8 % 3 + 1);
            self.labelled += u8::from(self.labels[digit] == NEW);
            self.labels[digit] = self.labels[digit].min(self.labelled);
        }
        self
    }

    /// What it has come to, once it has all nine rows. Missing digits get the labels that are left.
    pub fn finished(mut self) -> Transformation {
        let digits = array::from_fn(|index| {
            self.labelled += u8::from(self.labels[index + 1] == NEW);
            self.labels[index + 1].min(self.labelled) - 1
        });
        Transformation {
            transposes: self.transposes,
            rows: self.rows,
            columns: self.columns,
            digits,
        }
    }
}

/// A bit for each row in the band of `row`.
pub(super) fn band_of(row: u8) -> u16 {
    0o7 << (row / 3 * 3)
}

#[inline(always)]
fn sorted([a, b, c]: [u64; 3]) -> [u64; 3] {
    let (low, high) = (a.min(b), a.max(b));
    [low.min(c), high.min(low.max(c)), high.max(c)]
}

/// Visits every order of the tied columns and stacks. Bit `n` of `ties` says that the column at
/// place `n` ties with the one before it, and bit `9 + n` says that of stack `n`. Each that is
/// still `pending` is tried at every place in its run.
fn permute(mut columns: [u8; 9], ties: u16, pending: u16, visit: &mut impl FnMut([u8; 9])) {
    if pending == 0 {
        return visit(columns);
    }
    let (mut bit, rest) = (pending.trailing_zeros() as usize, pending & (pending - 1));
    permute(columns, ties, rest, visit);
    while ties >> bit & 1 == 1 {
        let (place, width) = if bit < 9 { (bit, 1) } else { (3 * (bit - 9), 3) };
        (place..place + width).for_each(|place| columns.swap(place, place - width));
        permute(columns, ties, rest, visit);
        bit -= 1;
    }
}

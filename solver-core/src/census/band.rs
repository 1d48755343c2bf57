//! The ways to fill a band (a row of boxes), when it is already known which digits each column has.
//!
//! This is the function `arrangements` from the elective track, extended to any shape of box and
//! with a cache of its results.

use std::collections::HashMap;

use crate::bits::bits;
use crate::box_size::BoxSize;

/// A way to split the digits among the columns of one box. For each digit, counting from 0, it
/// holds the column that the digit is in.
pub(super) type Split = [u8; 9];

/// A band's rows. The digits count from 0.
pub(super) type Rows = [[u8; 9]; 4];

/// Returns every split of a box, starting with the split that has the digits in order.
pub(super) fn splits(size: BoxSize) -> Vec<Split> {
    let mut splits = vec![[0; 9]];
    for digit in 0..size.side() {
        let extend = |&split: &Split| {
            let has_room = move |column: &u8| {
                split[..digit].iter().filter(|&earlier| earlier == column).count() < size.rows()
            };
            (0..size.columns() as u8).filter(has_room).map(move |column| {
                let mut longer = split;
                longer[digit] = column;
                longer
            })
        };
        splits = splits.iter().flat_map(extend).collect();
    }
    splits
}

/// Counts the arrangements of bands, and caches the counts. Only arrangements whose first column is
/// in order are counted. All the others are the same arrangements with their rows reordered.
#[derive(Clone, Debug)]
pub(super) struct Bands {
    size: BoxSize,
    known: HashMap<u128, u32>,
}

impl Bands {
    pub fn new(size: BoxSize) -> Bands {
        Bands { size, known: HashMap::new() }
    }

    /// Counts the arrangements of a band whose boxes have these splits.
    pub fn arrangements(&mut self, boxes: &[Split]) -> u32 {
        let (size, width) = (self.size, self.size.columns() as u8);
        // A digit's route is the column that it has in each box. The count depends only on how many
        // digits take each route, and not on which digits they are.
        let route =
            |digit: usize| boxes.iter().fold(0, |route, split| width * route + split[digit]);
        let key = (0..size.side()).map(|digit| 1_u128 << (4 * route(digit))).sum();
        *self.known.entry(key).or_insert_with(|| {
            let mut count = 0;
            each_arrangement(size, boxes, &mut |_| count += 1);
            count
        })
    }
}

pub(super) fn each_arrangement(size: BoxSize, boxes: &[Split], visit: &mut impl FnMut(&Rows)) {
    let mut search = Search { size, columns: [0; 9], in_rows: [0; 4], rows: [[0; 9]; 4] };
    for (index, split) in boxes.iter().enumerate() {
        for (digit, &column) in split[..size.side()].iter().enumerate() {
            search.columns[index * size.columns() + usize::from(column)] |= 1 << digit;
        }
    }
    for (row, digit) in bits(search.columns[0]).enumerate() {
        (search.rows[row][0], search.in_rows[row]) = (digit as u8, 1 << digit);
    }
    search.fill(0, 1, search.columns[1], visit);
}

struct Search {
    size: BoxSize,
    /// The digits of each column, and those that each row has so far, as bits.
    columns: [u16; 9],
    in_rows: [u16; 4],
    rows: Rows,
}

impl Search {
    /// Fills the band from this cell onwards. `left` has the digits that the column still needs.
    fn fill(&mut self, row: usize, column: usize, left: u16, visit: &mut impl FnMut(&Rows)) {
        if left == 0 && column + 1 == self.size.side() {
            return visit(&self.rows);
        } else if left == 0 {
            return self.fill(0, column + 1, self.columns[column + 1], visit);
        }
        for digit in bits(left & !self.in_rows[row]) {
            self.rows[row][column] = digit as u8;
            self.in_rows[row] ^= 1 << digit;
            self.fill(row + 1, column, left ^ 1 << digit, visit);
            self.in_rows[row] ^= 1 << digit;
        }
    }
}

//! Bands share only their columns. Once the digits of each column are divided among the bands, each
//! band can be counted separately, and the counts multiply.

mod stacks;
mod table;

pub use elective_census_4::*;
pub use stacks::{Ending, endings};
pub use table::BandClass;
use table::place_in_table;

/// A function that is given the split of each box of a band, and quickly returns the number of
/// arrangements of that band.
pub type LookUp<'a> = &'a dyn Fn(&[usize]) -> u64;

/// The number of ways to fill the top band so that each column holds exactly its digits in
/// `columns`. There is one set for each column of the board, from the left.
pub fn arrangements(shape: Shape, columns: &[DigitSet]) -> u64 {
    let cells = 0..shape.box_rows() * shape.side();
    let blanks: Vec<_> = cells.map(|cell| (cell, columns[cell % shape.side()])).collect();
    let mut count = 0;
    each_way(&mut Board::new(shape), &blanks, &mut |_| count += 1);
    count
}

/// The number of filled top bands that a class stands for.
///
/// `splits` is the number of splits of a box, `members` is the number of standard bands in the
/// class, and `arrangements` is the number of arrangements of each of those bands.
pub fn bands_in_class(shape: Shape, splits: usize, members: usize, arrangements: u64) -> BigUint {
    let orders_in_a_box = rows_without_a_repeat(shape.box_columns() as u8);
    orders_in_a_box.pow(shape.box_rows() as u32) * splits * members * arrangements
}

/// The number of ways to fill all the bands below a top band.
///
/// `stacks` has a list of endings for each stack, from the left. There is at least one stack, and
/// no list is empty. `look_up` gives the arrangements of one whole lower band.
pub fn completions(stacks: &[Vec<Ending>], look_up: LookUp) -> u64 {
    /// Tries every ending of each of `stacks`. `bands` holds the lower bands as far as they have
    /// been chosen, and is the same after the call as before it.
    fn sum_over(stacks: &[Vec<Ending>], bands: &mut [Band], look_up: LookUp) -> u64 {
        let Some((choices, rest)) = stacks.split_first() else {
            return bands.iter().map(|band| look_up(band)).product();
        };
        let mut sum = 0;
        for ending in choices {
            for (band, &split) in bands.iter_mut().zip(ending) {
                band.push(split);
            }
            sum += sum_over(rest, bands, look_up);
            for band in bands.iter_mut() {
                band.pop();
            }
        }
        sum
    }

    let bands_below = stacks[0][0].len();
    sum_over(stacks, &mut vec![Band::new(); bands_below], look_up)
}

/// The counts for each class of top band, in the order of [`standard_classes`]. The `columns` of a
/// class are the columns of its first band.
pub fn band_classes(shape: Shape) -> Vec<BandClass> {
    let splits = Splits::new(shape);
    let classes = standard_classes(&splits);

    // The bands of a class have the same number of arrangements, so one search is enough for all.
    let mut table = vec![0; classes.iter().map(Vec::len).sum()];
    for class in &classes {
        let count = arrangements(shape, &splits.columns(&class[0]));
        for band in class {
            table[place_in_table(&splits, band)] = count;
        }
    }
    let look_up = |band: &[usize]| table[place_in_table(&splits, band)];

    let describe = |class: &Vec<Band>| {
        let top = &class[0];
        let stacks: Vec<_> = top.iter().map(|&split| endings(shape, &splits, split)).collect();
        BandClass {
            columns: splits.columns(top),
            arrangements: look_up(top),
            bands: bands_in_class(shape, splits.count(), class.len(), look_up(top)),
            completions: completions(&stacks, &look_up),
        }
    };
    classes.iter().map(describe).collect()
}

/// The number of full grids.
pub fn grids(shape: Shape) -> BigUint {
    band_classes(shape).iter().map(|class| &class.bands * class.completions).sum()
}

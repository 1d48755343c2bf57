//! Bands meet only through their columns. Fix those, and the counts of the bands multiply.

mod stacks;
mod table;

pub use elective_census_4::*;
pub use stacks::{Ending, endings};
pub use table::BandClass;
use table::place_in_table;

/// A quick way to ask for the arrangements of a band, given the split of each of its boxes.
pub type LookUp<'a> = &'a dyn Fn(&[usize]) -> u64;

/// In how many ways the top band can be filled so that its columns hold just these digits.
pub fn arrangements(shape: Shape, columns: &[DigitSet]) -> u64 {
    let cells = 0..shape.box_rows() * shape.side();
    let blanks: Vec<_> = cells.map(|cell| (cell, columns[cell % shape.side()])).collect();
    let mut count = 0;
    each_way(&mut Board::new(shape), &blanks, &mut |_| count += 1);
    count
}

/// How many filled top bands a class stands for. It has `members` standard bands, each with so
/// many `arrangements`, and a box of this shape has so many `splits`.
pub fn bands_in_class(shape: Shape, splits: usize, members: usize, arrangements: u64) -> BigUint {
    let orders_in_a_box = rows_without_a_repeat(shape.box_columns() as u8);
    orders_in_a_box.pow(shape.box_rows() as u32) * splits * members * arrangements
}

/// The ways to fill the bands below a top band. `stacks` has the endings of each of its stacks.
pub fn completions(stacks: &[Vec<Ending>], look_up: LookUp) -> u64 {
    let bands_below = stacks[0][0].len();
    sum_over(stacks, &mut vec![Band::new(); bands_below], look_up)
}

/// Over every choice of one ending for each of `stacks`, adds up the product of the arrangements
/// of the lower bands. `bands` has their splits in the stacks chosen so far, and is left as it was.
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

/// The classes of top band.
pub fn band_classes(shape: Shape) -> Vec<BandClass> {
    let splits = Splits::new(shape);
    let classes = standard_classes(&splits);

    // The arrangements of every standard band, from one search for each class.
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
        let stacks = Vec::from_iter(top.iter().map(|&split| endings(shape, &splits, split)));
        BandClass {
            columns: splits.columns(top),
            arrangements: look_up(top),
            bands: bands_in_class(shape, splits.count(), class.len(), look_up(top)),
            completions: completions(&stacks, &look_up),
        }
    };
    classes.iter().map(describe).collect()
}

/// The number of grids.
pub fn grids(shape: Shape) -> BigUint {
    band_classes(shape).iter().map(|class| &class.bands * class.completions).sum()
}

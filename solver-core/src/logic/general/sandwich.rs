//! Where the *crusts* of a sandwich can be. They are the 1 and the greatest value.

use super::board::Board;
use crate::boards::bit;
use crate::logic::reasons::{Layout, Reasoning};
use crate::puzzle::Constraint;
use crate::{Square, ValueSet};

/// On a larger board, too many sets of values could lie between the crusts to list them.
const LARGEST_LISTED: usize = 9;

pub fn crusts(side: usize) -> u32 {
    bit(1) | bit(side as u8)
}

/// Each pair of cells that `marks` allow for the crusts, with the sets of values that fit between.
pub fn reasoning(sandwich: &Constraint, board: &Board, marks: &[u32]) -> Reasoning {
    let (side, line) = (board.values.side(), &sandwich.cells);
    let fits = |first: usize, last: usize, filling: u32| {
        let mut marks = marks.to_vec();
        for (at, &cell) in line.iter().enumerate() {
            marks[cell] &= match at {
                _ if at == first || at == last => crusts(side),
                _ if first < at && at < last => filling & !crusts(side),
                _ => !crusts(side),
            };
        }
        line.iter().all(|&cell| marks[cell] != 0) && !sandwich.supported(&marks).contains(&0)
    };
    let layout = |(first, last): (usize, usize)| {
        let sets = (side <= LARGEST_LISTED).then(|| (0..1_u32 << (side - 2)).map(|set| set << 1));
        let sets =
            sets.into_iter().flatten().filter(|set| set.count_ones() as usize == last - first - 1);
        let mut fillings: Vec<u32> = sets.filter(|&set| fits(first, last, set)).collect();
        fillings.sort_by_key(|set| !set.reverse_bits());
        let crusts: [Square; 2] = [first, last].map(|at| board.square(line[at]));
        let fillings = fillings.into_iter().map(ValueSet::from_bits).collect();
        Layout { crusts, between: last - first - 1, fillings }
    };
    let pairs =
        (0..line.len()).flat_map(|first| (first + 1..line.len()).map(move |last| (first, last)));
    Reasoning::Sandwich(
        pairs.filter(|&(first, last)| fits(first, last, u32::MAX)).map(layout).collect(),
    )
}

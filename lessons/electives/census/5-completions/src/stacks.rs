//! The ways to divide the digits among the columns of the boxes below a top box.

use crate::{DigitSet, Shape, Splits, all_digits, deals};

/// One way to finish a stack: the split of each box below the top one, from the top down.
pub type Ending = Vec<usize>;

/// Every way to finish a stack whose top box has the split `top`. If two ways differ only in the
/// order of a box's columns, they have the same splits, and so that ending is listed twice.
pub fn endings(shape: Shape, splits: &Splits, top: usize) -> Vec<Ending> {
    let lacking = splits.columns(&[top]).into_iter().map(|column| all_digits(shape) - column);
    deal_boxes(shape, splits, &lacking.collect::<Vec<_>>())
}

/// Every way to finish a stack whose columns still lack these digits.
fn deal_boxes(shape: Shape, splits: &Splits, lacking: &[DigitSet]) -> Vec<Ending> {
    if lacking[0].is_empty() {
        return vec![Vec::new()];
    }
    let mut endings = Vec::new();
    for columns in deals(shape, lacking) {
        let left = lacking.iter().zip(&columns).map(|(&lacks, &column)| lacks - column);
        for below in deal_boxes(shape, splits, &left.collect::<Vec<_>>()) {
            endings.push([vec![splits.number(&columns)], below].concat());
        }
    }
    endings
}

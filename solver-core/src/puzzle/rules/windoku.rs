//! Windoku: extra boxes, called windows, with a gap of one cell between them and around the edge.

use crate::BoxSize;
use crate::puzzle::Square;

/// Returns the cells of each window, or `None` if the boxes are not square. With other boxes, the
/// gaps around the windows would be uneven.
pub fn windows(size: BoxSize) -> Option<Vec<Vec<Square>>> {
    let length = size.rows();
    let starts = move || (0..length - 1).map(move |number| 1 + number * (length + 1));
    let window = move |top: usize, left: usize| {
        let cell =
            |at| Square::at((top + at / length) * size.side() + left + at % length, size.side());
        (0..length * length).map(cell).collect::<Vec<_>>()
    };
    let all = starts().flat_map(|top| starts().map(move |left| window(top, left)));
    (size.columns() == length).then(|| all.collect())
}

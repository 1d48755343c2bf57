//! Narrowing some cells to the candidates that lie on a path through their diagram.

use super::vector::{Vector, Word};
use crate::puzzle::{Diagram, Edge};

/// Narrows the cells. The result is not zero in the lanes that have failed. `scratch` needs two
/// vectors for each node.
#[inline(always)]
pub fn narrow<W: Word>(
    cells: &[usize],
    diagram: &Diagram,
    marks: &mut [Vector<W>],
    scratch: &mut [Vector<W>],
) -> Vector<W> {
    let none = Vector::splat(0);
    scratch[..2 * diagram.nodes].fill(none);
    // `reached` is all ones or zero in a lane. `leads_on` is zero if no path leads to the end.
    let (reached, leads_on) = scratch.split_at_mut(diagram.nodes);
    (reached[Diagram::START], leads_on[Diagram::END]) = (!none, !none);
    for (layer, &cell) in diagram.layers.iter().zip(cells) {
        let own = marks[cell];
        for &Edge { from, to, values } in layer {
            let is_open = !(own & Vector::splat(values)).is_empty();
            reached[to as usize] = reached[to as usize] | (reached[from as usize] & is_open);
        }
    }
    for (layer, &cell) in diagram.layers.iter().zip(cells).rev() {
        let (own, mut kept) = (marks[cell], none);
        for &Edge { from, to, values } in layer {
            let used = own & Vector::splat(values) & !leads_on[to as usize].is_empty();
            leads_on[from as usize] = leads_on[from as usize] | used;
            kept = kept | (used & reached[from as usize]);
        }
        marks[cell] = kept;
    }
    leads_on[Diagram::START].is_empty()
}

//! Showing the colours of a colouring. Each colour has the letter that the explanation gives it,
//! so the picture also works in black and white, and for readers who cannot tell colours apart.

use super::canvas::Drawing;
use super::layout::Layout;
use super::shape::Ink;
use crate::logic::{Candidate, Step, Technique};
use crate::{Square, ValueSet};

/// The two colours of the first cluster, and the two of the second.
const COLOURS: [(char, Ink); 4] =
    [('A', Ink::Blue), ('B', Ink::Amber), ('C', Ink::Green), ('D', Ink::Purple)];

/// Returns each candidate that `step` colours, with its letter and its ink. A step that is not a
/// colouring has none.
pub(super) fn coloured(step: &Step) -> impl Iterator<Item = (Candidate, char, Ink)> {
    let is_colouring =
        matches!(step.technique, Technique::SimpleColouring | Technique::MultiColouring);
    let parts = if is_colouring { &step.parts[..] } else { &[] };
    parts
        .iter()
        .zip(COLOURS)
        .flat_map(|(part, (letter, ink))| part.candidates().map(move |mark| (mark, letter, ink)))
}

impl Drawing {
    /// Writes the letter of each coloured candidate in its cell, in the nearest place that has no
    /// pencil mark. A cell that has all nine pencil marks has no room for a letter.
    pub(super) fn colour_letters(
        &mut self,
        layout: Layout,
        step: &Step,
        marks: &[(Square, ValueSet)],
    ) {
        for (mark, letter, ink) in coloured(step) {
            let is_free = |&digit: &u8| {
                !marks.iter().any(|&(cell, digits)| cell == mark.cell && digits.contains(digit))
            };
            let places =
                (1..=9).filter(is_free).map(|digit| layout.mark(Candidate { digit, ..mark }));
            let (x, y) = layout.mark(mark);
            // Of two places that are equally near, the one in the same line is easier to read.
            let distance = |&(to_x, to_y): &(f32, f32)| (to_x - x).hypot(1.1 * (to_y - y)) as u32;
            if let Some(place) = places.min_by_key(distance) {
                self.tint(place, layout.pitch(), ink);
                self.label(place, layout.mark_size(), true, letter);
            }
        }
    }
}

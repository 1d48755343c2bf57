//! The last stage of the reader. It compares each puzzle with the options, and with the other
//! puzzles in its file.

use std::collections::VecDeque;

use super::{Draft, Fault, Findings, Item, ReadOptions, Remark, SizeFrom, broken};
use crate::{BoxSize, Variant};

/// If a file starts with this many puzzles of a doubtful size, that size is accepted as intended.
const ENOUGH: usize = 3;

#[derive(Default)]
pub struct Sizes {
    options: ReadOptions,
    /// The number of rows of the largest puzzle so far, counting only puzzles up to 9 × 9.
    largest: usize,
    /// The first items of a file, held back while they could all be damaged puzzles of a larger
    /// size.
    waiting: Vec<Item>,
    pub ready: VecDeque<Item>,
    pub count: u64,
}

impl Sizes {
    pub fn new(options: &ReadOptions) -> Sizes {
        Sizes { options: options.clone(), ..Sizes::default() }
    }

    /// Takes the items that have been found, and returns whether the last is classic Sudoku.
    pub fn take(&mut self, found: &mut Findings) -> bool {
        let (mut items, mut is_classic) = (std::mem::take(&mut found.items), false);
        for item in items.drain(..) {
            let item = item.and_then(|draft| self.completed(draft));
            is_classic = item.as_ref().is_ok_and(|draft| draft.sudoku().as_classic().is_some());
            let is_open = item.as_ref().map_or(!self.waiting.is_empty(), is_doubtful);
            self.waiting.push(item);
            if !is_open || self.largest > 0 || self.waiting.len() == ENOUGH {
                self.release(found);
            }
        }
        found.items = items;
        is_classic && self.options.size.is_none_or(|size| size == BoxSize::CLASSIC)
    }

    /// Moves the waiting items to `ready`.
    pub fn release(&mut self, found: &mut Findings) {
        let sides = self.waiting.iter().flatten().map(Draft::side);
        let usual = sides.filter(|&side| side <= 9).fold(self.largest, usize::max);
        for item in self.waiting.drain(..) {
            self.ready.push_back(item.and_then(|draft| compared(draft, usual, found)));
            self.count += 1;
        }
        self.largest = usual;
    }

    /// Applies the box size and the variants from the options to the puzzle.
    fn completed(&self, mut draft: Draft) -> Item {
        let (place, sudoku) = (draft.record.place, &mut draft.record.sudoku);
        if let Some(size) = self.options.size.filter(|_| draft.size < SizeFrom::Statement) {
            let fault = Fault::length(size.side(), sudoku.side().pow(2));
            sudoku.set_box_size(size).map_err(|_| fault.at(place))?;
        }
        for &variant in &self.options.variants {
            sudoku.add_variant(variant).map_err(|error| broken(place, error))?;
        }
        let is_lacking = |variant: &Variant| !sudoku.variant_names().contains(&variant.name());
        let asked = self.options.variants.iter().filter(|variant| variant.is_drawn());
        let lack = match draft.needs.iter().chain(asked).copied().find(is_lacking) {
            None => return Ok(draft),
            Some(Variant::Jigsaw) => "is a jigsaw, but has no map of its regions".into(),
            Some(Variant::Killer) => "is a killer, but has no list of its cages".into(),
            Some(variant) => {
                let parts = variant.layout().unwrap_or_default();
                format!("has the variant {variant}, but has no list of its {parts}")
            }
        };
        Err(broken(place, format!("this puzzle {lack}; the JSON of f-puzzles can state them")))
    }
}

/// Returns whether this puzzle could be a damaged 9 × 9. It could be a line of the wrong length, or
/// a grid that has lost its empty last row and column.
fn is_doubtful(draft: &Draft) -> bool {
    let evidence = if draft.side() == 8 { SizeFrom::Statement } else { SizeFrom::Shape };
    let has_only_digits = || draft.sudoku().givens().iter().all(|value| value <= 9);
    draft.side() != 9 && draft.size < evidence && has_only_digits()
}

/// Accepts the puzzle, unless it could be a damaged puzzle with `usual` rows.
fn compared(draft: Draft, usual: usize, found: &mut Findings) -> Item {
    let (sudoku, side, place) = (draft.sudoku(), draft.side(), draft.record.place);
    let size = sudoku.box_size().unwrap_or_default();
    if (side < usual || side > 9 && usual == 9) && is_doubtful(&draft) {
        let fault = Fault::length(usual, side * side);
        let advice = format!("write box={size} after its line or above its grid");
        return Err(broken(place, format!("{fault}; if this puzzle is {side}x{side}, {advice}")));
    }
    if side != 9 && draft.size == SizeFrom::Shape && draft.is_map() {
        return Err(broken(place, "most rows here repeat a value, so this is not a grid"));
    }
    found.expected.last_side = Some(side);
    if let Some(word) = draft.mentions.filter(|_| sudoku.variant_names().is_empty()) {
        found.note(place, Remark::RuleInProse(word));
    }
    if size != size.transposed() && draft.size < SizeFrom::Statement && sudoku.validate().is_err() {
        let mut turned = sudoku.clone();
        if turned.set_box_size(size.transposed()).is_ok() && turned.validate().is_ok() {
            found.note(place, Remark::OtherBoxes(size.transposed()));
        }
    }
    Ok(draft)
}

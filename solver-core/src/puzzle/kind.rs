//! Describing a board by its size and the names of its variants.

use super::edit::BoardError;
use super::rules::windoku;
use super::sudoku::Sudoku;
use crate::BoxSize;
use crate::names::named_choice;

/// A well-known variant of the Sudoku rules. It is displayed and parsed by a name such as
/// `anti-knight`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Each of the two long diagonals must hold every value once.
    Diagonal,
    /// The board has extra boxes, called windows, that must each hold every value once. A gap of
    /// one cell separates the windows from each other and from the edge.
    Windoku,
    /// Two cells that are a knight's move apart in chess must hold different values.
    AntiKnight,
    /// Two cells that are a king's move apart in chess must hold different values.
    AntiKing,
    /// Regions of any shape replace the boxes.
    Jigsaw,
    /// The board has cages. The values in a cage must differ, and add up to the cage's sum.
    Killer,
}

named_choice!(Variant, "variants", {
    Diagonal => "diagonal" | "x",
    Windoku => "windoku" | "hyper",
    AntiKnight => "anti-knight" | "antiknight",
    AntiKing => "anti-king" | "antiking",
    Jigsaw => "jigsaw" | "irregular",
    Killer => "killer",
});

impl Variant {
    /// Returns whether each puzzle of this variant has its own layout of regions or cages. That is
    /// true for jigsaws and killers, so their name alone does not give their rules.
    pub fn has_layout(self) -> bool {
        matches!(self, Variant::Jigsaw | Variant::Killer)
    }
}

/// A kind of board, such as a 6 × 6 killer. It consists of a box size and any number of variants.
/// The default is classic Sudoku.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Kind {
    size: BoxSize,
    variants: Vec<Variant>,
}

impl Kind {
    /// Creates the kind of board that has boxes of this size and all of these variants.
    ///
    /// # Errors
    ///
    /// Returns an error if the variants include windoku and the boxes are not square.
    pub fn new(
        size: BoxSize,
        variants: impl IntoIterator<Item = Variant>,
    ) -> Result<Kind, BoardError> {
        let mut variants: Vec<_> = variants.into_iter().collect();
        variants.sort();
        variants.dedup();
        if variants.contains(&Variant::Windoku) && windoku::windows(size).is_none() {
            return Err(BoardError::NoWindows);
        }
        Ok(Kind { size, variants })
    }

    /// Returns the size of the boxes.
    pub fn size(&self) -> BoxSize {
        self.size
    }

    /// Returns the variants.
    pub fn variants(&self) -> &[Variant] {
        &self.variants
    }

    /// Returns whether this is classic Sudoku: 9 × 9, with no variants.
    pub fn is_classic(&self) -> bool {
        *self == Kind::default()
    }

    /// Creates a board of this kind with no clues. The layout of a jigsaw or a killer is not filled
    /// in: a jigsaw gets ordinary boxes, and a killer gets no cages.
    pub fn empty_board(&self) -> Sudoku {
        let mut sudoku = Sudoku::new(self.size);
        for &variant in &self.variants {
            sudoku.add_variant(variant).expect("`new` has checked that it fits this size");
        }
        sudoku
    }
}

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
    /// The values on each thermometer rise from its bulb to its tip.
    Thermometer,
    /// The values along each arrow add up to the value in its circle.
    Arrow,
    /// The values beside a white dot differ by 1. Beside a black dot, one is twice the other.
    Kropki,
    /// The values beside an X add up to 10, and those beside a V add up to 5.
    Xv,
    /// A number outside the board is the sum between the lowest and the highest value of its row or
    /// column.
    Sandwich,
    /// Neighbours on a line differ by at least half the number of rows.
    Whispers,
    /// Each line holds consecutive values, in any order.
    Renban,
    /// A number outside the board is the sum of the diagonal that its arrow points along.
    LittleKiller,
}

named_choice!(Variant, "variants", {
    Diagonal => "diagonal" | "x",
    Windoku => "windoku" | "hyper",
    AntiKnight => "anti-knight" | "antiknight",
    AntiKing => "anti-king" | "antiking",
    Jigsaw => "jigsaw" | "irregular",
    Killer => "killer",
    Thermometer => "thermometer" | "thermo",
    Arrow => "arrow",
    Kropki => "kropki",
    Xv => "xv",
    Sandwich => "sandwich",
    Whispers => "whispers" | "whisper",
    Renban => "renban",
    LittleKiller => "little-killer" | "littlekiller",
});

impl Variant {
    /// Returns whether each puzzle of this variant has its own layout of regions, cages, lines, dots
    /// or outside clues. The name of such a variant is not enough to give its rules.
    pub fn has_layout(self) -> bool {
        self.layout().is_some()
    }

    /// Returns the word for the parts that each puzzle of this variant must list, such as `cages`.
    /// Returns `None` if the variant's name is enough to give its rules.
    pub fn layout(self) -> Option<&'static str> {
        match self {
            Variant::Diagonal | Variant::Windoku | Variant::AntiKnight | Variant::AntiKing => None,
            Variant::Jigsaw => Some("regions"),
            Variant::Killer => Some("cages"),
            Variant::Thermometer => Some("thermometers"),
            Variant::Arrow => Some("arrows"),
            Variant::Kropki => Some("dots"),
            Variant::Xv => Some("X and V marks"),
            Variant::Sandwich => Some("sandwich sums"),
            Variant::Whispers => Some("whispers lines"),
            Variant::Renban => Some("renban lines"),
            Variant::LittleKiller => Some("diagonal sums"),
        }
    }

    /// Returns whether this variant has lines, dots or outside clues.
    pub(crate) fn is_drawn(self) -> bool {
        self.has_layout() && !matches!(self, Variant::Jigsaw | Variant::Killer)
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

    /// Creates a board of this kind with no clues. No [layout](Variant::has_layout) is filled in:
    /// a jigsaw gets ordinary boxes, and the other variants get no cages, lines, dots or sums.
    pub fn empty_board(&self) -> Sudoku {
        let mut sudoku = Sudoku::new(self.size);
        for &variant in &self.variants {
            sudoku.add_variant(variant).expect("`new` has checked that it fits this size");
        }
        sudoku
    }
}

//! The size and the variants of a board, which a line of text does not state.

use super::board::{Board, BoardError};
use super::rules::{Rule, windoku};
use crate::BoxSize;
use crate::names::named_choice;

/// A well-known set of rules. It is shown and parsed by a name such as `anti-knight`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Both long diagonals are houses.
    Diagonal,
    /// Extra boxes stand one cell from the edge and from each other.
    Windoku,
    /// No value repeats a knight's move apart.
    AntiKnight,
    /// No value repeats a king's move apart.
    AntiKing,
    /// The regions are of any shape.
    Jigsaw,
    /// Cages have sums.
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
    /// Whether each puzzle has a layout of its own, which its name alone does not give.
    pub fn has_layout(self) -> bool {
        matches!(self, Variant::Jigsaw | Variant::Killer)
    }
}

/// A size of box, and some variants. The default is classic Sudoku.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Kind {
    size: BoxSize,
    variants: Vec<Variant>,
}

impl Kind {
    /// The kind with all these variants together.
    ///
    /// # Errors
    ///
    /// For windoku with boxes that are not square.
    pub fn new(
        size: BoxSize,
        variants: impl IntoIterator<Item = Variant>,
    ) -> Result<Kind, BoardError> {
        let mut variants = Vec::from_iter(variants);
        variants.sort();
        variants.dedup();
        if variants.contains(&Variant::Windoku) && windoku::windows(size).is_none() {
            return Err(BoardError::NoWindows);
        }
        Ok(Kind { size, variants })
    }

    /// The size of its boxes.
    pub fn size(&self) -> BoxSize {
        self.size
    }

    /// Its variants.
    pub fn variants(&self) -> &[Variant] {
        &self.variants
    }

    /// Whether it is the usual 9 × 9.
    pub fn is_classic(&self) -> bool {
        *self == Kind::default()
    }

    /// A board of this kind with no clues. Of a jigsaw and a killer, it has neither layout.
    pub fn empty_board(&self) -> Board {
        let mut board = Board::new(self.size);
        self.add_rules_to(&mut board).expect("`new` has checked that they fit this size");
        board
    }

    /// Adds the rules of its variants, but for those that [have a layout](Variant::has_layout).
    ///
    /// # Errors
    ///
    /// If they do not fit the board.
    pub fn add_rules_to(&self, board: &mut Board) -> Result<(), BoardError> {
        for variant in &self.variants {
            let rules = match variant {
                Variant::Diagonal => vec![Rule::RisingDiagonal, Rule::FallingDiagonal],
                Variant::Windoku => {
                    let windows = board.windows().ok_or(BoardError::NoWindows)?;
                    windows.into_iter().map(Rule::ExtraRegion).collect()
                }
                Variant::AntiKnight => vec![Rule::AntiKnight],
                Variant::AntiKing => vec![Rule::AntiKing],
                Variant::Jigsaw | Variant::Killer => Vec::new(),
            };
            rules.into_iter().try_for_each(|rule| board.add_rule(rule))?;
        }
        Ok(())
    }
}

impl Board {
    /// Its kind, if that and a line of its clues say all that there is to the puzzle.
    pub fn kind(&self) -> Option<Kind> {
        let variants = self.variant_names().into_iter().map(|name| name.parse().ok());
        let kind = Kind::new(self.box_size()?, variants.collect::<Option<Vec<_>>>()?).ok()?;
        (kind.empty_board().rules() == self.rules() && !self.has_marks()).then_some(kind)
    }
}

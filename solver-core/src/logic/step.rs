//! The data that describes a step. The explanation in words, the JSON and the pictures are all made
//! from it.

use std::fmt;
use std::sync::Arc;

use super::reasons::ClueReason;
use super::{Level, Rating, Sum, Technique, Trial};
use crate::{Alphabet, Area, Square, ValueSet};

/// A digit in a cell. It is displayed as, for example, `r5c3=9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// The cell.
    pub cell: Square,
    /// The digit, from 1 up to the length of the board's side.
    pub digit: u8,
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}={}", self.cell, self.digit)
    }
}

/// One deduction on any board, together with everything that justifies it. Its `Display`
/// implementation explains the step in words.
///
/// For example, in a naked pair, `pattern` holds the two cells and their unit, and `effect` removes
/// the pair's digits from the other cells of that unit. The table shows what `pattern` and
/// `support` hold for each family of techniques. The *places* of a digit are the cells in which it
/// is still a candidate.
///
/// | Family | `pattern` | `support` |
/// |---|---|---|
/// | Singles | The cell, and for a hidden single also its unit | |
/// | Pointing, claiming | The digit's places, and their unit | The other unit that contains those places |
/// | Naked and hidden sets | The cells, and their unit | |
/// | Fish | The digit's places, and the base lines, in which it has no other places | The cover lines, which cross the base lines at those places |
/// | Wings | The pivot | The two wings |
/// | Unique rectangles and loops | The loop's cells, with its two digits | The other candidates of those cells. Type 3 adds the rest of the set and its unit. Type 4 has the confined digit and its unit instead. |
/// | BUG | The extra candidates, without which the board would be a grave | For type 3, the rest of the set and its unit. For type 4, the confined digit and its unit. |
/// | Aligned exclusion | The two or three cells that are tried | The cells that could be left without candidates |
/// | Forcing chains from a cell or a unit | The candidates that are assumed in turn, and their unit if there is one | |
/// | Finned fish | The same as for a fish | The fins, and the cover lines |
/// | Hidden and avoidable rectangles | The rectangle's cells, with its two digits | The confined digit and its units, or the other candidates of those cells |
/// | Colouring | The cells of the true colour, or of two colours of which at least one is true | The cells of the other colours |
/// | Sue de Coq | The cells where the line crosses the box, and those two units | The other cells |
/// | Death Blossom | The stem cell | |
/// | Locked candidates | The digit's places, and their house or cage | A house that has those places and the removals. In a cage, also the cells whose candidates make the cage need the digit. |
/// | Cage sums, innies and outies | The cells of the sum, and the cage or the houses that give it | The cells whose digits or candidates the argument uses. The other cells could have any candidates. |
/// | Lines, dots and other clues | The clue and its cells. If the clue needs a digit, only that digit's places. | The same as for a sum |
/// | Trial | The candidate that is tried | |
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The technique that the step uses.
    pub technique: Technique,
    /// The form of the technique, if the technique has several forms.
    pub variant: Option<Variant>,
    /// How hard the step is on Sudoku Explainer's scale. Only steps in classic Sudoku have a
    /// rating.
    pub rating: Option<Rating>,
    /// The cells, candidates and units that a player should look for. See the table above.
    pub pattern: Group,
    /// The other cells, candidates and units that the argument uses. See the table above.
    pub support: Group,
    /// The reasoning of a step that makes assumptions, with one chain for each assumption.
    pub chains: Vec<Chain>,
    /// The strong links of a named chain (in order), of a colouring, or of the petals of a Death
    /// Blossom. This is empty for the steps that are found in [rating order](super::Order::Rating).
    pub links: Vec<StrongLink>,
    /// Further groups of cells that two techniques need. A colouring has one group for each colour,
    /// and two colours for each cluster. A Sue de Coq has its cells in the line, followed by its
    /// cells in the box.
    pub parts: Vec<Group>,
    /// The equation, if the step uses a sum.
    pub sum: Option<Box<Sum>>,
    /// The consequences of the candidate that is tried, if the step is a trial.
    pub trial: Option<Box<Trial>>,
    /// The change that the step makes to the board.
    pub effect: Effect,
    /// The reasoning, if the step comes from a line, a dot or another clue.
    pub(super) clue: Option<Box<ClueReason>>,
    /// The symbols with which the explanation writes digits.
    pub(super) alphabet: Alphabet,
    /// How many digits the board has.
    pub(super) side: usize,
}

/// Two statements that cannot both be false. Each statement says that a digit is in one of a group
/// of cells.
///
/// For example, if r1c2 and r1c7 are the only places for 5 in row 1, then "r1c2 is 5" and "r1c7 is
/// 5" are strongly linked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StrongLink {
    /// The first statement. If it is false, then `to` is true.
    pub from: Group,
    /// The second statement. At either end of a chain, `from` or `to` may hold several digits of an
    /// almost locked set.
    pub to: Group,
    /// The reason why the link is strong. If this group has a unit, it holds all the places of the
    /// digit in that unit. Otherwise it holds an almost locked set.
    pub scope: Group,
}

impl Step {
    pub(super) fn new(technique: Technique, pattern: Group, effect: Effect) -> Step {
        Step {
            technique,
            variant: None,
            rating: Some(technique.lowest_rating()),
            pattern,
            support: Group::default(),
            chains: Vec::new(),
            links: Vec::new(),
            parts: Vec::new(),
            sum: None,
            trial: None,
            clue: None,
            effect,
            alphabet: Alphabet::Standard,
            side: 9,
        }
    }

    /// How many marks a player has to look at.
    pub(super) fn size(&self) -> usize {
        let scopes = self.links.iter().map(|link| &link.scope);
        let groups = [&self.pattern, &self.support].into_iter().chain(scopes);
        groups.flat_map(|group| &group.marks).map(|(_, digits)| digits.len()).sum()
    }

    pub(super) fn supported_by(self, support: Group) -> Step {
        Step { support, ..self }
    }

    /// Returns the step with its variant set, and with its rating raised by `tenths`.
    pub(super) fn with_variant(self, variant: Variant, tenths: usize) -> Step {
        Step { variant: Some(variant), ..self.harder_by(tenths) }
    }

    pub(super) fn harder_by(self, tenths: usize) -> Step {
        Step { rating: self.rating.map(|rating| rating.plus(tenths)), ..self }
    }

    /// Returns the level that a puzzle would have if this were its hardest step.
    pub fn level(&self) -> Level {
        use Technique::*;
        if let Some(clue) = &self.clue {
            return clue.level;
        }
        match (self.technique, self.rating) {
            (LastCell, _) => Level::Beginner,
            // People scan the boxes before the lines.
            (HiddenSingle, _)
                if matches!(self.pattern.units[..], [Area::Box(_) | Area::Region(_)]) =>
            {
                Level::Beginner
            }
            (HiddenSingle | NakedSingle, _) => Level::Easy,
            (_, Some(rating)) => Level::of(rating, || false),
            (CageSum | InniesAndOuties, None) => {
                self.sum.as_ref().map_or(Level::Hard, |sum| Sum::level_of(sum.area, sum.blanks))
            }
            (technique, None) => technique.level(),
        }
    }
}

/// The change that a step makes to the board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    /// Fills a cell with a digit, and removes that digit from the candidates of the cell's peers.
    Place(Candidate),
    /// Removes these candidates. The list has at least one.
    Remove(Vec<Candidate>),
}

impl Effect {
    pub(super) fn place(mark: impl Into<Candidate>) -> Effect {
        Effect::Place(mark.into())
    }

    pub(super) fn remove(marks: impl IntoIterator<Item = impl Into<Candidate>>) -> Effect {
        Effect::Remove(marks.into_iter().map(Into::into).collect())
    }

    /// Returns the candidate that is placed, or the candidates that are removed.
    pub fn candidates(&self) -> &[Candidate] {
        match self {
            Effect::Place(placed) => std::slice::from_ref(placed),
            Effect::Remove(struck) => struck,
        }
    }

    /// The candidates of a `Remove` effect. The slice is empty for a `Place` effect.
    pub(super) fn removed(&self) -> &[Candidate] {
        match self {
            Effect::Place(_) => &[],
            Effect::Remove(struck) => struck,
        }
    }

    /// Whether this effect does everything that `other` does.
    pub(super) fn includes(&self, other: &Effect) -> bool {
        match other {
            Effect::Place(_) => self == other,
            Effect::Remove(struck) => struck.iter().all(|mark| self.removed().contains(mark)),
        }
    }
}

/// A set of cells and units that together play one part in a step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// The cells in reading order. Each cell comes with those of its candidates that matter to the
    /// step.
    pub marks: Vec<(Square, ValueSet)>,
    /// The units, such as rows, columns, boxes and cages.
    pub units: Vec<Area>,
}

impl Group {
    pub(super) fn of_units(units: impl IntoIterator<Item = impl Into<Area>>) -> Group {
        Group { marks: Vec::new(), units: units.into_iter().map(Into::into).collect() }
    }

    /// Returns the cells, without their candidates.
    pub fn cells(&self) -> impl Iterator<Item = Square> + Clone {
        self.marks.iter().map(|&(cell, _)| cell)
    }

    /// Returns every digit that is a candidate in at least one of the group's cells.
    pub fn digits(&self) -> ValueSet {
        self.marks.iter().fold(ValueSet::EMPTY, |all, &(_, digits)| all | digits)
    }

    /// Returns each candidate in the group, as a cell and a digit.
    pub fn candidates(&self) -> impl Iterator<Item = Candidate> {
        let each = |&(cell, digits): &(Square, ValueSet)| {
            digits.into_iter().map(move |digit| Candidate { cell, digit })
        };
        self.marks.iter().flat_map(each)
    }
}

/// A particular form of a [`Technique`], such as type 1 of the Unique Rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// The type of a rectangle, a unique loop or a BUG, with the number from 1 to 6 that players
    /// use.
    Type(u8),
    /// A type 3 that uses a hidden set in place of the usual naked set.
    HiddenType3,
    /// A forcing chain in which one assumption leads both to a statement and to its opposite.
    Contradiction,
    /// A forcing chain whose result follows both if a candidate is true and if it is false.
    Double,
    /// A forcing chain whose result follows from every candidate of one cell.
    Cell,
    /// A forcing chain whose result follows from every place of a digit in one unit.
    Unit,
    /// A finned fish in which one line has only one place for the digit apart from the fins.
    Sashimi,
    /// A chain whose ends meet, so that every weak link in it can remove candidates.
    Loop,
    /// A colouring in which a cell sees two colours, at least one of which is true.
    Trap,
    /// A colouring that proves a whole colour false.
    Wrap,
    /// An ALS-XZ whose two almost locked sets have two restricted common digits.
    DoublyLinked,
    /// A chain in which a digit's places in one row or column of a box are treated as a single
    /// node.
    Grouped,
    /// A chain that has almost locked sets among its links.
    WithSets,
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Variant::Type(number) => write!(f, "type {number}"),
            Variant::HiddenType3 => f.write_str("hidden type 3"),
            Variant::Contradiction => f.write_str("contradiction"),
            Variant::Double => f.write_str("double"),
            Variant::Cell => f.write_str("cell"),
            Variant::Unit => f.write_str("unit"),
            Variant::Sashimi => f.write_str("sashimi"),
            Variant::Loop => f.write_str("loop"),
            Variant::Trap => f.write_str("trap"),
            Variant::Wrap => f.write_str("wrap"),
            Variant::DoublyLinked => f.write_str("doubly linked"),
            Variant::Grouped => f.write_str("grouped"),
            Variant::WithSets => f.write_str("with sets"),
        }
    }
}

/// An assumption, followed by its consequences. Every inference comes after the inferences that it
/// depends on.
pub type Chain = Vec<Inference>;

/// One statement in a [`Chain`]. It says that a candidate is true or that it is false, and gives
/// the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Inference {
    /// The candidate that the statement is about.
    pub candidate: Candidate,
    /// `true` if the cell holds the candidate's digit, and `false` if it does not.
    pub is_true: bool,
    /// The rule by which the statement follows from its premises.
    pub link: Link,
    /// The earlier inferences that this one depends on, as indexes into the chain. The first is the
    /// one that triggered this inference.
    pub premises: Vec<usize>,
}

/// The rule by which an [`Inference`] follows from its premises.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Link {
    /// The inference is the chain's assumption, so it has no premises.
    Assumed,
    /// The inference follows because its cell must hold exactly one digit.
    Cell,
    /// The inference follows because this unit must hold the digit exactly once.
    Unit(Area),
    /// The inference follows from this step, which becomes possible once the candidates in the
    /// premises have been removed.
    Step(Arc<Step>),
}

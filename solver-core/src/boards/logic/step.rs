//! One deduction, and its words.

use std::fmt::{self, Display};

use crate::boards::values::Square;
use crate::logic::{Level, and};
use crate::names::named_choice;

/// A way to reason on any board. It is shown and parsed by a name such as `cage-sum`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A value has one place in a house.
    HiddenSingle,
    /// A cell has one candidate.
    NakedSingle,
    /// No way to make a cage's sum uses these candidates.
    CageSum,
    /// A cell sees all the places that a house or a cage has for a value.
    LockedCandidates,
    /// Two to four cells of a group have only as many candidates.
    NakedSet,
    /// Two to four values have only as many places in a house.
    HiddenSet,
    /// Whole houses have a known sum, and their cages leave only a few cells of it unknown.
    InniesAndOuties,
    /// A candidate leads to a contradiction, by singles and cage sums.
    Trial,
}

named_choice!(Technique, "techniques", {
    HiddenSingle => "hidden-single",
    NakedSingle => "naked-single",
    CageSum => "cage-sum",
    LockedCandidates => "locked-candidates",
    NakedSet => "naked-set",
    HiddenSet => "hidden-set",
    InniesAndOuties => "innies-and-outies",
    Trial => "trial",
});

impl Technique {
    /// Its name in a sentence, such as "Cage Sum".
    pub fn title(self) -> &'static str {
        match self {
            Technique::HiddenSingle => "Hidden Single",
            Technique::NakedSingle => "Naked Single",
            Technique::CageSum => "Cage Sum",
            Technique::LockedCandidates => "Locked Candidates",
            Technique::NakedSet => "Naked Set",
            Technique::HiddenSet => "Hidden Set",
            Technique::InniesAndOuties => "Innies and Outies",
            Technique::Trial => "Trial",
        }
    }
}

/// What a step does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// It fills a cell.
    Place(Square, u8),
    /// It removes these candidates, in reading order.
    Remove(Vec<(Square, u8)>),
}

/// As `r1c2=4`, or `r1c2<>4 r1c3<>4`.
impl Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Effect::Place(square, value) => write!(f, "{square}={value}"),
            Effect::Remove(removed) => {
                let each = removed.iter().map(|(square, value)| format!("{square}<>{value}"));
                f.write_str(&Vec::from_iter(each).join(" "))
            }
        }
    }
}

/// One deduction. It is shown as its technique, its reason and its effect.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// How it was found.
    pub technique: Technique,
    /// How hard that is.
    pub level: Level,
    /// The cells that the reason is about.
    pub cells: Vec<Square>,
    /// What follows.
    pub effect: Effect,
    /// Where to look, such as "box 2".
    pub area: String,
    pub(super) reason: String,
}

impl Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.technique.title(), self.reason)?;
        let Effect::Remove(removed) = &self.effect else { return Ok(()) };
        // Cells that lose the same values are named together.
        let mut losses = Vec::<(String, Vec<Square>)>::new();
        for of_cell in removed.chunk_by(|a, b| a.0 == b.0) {
            let values = and(of_cell.iter().map(|&(_, value)| value));
            match losses.iter_mut().find(|(others, _)| *others == values) {
                Some((_, cells)) => cells.push(of_cell[0].0),
                None => losses.push((values, vec![of_cell[0].0])),
            }
        }
        let losses = losses.iter().map(|(values, cells)| format!("{values} from {}", and(cells)));
        write!(f, " So remove {}.", Vec::from_iter(losses).join("; "))
    }
}

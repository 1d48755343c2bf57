//! What someone gave as the solution of a puzzle.

use super::out::Out;
use super::{field, shape, sized_cells, text};
use crate::Grid;
use crate::boards::Values;
use crate::format::{Fault, Place, ReadError};

/// The text of one answer, which may be missing or make no sense.
///
/// It may be spelled as any puzzle is, with words around it. Of several grids, the last counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub(super) text: Result<String, Fault>,
    pub(super) place: Place,
}

impl Answer {
    /// Where it stands in its file.
    pub fn place(&self) -> Place {
        self.place
    }

    /// Whether there is nothing at all.
    pub fn is_missing(&self) -> bool {
        self.text.as_ref().is_ok_and(|text| text.trim().is_empty())
    }

    /// The answer to a classic puzzle.
    ///
    /// # Errors
    ///
    /// Why it is not a grid.
    pub fn grid(&self) -> Result<Grid, Fault> {
        let (text, place) = (self.last_grid(9)?, self.place);
        let found = match field::is_full(text) {
            true => Some(field::run(text, place)),
            false => text::in_string(text, place, &mut Out::default()).pop(),
        };
        found.unwrap_or_else(|| field::spread(text, place)).map(|it| it.filled()).map_err(fault)
    }

    /// The answer on a board with this side.
    ///
    /// # Errors
    ///
    /// Why it is not a grid of that size.
    pub fn values(&self, side: usize) -> Result<Values, Fault> {
        match side {
            9 => Ok(Values::from(&self.grid()?)),
            3..=25 => {
                sized_cells::values_of(self.last_grid(side)?, self.place, side).map_err(fault)
            }
            _ => Err(Fault::OtherSize { side }),
        }
    }

    /// The last line or run that is a whole grid, or else all the text.
    fn last_grid(&self, side: usize) -> Result<&str, Fault> {
        let text = self.text.as_deref().map_err(Fault::clone)?;
        // An answer has no blanks, so these are a sentence's stop and Markdown's emphasis.
        let bare = |run: &'_ str| {
            run.trim_matches(['.', '!', '*']).len() == side * side
                && !run.trim_matches('.').contains('.')
        };
        match shape::grids_in(text, self.place, side).pop() {
            _ if self.is_missing() => Err(Fault::NoAnswer),
            Some((_, run)) if bare(run) => Ok(run.trim_matches(['.', '!', '*'])),
            Some((_, run)) if !text.trim().contains('\n') => Ok(run),
            _ => Ok(text),
        }
    }
}

impl From<&str> for Answer {
    fn from(text: &str) -> Answer {
        Answer { text: Ok(text.to_string()), place: Place { line: 1, column: 1 } }
    }
}

fn fault(error: ReadError) -> Fault {
    match error {
        // An answer's size is its puzzle's, so there is no option to add.
        ReadError::Broken { fault: Fault::OtherSize { side }, .. } => {
            Fault::Syntax(format!("this looks like a {side}x{side} grid"))
        }
        ReadError::Broken { fault: Fault::Length { expected, found }, .. } => {
            Fault::Syntax(format!("expected {expected} cells, found {found}"))
        }
        ReadError::Broken { fault, .. } => fault,
        other => Fault::Syntax(other.to_string()),
    }
}

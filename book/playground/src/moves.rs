//! A player's moves, and the text in which a page keeps them.

use std::fmt;

use solver_core::Square;
use solver_core::logic::{Candidate, Effect, Mistake};

/// One move, which one press of Undo takes back. Browsers save each move as text, so
/// [`Move::parse`] must keep accepting every text that they may have saved.
#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Enter(Candidate),
    /// Erases the digit that was entered in a cell. If the cell is empty, erases its notes.
    Erase(Square),
    /// Crosses out candidates.
    Remove(Vec<Candidate>),
    Restore(Candidate),
    /// Adds one of the player's own notes, or removes the note if it is already there.
    Note(Candidate),
    /// Goes back to the bare puzzle, without even the moves that came with a link.
    Restart,
    /// Goes back to the game as it was opened. The page no longer makes this move, but the moves
    /// after one in a saved game depend on it.
    Reopen,
}

impl Move {
    /// Reads a move such as `enter r5c3=9`. Returns `None` if the text is not a move, or if its
    /// cell or digit does not exist on a board with `side` rows.
    pub fn parse(text: &str, side: usize) -> Option<Move> {
        let cell = |text: &str| text.parse::<Square>().ok().filter(|cell| cell.is_on(side));
        let candidate = |text: &str| {
            text.parse::<Candidate>()
                .ok()
                .filter(|mark| mark.cell.is_on(side) && usize::from(mark.digit) <= side)
        };
        let (verb, rest) = text.split_once(' ').unwrap_or((text, ""));
        Some(match verb {
            "enter" => Move::Enter(candidate(rest)?),
            "erase" => Move::Erase(cell(rest)?),
            "remove" => Move::Remove(rest.split(' ').map(candidate).collect::<Option<_>>()?),
            "restore" => Move::Restore(candidate(rest)?),
            "note" => Move::Note(candidate(rest)?),
            "clear" => Move::Restart,
            "restart" => Move::Reopen,
            _ => return None,
        })
    }

    /// The move that fixes a mistake.
    pub fn fixing(mistake: Mistake) -> Move {
        match mistake {
            Mistake::MissingMark(mark) => Move::Restore(mark),
            _ => Move::Erase(mistake.cell()),
        }
    }
}

impl From<&Effect> for Move {
    fn from(effect: &Effect) -> Move {
        match effect {
            Effect::Place(placed) => Move::Enter(*placed),
            Effect::Remove(removed) => Move::Remove(removed.clone()),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Enter(entry) => write!(f, "enter {entry}"),
            Move::Erase(cell) => write!(f, "erase {cell}"),
            Move::Remove(marks) => {
                f.write_str("remove")?;
                marks.iter().try_for_each(|mark| write!(f, " {mark}"))
            }
            Move::Restore(mark) => write!(f, "restore {mark}"),
            Move::Note(mark) => write!(f, "note {mark}"),
            Move::Restart => f.write_str("clear"),
            Move::Reopen => f.write_str("restart"),
        }
    }
}

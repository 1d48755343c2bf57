//! Notes from the reader about things that are not errors.

use std::fmt;

use super::Place;
use crate::BoxSize;

/// Something about an input that is not an error, but that the user should be told. An example is a
/// line that was skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// The first place in the input to which the note applies.
    pub place: Place,
    /// What the note says.
    pub remark: Remark,
    /// The number of places to which the note applies.
    pub times: u64,
}

/// What a [`Note`] says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)] // Each variant's comment explains its fields.
pub enum Remark {
    /// A line with no puzzle was skipped. This is reported only if the line is among lines of
    /// puzzles, or has many digits.
    Skipped,
    /// A line has a second puzzle, and only the first was read.
    SecondPuzzle,
    /// A player's notes were left out, because they may not list every candidate.
    PlayersNotes,
    /// The first line says that there are `promised` puzzles, but the input has `found`.
    #[non_exhaustive]
    WrongCount { promised: u64, found: u64 },
    /// A word or a number was skipped in a JSON list of puzzles.
    SkippedValue,
    /// A record has a second grid with blanks, which was ignored because another field has a more
    /// likely name for a puzzle.
    OtherGrid,
    /// A comment holds a puzzle, as in `#1 ..3.2.6..`. The puzzle was skipped.
    PuzzleInComment,
    /// A puzzle's clues clash in its boxes, but would not clash in boxes of this size.
    OtherBoxes(BoxSize),
    /// The text beside a puzzle has this word, which names a rule. The puzzle was read without any
    /// extra rules.
    RuleInProse(&'static str),
}

/// Writes the remark alone. It names no option of the command, so any program can show it.
impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Remark::Skipped => f.write_str("skipped a line that holds no puzzle"),
            Remark::SecondPuzzle => f.write_str("read only the first puzzle of a line"),
            Remark::SkippedValue => f.write_str("skipped a value that holds no puzzle"),
            Remark::PuzzleInComment => f.write_str("skipped a puzzle in a comment"),
            Remark::OtherGrid => f.write_str("left out a second grid of this record"),
            Remark::PlayersNotes => {
                f.write_str("left out the player's notes in a game, which need not be complete")
            }
            Remark::OtherBoxes(size) => {
                let usual = size.transposed();
                write!(f, "the givens clash in boxes of {usual} but fit boxes of {size}")
            }
            Remark::RuleInProse(word) => write!(
                f,
                "the text beside this puzzle says '{word}', but rules in prose are not applied"
            ),
            Remark::WrongCount { promised, found } => {
                write!(f, "the first line promises {promised} puzzles, but there are {found}")
            }
        }
    }
}

/// Writes the note as the command prints it: `line:column: note: remark`, and then the option that
/// would help, if there is one.
impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kind =
            if matches!(self.remark, Remark::WrongCount { .. }) { "warning" } else { "note" };
        write!(f, "{}: {kind}: {}", self.place, self.remark)?;
        match self.remark {
            Remark::OtherGrid => f.write_str(" (--field names the one to read)")?,
            Remark::OtherBoxes(size) => write!(f, " (try --box {size})")?,
            _ => {}
        }
        if self.times > 1 { write!(f, ", and {} more like it", self.times - 1) } else { Ok(()) }
    }
}

//! The reader, which turns bytes into puzzles in stages.
//!
//! It decodes the bytes as text, and detects the *container*, such as CSV or JSON. The container
//! splits the text into *entries*, such as rows. The reader then finds the field that holds the
//! puzzle, splits it into cells, and works out the puzzle's size and alphabet.
//!
//! The reader makes two promises, at every board size. Every grid that it returns was in the input.
//! Everything in the input that looks like a grid is either returned, or reported with its place
//! and the cause. Ambiguous input is rejected.
//!
//! The architecture page of the book says which file has each stage.

mod answer;
mod board;
mod cell;
mod clues;
mod container;
mod draft;
mod field;
mod plain;
mod reader;
mod rules;
mod signature;
mod sizes;
mod source;
mod text;

pub use self::answer::{Answer, AnswerReader, Attempt, Matching};
pub use self::reader::Reader;
// The names that all the stages share.
use self::board::SIDES;
use self::cell::{Cell, Sign};
use self::container::{Entries, Entry, Kind, Value};
use self::draft::{Draft, Expected, Findings, Item, SizeFrom, is_unsolved, place_of};
use self::{rules::Statement, sizes::Sizes, source::Source};
use super::error::{Broken, broken, listed, quoted, stopped};
use super::{Fault, InputFormat, LONGEST_RECORD, Place, ReadError, ReadOptions, Record, Remark};

//! Reading puzzles in many file formats, writing them, and drawing them.
//!
//! A [`Reader`] reads puzzles one at a time from anything that implements `Read`, and detects the
//! format by itself. Each puzzle comes as a [`Record`], which also says where in the input the
//! puzzle was. If one puzzle cannot be read, you get an error with its line and column, and reading
//! continues with the next puzzle.
//!
//! In this example, the first puzzle is one cell too short, and the second is still read:
//!
//! ```
//! use solver_core::format::Reader;
//!
//! let file = format!("# Two puzzles\n{:.<80}\n{:.<81}\n", "12", "345");
//! let mut reader = Reader::new(file.as_bytes());
//! let error = reader.next().unwrap().unwrap_err();
//! assert_eq!(error.to_string(), "2:81: expected 81 cells, found 80");
//! assert_eq!(reader.next().unwrap()?.sudoku().givens().clue_count(), 3);
//! # Ok::<(), solver_core::format::ReadError>(())
//! ```
//!
//! To write puzzles, use [`OutputFormat`]. To draw them, use [`Drawing`]. To read people's answers
//! so that you can check them, use [`Answer`] or [`AnswerReader`].

mod boxed;
mod drawing;
mod error;
mod fpuzzles;
mod line;
mod note;
mod options;
mod place;
mod read;
mod record;
mod statements;
mod write;

#[cfg(feature = "print")]
pub(crate) use drawing::wrapped;
pub use drawing::{Drawing, Highlights, Ink, Paint, Point, Shape, Tone};
pub use error::{DEEPEST_NESTING, Fault, LONGEST_RECORD, ReadError};
pub use fpuzzles::LONGEST_LINK;
pub use line::to_sukaku;
pub use note::{Note, Remark};
pub use options::{InputFormat, ReadOptions};
pub use place::Place;
pub use read::{Answer, AnswerReader, Attempt, Matching, Reader};
pub use record::Record;
pub use write::{OutputFormat, WriteError};

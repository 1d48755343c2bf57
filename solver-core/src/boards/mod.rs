//! Other boards: sizes from 4 × 4 to 25 × 25, with diagonals, extra regions, jigsaws and cages.
//!
//! ```
//! use solver_core::Budget;
//! use solver_core::boards::{Generator, Kind, Request, Variant};
//! use solver_core::logic::Level;
//!
//! let mut request = Request::new(Kind::new("2x3".parse()?, [Variant::Killer])?);
//! request.level = Some(Level::Easy);
//! let board = Generator::new(request, 42)?.puzzle(0, &mut Budget::default())?;
//!
//! let solution = board.solve(&mut Budget::default())?;
//! assert_eq!(board.verify(&solution), Ok(()));
//! assert_eq!(board.explain(&mut Budget::default())?.level, Level::Easy);
//! println!("{board}\n{}", board.hint(&mut Budget::default())?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Board`] also parses from f-puzzles JSON or a link, and [`Board::read`] reads a file of them.
//!
//! Every rule comes down to *groups*: cells in which no value repeats, and which may have a sum.
//! Nothing past `rules/` knows any rule by name.
//!
//! | Files | Their job |
//! |---|---|
//! | `values`, `group` | Cells and their values; a group |
//! | `rules/` | The groups of each rule |
//! | `board`, `kind` | A puzzle; the size and variants that a line of text leaves out |
//! | `model`, `innies`, `cell_set` | What follows from the groups: peers, combinations, further sums |
//! | `engine/`, `solve` | The search, and the questions that it answers |
//! | `logic/` | Hints and levels |
//! | `generate/` | New puzzles |

mod board;
mod cell_set;
mod engine;
mod generate;
mod group;
mod innies;
mod kind;
mod logic;
mod model;
mod rules;
mod solve;
mod values;

pub use self::board::{Board, BoardError, MOST_RULES, Words};
pub use self::generate::{Generator, Impossible, Request};
pub use self::kind::{Kind, Variant};
pub use self::logic::{Effect, Explanation, Hint, Position, Step, Technique};
pub use self::rules::Rule;
pub use self::solve::{Conflict, Flaw, SolveError};
pub use self::values::{Square, Values};

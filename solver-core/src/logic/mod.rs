//! Solving as a person would: steps with reasons, hints, and ratings.
//!
//! ```
//! use solver_core::lanes::Lanes;
//! use solver_core::logic::{Level, Position};
//! use solver_core::{Budget, Solver};
//!
//! let (puzzle, budget) = (Solver::default().generate(42, 0)?, &mut Budget::default());
//! let position = Position::new(&puzzle, &mut Lanes::new(), budget)?;
//! let grade = position.explain(budget, |_, step| println!("{}: {step}", step.title()))?;
//! assert!(grade.level > Level::Beginner);
//! # Ok::<(), solver_core::SolveError>(())
//! ```
//!
//! The techniques, their order and their ratings are those of Nicolas Juillerat's Sudoku Explainer
//! 1.2.1. At each turn the first technique that finds anything takes one step, and a puzzle's
//! rating is that of its hardest. The *teacher* has another order and more names, those that players
//! use, and plays no part in ratings. The source reads best in this order:
//!
//! | File | Its job |
//! |---|---|
//! | `step`, `technique`, `rating`, `level`, `grade` | What is found, as data |
//! | `cells`, `board`, `position` | The pencil marks |
//! | `families`, `chains` | The searches, which hand their steps to a `collector` |
//! | `ladder` | The order in which they are tried |
//! | `hints`, `path` | The next steps, and all of them to the end |
//! | `catalogue` | The patterns that players know by name, wherever they are |
//! | `teacher`, `reliance` | The steps that a person would take, and which of them are needed |
//! | `mistake`, `game`, `refutation` | Checking a player's entries, and why one is wrong |
//! | `words`, `role` | Describing a step in words, and what to highlight in a picture of it |

mod board;
mod catalogue;
mod cells;
mod chains;
mod collector;
mod families;
mod game;
mod grade;
mod hardness;
mod hints;
mod ladder;
mod level;
mod mistake;
mod parse;
mod path;
mod position;
mod rating;
mod refutation;
mod reliance;
mod role;
mod step;
mod teacher;
mod technique;
mod words;

pub(crate) use self::words::lists::{and, or};
pub use game::Standing;
pub use grade::Grade;
pub(crate) use hardness::{Hardness, hardness};
pub use level::{Level, ParseLevelError};
pub use mistake::Mistake;
pub use parse::ParseCandidateError;
pub use position::Position;
pub use rating::{ParseRatingError, Rating};
pub use refutation::Refutation;
pub use role::Role;
pub use step::{Candidate, Chain, Effect, Group, Inference, Link, Step, StrongLink, Variant};
pub use technique::{ParseTechniqueError, Technique};

//! Pictures as lists of shapes, so that the same layout code works for SVG, PDF and other outputs.
//!
//! | File | Its job |
//! |---|---|
//! | `shape`, `canvas`, `svg` | Shapes, a list of them, and that list as SVG |
//! | `layout` | Where cells and pencil marks are |
//! | `board` | The one function that draws a puzzle |
//! | `rules`, `step` | Drawing the walls, cages and diagonals, and highlighting a step |
//! | `clues`, `lines`, `outside` | Drawing dots and marked cells, lines, and the clues around the board |
//! | `labels` | The tags of lines, and the labels of cells |
//! | `colouring` | The colours and letters of a step that is a colouring |

mod board;
mod canvas;
mod clues;
mod colouring;
mod labels;
mod layout;
mod lines;
mod outside;
mod rules;
mod shape;
mod step;
mod svg;

pub use board::Highlights;
pub use canvas::Drawing;
#[cfg(feature = "print")]
pub(crate) use canvas::wrapped;
pub(super) use labels::{cell_labels, line_tags};
pub use shape::{Ink, Paint, Point, Shape, Tone};

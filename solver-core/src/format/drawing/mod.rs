//! Pictures as lists of shapes, so that one layout serves for SVG, PDF and anything else.

mod board;
mod canvas;
mod other_board;
mod shape;
mod svg;

pub use canvas::Drawing;
pub use shape::{Ink, Point, Shape};

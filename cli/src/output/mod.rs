//! Turns answers into bytes, with one file for each format. This module never prints anything or
//! opens a file.
//!
//! A command implements [`Answer`] to say how its result looks. The [`Renderer`] takes an answer
//! and the [`Row`] that describes its puzzle, and writes them into a [`Chunk`] in the chosen
//! format.

mod answer;
mod chunk;
mod csv;
mod json;
pub mod line;
mod painter;
mod panel;
mod renderer;
mod row;

pub use self::answer::{Answer, Derived, Solution};
pub use self::chunk::Chunk;
pub use self::painter::Painter;
pub use self::panel::Panel;
pub use self::renderer::{Format, Renderer};
pub use self::row::{Field, Origin, Row};

//! The code that the chapters show beside the lessons, and every figure that their answers quote.
//!
//! A test whose name starts with a lesson's number belongs to that chapter's "Something to try".
//! If one has to change, so does the answer.

// The warm-up names the lesson that it lies in, and lesson 27 passes on all of that one.
extern crate lesson_27 as lesson_12;

mod board;
mod census;
mod chapters;
mod cover;
mod generation;
mod logic;
mod primers;
mod program;
mod propagation;
mod rust_primer;
mod search;
mod speed;
mod warm_up;

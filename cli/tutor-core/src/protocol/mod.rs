//! Testing a program in any language from the outside.
//!
//! We write one call on each line of the program's standard input, such as `["cell_at",[4,5]]`.
//! The program writes the answer to each call as one line of JSON, such as `41`.

pub mod calls;
pub mod program;
pub mod reference;
pub mod reply;
pub mod show;
pub mod suite;
pub mod vectors;

//! The code that the tutor and the grader share. It reads the course, and runs a lesson's tests.
//!
//! This crate does not depend on any lesson, so it works even while a lesson does not compile.

#![expect(missing_docs, reason = "only this repository's own tools use this library")]

pub mod archive;
pub mod assignment;
pub mod course;
pub mod files;
pub mod language;
pub mod layout;
pub mod lesson;
pub mod manifest;
pub mod mistakes;
pub mod own_program;
pub mod protocol;
pub mod python;
pub mod source;
pub mod starter;
pub mod terminal;
pub mod test_file;
pub mod testing;

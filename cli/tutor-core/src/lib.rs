//! What the tutor and the grader share: the course as data, and running a lesson's tests.
//!
//! It depends on no lesson, so it works while a lesson does not compile.

#![expect(missing_docs, reason = "only this repository's own tools use this library")]

pub mod archive;
pub mod assignment;
pub mod course;
pub mod files;
pub mod layout;
pub mod lesson;
pub mod manifest;
pub mod source;
pub mod starter;
pub mod terminal;
pub mod test_file;
pub mod testing;

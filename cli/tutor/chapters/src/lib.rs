//! Reads the book's Markdown for the tutor and for the book's own tools, and turns it into the HTML
//! chapters of a learner's workspace.

pub mod blocks;
pub mod directives;
mod highlight;
pub mod hyphens;
pub mod links;
pub mod listing;
mod markdown;
mod offline;
pub mod page;
mod passages;
#[cfg(test)]
mod predict;
pub mod solutions;
mod translation;

pub use markdown::escape;
pub use offline::{is_page, pages};

#[cfg(test)]
mod tests {
    use std::path::Path;

    pub fn repository() -> &'static Path {
        Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3).unwrap()
    }
}

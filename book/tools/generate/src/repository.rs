//! The location of the repository, whose files the book is made from.

use std::path::Path;

/// The repository, which is three folders above this package.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(3)
        .expect("this is in book/tools/generate")
}

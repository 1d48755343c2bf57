//! The folders that the book is built from, and the one that it is built into.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tutor_core::files::{self, Files};

/// The repository, which is three folders above this package.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3).expect("this is in book/tools/site")
}

/// What the book is made from.
pub const SOURCES: [&str; 8] = [
    "book/book.toml",
    "book/playground",
    "book/src",
    "book/theme",
    "cli",
    "fixtures",
    "lessons",
    "solver-core",
];

/// mdBook writes this hidden file into every book, for GitHub Pages.
pub const NO_JEKYLL: &str = ".nojekyll";

/// Returns `folder` as an absolute path, if it is safe to build into. A build deletes every other
/// file in its folder, so a folder that holds the user's own files is refused.
pub fn checked_destination(folder: &Path) -> Result<PathBuf> {
    let folder = path::absolute(folder)?;
    let is_source = SOURCES.iter().any(|source| folder.starts_with(root().join(source)));
    ensure!(!is_source, "{} is among the book's own sources", folder.display());
    if folder.exists() {
        let entries = fs::read_dir(&folder);
        let mut entries = entries.with_context(|| format!("cannot use {}", folder.display()))?;
        let is_book = [NO_JEKYLL, "in-scope.html"].iter().all(|file| folder.join(file).exists());
        ensure!(
            is_book
                || entries.all(|entry| entry.is_ok_and(|entry| entry.file_name() == ".DS_Store")),
            "{} is neither empty nor an earlier build of the book",
            folder.display()
        );
    }
    Ok(folder)
}

/// Replaces the contents of `folder` with `site`. Files are replaced one at a time, so that a page
/// is never missing while the book is being served.
pub fn replace(folder: &Path, site: &Files) -> Result<()> {
    files::write_all(folder, site)?;
    for stale in files::read_tree(folder, ".")?.keys().filter(|path| !site.contains_key(*path)) {
        let stale = folder.join(stale);
        fs::remove_file(&stale).with_context(|| format!("cannot remove {}", stale.display()))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_build_replaces_an_earlier_build_and_nothing_else() {
        let temporary = tempfile::tempdir().unwrap();
        let (book, notes) = (temporary.path().join("book"), temporary.path().join("notes"));
        let site = |page: &str| {
            Files::from([NO_JEKYLL, "in-scope.html", page].map(|path| (path.into(), Vec::new())))
        };
        for page in ["old.html", "new.html"] {
            replace(&checked_destination(&book).unwrap(), &site(page)).unwrap();
        }
        assert!(book.join("new.html").exists() && !book.join("old.html").exists());

        files::write(&notes, "mine.txt", b"keep").unwrap();
        for folder in [notes.join("mine.txt"), notes, root().join("book/src/out")] {
            assert!(checked_destination(&folder).is_err(), "{}", folder.display());
        }
    }
}

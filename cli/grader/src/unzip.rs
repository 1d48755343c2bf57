//! Unpacking a zip file safely, even if it is damaged or was made to do harm.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use zip::ZipArchive;

pub const MAX_ENTRIES: usize = 100_000;

/// These folders contain nothing to grade, and can be huge. They are not unpacked, and they do not
/// count towards the size limit.
const IGNORED_FOLDERS: [&str; 4] = ["target", ".git", "__MACOSX", "backups"];

pub fn is_ignored_folder(name: &str) -> bool {
    IGNORED_FOLDERS.contains(&name)
}

/// Unpacks any number of zip files, up to a limit on their total size.
pub struct Unzipper {
    limit_in_gb: u64,
    bytes_unpacked: u64,
}

impl Unzipper {
    pub fn with_limit_in_gb(limit_in_gb: u64) -> Unzipper {
        Unzipper { limit_in_gb, bytes_unpacked: 0 }
    }

    /// Unpacks a zip file into a new temporary folder. A symbolic link is unpacked as an ordinary
    /// file, so that a later entry cannot use the link to write outside the folder.
    pub fn unzip(&mut self, path: &Path) -> Result<TempDir> {
        let mut zip = ZipArchive::new(BufReader::new(File::open(path)?)).context(
            "it is not a valid zip file; if it is another kind of archive, unpack it first",
        )?;
        ensure!(zip.len() <= MAX_ENTRIES, "it has more than {MAX_ENTRIES} entries");

        // Check the paths and the sizes in the archive's directory before writing any file.
        let (mut wanted, mut total) = (Vec::new(), self.bytes_unpacked);
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index)?;
            if entry.is_dir() {
                continue;
            }
            let name = entry.name()?;
            let inside = entry.enclosed_name().filter(|_| !name.starts_with(['/', '\\']));
            let inside =
                inside.with_context(|| format!("the path {name:?} leads out of the zip file"))?;
            if !inside.iter().any(|part| is_ignored_folder(&part.to_string_lossy())) {
                total = total.saturating_add(entry.size());
                wanted.push((index, inside, entry.size()));
            }
        }
        ensure!(total <= self.limit_in_gb << 30, "it unpacks to more than {} GB", self.limit_in_gb);
        self.bytes_unpacked = total;

        let folder = tempfile::tempdir()?;
        for (index, inside, size) in wanted {
            let mut unpack = || {
                let place = folder.path().join(&inside);
                fs::create_dir_all(place.parent().unwrap_or(folder.path()))?;
                let mut entry = zip.by_index(index)?.take(size + 1);
                ensure!(
                    io::copy(&mut entry, &mut File::create(place)?)? == size,
                    "its size is not the size that the zip file states"
                );
                Ok(())
            };
            unpack().with_context(|| {
                format!("cannot unpack {inside:?}; try unpacking the zip file with another program, and grade the folder")
            })?;
        }
        Ok(folder)
    }
}

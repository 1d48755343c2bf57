//! Unpacking a zip file that anybody may have made.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use zip::ZipArchive;

pub const MOST_ENTRIES: usize = 100_000;

/// Folders that hold no work, and can be huge. They are neither unpacked nor counted for size.
const LITTER: [&str; 4] = ["target", ".git", "__MACOSX", "backups"];

pub fn is_litter(name: &str) -> bool {
    LITTER.contains(&name)
}

/// How much may be unpacked, from any number of zip files.
pub struct Allowance {
    gigabytes: u64,
    used: u64,
}

impl Allowance {
    pub fn new(gigabytes: u64) -> Allowance {
        Allowance { gigabytes, used: 0 }
    }

    /// Unpacks into a new folder. A link becomes a plain file, so nothing can be written through it.
    pub fn unzip(&mut self, path: &Path) -> Result<TempDir> {
        let mut zip = ZipArchive::new(BufReader::new(File::open(path)?))
            .context("it is not a whole zip file; if it is another kind of archive, unpack it")?;
        ensure!(zip.len() <= MOST_ENTRIES, "it has more than {MOST_ENTRIES} entries");

        // Everything is checked against what the archive says of itself before anything is written.
        let (mut wanted, mut total) = (Vec::new(), self.used);
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index)?;
            if entry.is_dir() {
                continue;
            }
            let name = entry.name()?;
            let inside = entry.enclosed_name().filter(|_| !name.starts_with(['/', '\\']));
            let inside = inside.with_context(|| format!("its entry {name:?} leads out of it"))?;
            if !inside.iter().any(|part| is_litter(&part.to_string_lossy())) {
                total = total.saturating_add(entry.size());
                wanted.push((index, inside, entry.size()));
            }
        }
        ensure!(total <= self.gigabytes << 30, "it unpacks to more than {} GB", self.gigabytes);
        self.used = total;

        let folder = tempfile::tempdir()?;
        for (index, inside, size) in wanted {
            let mut unpack = || {
                let place = folder.path().join(&inside);
                fs::create_dir_all(place.parent().unwrap_or(folder.path()))?;
                let mut entry = zip.by_index(index)?.take(size + 1);
                ensure!(
                    io::copy(&mut entry, &mut File::create(place)?)? == size,
                    "its size is wrong"
                );
                Ok(())
            };
            unpack().with_context(|| {
                format!("cannot unpack {inside:?}; if another program can, give the folder")
            })?;
        }
        Ok(folder)
    }
}

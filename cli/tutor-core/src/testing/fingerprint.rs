//! Fingerprints of packages, which stop cargo from running an old build of a file that has changed.
//!
//! Cargo rebuilds a package when one of its files is newer than the last build. A file that is
//! unzipped, restored or moved into place keeps its old time, so cargo would test the code that was
//! there before. To notice this, we record a hash of the files that each package was built from.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::Result;

use crate::language::Language;
use crate::{files, own_program};

/// A package of the workspace.
pub struct Package {
    pub name: String,
    pub folder: String,
}

/// The hash of each package's files, by the package's name.
pub type Fingerprints = BTreeMap<String, u64>;

/// The fingerprint that we record when we do not know what a package was built from.
pub const UNKNOWN: u64 = 0;

/// The file in a build folder that records the fingerprints of what was built there.
const RECORD: &str = "ledger.json";

/// The fingerprint of each package in `chain`. A package depends on the packages before it, so its
/// fingerprint covers their files too.
pub fn of_packages(root: &Path, chain: &[Package]) -> Result<Fingerprints> {
    let mut hasher = DefaultHasher::new();
    files::read(root, "Cargo.toml")?.hash(&mut hasher);
    let mut fingerprints = Fingerprints::new();
    for Package { name, folder } in chain {
        for part in ["Cargo.toml", "examples", "puzzles", "src", "tests"] {
            files::read_tree(root, &format!("{folder}/{part}"))?.hash(&mut hasher);
        }
        fingerprints.insert(name.clone(), hasher.finish());
    }
    Ok(fingerprints)
}

/// The fingerprint of all the source in a workspace that is not in Rust.
pub fn of_program(root: &Path, language: Language) -> Result<Fingerprints> {
    let mut hasher = DefaultHasher::new();
    own_program::read(root, language)?.source.hash(&mut hasher);
    Ok(Fingerprints::from([("program".to_string(), hasher.finish())]))
}

/// The fingerprints of what was built in `folder`. If the record is missing or damaged, the result
/// is empty, and so every package will be rebuilt.
pub fn read_record(folder: &Path) -> Result<Fingerprints> {
    Ok(serde_json::from_slice(&files::read(folder, RECORD)?.unwrap_or_default())
        .unwrap_or_default())
}

pub fn write_record(folder: &Path, fingerprints: &Fingerprints) -> Result<()> {
    files::write(folder, RECORD, &serde_json::to_vec(fingerprints)?)
}

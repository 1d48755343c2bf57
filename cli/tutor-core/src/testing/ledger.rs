//! Keeping cargo from running code that is no longer there.
//!
//! Cargo rebuilds a package when a file's time is later than the last build. A file that is
//! unzipped, restored or moved into place keeps an old time, so cargo would test the code that
//! was there before. The ledger records what each package was built from, by content.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::Result;

use crate::files;

/// A package of the workspace.
pub struct Package {
    pub name: String,
    pub folder: String,
}

/// A hash of what a package is built from, by the package's name.
pub type Fingerprints = BTreeMap<String, u64>;

/// The hash of a package that may have been built from anything.
pub const UNKNOWN: u64 = 0;

const LEDGER: &str = "ledger.json";

/// Each package depends on those before it in `chain`, so its hash covers their files too.
pub fn fingerprints(root: &Path, chain: &[Package]) -> Result<Fingerprints> {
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

/// The ledger in `folder`. One that is missing or damaged vouches for nothing.
pub fn read(folder: &Path) -> Result<Fingerprints> {
    Ok(serde_json::from_slice(&files::read(folder, LEDGER)?.unwrap_or_default())
        .unwrap_or_default())
}

pub fn write(folder: &Path, ledger: &Fingerprints) -> Result<()> {
    files::write(folder, LEDGER, &serde_json::to_vec(ledger)?)
}

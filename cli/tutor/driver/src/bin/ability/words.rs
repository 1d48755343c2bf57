//! Wording that every ability shares.

/// Such as `1 node` or `26 nodes`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

//! A helper for the messages of every ability.

/// A number with its noun, such as `1 node` or `26 nodes`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

//! The position of a search for an exact cover.

use std::collections::BTreeSet;

use crate::Table;

/// What is left of a table after some options have been chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remaining {
    /// The items that are not covered yet.
    pub items: BTreeSet<usize>,
    /// The options that can still be chosen, because none of their items is covered yet.
    pub options: BTreeSet<usize>,
}

impl Remaining {
    /// The whole of `table`, before any choice.
    pub fn all(table: &Table) -> Remaining {
        Remaining { items: (0..table.items).collect(), options: (0..table.options.len()).collect() }
    }
}

//! An exact cover problem. Nothing in this file is particular to Sudoku.

/// An exact cover problem. Its items are numbered from 0, and so are its options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// How many items there are.
    pub items: usize,
    /// For each option, the items that it covers. A list is never empty, and has no item twice.
    pub options: Vec<Vec<usize>>,
}

impl Table {
    /// A small table in which each option is written as a word, such as `"AB BC"`. The letter `A`
    /// is item 0, `B` is item 1, and so on.
    pub fn from_words(items: usize, words: &str) -> Table {
        let option = |word: &str| word.bytes().map(|letter| usize::from(letter - b'A')).collect();
        Table { items, options: words.split_whitespace().map(option).collect() }
    }

    /// The example in Donald Knuth's paper "Dancing Links": `CEF ADG BCF AD BG DEG`.
    pub fn example() -> Table {
        Table::from_words(7, "CEF ADG BCF AD BG DEG")
    }
}

//! An exact cover problem, with nothing of Sudoku in it.

/// Some items, and options that each cover a few of them. Both are numbered from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// How many items there are.
    pub items: usize,
    /// For each option, the items that it covers: at least one, and none twice.
    pub options: Vec<Vec<usize>>,
}

impl Table {
    /// A small table with a word of capitals for each option. Item 0 is `A`, item 1 is `B`.
    pub fn from_words(items: usize, words: &str) -> Table {
        let option = |word: &str| word.bytes().map(|letter| usize::from(letter - b'A')).collect();
        Table { items, options: words.split_whitespace().map(option).collect() }
    }

    /// The example in Donald Knuth's paper "Dancing Links": `CEF ADG BCF AD BG DEG`.
    pub fn example() -> Table {
        Table::from_words(7, "CEF ADG BCF AD BG DEG")
    }
}

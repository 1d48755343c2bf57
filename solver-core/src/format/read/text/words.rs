//! Splitting a line into words.

use crate::format::read::cell::symbols;
use crate::format::read::{Cell, Place};

/// Some characters between separators.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub place: Place,
    pub text: &'a str,
    /// How many characters it has.
    pub length: usize,
    pub follows_bar: bool,
}

impl Word<'_> {
    pub fn to_cell(self) -> Cell {
        Cell::of_word(self.place, self.text)
    }

    pub fn symbols(&self) -> impl Iterator<Item = Cell> {
        symbols(self.text, self.place)
    }
}

/// The set of ASCII characters in a line. It is built in one pass, and then answers many questions
/// quickly.
#[derive(Clone, Copy)]
pub struct Characters(u128);

impl Characters {
    /// Every byte that is not ASCII is counted as `\x7f`, the last ASCII character.
    #[inline(always)]
    pub fn of(text: &str) -> Characters {
        Characters(text.bytes().fold(0, |set, byte| set | 1 << byte.min(127)))
    }

    #[inline(always)]
    pub fn has(self, any_of: &'static str) -> bool {
        self.0 & Characters::of(any_of).0 != 0
    }

    /// Whether it has a letter other than `x`, which is a blank.
    pub fn has_letters(self) -> bool {
        const ALPHABET: u128 = ((1 << 26) - 1) & !(1 << (b'x' - b'a'));
        self.0 & (ALPHABET << b'A' | ALPHABET << b'a') != 0
    }
}

pub fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '｜')
}

fn is_separator(symbol: char) -> bool {
    match symbol {
        ' ' | '\t' | '|' | ',' | ';' | ':' | '=' | '/' | '&' | '$' | '"' | '\'' | '`' => true,
        '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>' => true,
        '\0'..='\x7f' => false,
        // A byte-order mark appears in the middle of a file when files have been concatenated.
        _ => symbol.is_whitespace() || is_bar(symbol) || "\u{feff}\u{200b}“”‘’，".contains(symbol),
    }
}

pub fn words(text: &str, start: Place) -> Vec<Word<'_>> {
    let mut words = Vec::with_capacity(12);
    let (mut from, mut length, mut follows_bar) = (0, 0, false);
    for (column, (at, symbol)) in text.char_indices().chain([(text.len(), ' ')]).enumerate() {
        if !is_separator(symbol) {
            from = if length == 0 { at } else { from };
            length += 1;
            continue;
        } else if length > 0 {
            let place = start.right(column - length);
            words.push(Word { place, text: &text[from..at], length, follows_bar });
            (length, follows_bar) = (0, false);
        }
        follows_bar |= is_bar(symbol);
    }
    words
}

/// How many characters some words have.
pub fn length(words: &[Word]) -> usize {
    words.iter().map(|word| word.length).sum()
}

/// Removes a sentence's full stop from the end of a row or a puzzle whose blanks are not dots.
pub fn drop_full_stops(words: &mut [Word], side: usize) {
    for word in words.iter_mut().filter(|word| [side, side * side].contains(&(word.length - 1))) {
        if let Some(rest) = word.text.strip_suffix('.').filter(|rest| !rest.contains('.')) {
            (word.text, word.length) = (rest, word.length - 1);
        }
    }
}

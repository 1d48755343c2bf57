//! How the values of a large board are written.

use std::fmt;

/// The characters in which a puzzle's values are written. Solutions and hints use the same
/// characters as their puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Alphabet {
    /// `1` to `9`, and then `A` for 10 up to `P` for 25. Sentences and pictures show the number,
    /// such as 10, and not the letter.
    #[default]
    Standard,
    /// `0` to `F`, for a 16 × 16 board. The character `0` means the value 16, so that all the other
    /// characters mean the same as in the standard alphabet.
    Hexadecimal,
    /// `A` for 1, `B` for 2, and so on.
    Letters,
}

impl Alphabet {
    /// Returns the alphabet's characters in order, starting with the character for the value 1.
    pub(crate) fn characters(self) -> &'static [u8] {
        match self {
            Alphabet::Standard => b"123456789ABCDEFGHIJKLMNOP",
            Alphabet::Hexadecimal => b"123456789ABCDEF0",
            Alphabet::Letters => b"ABCDEFGHIJKLMNOPQRSTUVWXY",
        }
    }

    /// Returns the character that stands for `value` when a puzzle is written on one line. The
    /// value 0 means a blank, and gives `.`.
    pub fn character(self, value: u8) -> char {
        let index = usize::from(value).checked_sub(1);
        index.and_then(|index| self.characters().get(index)).map_or('.', |&byte| byte.into())
    }

    /// Returns the value that a character stands for, or `None` if the character is not in this
    /// alphabet. Letter case does not matter.
    pub fn value(self, character: char) -> Option<u8> {
        let wanted = character.to_ascii_uppercase();
        let index = self.characters().iter().position(|&byte| char::from(byte) == wanted)?;
        Some(index as u8 + 1)
    }

    /// Wraps a value so that `Display` shows it as it appears in a sentence or a picture.
    pub fn symbol(self, value: u8) -> Symbol {
        Symbol { value, alphabet: self }
    }
}

/// A value together with its puzzle's [`Alphabet`], so that it can be displayed. For example, the
/// value 10 is shown as `10` in the standard alphabet, and as `J` in the alphabet of letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol {
    /// The value, which counts from 1.
    pub value: u8,
    alphabet: Alphabet,
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.alphabet {
            Alphabet::Standard => self.value.fmt(f),
            other => other.character(self.value).fmt(f),
        }
    }
}

//! One cell as it is written, before the size and the alphabet of its board are known.

use super::Place;
use crate::{Digit, DigitSet, ValueSet};

#[derive(Clone, Copy)]
pub struct Cell {
    pub place: Place,
    pub sign: Sign,
    /// The first bytes of the cell's text, padded with zeros. A `String` for each cell would be far
    /// too slow.
    text: [u8; 12],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    /// A mark such as `.`, or nothing at all.
    Blank,
    /// One or two digits. A zero is usually a blank, and `12` may be two candidates.
    Number(u8),
    /// A letter, from 1 for `A`.
    Letter(u8),
    /// A player's digit: `u5` or `+5`.
    Entry(u8),
    /// Pencil marks.
    Marks(DigitSet),
    Stray,
}

impl Sign {
    pub fn of_symbol(symbol: char) -> Sign {
        match symbol {
            '0'..='9' => Sign::Number(symbol as u8 - b'0'),
            '.' | '_' | '*' | '-' | 'x' | 'X' | '?' => Sign::Blank,
            'A'..='Z' | 'a'..='z' => Sign::Letter(symbol as u8 & 31),
            '!' => Sign::Marks(DigitSet::EMPTY),
            '０'..='９' => Sign::Number((symbol as u32 - '０' as u32) as u8),
            '·' | '•' | '∙' | '□' | '．' | '–' | '—' => Sign::Blank,
            _ => Sign::Stray,
        }
    }

    /// Classifies a word that is not a single character.
    fn of_word(word: &str) -> Sign {
        const BLANKS: [&str; 10] = ["", "..", "--", "__", "-1", "null", "none", "nil", "nan", "na"];
        // NumPy writes 3 as `3.` or `3.000e+00`.
        let decimal = word.trim_end_matches("e+00").trim_end_matches('0').strip_suffix('.');
        let whole = decimal.filter(|whole| whole.parse::<i8>().is_ok()).unwrap_or(word);
        match *whole.as_bytes() {
            [ones @ b'0'..=b'9'] => Sign::Number(ones - b'0'),
            [tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => {
                Sign::Number(10 * (tens - b'0') + (ones - b'0'))
            }
            [b'u' | b'U' | b'+', digit @ b'1'..=b'9'] => Sign::Entry(digit - b'0'),
            _ if BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(whole)) => Sign::Blank,
            _ => marks(word).map_or(Sign::Stray, Sign::Marks),
        }
    }

    /// Returns whether the sign is a number or a blank. These are valid cells on a board of any
    /// size.
    pub fn is_plain(self) -> bool {
        matches!(self, Sign::Blank | Sign::Number(_))
    }

    /// Returns the number, or 0 for any other sign. Unlike [`value`](Sign::value), this needs no
    /// branch.
    pub fn number(self) -> u8 {
        if let Sign::Number(number) = self { number } else { 0 }
    }

    /// Returns the sign's value in the standard alphabet, or 0 if it has none.
    pub fn value(self) -> usize {
        match self {
            Sign::Number(value) | Sign::Entry(value) => value.into(),
            Sign::Letter(letter) => usize::from(letter) + 9,
            _ => 0,
        }
    }
}

/// Reads a word as pencil marks. It accepts distinct digits with a few symbols around them, as
/// forums write them, such as `*139`. It also accepts nine characters with each digit in its own
/// position, such as `1.3.....9`.
pub fn marks(word: &str) -> Option<DigitSet> {
    let digits: DigitSet = word.chars().filter_map(Digit::from_char).collect();
    if are_in_place(word) {
        return (!digits.is_empty()).then_some(digits);
    }
    let inner = word.trim_matches(|symbol: char| !symbol.is_ascii_digit() && symbol != '.');
    // HoDoKu puts a `-` before each candidate that a step removes: `*-3-4-5-69`.
    let is_listed = inner.bytes().filter(|byte| !b"-+".contains(byte)).count() == digits.len();
    let signs = word.bytes().filter(|&byte| byte != b'-').count() - digits.len();
    let has_word =
        word.matches(char::is_alphabetic).count() > 1 || word.starts_with(char::is_alphabetic);
    (!digits.is_empty() && is_listed && !has_word && signs <= 3).then_some(digits)
}

/// Returns whether a word has nine characters, each of which is a blank or the digit of its
/// position, as in `1.3.....9`.
pub fn are_in_place(word: &str) -> bool {
    let is_in_place = |(symbol, digit)| symbol == digit || symbol == '.' || symbol == '0';
    word.len() == 9 && word.chars().zip('1'..='9').all(is_in_place)
}

impl Cell {
    pub fn of_symbol(place: Place, symbol: char) -> Cell {
        let mut text = [0; 12];
        symbol.encode_utf8(&mut text);
        Cell { place, sign: Sign::of_symbol(symbol), text }
    }

    /// A faster `of_symbol` for a digit or a dot. It has no branch that the processor could
    /// mispredict.
    pub fn of_plain(place: Place, byte: u8) -> Option<Cell> {
        let sign = if byte == b'.' { Sign::Blank } else { Sign::Number(byte & 15) };
        let text = *u128::from(byte).to_le_bytes().first_chunk()?;
        ((b'.'..=b'9').contains(&byte) && byte != b'/').then_some(Cell { place, sign, text })
    }

    pub fn of_word(place: Place, word: &str) -> Cell {
        let mut symbols = word.chars();
        if let (Some(symbol), None) = (symbols.next(), symbols.next()) {
            return Cell::of_symbol(place, symbol);
        }
        let (mut text, kept) = ([0; 12], word.floor_char_boundary(12));
        text[..kept].copy_from_slice(&word.as_bytes()[..kept]);
        Cell { place, sign: Sign::of_word(word), text }
    }

    pub fn text(&self) -> &str {
        str::from_utf8(&self.text).unwrap_or_default().trim_end_matches('\0')
    }

    /// Returns whether the cell has any text, as opposed to being a space or an empty field.
    pub fn is_written(&self) -> bool {
        self.text[0] != 0
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.sign, Sign::Blank | Sign::Number(0))
    }

    pub fn is_spelled_like(&self, other: &Cell) -> bool {
        self.text == other.text
    }

    /// Returns the place just after the cell.
    pub fn end(&self) -> Place {
        self.place.right(self.text().chars().count())
    }
}

/// Each character as a cell.
pub fn symbols(text: &str, start: Place) -> impl Iterator<Item = Cell> {
    text.chars().enumerate().map(move |(at, symbol)| Cell::of_symbol(start.right(at), symbol))
}

/// How many of the characters are digits or blanks.
pub fn plain_count(text: &str) -> usize {
    text.chars().filter(|&symbol| Sign::of_symbol(symbol).is_plain()).count()
}

/// The largest value, in the standard alphabet.
pub fn highest<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> usize {
    cells.into_iter().map(|cell| cell.sign.value()).max().unwrap_or(0)
}

/// Returns whether any value other than zero appears twice.
pub fn has_repeat(values: impl Iterator<Item = u8> + Clone) -> bool {
    values.clone().collect::<ValueSet>().len() < values.filter(|&value| value != 0).count()
}

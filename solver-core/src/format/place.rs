//! Lines and columns.

use std::fmt;

/// A position in a text. It is displayed as `line:column`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// The number of the line, counting from 1.
    pub line: u64,
    /// The number of the character in that line, counting from 1.
    pub column: usize,
}

impl Place {
    pub(super) const START: Place = Place { line: 1, column: 1 };

    pub(super) fn right(self, columns: usize) -> Place {
        Place { column: self.column + columns, ..self }
    }

    #[inline]
    pub(super) fn next_line(self) -> Place {
        Place { line: self.line + 1, column: 1 }
    }

    /// Returns the place just after `text`, which is UTF-8 and starts at this place.
    pub(super) fn after(self, text: &[u8]) -> Place {
        let (mut place, mut previous) = (self, 0);
        for &byte in text {
            place = match (previous, byte) {
                (b'\r', b'\n') | (_, 0x80..0xc0) => place,
                (_, b'\r' | b'\n') => place.next_line(),
                _ => place.right(1),
            };
            previous = byte;
        }
        place
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

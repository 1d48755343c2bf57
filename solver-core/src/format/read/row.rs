//! A line that may be a row of a grid: its cells, what stands above it, and what else it might be.
//!
//! A *sheet* is a grid saved from a spreadsheet. A *rule* is a line drawn across a grid, such as
//! `---+---+---`. Two rows *touch* if there is no line between them.

use super::grid::is_heading;
use super::token::{Content, Token};
use crate::DigitSet;

pub struct Row {
    /// At least one. A blank that is just space, or an empty field, has no text.
    pub cells: Vec<Token>,
    pub style: Style,
    pub role: Role,
    pub gap: Gap,
}

/// How a row is written. The rows of one grid are all written alike.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// `..3.2.6..`
    Packed,
    /// `. . 3 . 2 . 6 . .`
    Spaced,
    /// `. . 3 | . 2 . | 6 . .`
    Barred,
    /// `,,3,,2,,6,,`
    Sheet,
    /// `..3.2.6..<br>`, which is never read, since the rest of the line may change its meaning.
    AmidWords,
}

/// What a row might be, other than part of a grid.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Surely cells, which end up in a record or in an error.
    Cells,
    /// The space between two grids, or a rule: `,,,,,,,,` or `---------`.
    Blank,
    /// The number of the grid below it: `12`, `20310405` or `7,,,,,,,,`.
    Number,
    /// A date, an ellipsis, or the columns' heading `1 2 3 4 5 6 7 8 9`.
    Heading,
}

/// The lines between two rows.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    pub has_title: bool,
    /// Empty lines and comments.
    pub empty_lines: usize,
    pub rules: usize,
    /// The last rule starts with a star, as Simple Sudoku's frames do.
    pub is_starred: bool,
}

impl Gap {
    /// The [`strength`](Gap::strength) of a title, or of two rules: two grids' borders.
    pub const BETWEEN_GRIDS: usize = 6;

    /// How much it parts its rows, from 0 if they touch.
    pub fn strength(self) -> usize {
        match self {
            Gap { has_title: true, .. } | Gap { rules: 2.., .. } => Gap::BETWEEN_GRIDS,
            Gap { empty_lines, rules, .. } => 2 * empty_lines.min(2) + rules,
        }
    }

    /// This gap, and the one below it, as one.
    pub fn and(self, below: Gap) -> Gap {
        Gap {
            has_title: self.has_title || below.has_title,
            empty_lines: self.empty_lines + below.empty_lines,
            rules: self.rules + below.rules,
            is_starred: below.is_starred,
        }
    }
}

impl Row {
    pub fn new(cells: Vec<Token>, style: Style) -> Row {
        Row { role: role(&cells, style), cells, style, gap: Gap::default() }
    }

    pub fn may_be_title(&self) -> bool {
        matches!(self.role, Role::Number | Role::Heading)
    }

    /// Whether it has about nine cells. A sheet may have any margin beside them.
    pub fn has_usual_width(&self) -> bool {
        self.cells.len() >= 8 && (self.cells.len() <= 11 || self.style == Style::Sheet)
    }

    pub fn is_like(&self, other: &Row) -> bool {
        self.style == other.style
            && (self.style == Style::Sheet || self.cells.len() == other.cells.len())
    }

    pub fn blanks(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().filter(|it| it.content() == Content::Blank).map(|it| it.text.as_str())
    }
}

fn role(cells: &[Token], style: Style) -> Role {
    let all_are = |cells: &[Token], text: &str| cells.iter().all(|cell| cell.text == text);
    let digits = Vec::from_iter(cells.iter().filter_map(Token::digit));
    let is_bare = matches!(style, Style::Packed | Style::Spaced);
    let is_number = match style {
        // It stands over the grid's first column, which a margin may have moved to the right.
        Style::Sheet => {
            let mut used = cells.iter().enumerate().filter(|(_, cell)| !cell.text.is_empty());
            let is_first = used.next().is_some_and(|(at, _)| at == 0 || at + 9 <= cells.len());
            is_first && digits.len() == 1 && used.next().is_none()
        }
        _ if cells.len() < 8 => is_bare,
        // Nine digits that all differ, but for zeros, are more likely a row.
        Style::Packed if cells.len() <= 14 => {
            (cells.len() != 9 || DigitSet::from_iter(digits.iter().copied()).len() < digits.len())
                && cells.iter().all(|cell| cell.text.parse::<u8>().is_ok())
        }
        _ => false,
    };
    let is_ellipsis = is_bare && cells.len() <= 4 && digits.is_empty();
    // `9 8 7 6 5 4 3 2 1` is a row, since headings of columns never count down.
    if style == Style::AmidWords || is_ellipsis || cells[0].text != "9" && is_heading(cells) {
        Role::Heading
    } else if ["", "-", "_", "*", "–", "—"].iter().any(|blank| all_are(cells, blank)) {
        Role::Blank
    } else if is_number {
        Role::Number
    } else {
        Role::Cells
    }
}

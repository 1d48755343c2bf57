//! The options of a book, and which puzzles go on which page.

use unicode_normalization::UnicodeNormalization;

use super::entry::Entry;
use super::font::{Font, FontError};
use super::page::{Frame, Page};
use super::paper::{Length, Paper};
use super::pdf;
use crate::format::Drawing;

/// The largest number of characters that a title may have.
pub const LONGEST_TITLE: usize = 60;

/// The width in points of the smallest grid that is still readable.
const SMALLEST_GRID: f32 = 50.0;

/// The number of columns and rows of grids on a page of answers. People only glance at answers, so
/// the grids can be small.
const ANSWERS: (usize, usize) = (3, 4);

/// The options for laying out puzzles on pages. The default is four puzzles on each A4 page.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Book {
    /// The heading of each page.
    pub title: String,
    /// The size of the pages.
    pub paper: Paper,
    /// Extra margin for the binding. It is on the left of odd pages, and on the right of even
    /// pages.
    pub gutter: Length,
    /// The number of puzzles on a page: 1, 2, 4 or 6. If a large board would be too small to read,
    /// its page gets fewer puzzles.
    pub per_page: usize,
    /// Whether to sort the puzzles by level. Each level then starts on a new page, with the level's
    /// name in the heading.
    pub has_sections: bool,
    /// Whether to print the solutions at the back.
    pub has_answers: bool,
    /// The font to use in a PDF. If this is `None`, the font is Noto Sans.
    pub font: Option<Font>,
}

/// The reason why a book cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PrintError {
    /// The title is too long, or has a control character.
    #[error("a title is one line of up to {LONGEST_TITLE} characters")]
    Title,
    /// There is no layout for this number of puzzles on a page.
    #[error("a page holds 1, 2, 4 or 6 puzzles, not {0}")]
    PerPage(usize),
    /// With this number of puzzles on a page, the grids would be too small to read.
    #[error("the paper, less its gutter, is too small for {0} on a page")]
    NoRoom(usize),
    /// The rules of the puzzle with this number would leave no room for its grid.
    #[error("the paper is too small for puzzle {0} and its rules")]
    LongRules(usize),
    /// There are no puzzles to print.
    #[error("there is no puzzle to print")]
    Empty,
    /// The font cannot show the text.
    #[error(transparent)]
    Font(#[from] FontError),
}

impl Default for Book {
    fn default() -> Book {
        Book {
            title: "Sudoku".to_string(),
            paper: Paper::default(),
            gutter: Length::default(),
            per_page: 4,
            has_sections: false,
            has_answers: false,
            font: None,
        }
    }
}

impl Book {
    /// Checks the options. Call this first, so that you find a wrong option before you spend time
    /// on rating the puzzles.
    ///
    /// # Errors
    ///
    /// Returns the first problem that it finds. If `is_pdf` is true, the font must also have the
    /// digits and every character of the title.
    pub fn check(&self, is_pdf: bool) -> Result<(), PrintError> {
        if self.title().chars().count() > LONGEST_TITLE || self.title.contains(char::is_control) {
            return Err(PrintError::Title);
        }
        let fonts = self.fonts();
        if self.frame(&fonts).grid_side(self.arrangement()?) < SMALLEST_GRID {
            return Err(PrintError::NoRoom(self.per_page));
        }
        for symbol in self.title().chars().chain('0'..='9').filter(|_| is_pdf) {
            fonts[1].glyph(symbol)?;
        }
        Ok(())
    }

    /// Lays out the entries, and returns the bytes of a PDF file. Only the characters that the book
    /// uses are embedded from each font.
    ///
    /// # Errors
    ///
    /// Returns an error if an option is wrong, if the font lacks a character, or if there are no
    /// entries.
    pub fn to_pdf(&self, entries: &[Entry]) -> Result<Vec<u8>, PrintError> {
        self.check(true)?;
        let fonts = self.fonts();
        let embedded = if self.font.is_some() { &fonts[..1] } else { &fonts };
        Ok(pdf::document(&self.title(), embedded, self.pages(entries, &fonts)?)?)
    }

    /// Lays out the entries, and returns the text of an SVG file. SVG has no pages, so the pages
    /// are drawn one below the other.
    ///
    /// # Errors
    ///
    /// Returns an error if an option is wrong, or if there are no entries.
    pub fn to_svg(&self, entries: &[Entry]) -> Result<String, PrintError> {
        self.check(false)?;
        // Pages are measured in points, 72 to the inch, and SVG in pixels, 96 to the inch.
        let pixels = |points: f32| points * 4.0 / 3.0;
        let mut all = Drawing::default();
        for page in self.pages(entries, &self.fonts())? {
            let mut enlarged = Drawing::new((pixels(page.size.0), pixels(page.size.1)));
            enlarged.paste(page, (0.0, 0.0), pixels(1.0));
            all.append(enlarged, 0.0);
        }
        Ok(all.to_svg())
    }

    /// Returns the title in Unicode's composed form. A letter and its accent may have been typed as
    /// two characters, and a font draws them better as one.
    fn title(&self) -> String {
        self.title.nfc().collect()
    }

    /// The regular font and the bold one.
    fn fonts(&self) -> [Font; 2] {
        self.font.clone().map_or_else(Font::usual, |font| [font.clone(), font])
    }

    fn frame<'a>(&self, fonts: &'a [Font; 2]) -> Frame<'a> {
        Frame::new(self.paper.size, self.gutter.0, fonts)
    }

    /// Returns the number of columns and rows of grids on a page of puzzles.
    fn arrangement(&self) -> Result<(usize, usize), PrintError> {
        let (few, many) = match self.per_page {
            1 => (1, 1),
            2 => (1, 2),
            4 => (2, 2),
            6 => (2, 3),
            other => return Err(PrintError::PerPage(other)),
        };
        Ok(if self.paper.size.0 > self.paper.size.1 { (many, few) } else { (few, many) })
    }

    /// Each page is drawn only when it is asked for.
    fn pages<'a>(
        &self,
        entries: &'a [Entry],
        fonts: &'a [Font; 2],
    ) -> Result<impl Iterator<Item = Drawing> + use<'a>, PrintError> {
        let (frame, title, mut entries) =
            (self.frame(fonts), self.title(), entries.iter().collect::<Vec<_>>());
        entries.first().ok_or(PrintError::Empty)?;
        entries.sort_by_key(|entry| self.has_sections.then_some(entry.level));
        let numbered: Vec<_> = (1..).zip(entries).collect();

        let mut pages = Vec::new();
        for section in numbered.chunk_by(|a, b| !self.has_sections || a.1.level == b.1.level) {
            let heading = heading(&title, self.has_sections.then(|| section[0].1.level.name()));
            pages.extend(fill(&frame, section, self.arrangement()?, &heading, false));
        }
        if self.has_answers {
            pages.extend(fill(&frame, &numbered, ANSWERS, &heading(&title, Some("answers")), true));
        }
        for page in &pages {
            let side = |entry| frame.entry_side(page.arrangement, entry, page.is_answers);
            if let Some(&(number, _)) =
                page.entries.iter().find(|entry| side(entry.1) < SMALLEST_GRID)
            {
                return Err(PrintError::LongRules(number));
            }
        }
        Ok((1..).zip(pages).map(move |(number, page)| frame.draw(&page, number)))
    }
}

fn heading(title: &str, part: Option<&str>) -> String {
    match (title, part) {
        (title, None) => title.to_string(),
        ("", Some(part)) => part[..1].to_uppercase() + &part[1..],
        (title, Some(part)) => format!("{title}: {part}"),
    }
}

/// Divides the entries into pages. A board that would be too small to read goes on a page with
/// fewer grids.
fn fill<'a>(
    frame: &Frame,
    entries: &[(usize, &'a Entry)],
    wanted: (usize, usize),
    heading: &str,
    is_answers: bool,
) -> Vec<Page<'a>> {
    let arrangement = |(_, entry): &(usize, &Entry)| {
        let fewer = [(2, 3), (2, 2), (1, 2)]
            .into_iter()
            .filter(|(columns, rows)| columns * rows < wanted.0 * wanted.1);
        let is_legible = |&layout: &_| {
            frame.entry_side(layout, entry, is_answers) >= entry.least_side(is_answers)
        };
        [wanted].into_iter().chain(fewer).find(is_legible).unwrap_or((1, 1))
    };
    let mut pages = Vec::new();
    for run in entries.chunk_by(|a, b| arrangement(a) == arrangement(b)) {
        let (heading, arrangement) = (heading.to_string(), arrangement(&run[0]));
        let page = |on_page: &[_]| Page {
            heading: heading.clone(),
            arrangement,
            entries: on_page.to_vec(),
            is_answers,
        };
        pages.extend(run.chunks(arrangement.0 * arrangement.1).map(page));
    }
    pages
}

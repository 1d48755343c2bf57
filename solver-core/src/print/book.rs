//! The options of a book, and which puzzles go on which page.

use unicode_normalization::UnicodeNormalization;

use super::entry::Entry;
use super::font::{Font, FontError};
use super::page::{Frame, Page};
use super::paper::{Length, Paper};
use super::pdf;
use crate::format::Drawing;

/// The most characters in a title.
pub const LONGEST_TITLE: usize = 60;

/// A grid that is smaller than this, in points, cannot be read.
const SMALLEST_GRID: f32 = 50.0;

/// The columns and rows on a page of answers. Those are only glanced at, so they are small.
const ANSWERS: (usize, usize) = (3, 4);

/// How to lay puzzles out. The default is four on each page of A4.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Book {
    /// The heading of each page.
    pub title: String,
    /// The size of the pages.
    pub paper: Paper,
    /// More margin for the binding: on the left of odd pages, and on the right of even ones.
    pub gutter: Length,
    /// How many puzzles go on a page: 1, 2, 4 or 6. Where they would be too small to read, fewer do.
    pub per_page: usize,
    /// Whether to sort the puzzles by level, and start each level on a new page, under its name.
    pub has_sections: bool,
    /// Whether the solutions are at the back.
    pub has_answers: bool,
    /// The font of a PDF, in place of Noto Sans.
    pub font: Option<Font>,
}

/// Why a book cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PrintError {
    /// The title is too long, or has a control character.
    #[error("a title is one line of up to {LONGEST_TITLE} characters")]
    Title,
    /// There is no layout for so many.
    #[error("a page holds 1, 2, 4 or 6 puzzles, not {0}")]
    PerPage(usize),
    /// The grids would be too small.
    #[error("the paper, less its gutter, is too small for {0} on a page")]
    NoRoom(usize),
    /// There would be no page.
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
    /// Finds what is wrong with the options, so that no puzzle need be rated first.
    ///
    /// # Errors
    ///
    /// The first such thing. Only a PDF needs its font to have the title's characters.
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

    /// The book as a PDF, with the part of each font that it uses.
    ///
    /// # Errors
    ///
    /// If an option is wrong, the font lacks a character, or there are no entries.
    pub fn to_pdf(&self, entries: &[Entry]) -> Result<Vec<u8>, PrintError> {
        self.check(true)?;
        let fonts = self.fonts();
        let embedded = if self.font.is_some() { &fonts[..1] } else { &fonts };
        Ok(pdf::document(&self.title(), embedded, self.pages(entries, &fonts)?)?)
    }

    /// The book as an SVG. That has no pages, so they stand one below the other.
    ///
    /// # Errors
    ///
    /// If an option is wrong, or there are no entries.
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

    /// A letter and its accent may be typed apart, and a font draws them better as one.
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

    /// The columns and rows on a page of puzzles.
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
            (self.frame(fonts), self.title(), Vec::from_iter(entries));
        entries.first().ok_or(PrintError::Empty)?;
        entries.sort_by_key(|entry| self.has_sections.then_some(entry.level));
        let numbered = Vec::from_iter((1..).zip(entries));

        let mut pages = Vec::new();
        for section in numbered.chunk_by(|a, b| !self.has_sections || a.1.level == b.1.level) {
            let heading = heading(&title, self.has_sections.then(|| section[0].1.level.name()));
            pages.extend(fill(&frame, section, self.arrangement()?, &heading, false));
        }
        if self.has_answers {
            pages.extend(fill(&frame, &numbered, ANSWERS, &heading(&title, Some("answers")), true));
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

/// The pages of some entries. A board that would be too small to read gets a page with fewer.
fn fill<'a>(
    frame: &Frame,
    entries: &[(usize, &'a Entry)],
    wanted: (usize, usize),
    heading: &str,
    is_answers: bool,
) -> Vec<Page<'a>> {
    let arrangement = |(_, entry): &(usize, &Entry)| {
        let fewer =
            [(2, 3), (2, 2), (1, 2)].into_iter().filter(|it| it.0 * it.1 < wanted.0 * wanted.1);
        let is_legible = |&it: &_| frame.grid_side(it) >= entry.least_side(is_answers);
        [wanted].into_iter().chain(fewer).find(is_legible).unwrap_or((1, 1))
    };
    let mut pages = Vec::new();
    for run in entries.chunk_by(|a, b| arrangement(a) == arrangement(b)) {
        let (heading, arrangement) = (heading.to_string(), arrangement(&run[0]));
        let page = |it: &[_]| Page {
            heading: heading.clone(),
            arrangement,
            entries: it.to_vec(),
            is_answers,
        };
        pages.extend(run.chunks(arrangement.0 * arrangement.1).map(page));
    }
    pages
}

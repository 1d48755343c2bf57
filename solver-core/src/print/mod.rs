//! Sheets and books of puzzles for printing, as PDF with embedded fonts, or as SVG.
//!
//! A [`Book`] holds the layout options, and an [`Entry`] holds one puzzle. This example makes a PDF
//! with one puzzle, on paper of 6 by 9 inches, with the solution at the back:
//!
//! ```
//! use solver_core::print::{Book, Entry};
//! use solver_core::Sudoku;
//!
//! let mut book = Book::default();
//! book.title = "Łamigłówki".to_string();
//! book.paper = "6x9in".parse()?;
//! book.gutter = "0.25in".parse()?;
//! (book.has_sections, book.has_answers) = (true, true);
//!
//! let entry = Entry::new(&Sudoku::generate(42)?)?;
//! assert!(book.to_pdf(&[entry])?.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | File | Its job |
//! |---|---|
//! | `paper`, `font`, `entry` | What a book is made of |
//! | `book` | The options of a book, and which puzzles go on which page |
//! | `page` | Where things go on one page |
//! | `pdf`, `embed` | Writing the pages as PDF, and embedding the fonts |
//! | `replace` | Replacing a file so that it is never left half written |

mod book;
mod embed;
mod entry;
mod font;
mod page;
mod paper;
mod pdf;
mod replace;

pub use self::book::{Book, LONGEST_TITLE, PrintError};
pub use self::entry::Entry;
pub use self::font::{Font, FontError, LARGEST_FONT};
pub use self::paper::{Length, Paper, ParseSizeError};
pub use self::replace::{Replacement, replace_file};

//! `sudoku print`, which is the only command that writes a file.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use solver_core::format::Record;
use solver_core::print::{Book, Entry, Font, LARGEST_FONT, Length, Paper, PrintError};
use solver_core::{Search, SolveError};

use crate::error::Error;
use crate::output::Renderer;
use crate::run::{BatchSize, CommonOptions, Question, ReplaceError, Reply, overlap, replace_file};
use crate::status::Status;

/// Lay out puzzles on pages for printing, and write them to a PDF or SVG file
#[derive(Args)]
#[command(
    after_help = "Example:\n  sudoku generate -n 12 --level easy |\n    \
                  sudoku print -o week.pdf --per-page 4 --solutions",
    mut_arg("format", |format| format.hide(true).conflicts_with("output"))
)]
pub struct Options {
    /// The file to write. Its name must end in .pdf or .svg
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// How many puzzles to put on each page
    #[arg(long, value_name = "N", default_value = "4")]
    #[arg(value_parser = PossibleValuesParser::new(["1", "2", "4", "6"]).try_map(|count| count.parse::<usize>()))]
    per_page: usize,
    /// Add the solutions at the end
    #[arg(long)]
    solutions: bool,
    /// Make a book, with a section for each level, the solutions at the end, and a margin for the
    /// binding
    #[arg(long)]
    book: bool,
    /// The size of the pages: a4, a5, letter, or a width and a height such as 6x9in or 148x210mm
    #[arg(long, value_name = "SIZE", default_value = "a4")]
    paper: Paper,
    /// An extra margin on the side of the binding, such as 9mm [default: 6mm with --book, otherwise
    /// 0]
    #[arg(long, value_name = "LENGTH")]
    gutter: Option<Length>,
    /// The heading of each page
    #[arg(long, value_name = "TEXT", default_value = "Sudoku")]
    title: String,
    /// The TrueType or OpenType font to use in a PDF [default: Noto Sans]
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// If some puzzles cannot be read or printed, leave them out and still write the file
    #[arg(long)]
    partial: bool,
    #[command(flatten)]
    common: CommonOptions,
}

pub fn run(options: Options) -> Result<Status, Error> {
    let (output, name) = (&options.output, options.output.display());
    overlap::check_file(&options.common.inputs(), output)?;
    let (book, is_pdf) = (options.book().map_err(Error::failed)?, options.has_extension("pdf"));

    let question = Question {
        batch_size: Some(BatchSize::ADAPTIVE),
        renderer: Some(Renderer::Sheets),
        ..Question::default()
    };
    let summary = question.ask_each(&options.common, answer)?;
    let (status, entries) = (summary.status, &summary.entries);
    if entries.is_empty() {
        let message = format!("{name}: not written, since there is no puzzle to print");
        return Err(Error::Stopped { message, status: status.max(Status::Improper) });
    }
    // If a puzzle were left out, the book would still look complete, but every later puzzle would
    // have the wrong number.
    if status != Status::Answered && !options.partial {
        let message = format!(
            "{name}: not written, since some puzzles would be missing; --partial prints the others"
        );
        return Err(Error::Stopped { message, status });
    }
    let document = if is_pdf { book.to_pdf(entries) } else { book.to_svg(entries).map(Vec::from) };
    let bytes = document.map_err(|error| Error::after(status, options.explain(error)))?;
    match replace_file(output, &bytes) {
        Ok(()) => Ok(status),
        Err(ReplaceError::Io(error)) => Err(Error::after(status, format!("{name}: {error}"))),
        Err(ReplaceError::Interrupted(signal)) => Err(Error::Interrupted(signal)),
    }
}

fn answer(reply: &mut Reply, record: &Record, search: &mut Search) -> Result<(), SolveError> {
    let entry = Entry::new(&record.sudoku().clone().with_budget(search.budget().left()));
    // `Reply` reports the other errors itself. For these two it prints only a verdict, which this
    // command does not show, so they need a message here.
    if let Err(error @ (SolveError::Unsolvable | SolveError::Multiple)) = &entry {
        reply.diagnose(record, format!("left out, since {error}"));
    }
    reply.add_entry(entry?);
    Ok(())
}

impl Options {
    fn has_extension(&self, wanted: &str) -> bool {
        self.output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
    }

    /// The book's options, checked before any puzzle is read.
    fn book(&self) -> Result<Book, String> {
        let is_pdf = self.has_extension("pdf");
        if !is_pdf && !self.has_extension("svg") {
            return Err(format!("{}: the name must end in .pdf or .svg", self.output.display()));
        } else if !is_pdf && self.font.is_some() {
            return Err("--font works only for a PDF; an SVG contains no font".to_string());
        }
        let mut book = Book::default();
        (book.title, book.paper, book.per_page) = (self.title.clone(), self.paper, self.per_page);
        (book.has_sections, book.has_answers) = (self.book, self.book || self.solutions);
        book.gutter =
            self.gutter.unwrap_or(if self.book { Length::GUTTER } else { Length::default() });
        book.font = self.font.as_deref().map(font).transpose()?;
        book.check(is_pdf).map_err(|error| self.explain(error))?;
        Ok(book)
    }

    /// The message for an error, starting with the option or the file that caused it.
    fn explain(&self, error: PrintError) -> String {
        match (&error, &self.font) {
            (PrintError::Title, _) => format!("--title: {error}"),
            (PrintError::Font(_), Some(font)) => format!("{}: {error}", font.display()),
            (PrintError::Font(_), None) => {
                format!("--title: {error}; try another --font, or an SVG")
            }
            _ => format!("--paper: {error}"),
        }
    }
}

fn font(path: &Path) -> Result<Font, String> {
    let (mut data, name) = (Vec::new(), path.display());
    let read =
        File::open(path).and_then(|file| file.take(LARGEST_FONT as u64 + 1).read_to_end(&mut data));
    read.map_err(|error| format!("{name}: {error}"))?;
    Font::new(data).map_err(|error| format!("{name}: {error}"))
}

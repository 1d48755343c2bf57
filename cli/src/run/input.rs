//! From the inputs named on the command line to batches of records.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read, Write};
use std::iter::Enumerate;
use std::path::Path;
use std::sync::Arc;
use std::vec;

use solver_core::format::{InputFormat, Note, ReadError, Reader, Record};

use super::batch_size::BatchSize;

type Stream = Box<dyn Read + Send>;

/// Some consecutive records of one input.
pub struct Batch {
    /// The input's name.
    pub source: Arc<str>,
    pub items: Vec<Result<Record, ReadError>>,
    /// How many bytes of the input they took up, for the progress bar.
    pub bytes: u64,
    /// The reader's notes on the whole input. Only an input's last batch has any.
    pub notes: Vec<Note>,
}

impl Batch {
    /// The records that could be read.
    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.items.iter().flatten()
    }
}

/// The batches of all the inputs, in order. Each input is opened when its turn comes.
pub struct Batches {
    waiting: Enumerate<vec::IntoIter<OsString>>,
    current: Option<(Arc<str>, Reader<Stream>)>,
    format: InputFormat,
    size: BatchSize,
}

impl Batches {
    pub fn new(inputs: Vec<OsString>, format: InputFormat, size: BatchSize) -> Self {
        Batches { waiting: inputs.into_iter().enumerate(), current: None, format, size }
    }

    /// The name and the reader of input number `position`.
    fn open(&self, input: &OsStr, position: usize) -> (Arc<str>, io::Result<Reader<Stream>>) {
        let reader = |stream: Stream, format| Reader::with_format(stream, format);
        if input == "-" {
            if io::stdin().is_terminal() {
                let prompt = "Type or paste puzzles, then end the input with Ctrl-D.";
                let _ = writeln!(io::stderr(), "{prompt}");
            }
            return ("<stdin>".into(), Ok(reader(Box::new(io::stdin()), self.format)));
        }
        match (File::open(input), typed_puzzle(input)) {
            (Err(_), Some(text)) => {
                // Unless it is JSON, a single line is read as one puzzle. Then a short one is
                // reported for its length, and is not skipped as a title.
                let is_line = !text.contains(['\n', '[', '{']) && self.format == InputFormat::Auto;
                let format = if is_line { InputFormat::Line } else { self.format };
                let stream = Box::new(Cursor::new(text.to_string()));
                (format!("<argument {position}>").into(), Ok(reader(stream, format)))
            }
            (file, _) => {
                let stream = file.map(|file| reader(Box::new(file), self.format));
                (input.to_string_lossy().into(), stream)
            }
        }
    }
}

impl Iterator for Batches {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        let (source, mut reader) = match self.current.take() {
            Some(current) => current,
            None => {
                let (index, input) = self.waiting.next()?;
                match self.open(&input, index + 1) {
                    (source, Ok(reader)) => (source, reader),
                    (source, Err(error)) => {
                        let items = vec![Err(error.into())];
                        return Some(Batch { source, items, bytes: 0, notes: Vec::new() });
                    }
                }
            }
        };
        // Wait for one record, but no more: someone who is typing wants each answer at once.
        let start = reader.offset();
        let Some(first) = reader.next() else {
            let notes = reader.notes().to_vec();
            return Some(Batch { source, items: Vec::new(), bytes: 0, notes });
        };
        let size = self.size.next();
        let mut items = Vec::with_capacity(size);
        items.push(first);
        reader.fill(&mut items, size);
        let bytes = reader.offset() - start;
        self.current = Some((source.clone(), reader));
        Some(Batch { source, items, bytes, notes: Vec::new() })
    }
}

/// The text of an argument, if it is more like a puzzle than like a path.
fn typed_puzzle(input: &OsStr) -> Option<&str> {
    let text = input.to_str()?;
    let cells =
        text.chars().filter(|&symbol| ".xX_*".contains(symbol) || symbol.is_ascii_digit()).count();
    let letters = text.chars().filter(|&symbol| symbol.is_alphabetic() || symbol == '/').count();
    (cells > 8 * letters || cells >= 60 || text.contains(['\n', '{']) || text.contains("://"))
        .then_some(text)
}

/// The size of all the inputs in bytes, if each is a regular file.
pub fn total_size(inputs: &[OsString]) -> Option<u64> {
    let size = |input| Path::new(input).metadata().ok().filter(|file| file.is_file());
    inputs.iter().map(|input| size(input).map(|file| file.len())).sum()
}

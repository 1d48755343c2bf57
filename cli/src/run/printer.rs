//! Writes chunks to standard output and standard error, and keeps the status of what was printed.

use std::fmt::Display;
use std::fs;
use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use solver_core::print::Entry;

use super::progress::Progress;
use crate::error::Error;
use crate::output::{Chunk, Panel, Renderer};
use crate::status::Status;

/// The most grids in one SVG or PDF file. There is a limit because the whole file is built in
/// memory.
const MAX_PANELS: usize = 5_000;

/// Whether standard output should get colour. This honours `NO_COLOR` and `CLICOLOR_FORCE`.
pub fn wants_colour() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

/// Prints a message about the whole run on standard error. Call this only before or after the
/// answers, because it is not ordered with them.
pub fn print_message(message: impl Display) {
    // If standard error is closed, the answers are still worth printing.
    let _ = writeln!(io::stderr(), "{message}");
}

pub struct Printer {
    out: Box<dyn Write + Send>,
    out_is_file: bool,
    progress: Progress,
    renderer: Renderer,
    summary: Summary,
    is_done: bool,
}

/// The combined result of all the chunks of a run.
#[derive(Default)]
pub struct Summary {
    pub status: Status,
    panels: Vec<Panel>,
    pub entries: Vec<Entry>,
}

impl Printer {
    /// Prints the renderer's header. [`finish`](Printer::finish) prints its footer.
    pub fn start(progress: Progress, renderer: Renderer) -> Result<Printer, Error> {
        // Plain text bypasses `AutoStream`, which would search all of it for escape codes.
        let out: Box<dyn Write + Send> = if wants_colour() {
            Box::new(AutoStream::auto(io::stdout()))
        } else {
            Box::new(io::stdout())
        };
        let out_is_file = fs::metadata("/dev/stdout").is_ok_and(|out| out.is_file());
        let (header, summary) = (Chunk::of_text(renderer.header()), Summary::default());
        let mut printer = Printer { out, out_is_file, progress, renderer, summary, is_done: false };
        printer.print(header)?;
        Ok(printer)
    }

    pub fn print(&mut self, mut chunk: Chunk) -> Result<(), Error> {
        let room = MAX_PANELS - self.summary.panels.len() - self.summary.entries.len();
        if chunk.panels.len() + chunk.entries.len() > room {
            chunk.panels.truncate(room);
            chunk.entries.truncate(room);
            chunk.diagnose(format!(
                "stopped at {MAX_PANELS} grids, which is the most that one SVG or PDF file \
                 can hold"
            ));
            chunk.raise_status(Status::Failed);
            chunk.is_last = true;
        }
        self.summary.panels.append(&mut chunk.panels);
        self.summary.entries.append(&mut chunk.entries);
        self.summary.status = self.summary.status.max(chunk.status);
        self.is_done |= chunk.is_last;

        let may_reach_screen = !self.out_is_file && !chunk.text.is_empty();
        let written = if may_reach_screen || !chunk.diagnostics().is_empty() {
            self.progress.hide_during(|| write(&chunk, &mut self.out))
        } else {
            write(&chunk, &mut self.out)
        };
        written.map_err(|error| {
            self.progress.finish();
            match error.kind() {
                io::ErrorKind::BrokenPipe => Error::ClosedPipe(self.summary.status),
                _ => Error::after(self.summary.status, format!("<stdout>: {error}")),
            }
        })
    }

    /// Whether a chunk has ended the run, so that no more chunks should be printed.
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    pub fn finish(mut self) -> Result<Summary, Error> {
        self.progress.finish();
        self.print(Chunk::of_text(self.renderer.footer(&self.summary.panels)))?;
        Ok(self.summary)
    }
}

/// Writes the text of a chunk to `out`. Each diagnostic goes to standard error at the moment when
/// the text reaches its position.
fn write(chunk: &Chunk, out: &mut dyn Write) -> io::Result<()> {
    let mut written = 0;
    for (position, message) in chunk.diagnostics() {
        out.write_all(&chunk.text[written..*position])?;
        written = *position;
        // If standard error is closed, the answers are still worth printing.
        let _ = io::stderr().write_all(message.as_bytes());
    }
    out.write_all(&chunk.text[written..])?;
    out.flush()
}

//! The output for one batch. It is kept in memory until all the earlier batches have been printed.

use std::fmt::Display;

use solver_core::print::Entry;

use super::panel::Panel;
use crate::escape::escape_controls;
use crate::status::Status;

#[derive(Default)]
pub struct Chunk {
    /// The text for standard output.
    pub text: Vec<u8>,
    /// The lines for standard error. Each has the position in `text` at which it is printed.
    diagnostics: Vec<(usize, String)>,
    /// The parts of an SVG picture. The picture can be written only when all its parts are known.
    pub panels: Vec<Panel>,
    /// The puzzles for `sudoku print`, which also writes its file only at the end.
    pub entries: Vec<Entry>,
    pub status: Status,
    /// Whether the run stops after this chunk.
    pub is_last: bool,
}

impl Chunk {
    pub fn of_text(text: impl Into<Vec<u8>>) -> Chunk {
        Chunk { text: text.into(), ..Chunk::default() }
    }

    /// Adds a line for standard error, after the text so far.
    pub fn diagnose(&mut self, message: impl Display) {
        let line = format!("{}\n", escape_controls(&message.to_string()));
        self.diagnostics.push((self.text.len(), line));
    }

    pub fn diagnostics(&self) -> &[(usize, String)] {
        &self.diagnostics
    }

    /// The approximate size of the chunk in memory.
    pub fn bytes(&self) -> usize {
        let diagnostics: usize = self.diagnostics.iter().map(|(_, line)| line.len()).sum();
        let grids = size_of_val(&self.panels[..]) + size_of_val(&self.entries[..]);
        size_of::<Chunk>() + self.text.capacity() + diagnostics + grids
    }

    pub fn raise_status(&mut self, status: Status) {
        self.status = self.status.max(status);
    }
}

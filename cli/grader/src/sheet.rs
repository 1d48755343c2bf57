//! Reading a CSV file that a site exported, or that the instructor saved from a spreadsheet.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use tutor_core::files;

#[derive(Clone)]
pub struct Sheet {
    pub header: Vec<String>,
    /// The rows below the header, without the empty rows. Each row is as long as the header.
    pub rows: Vec<Row>,
}

#[derive(Clone)]
pub struct Row {
    /// The row's line in the file, for messages.
    pub line: usize,
    pub cells: Vec<String>,
}

impl Sheet {
    /// Reads the table whose header is the first row that `is_header` accepts. Returns `None` if
    /// there is no such row. The cells may be separated by commas, semicolons or tabs.
    pub fn read(path: &Path, is_header: fn(&[String]) -> bool) -> Result<Option<Sheet>> {
        let text = read_text(path)?;
        for separator in *b",;\t" {
            let mut rows = split(&text, separator)?.into_iter();
            if let Some(header) = rows.find(|row| is_header(&row.cells)) {
                return Sheet::new(header.cells, rows.collect()).map(Some);
            }
        }
        Ok(None)
    }

    fn new(mut header: Vec<String>, mut rows: Vec<Row>) -> Result<Sheet> {
        let width = used_width(&header);
        header.truncate(width);
        rows.retain(|row| used_width(&row.cells) > 0);
        for Row { line, cells } in &mut rows {
            ensure!(
                cells.len() >= width && used_width(cells) <= width,
                "line {line} has {} cells, but the header has {width}",
                cells.len()
            );
            cells.truncate(width);
        }
        Ok(Sheet { header, rows })
    }

    pub fn column(&self, heading: &str) -> Option<usize> {
        column(&self.header, heading)
    }
}

pub fn read_text(path: &Path) -> Result<String> {
    let bytes = files::read_file(path)?.context("there is no such file")?;
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(
        !has_errors && !text.contains('\0'),
        "it is not a text file in UTF-8; in a spreadsheet, save it as \"CSV UTF-8\""
    );
    Ok(text.into())
}

/// The position of a heading, ignoring its case, and whether its words are separated by spaces,
/// hyphens or underscores.
pub fn column(header: &[String], heading: &str) -> Option<usize> {
    header
        .iter()
        .position(|cell| cell.replace(['-', '_'], " ").trim().eq_ignore_ascii_case(heading))
}

fn split(text: &str, separator: u8) -> Result<Vec<Row>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    let mut rows = Vec::new();
    for record in builder.from_reader(text.as_bytes()).records() {
        let record = record?;
        // A record's position is before any line breaks that come first, so skip those.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let start = text.len() - text[start..].trim_start_matches(['\r', '\n']).len();
        let line = text[..start].matches('\n').count() + 1;
        rows.push(Row { line, cells: record.iter().map(String::from).collect() });
    }
    Ok(rows)
}

/// The number of cells, without the empty cells at the end.
fn used_width(cells: &[String]) -> usize {
    cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1)
}

//! The fields of one row of CSV, which may run over several lines.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::format::Place;

pub type Fields = Vec<(Place, String)>;

#[derive(Default)]
pub struct Splitter {
    parser: Reader,
    /// The fields so far of a row that is inside quotes.
    fields: Fields,
}

/// The separator that a header has most of.
pub fn separator(header: &str) -> char {
    // Of equals, the last wins.
    let commonest = ['|', ',', ';', '\t'].into_iter().max_by_key(|&it| header.matches(it).count());
    commonest.filter(|&it| header.contains(it)).unwrap_or(',')
}

impl Splitter {
    pub fn new(separator: char) -> Splitter {
        let parser = ReaderBuilder::new().delimiter(separator as u8).build();
        Splitter { parser, fields: Vec::new() }
    }

    /// Parses one more line, and returns the row's fields unless it ends inside quotes. `is_new`
    /// says that the line starts a row.
    pub fn split(&mut self, text: &str, start: Place, mut is_new: bool) -> Option<Fields> {
        if is_new {
            self.parser.reset();
            self.fields.clear();
        }
        let input = format!("{}\n", text.replace('\u{feff}', " "));
        let (mut rest, mut place, mut buffer) = (input.as_bytes(), start, vec![0; input.len()]);
        while !rest.is_empty() {
            let (result, read, written) = self.parser.read_field(rest, &mut buffer);
            let piece = String::from_utf8_lossy(&buffer[..written]);
            match self.fields.last_mut() {
                Some((_, open)) if !is_new => open.push_str(&piece),
                _ => self.fields.push((place.right(usize::from(rest[0] == b'"')), piece.into())),
            }
            if let ReadFieldResult::Field { record_end: true } = result {
                return Some(std::mem::take(&mut self.fields));
            }
            (place, rest, is_new) = (place.after(&rest[..read]), &rest[read..], true);
        }
        None
    }
}

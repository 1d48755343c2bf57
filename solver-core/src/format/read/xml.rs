//! OpenSudoku's XML, a tag at a time.

use std::fmt::Display;
use std::io::Read;

use quick_xml::errors::Error;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::cells::{Item, assemble};
use super::line;
use super::out::Out;
use super::source::{Progress, Source};
use super::token::Token;
use crate::format::error::broken;
use crate::format::{Place, ReadError, Remark};

/// Whether a line that starts with these bytes opens XML.
pub fn starts(bytes: &[u8]) -> bool {
    ["<?xml", "<opensudoku", "<game "].iter().any(|tag| has_prefix(bytes, tag))
}

fn has_prefix(bytes: &[u8], prefix: &str) -> bool {
    bytes.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix.as_bytes()))
}

#[derive(Default)]
pub struct Xml {
    /// A tag has been read. A `<game>` that comes first has been copied out of its file.
    has_begun: bool,
    is_in_opensudoku: bool,
}

impl Xml {
    pub fn read<R: Read>(
        &mut self,
        source: &mut Source<R>,
        out: &mut Out,
    ) -> Result<Progress, ReadError> {
        let is_all = source.is_exhausted();
        let (place, bytes) = source.pending();
        let bad_xml = |why: &dyn Display| broken(place, format!("this XML is broken: {why}"));
        if bytes.is_empty() && is_all && self.is_in_opensudoku && out.count > 0 {
            return Err(bad_xml(&"it ends before </opensudoku>, so games may be missing"));
        }
        let next = next_tag(bytes);
        let (piece, may_grow) = (&bytes[..next.unwrap_or(bytes.len())], next.is_none() && !is_all);
        let mut parser = Reader::from_reader(piece);
        parser.config_mut().allow_unmatched_ends = true;
        let (event, length) = match bytes.first() {
            None => return Ok(Progress::Starved),
            Some(0) => return Err(ReadError::Binary(place)),
            Some(b'<') => (parser.read_event().map(Some), parser.buffer_position() as usize),
            // Text is only searched for cells, so its length and encoding do not matter.
            Some(_) => (Ok(None), piece.len()),
        };
        let is_named = |name: &str, wanted: &str| name.eq_ignore_ascii_case(wanted);
        let mut progress = Progress::Made;
        match event {
            Ok(Some(Event::Start(tag) | Event::Empty(tag)))
                if is_named(tag.local_name().as_ref(), "game") =>
            {
                let item = game(&tag, place, bytes, out).unwrap_or_else(|why| Err(bad_xml(&why)));
                out.emit(item);
                progress = if self.has_begun { progress } else { Progress::Done };
            }
            Ok(Some(Event::Start(tag))) if is_named(tag.local_name().as_ref(), "opensudoku") => {
                self.is_in_opensudoku = true
            }
            Ok(Some(Event::End(tag))) if is_named(tag.local_name().as_ref(), "opensudoku") => {
                progress = Progress::Done
            }
            Ok(_) if self.is_in_opensudoku => {}
            Err(Error::Syntax(_)) | Ok(None) if may_grow => {
                return source.check_room().map(|()| Progress::Starved);
            }
            // Some other program's XML may hold a grid.
            Ok(_) if has_cells(&piece[..length]) => out.note(place, Remark::Skipped),
            Ok(_) => {}
            Err(error) => {
                // One tag that is left open, or is not UTF-8, does not cost the games after it.
                let why = match &error {
                    Error::Syntax(_) if next.is_some() => bad_xml(&"this tag is never closed"),
                    Error::Encoding(_) => bad_xml(&"this tag is not in UTF-8"),
                    _ => return Err(bad_xml(&error)),
                };
                if has_prefix(bytes, "<game") {
                    out.emit(Err(why));
                }
            }
        }
        self.has_begun = true;
        // The parser takes nothing of a lone `<`.
        source.consume(length.max(1));
        Ok(progress)
    }
}

/// Where the next tag or a zero byte is. The parser is given no more than that, since it would let
/// a tag that is left open swallow a game. A comment may, and an attribute may hold another `<`.
fn next_tag(bytes: &[u8]) -> Option<usize> {
    if bytes.starts_with(b"<!") || bytes.starts_with(b"<?") {
        return None;
    }
    let mut is_in_tag = bytes.starts_with(b"<");
    (1..bytes.len()).find(|&at| {
        is_in_tag &= bytes[at] != b'>';
        bytes[at] == 0 || bytes[at] == b'<' && (!is_in_tag || has_prefix(&bytes[at..], "<game"))
    })
}

fn has_cells(text: &[u8]) -> bool {
    text.split(|byte| !b"0123456789.".contains(byte)).any(|run| run.len() >= 9)
}

/// The puzzle of a `<game>` that starts at `place` and with `bytes`.
fn game(tag: &BytesStart, place: Place, bytes: &[u8], out: &mut Out) -> Result<Item, Error> {
    let Some(attribute) = tag.try_get_attribute("data")?.or(tag.try_get_attribute("cells_data")?)
    else {
        return Ok(Err(broken(place, "this game has no data")));
    };
    let offset = memchr::memmem::find(bytes, attribute.value.as_bytes()).unwrap_or(0);
    let (place, data) =
        (place.after(&bytes[..offset]), attribute.normalized_value(XmlVersion::Implicit1_0)?);
    Ok(match data.trim_start().strip_prefix("version:") {
        Some(saved) => saved_game(saved.trim_start(), place, out),
        None => line::whole(&data, place, out),
    })
}

/// A version, and `value|notes|editable|` for each cell. Version 2 may double a bar, version 4 has
/// two kinds of notes, and version 5 has a colour after those.
fn saved_game(saved: &str, place: Place, out: &mut Out) -> Item {
    let (version, cells) = saved.split_once(char::is_whitespace).unwrap_or((saved, ""));
    let (width, notes) = match version {
        "1" | "2" | "3" => (3, 1..2),
        "4" => (4, 1..3),
        "5" => (5, 1..3),
        _ => return Err(broken(place, "only versions 1 to 5 of OpenSudoku's games are known")),
    };
    let fields = Vec::from_iter(cells.split('|').map(str::trim).filter(|field| !field.is_empty()));
    if !fields.len().is_multiple_of(width) {
        let found = fields.len();
        let why = format!("expected {width} fields for each of 81 cells, found {found} in all");
        return Err(broken(place, why));
    }
    if fields.chunks(width).flat_map(|it| &it[notes.clone()]).any(|it| !["0", "-"].contains(it)) {
        out.note(place, Remark::PlayersNotes);
    }
    let token = |cell: &[&str]| match *cell {
        [value, .., "1"] if value != "0" => Token::new(place, format!("+{value}")),
        [value, .., "0" | "1"] => Token::new(place, value),
        _ => Token::new(place, cell.join("|")),
    };
    assemble(&Vec::from_iter(fields.chunks(width).map(token)), place).map(|it| it.as_game(None))
}

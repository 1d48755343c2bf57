//! OpenSudoku's XML, in which each `<game>` is an entry.

use std::io::Read;

use quick_xml::errors::Error;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::Sink;
use crate::format::read::{Entry, Kind, Place, ReadError, Source, Value, stopped};

/// Returns whether XML starts on this line. A lone `<game>` counts, because it may have been copied
/// out of its file.
pub fn starts(line: &[u8]) -> bool {
    ["<?xml", "<opensudoku", "<game "].iter().any(|tag| has_prefix(line, tag))
}

fn has_prefix(text: &[u8], prefix: &str) -> bool {
    text.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix.as_bytes()))
}

#[derive(Default)]
pub struct Xml {
    is_in_opensudoku: bool,
}

impl Xml {
    /// Reads a tag, or the text up to the next one.
    pub fn read(&mut self, source: &mut Source<impl Read>, sink: Sink) -> Result<bool, ReadError> {
        let is_all = source.has_ended;
        let (place, text) = source.pending();
        let broken = |cause: Error| stopped(place, format!("this XML is broken: {cause}"));
        if text.is_empty() && is_all && self.is_in_opensudoku {
            let why = "this XML ends before </opensudoku>, so games may be missing";
            return Err(stopped(place, why));
        } else if !text.starts_with(b"<") {
            let length = memchr::memchr(b'<', text).unwrap_or(text.len());
            source.consume(length);
            return Ok(length > 0);
        }
        let mut parser = Reader::from_reader(text);
        parser.config_mut().allow_unmatched_ends = true;
        let is_game = has_prefix(text, "<game");
        match parser.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) if is_game => {
                sink(Entry::Value(&game(&tag, place, text).map_err(broken)?));
            }
            Ok(Event::Start(_)) if has_prefix(text, "<opensudoku") => self.is_in_opensudoku = true,
            Ok(Event::End(_)) if has_prefix(text, "</opensudoku") => self.is_in_opensudoku = false,
            Ok(Event::Start(_) | Event::Empty(_)) if !self.is_in_opensudoku => {
                return Err(stopped(place, "this XML is not OpenSudoku's, and no other is read"));
            }
            Err(Error::Syntax(_)) if !is_all => return source.check_room().map(|()| false),
            // Only the games matter, so a name in another encoding does no harm.
            Err(cause) if is_game || !matches!(cause, Error::Encoding(_)) => {
                return Err(broken(cause));
            }
            _ => {}
        }
        let length = parser.buffer_position() as usize;
        source.consume(length.max(1));
        Ok(true)
    }
}

/// The entry for a `<game>` that is at the start of `text`.
fn game(tag: &BytesStart, place: Place, text: &[u8]) -> Result<Value, Error> {
    let mut game = Value::new(Kind::Object, place, "", "");
    for attribute in tag.attributes() {
        let attribute = attribute?;
        if ["data", "cells_data"].contains(&attribute.key.as_ref()) {
            let offset = memchr::memmem::find(text, attribute.value.as_bytes()).unwrap_or(0);
            let cells = attribute.normalized_value(XmlVersion::Implicit1_0)?.replace('\n', " ");
            let place = place.after(&text[..offset]);
            game.items.push(Value::new(Kind::Scalar, place, "puzzle", &cells));
        }
    }
    Ok(game)
}

//! Picking the boards of f-puzzles out of a stream of JSON.

use json_event_parser::JsonEvent;

use super::cells::Item;
use super::fpuzzles::of_tree;
use super::tree::Tree;
use crate::format::{DEEPEST_NESTING, LONGEST_RECORD, Place, ReadError};

/// The bytes of an object in a stream of JSON, kept until it is known whether it is a board.
pub struct Capture {
    place: Place,
    /// How many lists are open around it, and how many lists and objects within it.
    pub around: usize,
    within: usize,
    bytes: Vec<u8>,
    /// How much of `"grid":[[{` has come.
    matched: usize,
}

impl Capture {
    pub fn new(place: Place, around: usize) -> Capture {
        Capture { place, around, within: 0, bytes: b"{".to_vec(), matched: 0 }
    }

    pub fn is_board(&self) -> bool {
        self.matched == 4
    }

    pub fn keep(&mut self, bytes: &[u8]) -> Result<(), ReadError> {
        if self.bytes.len() <= LONGEST_RECORD && self.within <= DEEPEST_NESTING {
            self.bytes.extend_from_slice(bytes);
        } else if self.is_board() {
            return Err(ReadError::Endless(self.place));
        }
        Ok(())
    }

    /// Returns whether this event closes the object.
    pub fn take(&mut self, event: &JsonEvent) -> bool {
        self.matched = match (self.matched, event) {
            (4, _) => 4,
            (_, JsonEvent::ObjectKey(key)) if key == "grid" && self.within == 0 => 1,
            (1 | 2, JsonEvent::StartArray) | (3, JsonEvent::StartObject) => self.matched + 1,
            _ => 0,
        };
        match event {
            JsonEvent::StartArray | JsonEvent::StartObject => self.within += 1,
            JsonEvent::EndArray | JsonEvent::EndObject if self.within == 0 => return true,
            JsonEvent::EndArray | JsonEvent::EndObject => self.within -= 1,
            _ => {}
        }
        false
    }

    pub fn board(&self) -> Item {
        of_tree(&Tree::parse(&self.bytes).map_err(|fault| fault.at(self.place))?, self.place)
    }
}

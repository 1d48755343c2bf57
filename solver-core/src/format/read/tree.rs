//! One JSON value, held whole. Numbers stay text, since 81 digits fit no number.

use json_event_parser::{JsonEvent, SliceJsonParser};

use super::token::Token;
use crate::format::{DEEPEST_NESTING, Fault, Place};

#[derive(Clone, Debug, PartialEq)]
pub enum Tree {
    Null,
    Boolean(bool),
    /// A string or a number.
    Text(String),
    List(Vec<Tree>),
    Object(Vec<(String, Tree)>),
}

impl Tree {
    pub fn parse(json: &[u8]) -> Result<Tree, Fault> {
        let (mut parser, mut builder) = (SliceJsonParser::new(json), Builder::default());
        let mut tree = Tree::Null;
        // The parser refuses anything after the value, so it is read to its end.
        for event in &mut parser {
            tree =
                builder.take(event.map_err(|error| broken_json(error.message()))?)?.unwrap_or(tree);
        }
        Ok(tree)
    }

    /// The same for a line that Python may have written, with its words for numbers that are none.
    pub fn parse_python(line: &str) -> Result<Tree, Fault> {
        let words = ["NaN", "-Infinity", "Infinity"];
        // It also writes half of a surrogate pair, where a model has stopped in mid-character.
        let as_json =
            || words.iter().fold(line.replace("\\ud", "\\u2"), |line, it| line.replace(it, "null"));
        Tree::parse(line.as_bytes()).or_else(|_| Tree::parse(as_json().as_bytes()))
    }

    /// The member of an object with this key.
    pub fn get(&self, key: &str) -> Option<&Tree> {
        self.members().iter().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    pub fn members(&self) -> &[(String, Tree)] {
        if let Tree::Object(members) = self { members } else { &[] }
    }

    /// Whether it says nothing, as `null`, `false`, `""` and `[]` do.
    pub fn is_empty(&self) -> bool {
        match self {
            Tree::Null => true,
            Tree::Boolean(is_set) => !is_set,
            Tree::Text(text) => text.trim().is_empty(),
            Tree::List(items) => items.is_empty(),
            Tree::Object(members) => members.is_empty(),
        }
    }

    /// Its text. That of a list is its cells, with spaces between them.
    pub fn to_text(&self) -> String {
        let cell = |item: &Tree| match item {
            Tree::List(_) => item.to_text(),
            _ if item.is_empty() => "0".to_string(),
            _ => Token::number(Place { line: 1, column: 1 }, &item.to_text()).text,
        };
        match self {
            Tree::Null => String::new(),
            Tree::Boolean(value) => value.to_string(),
            Tree::Text(text) => text.clone(),
            Tree::List(items) => Vec::from_iter(items.iter().map(cell)).join(" "),
            Tree::Object(_) => "object".to_string(),
        }
    }
}

pub fn broken_json(cause: &str) -> Fault {
    Fault::Syntax(format!("this JSON is broken: {}", cause.replace(char::is_control, "?")))
}

/// Puts a value together from a parser's events.
#[derive(Default)]
pub struct Builder {
    /// The lists and objects that are open, from the outermost.
    pub open: Vec<Tree>,
}

impl Builder {
    /// The value, if this event ends it.
    pub fn take(&mut self, event: JsonEvent) -> Result<Option<Tree>, Fault> {
        let value = match event {
            JsonEvent::StartArray | JsonEvent::StartObject
                if self.open.len() == DEEPEST_NESTING =>
            {
                return Err(Fault::TooDeep);
            }
            JsonEvent::StartArray | JsonEvent::StartObject => {
                let is_list = event == JsonEvent::StartArray;
                self.open.push(if is_list { Tree::List(vec![]) } else { Tree::Object(vec![]) });
                return Ok(None);
            }
            JsonEvent::ObjectKey(key) => {
                if let Some(Tree::Object(members)) = self.open.last_mut() {
                    members.push((key.into(), Tree::Null));
                }
                return Ok(None);
            }
            JsonEvent::EndArray | JsonEvent::EndObject => self.open.pop().unwrap_or(Tree::Null),
            JsonEvent::String(text) | JsonEvent::Number(text) => Tree::Text(text.into()),
            JsonEvent::Boolean(value) => Tree::Boolean(value),
            JsonEvent::Null => Tree::Null,
        };
        match self.open.last_mut() {
            Some(Tree::List(items)) => items.push(value),
            Some(Tree::Object(members)) => members.last_mut().map_or((), |last| last.1 = value),
            _ => return Ok(Some(value)),
        }
        Ok(None)
    }
}

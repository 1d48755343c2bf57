//! Reading JSON, either as a streamed document or from a single line.

use std::io::Read;

use json_event_parser::{JsonEvent, LowLevelJsonParser};

use super::Sink;
use crate::format::DEEPEST_NESTING;
use crate::format::read::{
    Broken, Entry, Fault, Kind, LONGEST_RECORD, Place, ReadError, Source, Value, broken, stopped,
};

/// If the outermost list has more items than this, it cannot be a grid, so each item becomes a
/// separate entry.
const MOST_HELD: usize = 729;

/// The largest number of tokens in any other value. Such a value is kept in memory as a whole.
const MOST_TOKENS: usize = 1 << 23;

/// A parser, and the value that it is building.
#[derive(Default)]
pub struct Json {
    parser: LowLevelJsonParser,
    /// The lists and objects that are open, from the outermost, and the key for the next value.
    open: Vec<Value>,
    key: String,
    finished: Option<Value>,
    tokens: usize,
    is_streamed: bool,
}

impl Json {
    /// Consumes one token from the front of `text`, which starts at `place`. Returns `false` if
    /// `text` does not hold a whole token yet.
    fn step(&mut self, text: &mut &[u8], place: &mut Place, is_all: bool) -> Result<bool, Broken> {
        let mut result = self.parser.parse_next(text, is_all);
        let (token, rest) = text.split_at(result.consumed_bytes);
        let padding = token.iter().take_while(|byte| b" \t\r\n,:".contains(byte)).count();
        let at = place.after(&token[..padding]);
        (*text, *place) = (rest, at.after(&token[padding..]));
        // Allow a comma at the end of a list or an object. The parser reports it as an error, but
        // can continue.
        if let (Some(Err(_)), [.., b']' | b'}']) = (&result.event, token) {
            let end = self.parser.parse_next(b"", false).event;
            result.event = end.filter(Result::is_ok).or(result.event);
        }
        let Some(event) = result.event else { return Ok(false) };
        self.take(event.map_err(|error| syntax_error(at, error.message()))?, at);
        if self.open.len() > DEEPEST_NESTING { Err(Fault::TooDeep.at(at)) } else { Ok(true) }
    }

    fn take(&mut self, event: JsonEvent, place: Place) {
        let new = |kind, text: &str| Value::new(kind, place, &self.key, text);
        let value = match event {
            JsonEvent::ObjectKey(key) => return self.key = key.into_owned(),
            JsonEvent::StartArray => return self.open.push(new(Kind::List, "")),
            JsonEvent::StartObject => return self.open.push(new(Kind::Object, "")),
            JsonEvent::EndArray | JsonEvent::EndObject => self.open.pop().expect("one is open"),
            JsonEvent::String(text) => Value { place: place.right(1), ..new(Kind::Scalar, &text) },
            // A grid that is one number may have been written as a float.
            JsonEvent::Number(text) => new(Kind::Scalar, text.strip_suffix(".0").unwrap_or(&text)),
            JsonEvent::Boolean(value) => new(Kind::Scalar, &value.to_string()),
            JsonEvent::Null => new(Kind::Scalar, ""),
        };
        match self.open.last_mut() {
            Some(list @ Value { kind: Kind::List, .. }) => {
                list.items.push(Value { name: String::new(), ..value });
            }
            Some(object) => object.items.push(value),
            None => self.finished = Some(value),
        }
    }

    /// Reads the next token of a document. A document may hold any number of values.
    pub fn read(&mut self, source: &mut Source<impl Read>, sink: Sink) -> Result<bool, ReadError> {
        let is_all = source.has_ended;
        let (mut place, pending) = source.pending();
        // Between values there may be space, or the backticks of Markdown.
        let space = pending.iter().take_while(|byte| b" \t\r\n,`".contains(byte)).count();
        if self.open.is_empty() && (space > 0 || pending.is_empty()) {
            source.consume(space);
            return Ok(space > 0);
        }
        let mut rest = pending;
        let step = self.step(&mut rest, &mut place, is_all);
        let taken = pending.len() - rest.len();
        source.consume_to(taken, place);
        self.emit(step.is_err(), sink);
        let unread = "the rest of the file was not read";
        match step {
            Ok(false) => source.check_room().map(|()| false),
            Ok(true) if self.tokens <= MOST_TOKENS => Ok(true),
            Ok(true) => Err(stopped(place, format!("this value is too large to hold; {unread}"))),
            Err(Broken { place, fault }) => Err(stopped(place, format!("{fault}; {unread}"))),
        }
    }

    /// Outputs a value that is complete. If the outermost list is long or broken, it outputs that
    /// list's items so far.
    fn emit(&mut self, is_broken: bool, sink: Sink) {
        self.tokens += 1;
        if let Some(value) = self.finished.take() {
            if !self.is_streamed {
                sink(Entry::Value(&value));
            }
            *self = Json::default();
        } else if let Some(Value { kind: Kind::List, items, .. }) = self.open.first_mut()
            && items.len() > if self.is_streamed || is_broken { 0 } else { MOST_HELD }
        {
            items.drain(..).for_each(|item| sink(Entry::Value(&item)));
            (self.is_streamed, self.tokens) = (true, 0);
        }
    }
}

fn syntax_error(place: Place, cause: &str) -> Broken {
    broken(place, format!("this JSON is broken: {}", cause.replace(char::is_control, " ")))
}

/// Parses text that must hold exactly one JSON value.
pub fn parse(text: &str, mut place: Place) -> Result<Value, Broken> {
    let (mut json, mut rest) = (Json::default(), text.as_bytes());
    while json.finished.is_none() && json.step(&mut rest, &mut place, true)? {}
    let value = json.finished.filter(|_| rest.iter().all(|byte| b" \t\r\n,;".contains(byte)));
    value.ok_or_else(|| syntax_error(place, "expected one value on this line"))
}

/// Finds a list or an object in a line, written as JSON or as a Python literal. If the line starts
/// like an object but is neither of those, the result is an error.
pub fn in_line(line: &str, start: Place) -> Option<Result<Value, Broken>> {
    // Each replacement has the same length as the original, so that the columns stay correct.
    const PYTHON: [&str; 6] = ["None", "True", "False", "NaN", "-Infinity", "Infinity"];
    const JSON: [&str; 6] = ["null", "true", "false", "\"\" ", "0        ", "0       "];
    let (before, rest) = line.split_at(line.find(['[', '{'])?);
    let first_key = rest.strip_prefix('{').filter(|_| before.trim().is_empty());
    let is_object = first_key.is_some_and(|key| key.trim_start().starts_with(['"', '}']));
    let end = rest.rfind([']', '}']).filter(|_| !is_object);
    let (literal, place) = (end.map_or(rest, |end| &rest[..=end]), start.after(before.as_bytes()));
    let parsed = parse(literal, place).or_else(|error| {
        let text = literal.replace('\'', if literal.contains('"') { "'" } else { "\"" });
        let json = PYTHON.iter().zip(JSON).fold(text, |text, (from, to)| text.replace(from, to));
        parse(&json, place).map_err(|_| error)
    });
    (parsed.is_ok() || is_object).then_some(parsed)
}

/// Returns whether a JSON document of several lines starts here, or `None` if more bytes are needed
/// to decide. The first line has `length` bytes.
///
/// JSON Lines does not count as a document. It is read line by line, so that a broken value affects
/// only its own line. Rows of a grid written in Python, NumPy or C are also read line by line. They
/// are recognised because the parser rejects them before it has seen a key or a long string.
pub fn is_document(text: &[u8], length: usize, is_all: bool) -> Option<bool> {
    let (line, later) = (text[..length].trim_ascii(), text[length..].trim_ascii_start());
    let depth_change = |byte| isize::from(b"[{".contains(byte)) - isize::from(b"]}".contains(byte));
    // The first line of a JSON Lines file may have been cut short.
    let is_one_of_many = line[0] == b'{' && !line.ends_with(b"[") && later.starts_with(b"{");
    let is_whole = line.iter().map(depth_change).sum::<isize>() == 0;
    if length >= LONGEST_RECORD {
        return Some(true);
    } else if is_one_of_many || is_whole {
        return Some(false);
    }
    (is_all || !later.is_empty()).then_some(())?;
    let (mut json, mut rest, mut place) = (Json::default(), text, Place::START);
    for _ in 0..1000 {
        let before = rest.len();
        match json.step(&mut rest, &mut place, is_all) {
            Ok(false) => return None,
            Ok(true)
                if json.key.is_empty() && before - rest.len() < 60 && !json.open.is_empty() => {}
            Ok(true) => break,
            Err(error) => return Some(error.fault == Fault::TooDeep),
        }
    }
    Some(true)
}

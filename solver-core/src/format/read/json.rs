//! JSON of any shape, as a stream of events, so that a list of millions is never held whole.

use std::io::Read;

use json_event_parser::{JsonEvent, LowLevelJsonParser};

use super::capture::Capture;
use super::out::Out;
use super::source::{Progress, Source};
use super::token::{FEWEST_CLUES, cell_count};
use super::values::Values;
use crate::format::error::broken;
use crate::format::{DEEPEST_NESTING, Fault, Place, ReadError};

/// Whether JSON starts at this bracket, or `None` if that takes more bytes to tell.
///
/// It does if the parser accepts it up to its first key, or for longer than a row could be. Only
/// the parser can tell: `[Puzzle]` and the rows of grids in Python, NumPy and C start alike.
pub fn starts(bytes: &[u8], is_all: bool) -> Option<bool> {
    const ENOUGH: usize = 400;
    let (sample, mut parser) = (&bytes[..bytes.len().min(ENOUGH)], LowLevelJsonParser::new());
    let (mut read, mut depth) = (0, 0);
    loop {
        let step = parser.parse_next(&sample[read..], false);
        read += step.consumed_bytes;
        match step.event {
            Some(Err(_)) if !has_a_cell_on_each_line(sample) => return Some(false),
            None | Some(Err(_)) => return (is_all || sample.len() == ENOUGH).then_some(true),
            Some(Ok(JsonEvent::ObjectKey(_))) => return Some(true),
            Some(Ok(JsonEvent::StartArray | JsonEvent::StartObject)) => depth += 1,
            Some(Ok(JsonEvent::EndArray | JsonEvent::EndObject)) if depth == 1 => {
                return Some(read > 80);
            }
            Some(Ok(JsonEvent::EndArray | JsonEvent::EndObject)) => depth -= 1,
            Some(Ok(_)) => {}
        }
    }
}

/// Such a matrix has no rows to be read as text, so the parser's error is all there is to say.
fn has_a_cell_on_each_line(sample: &[u8]) -> bool {
    let mut lines = sample.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    lines.by_ref().take(2).eq([b"[", b"["]) && lines.all(|line| line.len() < 8)
}

/// No more puzzles than this wait to see whether the line before them was cut short.
const MOST_WAITING: usize = 100;

#[derive(Default)]
pub struct Json {
    parser: LowLevelJsonParser,
    values: Values,
    /// The depth around an object that may be the next of JSON Lines, after one that was cut short.
    /// Its puzzles wait until that is known, since the error would have to come before them.
    doubt: Option<usize>,
    /// The outermost object, which may prove to be a board of f-puzzles.
    capture: Option<Capture>,
}

impl Json {
    pub fn read<R: Read>(
        &mut self,
        source: &mut Source<R>,
        out: &mut Out,
    ) -> Result<Progress, ReadError> {
        let is_all = source.is_exhausted();
        let (start, bytes) = source.pending();
        let mut step = self.parser.parse_next(bytes, is_all);
        let mut padding = padding(bytes);
        if let Some(Err(_)) = step.event {
            match self.parser.parse_next(b"", false).event {
                // After a trailing comma, the parser has the end of the list or object ready.
                Some(Ok(end @ (JsonEvent::EndArray | JsonEvent::EndObject))) => {
                    step.event = Some(Ok(end))
                }
                // The token at fault may be a comma or a colon itself.
                _ if matches!(bytes[..step.consumed_bytes], [.., b',' | b':']) => {
                    padding = padding.min(step.consumed_bytes - 1)
                }
                _ => {}
            }
        }
        let (place, length) = (start.after(&bytes[..padding]), step.consumed_bytes);
        if let Some(capture) = &mut self.capture {
            capture.keep(&bytes[..length]).inspect_err(|_| self.values.pass_on(out))?;
        }
        match step.event {
            None => {
                source.consume(length);
                source.check_room().map(|()| Progress::Starved)
            }
            Some(Err(_)) if bytes.get(padding) == Some(&0) => Err(ReadError::Binary(place)),
            Some(Err(error)) => {
                let cause = error.message().replace('\n', "\\n").replace(char::is_control, "?");
                let why = "this JSON is broken, and the rest of its value was not read";
                self.fail(broken(place, format!("{why}: {cause}")), out);
                // The token at fault is left, since it may open the next of JSON Lines.
                source.consume(padding);
                Ok(Progress::Broken)
            }
            Some(Ok(JsonEvent::StartArray | JsonEvent::StartObject))
                if self.values.depth() == DEEPEST_NESTING =>
            {
                Err(Fault::TooDeep.at(place))
            }
            Some(Ok(event)) => {
                self.take(event, place, out);
                source.consume(length);
                let is_done = self.values.depth() == 0 && self.capture.is_none();
                Ok(if is_done { Progress::Done } else { Progress::Made })
            }
        }
        .inspect_err(|_| self.values.pass_on(out))
    }

    /// Reports an error, and then what has waited for it.
    fn fail(&mut self, error: ReadError, out: &mut Out) {
        out.emit(Err(error));
        // That one error stands for all of the line that was cut short.
        let cut = self.values.object_start().map(|place| place.line);
        let is_on_it = |error: &ReadError| error.place().map(|place| place.line) == cut;
        self.values.ready.retain(|item| !item.as_ref().is_err_and(is_on_it));
        self.values.pass_on(out);
    }

    fn take(&mut self, event: JsonEvent, place: Place, out: &mut Out) {
        let depth = self.values.depth();
        if let Some(capture) = &mut self.capture {
            let is_closed = capture.take(&event);
            if capture.is_board() {
                self.values.abandon_from(capture.around);
                if is_closed {
                    self.values.emit(capture.board());
                    self.values.pass_on(out);
                    self.capture = None;
                }
                return;
            }
            self.capture.take_if(|_| is_closed);
        } else if matches!(event, JsonEvent::StartObject) && depth <= 1 {
            self.capture = Some(Capture::new(place, depth));
        }
        self.doubt.take_if(|around| *around == depth || self.values.ready.len() > MOST_WAITING);
        let starts_line = place.column == 1 && matches!(event, JsonEvent::StartObject);
        if starts_line && self.values.object_start().is_some_and(|it| it.line + 1 == place.line) {
            self.doubt = Some(depth);
        }
        self.values.take(event, place, out);
        if self.doubt.is_none() {
            self.values.pass_on(out);
        }
    }
}

/// After an error, reading goes on at the next line that starts with a bracket.
pub fn skip_broken<R: Read>(source: &mut Source<R>) -> Result<Progress, ReadError> {
    match source.pending() {
        (_, []) => return Ok(Progress::Starved),
        (place, [0, ..]) => return Err(ReadError::Binary(place)),
        (Place { column: 1, .. }, [b'{' | b'[', ..]) => return Ok(Progress::Done),
        _ => source.consume(1),
    }
    Ok(Progress::Made)
}

/// How many bytes come before the next token.
pub fn padding(bytes: &[u8]) -> usize {
    bytes.iter().take_while(|byte| b" \t\r\n,:".contains(byte)).count()
}

/// What there is in a whole list or object within a line, in JSON or in Python,
/// if any of it is a puzzle.
pub fn within(line: &str, start: Place) -> Option<Out> {
    let (before, rest) = line.split_at(line.find(['[', '{'])?);
    let (literal, after) = rest.split_at(rest.rfind([']', '}'])? + 1);
    if literal.len() < 81 || cell_count(before) + cell_count(after) >= FEWEST_CLUES {
        return None;
    }
    // Each of these keeps its length, so the places stay true.
    let spellings = [("'", "\""), ("None", "null"), ("True", "true"), ("False", "false")];
    let json =
        spellings.iter().fold(literal.to_string(), |text, (from, to)| text.replace(from, to));
    let (mut parser, mut values, mut out) =
        (LowLevelJsonParser::new(), Values::default(), Out::default());
    let (mut rest, mut place) = (json.as_bytes(), start.after(before.as_bytes()));
    while !rest.is_empty() {
        let step = parser.parse_next(rest, true);
        let event = step.event?.ok().filter(|_| values.depth() < DEEPEST_NESTING)?;
        values.take(event, place.after(&rest[..padding(rest)]), &mut out);
        (place, rest) = (place.after(&rest[..step.consumed_bytes]), &rest[step.consumed_bytes..]);
    }
    values.pass_on(&mut out);
    (values.depth() == 0 && out.ready.iter().any(Result::is_ok)).then_some(out)
}

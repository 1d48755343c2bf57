//! A stream as numbered lines or as bytes, in bounded memory, whatever its encoding and line ends.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::format::{LONGEST_RECORD, Place, ReadError};

/// How much is asked of the input at once: few system calls, yet still in the processor's cache.
const BLOCK: usize = 1 << 17;

/// How a step of reading went.
pub enum Progress {
    Made,
    /// It needs more of the input.
    Starved,
    /// Its JSON value or XML document has ended.
    Done,
    /// Its JSON value has an error, which has been reported.
    Broken,
}

pub struct Source<R> {
    input: DecodeReaderBytes<Fused<R>, Vec<u8>>,
    buffer: Vec<u8>,
    /// `buffer[start..end]` is read but not yet taken.
    start: usize,
    end: usize,
    /// How much of that is known to hold no line end, so that a trickle is not searched twice.
    searched: usize,
    /// The last line ended in `\r`, so a `\n` now belongs to it.
    after_return: bool,
    exhausted: bool,
    /// The place of the next byte.
    place: Place,
    /// How many bytes have left the front of the buffer.
    dropped: u64,
}

/// An input that stays ended. The decoder asks again, and a terminal would want a second Ctrl-D.
struct Fused<R>(Option<R>);

impl<R: Read> Read for Fused<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.as_mut().map_or(Ok(0), |input| input.read(buffer))?;
        if count == 0 && !buffer.is_empty() {
            self.0 = None;
        }
        Ok(count)
    }
}

impl<R: Read> Source<R> {
    pub fn new(input: R) -> Source<R> {
        let input = Fused(Some(input));
        let input =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Source {
            input,
            buffer: Vec::new(),
            start: 0,
            end: 0,
            searched: 0,
            after_return: false,
            exhausted: false,
            place: Place { line: 1, column: 1 },
            dropped: 0,
        }
    }

    /// The rest of the line and its place, if the whole of it has been read. This never waits.
    pub fn take(&mut self) -> Result<Option<(Place, &[u8])>, ReadError> {
        self.finish_line_end();
        let rest = &self.buffer[self.start..self.end];
        let found = memchr::memchr3(b'\n', b'\r', 0, &rest[self.searched..]);
        let length = found.map_or(rest.len(), |offset| self.searched + offset);
        let place = self.place;
        match rest.get(length) {
            Some(0) => return Err(ReadError::Binary(place)),
            _ if length > LONGEST_RECORD => return Err(ReadError::Endless(place)),
            None if !self.exhausted || rest.is_empty() => {
                self.searched = length;
                return Ok(None);
            }
            line_end => self.after_return = line_end == Some(&b'\r'),
        }
        self.start += rest.len().min(length + 1);
        self.searched = 0;
        self.place = place.next_line();
        Ok(Some((place, &rest[..length])))
    }

    /// Takes this many of the pending bytes, which are whole lines. `next` is the place after them.
    pub fn consume_lines(&mut self, length: usize, next: Place) {
        (self.start, self.searched, self.after_return) = (self.start + length, 0, false);
        self.place = next;
    }

    fn finish_line_end(&mut self) {
        if self.after_return && self.start < self.end {
            self.start += usize::from(self.buffer[self.start] == b'\n');
            self.after_return = false;
        }
    }

    /// What has been read but not taken, and its place.
    pub fn pending(&mut self) -> (Place, &[u8]) {
        self.finish_line_end();
        (self.place, &self.buffer[self.start..self.end])
    }

    /// Takes this many of the pending bytes.
    pub fn consume(&mut self, count: usize) {
        let taken = &self.buffer[self.start..][..count];
        self.place = self.place.after(taken);
        self.after_return = taken.last().map_or(self.after_return, |&last| last == b'\r');
        (self.start, self.searched) = (self.start + count, 0);
    }

    /// Says that the pending bytes are too few to go on with, which is an error if they are many.
    pub fn check_room(&self) -> Result<(), ReadError> {
        if self.end - self.start > LONGEST_RECORD {
            Err(ReadError::Endless(self.place))
        } else {
            Ok(())
        }
    }

    /// Waits for more of the input, or for its end.
    pub fn refill(&mut self) -> io::Result<()> {
        self.buffer.copy_within(self.start..self.end, 0);
        self.dropped += self.start as u64;
        self.end -= self.start;
        self.start = 0;
        if self.buffer.len() < self.end + BLOCK {
            self.buffer.resize(self.end + BLOCK, 0);
        }
        match self.input.read(&mut self.buffer[self.end..]) {
            Ok(0) => self.exhausted = true,
            Ok(count) => self.end += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// How many bytes have been taken.
    pub fn offset(&self) -> u64 {
        self.dropped + self.start as u64
    }

    /// Whether the input has ended, so that what [`take`](Source::take) has left is all there is.
    pub fn is_exhausted(&self) -> bool {
        self.exhausted
    }
}

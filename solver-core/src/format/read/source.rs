//! Reading bytes as text, and tracking the line and column. This uses bounded memory, and handles
//! each supported encoding and line ending.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::{LONGEST_RECORD, Place, ReadError};

/// The number of bytes to read at once. It is large enough to need few system calls, and small
/// enough to stay in the processor's cache.
const BLOCK: usize = 1 << 17;

/// A file or a full pipe delivers whole pages. So a read of any other size means that we have
/// everything that has been written so far.
const PAGE: usize = 4096;

pub struct Source<R> {
    input: DecodeReaderBytes<Fused<R>, Vec<u8>>,
    buffer: Vec<u8>,
    /// `buffer[start..end]` holds the *pending* bytes, which have been read but not yet consumed.
    start: usize,
    end: usize,
    /// The number of pending bytes that are known to hold no line ending. This avoids searching
    /// them again when the input arrives slowly.
    searched: usize,
    /// The last line ended in `\r`, so a `\n` that comes next belongs to that line.
    after_return: bool,
    /// The input has ended, so no bytes will follow the pending ones.
    pub has_ended: bool,
    was_short: bool,
    /// The place of the next byte.
    place: Place,
    /// How many bytes have been read.
    total: u64,
}

/// An input that is never read again after it has ended. The decoder does read again, and a
/// terminal would then wait for a second Ctrl-D.
struct Fused<R>(Option<R>);

impl<R: Read> Read for Fused<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.as_mut().map_or(Ok(0), |input| input.read(buffer))?;
        self.0.take_if(|_| count == 0 && !buffer.is_empty());
        Ok(count)
    }
}

impl<R: Read> Source<R> {
    pub fn new(input: R) -> Source<R> {
        let mut decoder = DecodeReaderBytesBuilder::new();
        Source {
            input: decoder.utf8_passthru(true).strip_bom(true).build(Fused(Some(input))),
            buffer: Vec::new(),
            start: 0,
            end: 0,
            searched: 0,
            after_return: false,
            has_ended: false,
            was_short: false,
            place: Place::START,
            total: 0,
        }
    }

    /// The next line and its place, if the whole of it has been read. This never waits.
    pub fn line(&mut self) -> Result<Option<(Place, &[u8])>, ReadError> {
        let (place, _) = self.pending();
        let rest = &self.buffer[self.start..self.end];
        let found = memchr::memchr3(b'\n', b'\r', 0, &rest[self.searched..]);
        let length = found.map_or(rest.len(), |offset| self.searched + offset);
        match rest.get(length) {
            Some(0) => return Err(ReadError::Binary(place)),
            _ if length > LONGEST_RECORD => return Err(ReadError::Endless(place)),
            None if !self.has_ended || rest.is_empty() => {
                self.searched = length;
                return Ok(None);
            }
            line_end => self.after_return = line_end == Some(&b'\r'),
        }
        self.start += rest.len().min(length + 1);
        (self.searched, self.place) = (0, place.next_line());
        Ok(Some((place, &rest[..length])))
    }

    /// Returns the bytes that have been read but not consumed, and the place where they start.
    pub fn pending(&mut self) -> (Place, &[u8]) {
        if self.after_return && self.start < self.end {
            self.start += usize::from(self.buffer[self.start] == b'\n');
            self.after_return = false;
        }
        (self.place, &self.buffer[self.start..self.end])
    }

    /// Consumes `count` of the pending bytes.
    pub fn consume(&mut self, count: usize) {
        self.consume_to(count, self.place.after(&self.buffer[self.start..][..count]));
    }

    /// Consumes bytes as `consume` does, for a caller that already knows the place after them.
    pub fn consume_to(&mut self, count: usize, next: Place) {
        self.after_return |= self.buffer[self.start..][..count].last() == Some(&b'\r');
        (self.start, self.searched, self.place) = (self.start + count, 0, next);
    }

    /// A parser calls this when it needs more bytes than are pending. It returns an error if more
    /// than `LONGEST_RECORD` bytes are pending already.
    pub fn check_room(&self) -> Result<(), ReadError> {
        let has_room = self.end - self.start <= LONGEST_RECORD;
        if has_room { Ok(()) } else { Err(ReadError::Endless(self.place)) }
    }

    /// Waits for more of the input, or for its end.
    pub fn refill(&mut self) -> io::Result<()> {
        // The kernel copies three times as fast if the destination is offset by half a page.
        let (kept, end) = (self.end - self.start, self.end - self.start + PAGE / 2);
        // Clearing a whole block would take far longer than reading one puzzle.
        let block = if self.total < PAGE as u64 / 2 { PAGE } else { BLOCK };
        self.buffer.resize(self.buffer.len().max(end + block), 0);
        self.buffer.copy_within(self.start..self.end, end - kept);
        (self.start, self.end) = (end - kept, end);
        match self.input.read(&mut self.buffer[self.end..][..block]) {
            Ok(0) => self.has_ended = true,
            Ok(count) => (self.end, self.was_short) = (self.end + count, count % PAGE != 0),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        self.total += (self.end - end) as u64;
        Ok(())
    }

    /// Returns how many bytes have been consumed.
    pub fn offset(&self) -> u64 {
        self.total - (self.end - self.start) as u64
    }

    /// Whether the writer has stopped at the end of a line, and so may be waiting for an answer.
    pub fn has_paused(&self) -> bool {
        self.was_short && self.start == self.end
    }
}

//! Reading lines and blocks, and what is common to all formats.

use std::io::{self, Read};

use fixtures::{EASY, HARD, MEDIUM, lines, parse};
use pretty_assertions::assert_eq;
use solver_core::Boxed;
use solver_core::format::*;

use crate::layouts::{block, rows};

/// Each puzzle as its line, and each error as its message.
pub fn items(reader: Reader<impl Read>) -> Vec<String> {
    reader
        .map(|item| {
            item.map_or_else(|e| e.to_string(), |record| record.sudoku().givens().to_string())
        })
        .collect()
}

pub fn read(input: impl AsRef<[u8]>) -> Vec<String> {
    items(Reader::new(input.as_ref()))
}

pub fn reader_of<R: Read>(input: R, format: InputFormat) -> Reader<R> {
    let mut options = ReadOptions::default();
    options.format = format;
    Reader::with_options(input, &options)
}

/// Each puzzle with its rules, each error, and then each note.
pub fn told_with(text: &str, options: &ReadOptions) -> Vec<String> {
    let mut reader = Reader::with_options(text.as_bytes(), options);
    let show = |item: Result<Record, ReadError>| {
        item.map_or_else(|error| error.to_string(), |record| record.sudoku().to_line())
    };
    let items: Vec<String> = reader.by_ref().map(show).collect();
    items.into_iter().chain(reader.notes().iter().map(ToString::to_string)).collect()
}

pub fn told(text: &str) -> Vec<String> {
    told_with(text, &ReadOptions::default())
}

/// An input that arrives a byte or two at a time, and never pauses at the end of a line.
pub struct Trickle<'a>(pub &'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let line_ends = self.0.iter().take_while(|byte| b"\r\n".contains(byte)).count();
        (&mut self.0).take(line_ends as u64 + 1).read(buffer)
    }
}

#[test]
fn line_ends_and_encodings_change_nothing() {
    let text = format!("{EASY}\n{}\n", block(HARD));
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(utf16), [EASY, HARD]);
    for line_end in ["\r\n", "\r", " \t\n", "\n\n"] {
        assert_eq!(read(text.replace('\n', line_end)), [EASY, HARD], "{line_end:?}");
    }
    assert_eq!(read(format!("\u{feff}{}", text.trim_end())), [EASY, HARD]);
}

#[test]
fn comments_are_not_puzzles_even_when_they_hold_one() {
    let text = format!("# {HARD}\n{EASY} 7.2\n  {MEDIUM};{HARD}\n\"{EASY}\"\n");
    assert_eq!(read(text), [EASY, MEDIUM, EASY]);
}

#[test]
fn blocks_may_be_titled_spaced_boxed_or_run_together() {
    let spaced = block(HARD).replace('.', " 0 ");
    let banded = [0..3, 3..6, 6..9].map(|band| rows(EASY, band)).join("\n\n");
    let boxed = Boxed(&parse(MEDIUM)).to_string();
    let text =
        format!("Grid 01\n{}\n{spaced}\n\n{banded}\n{boxed}\n12.\n{}", block(EASY), block(HARD));
    assert_eq!(read(text), [EASY, HARD, EASY, MEDIUM, HARD]);
}

#[test]
fn a_broken_line_is_placed_and_its_neighbours_survive() {
    let stray = format!("{}O{}", &EASY[..30], &EASY[31..]);
    let text = lines([
        &EASY[..80],
        EASY,
        &format!(" {EASY}."),
        &stray,
        "12345",
        HARD,
        &format!("id7 {HARD}"),
    ]);
    let expected = [
        "1:81: expected 81 cells, found 80",
        EASY,
        "3:83: expected 81 cells, found 82",
        "4:31: unexpected 'O' at r4c4; a cell is 1 to 9, or . or 0 for a blank (is this letter meant for a zero?)",
        "5:6: expected 81 cells, found 5",
        HARD,
        HARD,
    ];
    assert_eq!(read(text), expected);
}

#[test]
fn a_short_block_never_borrows_from_the_next() {
    for found in 1..9 {
        let error =
            format!("1:1: the grid that starts here ends after {found} of 9 rows, on line {found}");
        for between in ["", "# next", "-----", "= = =", "A title"] {
            let text = lines([&rows(EASY, 0..found), between, &block(HARD)]);
            assert_eq!(read(text), [&error, HARD], "{between:?}");
        }
        assert_eq!(read(rows(EASY, 0..found)), [error]);
    }
    let boxed = Boxed(&parse(HARD)).to_string();
    let two_bands = lines(boxed.lines().take(9));
    let error = "2:3: the grid that starts here ends after 6 of 9 rows, on line 8";
    assert_eq!(read(lines([two_bands, boxed])), [error, HARD]);
}

#[test]
fn titles_rules_and_notes_are_not_cells() {
    let noted = block(HARD).replace('\n', " # 123\n");
    let text = lines(["Grid 12345", &noted, &"-".repeat(81), "No. 123456", &block(EASY)]);
    assert_eq!(read(text), [HARD, EASY]);
}

#[test]
fn lines_that_are_far_too_short_are_each_reported() {
    assert_eq!(read(lines([&EASY[..15], &EASY[..16], EASY])).len(), 3);
}

#[test]
fn ragged_rows_do_not_make_up_for_each_other() {
    let text =
        lines([&rows(EASY, 0..3), &EASY[27..35], &EASY[35..45], &rows(EASY, 5..9), &block(HARD)]);
    assert_eq!(
        read(text),
        ["4:9: expected 9 cells in row 4, found 8; and 10 in row 5 (line 5, column 10)", HARD]
    );
}

#[test]
fn a_record_knows_where_each_cell_stood() {
    let text = format!("{EASY}\n{}", Boxed(&parse(EASY)));
    let places =
        Reader::new(text.as_bytes()).map(|item| item.unwrap().place_of(parse("r5c6")).to_string());
    assert_eq!(places.collect::<Vec<_>>(), ["1:42", "8:15"]);
}

#[test]
fn what_is_passed_over_is_noted() {
    let notes = |text: String| {
        let mut reader = Reader::new(text.as_bytes());
        assert!(reader.by_ref().all(|item| item.is_ok()));
        lines(reader.notes())
    };
    assert_eq!(notes(format!("Title\n{}\nsome words", block(HARD))), "");
    let skipped = "2:1: note: skipped a line that holds no puzzle, and 1 more like it";
    assert_eq!(notes(lines([EASY, "n/a", HARD, "n/a"])), skipped);
    assert_eq!(notes(format!("{EASY} {HARD}")), "1:83: note: read only the first puzzle of a line");
    assert_eq!(notes(lines(["2", EASY, HARD])), "");
    assert_eq!(
        notes(lines(["49158", EASY, HARD])),
        "1:1: warning: the first line promises 49158 puzzles, but there are 2"
    );
}

#[test]
fn a_named_format_admits_no_other() {
    let text = format!("words\n{EASY}\n");
    let as_lines = items(reader_of(text.as_bytes(), InputFormat::Line));
    assert_eq!(as_lines, ["1:6: expected 81 cells, found 5", EASY]);
    let as_blocks = items(reader_of(text.as_bytes(), InputFormat::Block));
    assert_eq!(as_blocks, ["2:10: expected 9 cells in row 1, found 81"]);
}

#[test]
fn inputs_that_hold_no_puzzle_or_never_end_are_refused() {
    assert_eq!(read(""), ["no puzzle found: the input is empty"]);
    for text in ["\n\n", "# nothing\n", "just words"] {
        assert!(read(text)[0].starts_with("no puzzle found;"), "{text}");
    }
    assert_eq!(
        read("[".repeat(1000)),
        ["1:65: this is nested more than 64 deep; the rest of the file was not read"]
    );
    for start in ["{\"", "<?xml?><game data='"] {
        let items: Vec<_> = Reader::new(start.as_bytes().chain(io::repeat(b'1'))).collect();
        assert!(matches!(items[..], [Err(ReadError::Endless(_))]), "{start}");
    }
    for start in [&b"%PDF-1.7\n"[..], b"PK\x03\x04", b"\x1f\x8b"] {
        let items: Vec<_> = Reader::new(Trickle(start).chain(EASY.as_bytes())).collect();
        assert!(matches!(items[..], [Err(ReadError::NotText(_))]));
    }
    let endless = |byte| Reader::new(io::repeat(byte)).collect::<Vec<_>>();
    assert!(matches!(endless(0)[..], [Err(ReadError::Binary(_))]));
    assert!(matches!(endless(b'1')[..], [Err(ReadError::Endless(_))]));
}

#[test]
fn what_has_arrived_is_ready_and_the_rest_is_not_waited_for() {
    let (arrived, later) = (format!("{EASY}\n{HARD}\n12"), format!("{}\n", &MEDIUM[2..]));
    let mut reader = Reader::new(arrived.as_bytes().chain(later.as_bytes()));
    assert!(reader.next().is_some() && reader.next_ready().is_some());
    assert!(reader.next_ready().is_none());
    assert_eq!(items(reader), [format!("12{}", &MEDIUM[2..])]);
}

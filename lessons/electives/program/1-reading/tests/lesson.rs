//! Lesson program-1: reading a file.

use std::path::Path;

use elective_program_1::*;
use fixtures::{CLASHING, EASY, HARD, lines, parse};
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

/// The lines that hold a puzzle, or the error's message.
fn summary(result: Result<Vec<Entry>, impl ToString>) -> String {
    match result {
        Ok(entries) => format!("lines {:?}", Vec::from_iter(entries.iter().map(|it| it.line))),
        Err(error) => error.to_string(),
    }
}

fn read(bytes: impl AsRef<[u8]>) -> String {
    summary(read_puzzles(&mut bytes.as_ref()))
}

// Checks: puzzle_on

/// Reading does not judge: a puzzle whose clues clash is a puzzle too.
#[test]
fn a_line_of_81_cells_is_a_puzzle() {
    assert_eq!(puzzle_on(EASY), Ok(Some(parse(EASY))), "for EASY");
    assert_eq!(puzzle_on(CLASHING), Ok(Some(parse(CLASHING))), "for CLASHING");
}

/// Tidy the line first, and only then ask whether it is empty or starts with `#`.
#[test]
fn empty_lines_and_comments_hold_no_puzzle() {
    for text in ["", " \t", "\r", "# Monday", "  # Monday", "\u{feff}", "\u{feff}# Monday"] {
        assert_eq!(puzzle_on(text), Ok(None), "for the line {text:?}");
    }
}

/// `trim` removes white space, but a byte-order mark is not white space. It comes first of all.
#[test]
fn what_an_editor_does_not_show_does_not_count() {
    for (before, after) in [("  ", ""), ("", " \t\r"), ("\u{feff}", ""), ("\u{feff} ", " ")] {
        let found = puzzle_on(&format!("{before}{EASY}{after}"));
        assert_eq!(found, Ok(Some(parse(EASY))), "for EASY between {before:?} and {after:?}");
    }
}

/// A line that is not a puzzle is an error, and never `None`: that would lose it in silence.
#[test]
fn any_other_line_is_an_error() {
    assert_eq!(puzzle_on(&EASY[1..]), Err(ParseGridError::Length { found: 80 }));
    let stray = ParseGridError::Stray { cell: parse("r9c9"), symbol: '#' };
    assert_eq!(puzzle_on(&format!("{}#", &EASY[..80])), Err(stray), "with a # in r9c9");
}

// Checks: read_puzzles

/// Lines are numbered from 1, and the empty ones and the comments count too.
#[test]
fn each_puzzle_knows_its_line() {
    for end in ["\n", "\r\n"] {
        let text = ["# Monday", EASY, "", HARD].join(end);
        let found = read_puzzles(&mut text.as_bytes()).map_err(|error| error.to_string());
        let entry = |line, puzzle| Entry { line, puzzle: parse(puzzle) };
        assert_eq!(found, Ok(vec![entry(2, EASY), entry(4, HARD)]), "if lines end in {end:?}");
    }
}

/// The first bad line stops the reading, and its error has the number that an editor shows.
#[test]
fn an_error_names_the_line_and_the_cause() {
    let cases = [
        ("a cell short", format!("{EASY}\n\n{}\n", &EASY[1..])),
        ("a stray x", format!("# Monday\n{}\n", EASY.replacen('9', "x", 1))),
        ("an escape", EASY.replacen('3', "\u{1b}", 1)),
        ("two bad lines", format!("Monday\n{EASY}\nTuesday\n")),
    ];
    assert_snapshot!(
        "errors",
        lines(cases.map(|(name, text)| format!("{name}\n  {}", read(text))))
    );
}

/// `lines` gives an `Err` for bytes that are not UTF-8. Report it: do not unwrap it, and do not
/// take it for the end of the file.
#[test]
fn a_line_that_cannot_be_read_is_an_error() {
    let bytes = [EASY.as_bytes(), b"\n# caf\xe9\n", HARD.as_bytes()].concat();
    let found = read_puzzles(&mut bytes.as_slice());
    let is_right = matches!(found, Err(ReadError::Unreadable { line: 2, .. }));
    assert!(is_right, "expected `Unreadable` at line 2, but got: {}", summary(found));
}

/// Whoever gives a file with no puzzle in it has probably given the wrong file, and should be told.
#[test]
fn no_puzzle_at_all_is_an_error() {
    for text in ["", "# Monday\n\n"] {
        assert_eq!(read(text), "there is no puzzle in it", "for the text {text:?}");
    }
}

// Checks: read_file

/// `read_file` gives what `read_puzzles` does, and adds the path to an error.
#[test]
fn an_error_in_a_file_names_the_file() {
    let read =
        |name| summary(read_file(Path::new(&format!("../../../../fixtures/files/{name}.txt"))));
    assert_snapshot!("files", lines(["mixed", "typo", "no-puzzles"].map(read)));
}

/// A mistyped name is the user's mistake, and no reason to panic. The error is `CannotOpen`.
#[test]
fn a_missing_file_or_a_folder_is_an_error() {
    let message = summary(read_file(Path::new("missing.txt")));
    assert!(message.starts_with("\"missing.txt\": cannot open it: "), "but got: {message}");
    // Some systems open a folder, and refuse only to read it.
    let message = summary(read_file(Path::new("src")));
    assert!(message.starts_with("\"src\": ") && message.contains("cannot"), "but got: {message}");
}

/// The path goes into the error as it was given, and the error spells out its control characters.
#[test]
fn a_files_name_cannot_clear_the_screen() {
    let message = summary(read_file(Path::new("\u{1b}[2J")));
    assert!(message.starts_with(r#""\u{1b}[2J": "#), "but got: {message:?}");
}

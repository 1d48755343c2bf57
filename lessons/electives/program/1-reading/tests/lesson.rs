//! Lesson program-1: reading a file.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, process};

use elective_program_1::*;
use fixtures::{CLASHING, EASY, HARD, lines, parse};
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

/// A temporary file, which is deleted when the test ends.
struct TempFile {
    path: PathBuf,
}

impl TempFile {
    fn new(content: impl AsRef<[u8]>) -> TempFile {
        // Tests run at the same time, so each file needs a name of its own.
        static FILES_MADE: AtomicUsize = AtomicUsize::new(0);
        let number = FILES_MADE.fetch_add(1, Ordering::Relaxed);
        let path = env::temp_dir().join(format!("program-1-{}-{number}.txt", process::id()));
        fs::write(&path, content).expect("the test could not write its temporary file");
        TempFile { path }
    }
}

impl Drop for TempFile {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// Describes a result in a few words: the lines that hold a puzzle, or the error's message.
fn summary(result: Result<Vec<Entry>, ReadError>) -> String {
    match result {
        Ok(entries) => {
            let numbers: Vec<usize> = entries.iter().map(|entry| entry.line).collect();
            format!("puzzles on the lines {numbers:?}")
        }
        Err(error) => error.to_string(),
    }
}

fn read(text: &str) -> String {
    summary(read_puzzles(&mut text.as_bytes()))
}

fn read_without_the_path(path: &Path) -> Result<Vec<Entry>, ReadError> {
    read_file(path).map_err(|error| error.cause)
}

/// Three lines, of which the second is not UTF-8.
fn bytes_that_are_not_text() -> Vec<u8> {
    [EASY.as_bytes(), b"\n# caf\xe9\n", HARD.as_bytes()].concat()
}

// Checks: puzzle_on

/// `puzzle_on` only reads the line, and does not check the rules. So a grid whose clues clash is
/// a puzzle too.
#[test]
fn a_line_of_81_cells_is_a_puzzle() {
    assert_eq!(puzzle_on(EASY), Ok(Some(parse(EASY))), "for EASY");
    assert_eq!(puzzle_on(CLASHING), Ok(Some(parse(CLASHING))), "for CLASHING");
}

/// Remove the byte-order mark and the white space first. Only then check whether the line is empty
/// or starts with `#`.
#[test]
fn empty_lines_and_comments_hold_no_puzzle() {
    for text in ["", " \t", "\r", "# Monday", "  # Monday", "\u{feff}", "\u{feff}# Monday"] {
        assert_eq!(puzzle_on(text), Ok(None), "for the line {text:?}");
    }
}

/// `trim` removes white space, but a byte-order mark is not white space. Remove the mark before you
/// call `trim`, because white space may follow the mark.
#[test]
fn invisible_characters_around_a_puzzle_are_ignored() {
    for (before, after) in [("  ", ""), ("", " \t\r"), ("\u{feff}", ""), ("\u{feff} ", " ")] {
        let found = puzzle_on(&format!("{before}{EASY}{after}"));
        assert_eq!(found, Ok(Some(parse(EASY))), "for EASY between {before:?} and {after:?}");
    }
}

/// Return the parser's error for such a line. If you returned `None`, the user would lose a puzzle
/// without being told.
#[test]
fn a_line_with_a_mistake_is_an_error() {
    let too_short = ParseGridError::Length { found: 80 };
    assert_eq!(puzzle_on(&EASY[1..]), Err(too_short), "for a line of 80 cells");
    let stray = ParseGridError::Stray { cell: parse("r9c9"), symbol: '#' };
    assert_eq!(puzzle_on(&format!("{}#", &EASY[..80])), Err(stray), "with a # in r9c9");
}

// Checks: read_puzzles

/// Lines are numbered from 1, and empty lines and comments are counted too. This text has a comment,
/// EASY, an empty line and HARD.
#[test]
fn each_puzzle_is_returned_with_the_number_of_its_line() {
    for end in ["\n", "\r\n"] {
        let text = ["# Monday", EASY, "", HARD].join(end);
        let found = read_puzzles(&mut text.as_bytes()).map_err(|error| error.to_string());
        let entry = |line, puzzle| Entry { line, puzzle: parse(puzzle) };
        assert_eq!(found, Ok(vec![entry(2, EASY), entry(4, HARD)]), "if lines end in {end:?}");
    }
}

/// The first bad line stops the reading. The error has the number that an editor shows for that line.
#[test]
fn an_error_names_the_first_bad_line_and_the_cause() {
    let cases = [
        ("a missing cell", format!("{EASY}\n\n{}\n", &EASY[1..])),
        ("an x in a cell", format!("# Monday\n{}\n", EASY.replacen('9', "x", 1))),
        ("a control character", EASY.replacen('3', "\u{1b}", 1)),
        ("two bad lines", format!("Monday\n{EASY}\nTuesday\n")),
    ];
    let messages = cases.map(|(name, text)| format!("{name}\n  {}", read(&text)));
    assert_snapshot!("errors", lines(messages));
}

/// `lines` gives an `Err` for bytes that are not UTF-8. Return it as `Unreadable`. Do not unwrap it,
/// and do not treat it as the end of the file.
#[test]
fn a_line_that_cannot_be_read_is_an_error() {
    let found = read_puzzles(&mut bytes_that_are_not_text().as_slice());
    let is_right = matches!(found, Err(ReadError::Unreadable { line: 2, .. }));
    assert!(is_right, "expected `Unreadable` at line 2, but yours is: {}", summary(found));
}

/// A user whose file holds no puzzle has probably given the wrong file. Tell them, with `NoPuzzles`.
#[test]
fn a_text_with_no_puzzle_is_an_error() {
    for text in ["", "# Monday\n\n"] {
        assert_eq!(read(text), "there is no puzzle in it", "for the text {text:?}");
    }
}

// Checks: read_file

/// `read_file` opens the file and lets `read_puzzles` read it. So the puzzles are the same, and so
/// is the cause of any error.
#[test]
fn a_file_is_read_as_read_puzzles_reads_it() {
    let cases = [
        ("two puzzles", format!("# Monday\n{EASY}\n\n{HARD}\n").into_bytes()),
        ("a missing cell on line 2", format!("{EASY}\n{}\n", &EASY[1..]).into_bytes()),
        ("only a comment", b"# Monday\n".to_vec()),
        ("bytes on line 2 that are not UTF-8", bytes_that_are_not_text()),
    ];
    for (name, content) in cases {
        let file = TempFile::new(&content);
        let found = summary(read_without_the_path(&file.path));
        let expected = summary(read_puzzles(&mut content.as_slice()));
        assert_eq!(found, expected, "for a file with {name}");
    }
}

/// A user may easily mistype a name, so that is no reason to panic. Return `CannotOpen`.
#[test]
fn a_missing_file_gives_the_error_that_it_cannot_be_opened() {
    let found = read_without_the_path(Path::new("missing.txt"));
    let is_right = matches!(found, Err(ReadError::CannotOpen(_)));
    assert!(is_right, "expected `CannotOpen`, but yours is: {}", summary(found));
}

/// Some systems refuse to open a folder. Others open it, and then refuse to read it. So the error
/// may be `CannotOpen` or `Unreadable`.
#[test]
fn a_folder_gives_the_error_that_it_cannot_be_opened_or_read() {
    let found = read_without_the_path(&env::temp_dir());
    let is_right = matches!(found, Err(ReadError::CannotOpen(_) | ReadError::Unreadable { .. }));
    assert!(is_right, "expected `CannotOpen` or `Unreadable`, but yours is: {}", summary(found));
}

/// Put the path into the `FileError` unchanged, whether the opening or the reading failed.
#[test]
fn an_error_holds_the_path_of_the_file() {
    let file = TempFile::new("Monday");
    for (name, path) in [("missing", Path::new("week/monday.txt")), ("not a puzzle", &file.path)] {
        let found = read_file(path).map_err(|error| error.path);
        assert_eq!(found, Err(path.to_path_buf()), "for a file that is {name}");
    }
}

// Checks: what is given

/// A terminal would clear its screen if this name were printed unchanged.
#[test]
fn a_control_character_in_a_path_is_printed_as_a_code() {
    let error = FileError { path: "\u{1b}[2J".into(), cause: ReadError::NoPuzzles };
    assert_eq!(error.to_string(), r#""\u{1b}[2J": there is no puzzle in it"#);
}

//! Finding puzzles in text that a person typed or saved. A puzzle is one line of 81 cells, or nine
//! rows of nine cells.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::Path;

/// The size of the longest text that we read. That is enough for over ten thousand puzzles.
const MOST_BYTES: u64 = 1 << 20;

const BLANKS: &str = ".0_-*?xX";
const DELIMITERS: [char; 3] = [',', ';', '\t'];
const SHAPE: &str = "a puzzle is a line of 81 cells, or nine rows of nine, with . for a blank";

/// What [`find_puzzles`] found in a text.
#[derive(Debug, Default, PartialEq)]
pub struct Found {
    /// Each puzzle, as 81 characters with `.` for a blank.
    pub puzzles: Vec<String>,
    /// The numbers of the lines that were skipped as titles. The first line is number 1.
    pub titles: Vec<usize>,
}

/// Reads puzzles from a command's arguments, which are either the name of a file or the cells
/// themselves. With no argument, or with `-`, it reads standard input.
///
/// # Errors
///
/// Returns a message that says where the problem is, and what it is.
pub fn puzzles_from(arguments: &[String]) -> Result<Found, String> {
    match arguments {
        [] if io::stdin().is_terminal() => ask(),
        [] => read("standard input", io::stdin()),
        [dash] if dash == "-" => puzzles_from(&[]),
        // An argument such as `easy.txt` cannot be cells. If there is no such file, we say that.
        [path] if Path::new(path).exists() || (has_word(path) && path.lines().count() == 1) => {
            let name = format!("{path:?}");
            read(&name, File::open(path).map_err(|error| format!("{name}: {error}"))?)
        }
        rows if rows.len() == 9 => find_puzzles(&rows.join("\n")),
        _ => find_puzzles(&arguments.join(" ")),
    }
}

fn read(name: &str, source: impl Read) -> Result<Found, String> {
    let mut bytes = Vec::new();
    let length = source.take(MOST_BYTES + 1).read_to_end(&mut bytes);
    if length.map_err(|error| format!("{name}: {error}"))? as u64 > MOST_BYTES {
        return Err(format!("{name} is larger than 1 MB"));
    }
    find_puzzles(&decode(&bytes)).map_err(|error| format!("{name}: {error}"))
}

/// A file's text, without its byte-order mark. We assume UTF-8, unless the mark says that the file
/// is in UTF-16. Windows PowerShell writes such files.
///
/// The crate `encoding_rs` does this too, but a learner would have to wait for it to compile.
pub fn decode(bytes: &[u8]) -> String {
    let (rest, unit): (_, fn([u8; 2]) -> u16) = match bytes {
        [0xff, 0xfe, rest @ ..] => (rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => (rest, u16::from_be_bytes),
        _ => return String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').to_string(),
    };
    let units: Vec<u16> = rest.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units)
}

/// Asks the user to type one puzzle. If a row has a mistake, it asks for that row again.
fn ask() -> Result<Found, String> {
    eprintln!("Type the puzzle's nine rows, with . for a blank, or paste its 81 characters.");
    let (mut cells, mut lines) = (String::new(), BufReader::new(io::stdin()).lines());
    let mut dash_is_blank = false;
    while cells.len() < 81 {
        let row = cells.len() / 9 + 1;
        eprint!("Row {row}: ");
        let line = lines.next().ok_or(format!("the input ended before row {row}"))?;
        let line = line.map_err(|error| error.to_string())?;
        dash_is_blank |= has_dash_for_blank(&line);
        match cells_of(&line, dash_is_blank) {
            Ok(more) if more.is_empty() => {
                eprintln!("That line has no cells. For an empty row, type nine dots.")
            }
            Ok(more) if matches!((row, more.len()), (_, 9) | (1, 81)) => cells += &more,
            Ok(more) => eprintln!("That is {} cells, and a row has 9.", more.len()),
            Err(error) => eprintln!("That row has {error}."),
        }
    }
    Ok(Found { puzzles: vec![cells], titles: Vec::new() })
}

/// The puzzles in `text`. It skips empty lines, ruled lines, titles, and comments, which start with
/// `#`.
///
/// # Errors
///
/// Returns a message about the first line that cannot be part of a puzzle. We do not skip that line
/// and go on, because one lost row would shift all the later rows.
pub fn find_puzzles(text: &str) -> Result<Found, String> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let lines = text.split(['\n', '\r']).map(|line| line.split('#').next().unwrap_or(line));
    let mut lines: Vec<&str> = lines.map(|line| line.trim_end_matches(' ')).collect();
    // Some programs write a delimiter at the end of every row, and we remove that. If only some
    // rows end with one, it is a mistake, so we leave it to be reported.
    for delimiter in DELIMITERS {
        let mut rows = lines.iter().filter(|line| line.contains(delimiter));
        if rows.all(|row| row.ends_with(delimiter) && row.matches(delimiter).count() == 9) {
            lines.iter_mut().for_each(|line| *line = line.strip_suffix(delimiter).unwrap_or(line));
        }
    }
    let dash_is_blank = lines.iter().any(|line| has_dash_for_blank(line));

    let mut found = Found::default();
    // The cells of the current puzzle so far, and the number of the line on which it starts.
    let (mut rows, mut start) = (String::new(), 0);
    for (number, line) in (1..).zip(lines) {
        // No title or date has as many as 27 characters that could be cells.
        let is_title =
            has_word(line) && line.chars().filter(|&symbol| is_cell(symbol)).count() < 27;
        if is_title && rows.is_empty() {
            found.titles.push(number);
            continue;
        }
        let cells =
            cells_of(line, dash_is_blank).map_err(|error| format!("line {number} has {error}"))?;
        if rows.is_empty() {
            start = number;
        }
        match cells.len() {
            81 if !rows.is_empty() => return Err(cut_short(&found, &rows, start)),
            0 | 9 | 81 => rows += &cells,
            count => return Err(format!("line {number} has {count} cells; {SHAPE}")),
        }
        if rows.len() == 81 {
            found.puzzles.push(std::mem::take(&mut rows));
        }
    }
    if !rows.is_empty() {
        return Err(cut_short(&found, &rows, start));
    }
    if found.puzzles.is_empty() {
        return Err(format!("there is no puzzle; {SHAPE}"));
    }
    Ok(found)
}

/// The message for a puzzle that starts on line `start` and has too few `rows`. It also names the
/// likely causes.
fn cut_short(found: &Found, rows: &str, start: usize) -> String {
    let count = rows.len() / 9;
    let mut message = format!("the puzzle that starts on line {start} ends after row {count} of 9");
    if found.titles.last() == Some(&(start - 1)) {
        message += &format!("; line {} has a word, so it is skipped as a title", start - 1);
    }
    let all = found.puzzles.concat() + rows;
    if all.as_bytes().chunks(9).any(|row| row == b".........") {
        message += "; an empty row of a spreadsheet counts as nine blanks";
    }
    message
}

/// The cells of one line, with `.` for a blank. A ruled line has none.
fn cells_of(line: &str, dash_is_blank: bool) -> Result<String, String> {
    // In a spreadsheet's row, a blank is an empty field, as in `5,3,,,7,,,,`.
    for delimiter in DELIMITERS {
        let fields: Vec<&str> =
            line.split(delimiter).map(|field| field.trim_matches([' ', '"'])).collect();
        if fields.len() == 9 && fields.iter().all(|field| field.chars().count() <= 1) {
            return fields.iter().map(|field| cell(field.chars().next().unwrap_or('.'))).collect();
        }
    }
    let symbols: String = line.chars().filter(|&symbol| !is_spacing(symbol)).collect();
    // `---------` is an empty row if other rows have `-` for a blank, and otherwise a ruled line.
    let is_empty_row = dash_is_blank && symbols.len() == 9 && !line.contains('+');
    if symbols.chars().all(|symbol| "-=".contains(symbol)) && !is_empty_row {
        return Ok(String::new());
    }
    symbols.chars().map(cell).collect()
}

fn cell(symbol: char) -> Result<char, String> {
    match symbol {
        '1'..='9' => Ok(symbol),
        _ if is_cell(symbol) => Ok('.'),
        _ => Err(format!("{symbol:?}, which is neither a digit nor a blank")),
    }
}

fn has_dash_for_blank(line: &str) -> bool {
    line.contains('-') && line.contains(char::is_numeric) && !has_word(line)
}

fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || BLANKS.contains(symbol)
}

/// Whether `symbol` may separate cells. Spaces, punctuation and the lines of a drawn grid may.
fn is_spacing(symbol: char) -> bool {
    symbol.is_whitespace() || "|+,;/[]`\"".contains(symbol) || ('─'..='╿').contains(&symbol)
}

/// Whether the line has two letters in a row. `x` does not count, because it may be a blank.
fn has_word(line: &str) -> bool {
    let is_letter = |symbol: char| symbol.is_alphabetic() && !is_cell(symbol);
    line.split(|symbol| !is_letter(symbol)).any(|word| word.chars().count() > 1)
}

//! Finding puzzles in what a person typed or saved: a line of 81 cells, or nine rows of nine.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::Path;

/// The longest text that is read. It holds over ten thousand puzzles.
const MOST_BYTES: u64 = 1 << 20;

const BLANKS: &str = ".0_-*?xX";
const DELIMITERS: [char; 3] = [',', ';', '\t'];
const SHAPE: &str = "a puzzle is a line of 81 cells, or nine rows of nine, with . for a blank";

/// What a text holds.
#[derive(Debug, Default, PartialEq)]
pub struct Found {
    /// Each puzzle, as 81 characters with `.` for a blank.
    pub puzzles: Vec<String>,
    /// The lines, from 1, that were taken for titles and passed over.
    pub titles: Vec<usize>,
}

/// The puzzles that a command's arguments give: the name of a file, or the cells themselves. With
/// no argument, or `-`, they come from standard input.
///
/// # Errors
///
/// A message that names the place and the cause.
pub fn puzzles_from(arguments: &[String]) -> Result<Found, String> {
    match arguments {
        [] if io::stdin().is_terminal() => ask(),
        [] => read("standard input", io::stdin()),
        [dash] if dash == "-" => puzzles_from(&[]),
        // `easy.txt` cannot be meant as cells, so it is reported as a file that is missing.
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

/// A file's text, without its byte-order mark. The file is in UTF-8, unless that mark says that it
/// is in UTF-16, as a file from Windows PowerShell is.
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

/// Reads one puzzle as it is typed. A row with a slip in it is asked for again.
fn ask() -> Result<Found, String> {
    eprintln!("Type the puzzle's nine rows, with . for a blank, or paste its 81 characters.");
    let (mut cells, mut lines) = (String::new(), BufReader::new(io::stdin()).lines());
    let mut dash_is_blank = false;
    while cells.len() < 81 {
        let row = cells.len() / 9 + 1;
        eprint!("Row {row}: ");
        let line = lines.next().ok_or(format!("the typing ended before row {row}"))?;
        let line = line.map_err(|error| error.to_string())?;
        dash_is_blank |= has_dash_for_blank(&line);
        match cells_of(&line, dash_is_blank) {
            Ok(more) if more.is_empty() => eprintln!("That is no row. An empty one is ........."),
            Ok(more) if matches!((row, more.len()), (_, 9) | (1, 81)) => cells += &more,
            Ok(more) => eprintln!("That is {} cells, and a row has 9.", more.len()),
            Err(error) => eprintln!("That row has {error}."),
        }
    }
    Ok(Found { puzzles: vec![cells], titles: Vec::new() })
}

/// The puzzles in `text`. Comments from `#` on, empty lines, ruled lines and titles are passed over.
///
/// # Errors
///
/// The first line that fits no puzzle, and why. Then no puzzle is returned, since a row that is
/// lost would shift all the later ones.
pub fn find_puzzles(text: &str) -> Result<Found, String> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let lines = text.split(['\n', '\r']).map(|line| line.split('#').next().unwrap_or(line));
    let mut lines = Vec::from_iter(lines.map(|line| line.trim_end_matches(' ')));
    // Some programs end every row with a delimiter. In only some rows, it would be a slip.
    for delimiter in DELIMITERS {
        let mut rows = lines.iter().filter(|line| line.contains(delimiter));
        if rows.all(|row| row.ends_with(delimiter) && row.matches(delimiter).count() == 9) {
            lines.iter_mut().for_each(|line| *line = line.strip_suffix(delimiter).unwrap_or(line));
        }
    }
    let dash_is_blank = lines.iter().any(|line| has_dash_for_blank(line));

    let mut found = Found::default();
    // The cells of the rows so far, and the line of the first.
    let (mut rows, mut start) = (String::new(), 0);
    for (number, line) in (1..).zip(lines) {
        // Three rows' worth of cells is more than any title or date has.
        let is_title = has_word(line) && line.chars().filter(|&it| is_cell(it)).count() < 27;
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

/// Why `rows`, which start on line `start`, are no puzzle, and what may have led to that.
fn cut_short(found: &Found, rows: &str, start: usize) -> String {
    let count = rows.len() / 9;
    let mut message = format!("the puzzle that starts on line {start} ends after row {count} of 9");
    if found.titles.last() == Some(&(start - 1)) {
        message += &format!("; line {} has a word, so it is taken for a title", start - 1);
    }
    let all = found.puzzles.concat() + rows;
    if all.as_bytes().chunks(9).any(|row| row == b".........") {
        message += "; an empty row of a sheet counts as nine blanks";
    }
    message
}

/// The cells of one line, with `.` for a blank. A ruled line has none.
fn cells_of(line: &str, dash_is_blank: bool) -> Result<String, String> {
    // In a spreadsheet's row, a blank is an empty field, as in `5,3,,,7,,,,`.
    for delimiter in DELIMITERS {
        let fields = Vec::from_iter(line.split(delimiter).map(|it| it.trim_matches([' ', '"'])));
        if fields.len() == 9 && fields.iter().all(|field| field.chars().count() <= 1) {
            return fields.iter().map(|field| cell(field.chars().next().unwrap_or('.'))).collect();
        }
    }
    let symbols = String::from_iter(line.chars().filter(|&symbol| !is_spacing(symbol)));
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

/// What may stand between cells: spaces, punctuation, and the lines of a drawn grid.
fn is_spacing(symbol: char) -> bool {
    symbol.is_whitespace() || "|+,;/[]`\"".contains(symbol) || ('─'..='╿').contains(&symbol)
}

/// Whether two letters stand together. `x` does not count, since it may be a blank.
fn has_word(line: &str) -> bool {
    let is_letter = |symbol: char| symbol.is_alphabetic() && !is_cell(symbol);
    line.split(|symbol| !is_letter(symbol)).any(|word| word.chars().count() > 1)
}

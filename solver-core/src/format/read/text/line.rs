//! Classifying one line of text as puzzles, a statement, a row of a grid, a ruled line, or other
//! text.

use super::layout::Gap;
use super::row::{Role, Row, Style};
use super::run::WIDEST_ROW;
use super::words::{Characters, Word, is_bar};
use super::{markup, row, run, words};
use crate::format::read::cell::plain_count;
use crate::format::read::container::{json_in_line, parse_json};
use crate::format::read::{
    Cell, Draft, Expected, Findings, InputFormat, Item, Place, Statement, board, broken, field,
    rules, signature,
};

/// The words that the command prints in place of an answer. Each is reported as a broken puzzle, so
/// that the lines still match up when one command is piped into another.
const VERDICTS: &str = "invalid unsolvable multiple unreadable gave-up unsupported";

pub enum Line {
    Puzzles(Vec<Item>),
    Statements(Vec<Statement>),
    Row(Row),
    /// A ruled line, a line that has only brackets, or other text.
    Gap(Gap),
}

pub fn classify(line: &str, start: Place, found: &mut Findings) -> Line {
    let is_detected = found.expected.format == InputFormat::Auto;
    if let Some(row) = is_detected.then(|| row::plain(line, start)).flatten() {
        return Line::Row(row);
    }
    let (seen, expected) = (Characters::of(line), found.expected);
    let may_be_json = seen.has("[{") || expected.format == InputFormat::Json;
    if let Some(items) = may_be_json.then(|| of_json(line, start, found)).flatten() {
        return Line::Puzzles(items);
    } else if seen.has(":=N") {
        let statements = rules::of_line(line, start);
        if let Some(item) = signature::read(line, start, found) {
            return Line::Puzzles(vec![item]);
        } else if !statements.is_empty() && !expected.is_answer {
            return Line::Statements(statements);
        }
    }
    match markup::cleaned(line, seen) {
        // A tag alone on a line starts or ends a grid, but `\hline` is a ruled line.
        Some(clean) if clean.trim().is_empty() && !line.contains("line") => Line::Gap(Gap::TITLE),
        Some(clean) => of_text(&clean, start, Characters::of(&clean), found),
        None => of_text(line, start, seen, found),
    }
}

/// Finds the puzzles in a list or an object. It also looks at JSON inside a JSON string, but no
/// deeper.
fn of_json(line: &str, start: Place, found: &mut Findings) -> Option<Vec<Item>> {
    if let Some(item) = run::matrix(line, start, found.expected) {
        return Some(vec![item]);
    }
    let is_forced = found.expected.format == InputFormat::Json;
    let is_record = is_forced || line.trim_start().starts_with('{') && !found.expected.is_answer;
    let literal = (found.depth < 3).then(|| json_in_line(line, start)).flatten();
    let read = if is_record { field::read } else { field::find };
    let items: Vec<Item> = match literal.or_else(|| is_forced.then(|| parse_json(line, start)))? {
        Ok(value) if found.expected.is_answer => field::grids_of(&value, found)?,
        Ok(value) => read(&value, found).into_iter().map(|puzzle| puzzle.item).collect(),
        Err(error) => is_record.then(|| vec![Err(error)])?,
    };
    (!items.is_empty()).then_some(items)
}

fn of_text(line: &str, start: Place, seen: Characters, found: &mut Findings) -> Line {
    let expected = found.expected;
    let has_prose = seen.has_letters() || expected.is_answer;
    let text = if has_prose || seen.has("#/<\x7f") { markup::before_remark(line) } else { line };
    if row::is_ruled_line(text) {
        return Line::Gap(Gap { is_starred: text.trim_start().starts_with("*-"), ..Gap::RULE });
    }
    let mut words = words::words(line, start);
    if has_prose {
        words::drop_full_stops(&mut words, expected.side());
    }
    let row = row_in(text, start, &words, seen, expected);
    // In a row of pencil marks, six cells of six candidates are not a 6 × 6 grid.
    let is_pencilled = |row: &Row| row.width() == 9 && words.iter().any(|word| word.length < 9);
    let is_only_row = |row: &Row| {
        row.role != Role::Words && (row.is_sheet() && row.width() != 16 || is_pencilled(row))
    };
    let runs = match row {
        Some(row) if expected.format == InputFormat::Block => return Line::Row(row),
        Some(ref row) if is_only_row(row) => Vec::new(),
        _ => run::find(&words, expected),
    };
    if expected.is_answer && !runs.is_empty() {
        return Line::Puzzles(runs.into_iter().map(|(item, _)| item).collect());
    }
    let is_cells = || plain_count(line) > WIDEST_ROW.max(9 * words::length(&words) / 10);
    let item = match (run::puzzle(runs, found), row) {
        (Some(item), _) => item.and_then(|draft| described(draft, line)),
        (_, Some(row)) if row.is_sheet() && is_flat(&row) => {
            board::of_run(&row.cells, start, expected)
        }
        _ if has_prose && VERDICTS.split(' ').any(|verdict| verdict == line.trim()) => {
            Err(broken(start, format!("'{}' stands in place of a puzzle", line.trim())))
        }
        _ if expected.format == InputFormat::Line => run::whole(line, start, expected),
        (_, Some(row)) if row.width() <= WIDEST_ROW || row.is_sheet() => return Line::Row(row),
        _ if words.is_empty() && !seen.has("`") => return Line::Gap(Gap::EMPTY_LINE),
        _ if is_cells() => run::whole(line, start, expected),
        _ => return Line::Gap(Gap::TITLE),
    };
    Line::Puzzles(vec![item])
}

/// Whether the fields of a line are a whole grid, and not a row with wide margins.
fn is_flat(row: &Row) -> bool {
    let first = row.cells.iter().position(Cell::is_written).unwrap_or(0);
    row.width() == 81 || row.cells.iter().skip(first + WIDEST_ROW).any(Cell::is_written)
}

/// The puzzle of a line, with the rules that the line's other words state or name.
fn described(mut draft: Draft, line: &str) -> Item {
    if !line.contains(char::is_lowercase) {
        return Ok(draft);
    }
    draft.mentions = rules::mentioned(line);
    let statements = rules::of_words(line, draft.record.place);
    rules::apply(draft, &statements)
}

/// Reads `text` as a row. `text` is the part of a line before any remark, and `all` holds the words
/// of the whole line.
fn row_in(text: &str, start: Place, all: &[Word], seen: Characters, of: Expected) -> Option<Row> {
    let may_have_label = seen.has_letters() || seen.has(" ") && !text.starts_with('|');
    let labelled = may_have_label.then(|| markup::after_label(text, of.is_answer)).flatten();
    let cells = labelled.unwrap_or(text);
    let from = start.after(&text.as_bytes()[..text.len() - cells.len()]);
    let before = |place: Place| all.partition_point(|word| word.place < place);
    let words = &all[before(from)..before(from.right(cells.chars().count()))];
    let bars = if seen.has("|\x7f") { cells.matches(is_bar).count() } else { 0 };
    let fields = match seen.has("[]{}") {
        false if bars >= 3 && words.len() <= bars + 1 => row::of_barred_cells(cells, from),
        false if bars == 0 && seen.has(",;\t") => row::of_sheet(cells, from),
        _ => None,
    };
    if fields.is_some() {
        return fields;
    }
    // If blanks are written as spaces, only the module `spaces` can tell which column each value is
    // in.
    let is_value = |word: &Word| word.to_cell().sign.value() > 0;
    let is_sparse = bars > 0 && words.iter().all(is_value);
    let empty = || Row::new(vec![Cell::of_word(from, "")], Style::Spaced);
    let Some(mut row) = row::of_words(words).or_else(|| is_sparse.then(empty)) else {
        let row = row::in_prose(words, of.side())?;
        return Some(Row { role: if labelled.is_some() { Role::Cells } else { row.role }, ..row });
    };
    // A short row of a broken grid could be mistaken for a title. But a title has exactly two bars.
    let is_short = is_sparse && bars != 2 && row.role == Role::Title && row.width() < 4;
    row.role = if is_short { Role::Cells } else { row.role };
    if is_sparse || bars > 0 && !row.written().any(Cell::is_blank) {
        row.spaced_out = Some((from, cells.to_string()));
    }
    Some(row)
}

//! A line that may be a row of a grid: its cells, and what else it might be.
//!
//! A *sheet* is a grid that was saved from a spreadsheet. In this module, a *rule* is a ruled line
//! across a grid, such as `---+---+---`. Two rows *touch* if there is no line between them.

use super::layout::Gap;
use super::words::{Word, is_bar};
use crate::format::read::cell::has_repeat;
use crate::format::read::{Cell, Place, SIDES, Sign};

#[derive(Clone)]
pub struct Row {
    /// The row's cells. There is always at least one.
    pub cells: Vec<Cell>,
    pub style: Style,
    pub role: Role,
    /// The lines between this row and the row above.
    pub gap: Gap,
    /// A bit for each cell that has a bar just before it.
    pub walls: u32,
    /// The text of the line, if it has bars and no written blank. Its spaces may then be blanks.
    pub spaced_out: Option<(Place, String)>,
}

/// How a row is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// `..3.2.6..`, or the same in this many groups.
    Packed(usize),
    /// `. . 3 . 2 . 6 . .`
    Spaced,
    /// `,,3,,2,,6,,`
    Sheet,
}

/// What a row might be if it is not part of a grid. The later roles are more certain to be part of
/// one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Prose, because it has a character that is not a cell, or has other text on its line.
    Words,
    /// The space between two grids, or a ruled line: `,,,,,,,,` or `---------`.
    Blank,
    /// A title, however wide it is: `7,,,,,,,,` or the heading `1 2 3 4 5 6 7 8 9`.
    Title,
    /// A number or a date, unless it is as wide as a grid's rows: `20310405`.
    Number,
    /// The row can only be part of a grid, so it ends up in a puzzle or in an error.
    Cells,
}

impl Row {
    pub fn new(cells: Vec<Cell>, style: Style) -> Row {
        let (role, gap) = (role(&cells, style), Gap::default());
        Row { cells, style, role, gap, walls: 0, spaced_out: None }
    }

    pub fn place(&self) -> Place {
        self.cells[0].place
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn is_sheet(&self) -> bool {
        self.style == Style::Sheet
    }

    /// Whether it is an empty row of a sheet, which may be the gap between two grids.
    pub fn may_be_gap(&self) -> bool {
        self.role == Role::Blank && self.is_sheet()
    }

    /// Its cells, without the empty fields of a sheet.
    pub fn written(&self) -> impl DoubleEndedIterator<Item = &Cell> + Clone {
        self.cells.iter().filter(|cell| cell.is_written())
    }

    /// Whether the row below touches it, and has the same cells.
    pub fn repeats(&self, below: &Row) -> bool {
        let [own, other] = [self, below].map(|row| row.cells.iter().map(|cell| cell.sign));
        below.gap.strength() == 0 && own.eq(other)
    }

    pub fn is_heading(&self) -> bool {
        self.role == Role::Title && count_up(self.written())
    }

    /// Whether it is a sheet's row with only a number, which may be a title.
    pub fn is_lone_number(&self) -> bool {
        self.is_sheet() && self.role == Role::Title && self.written().count() == 1
    }
}

/// Returns whether these cells number the rows or the columns of a board. They may count up from 0,
/// 1 or `A`, or down to 1.
pub fn count_up<'a>(cells: impl Iterator<Item = &'a Cell> + Clone) -> bool {
    let numbers = cells.map(|cell| match cell.sign {
        Sign::Number(number) | Sign::Letter(number) => usize::from(number),
        _ => usize::MAX,
    });
    let count = numbers.clone().count();
    // Forums skip the letter I, which looks like 1.
    let is_upward = [1..count + 1, 0..count].into_iter().any(|all| numbers.clone().eq(all));
    let is_other = || numbers.clone().eq((1..=count).rev()) || numbers.eq((1..9).chain([10]));
    SIDES.contains(&count) && (is_upward || is_other())
}

fn role(cells: &[Cell], style: Style) -> Role {
    let (width, written) = (cells.len(), cells.iter().filter(|cell| cell.is_written()));
    let digits = cells.iter().filter(|cell| matches!(cell.sign, Sign::Number(_))).count();
    let numbers = cells.iter().map(|cell| cell.sign.number());
    let has_letter = || cells.iter().any(|cell| matches!(cell.sign, Sign::Letter(_)));
    let is_number = 2 * digits > width && style != Style::Spaced && (width < 10 || !has_letter());
    let is_uniform = || cells.iter().all(|cell| cell.is_spelled_like(&cells[0]));
    // A heading numbers the columns, so its second cell is a 1, a 2 or a B.
    let second = written.clone().nth(1).map(|cell| cell.sign);
    let may_count = matches!(second, Some(Sign::Number(1 | 2) | Sign::Letter(2)));
    // A title is above the grid's first column, and a margin may have moved that column to the
    // right.
    let margin = if width < 12 { width.saturating_sub(9) } else { 0 };
    let is_lone = style == Style::Sheet && digits == 1 && second.is_none();
    match style {
        _ if digits == 0 && "-_*–—".contains(cells[0].text()) && is_uniform() => Role::Blank,
        _ if may_count && count_up(written) => Role::Title,
        _ if is_lone && cells[..=margin].iter().any(Cell::is_written) => Role::Title,
        Style::Sheet => Role::Cells,
        _ if width < 4 || is_number && has_repeat(numbers) => Role::Title,
        Style::Packed(groups) if is_number || groups > 1 && width < 9 => Role::Number,
        _ => Role::Cells,
    }
}

/// A fast path for the most common rows: `..3.2.6..`, and the same with spaces between the cells
/// and at least one dot. The general code would give the same row.
pub fn plain(line: &str, start: Place) -> Option<Row> {
    let (mut cells, mut walls, mut touching) = (Vec::<Cell>::with_capacity(9), 0, 0);
    for (symbol, place) in line.chars().enumerate().map(|(at, symbol)| (symbol, start.right(at))) {
        let cell = Cell::of_plain(place, symbol.try_into().unwrap_or(0));
        if let Some(cell) = cell.filter(|_| cells.len() < 9) {
            touching += usize::from(cells.last().is_some_and(|last| last.place.right(1) == place));
            cells.push(cell);
        } else if symbol != ' ' {
            walls |= u32::from(is_bar(symbol).then_some(!cells.is_empty())?) << cells.len();
        }
    }
    let is_spaced = touching == 0 && walls.count_ones() <= 3 && line.contains('.');
    let style = if is_spaced { Style::Spaced } else { Style::Packed(1) };
    let is_plain = cells.len() == 9 && (is_spaced || line.len() == 9);
    is_plain.then(|| Row { walls: walls & 511, ..Row::new(cells, style) })
}

/// The fields of a line as cells, if they are all short and nearly all are cells.
fn fields(line: &str, mut place: Place, is_separator: impl Fn(char) -> bool) -> Option<Vec<Cell>> {
    let is_padding = |symbol: char| symbol.is_whitespace() || "\"'`\u{feff}".contains(symbol);
    let cell = |field: &str| {
        let at = place.right(field.chars().take_while(|&symbol| is_padding(symbol)).count());
        place = place.right(field.chars().count() + 1);
        let text = field.trim_matches(is_padding);
        (text.len() < 13 && !text.contains(' ')).then(|| Cell::of_word(at, text))
    };
    let cells: Vec<Cell> = line.split(is_separator).map(cell).collect::<Option<_>>()?;
    let signs = cells.iter().map(|cell| cell.sign);
    let strays = signs.clone().filter(|sign| matches!(sign, Sign::Stray | Sign::Marks(_))).count();
    let numbers = signs.filter(|sign| matches!(sign, Sign::Number(_))).count();
    (cells.len() >= 4 && (strays == 0 || strays <= 2 && numbers > strays)).then_some(cells)
}

/// A row of fields that are separated by commas, semicolons or tabs. An empty one is a blank.
pub fn of_sheet(line: &str, start: Place) -> Option<Row> {
    let separator = ['\t', ';', ','].into_iter().max_by_key(|&sign| line.matches(sign).count())?;
    Some(Row::new(fields(line, start, |symbol| symbol == separator)?, Style::Sheet))
}

/// Reads a row that has a bar after every cell. An empty space between two bars is a blank.
pub fn of_barred_cells(line: &str, start: Place) -> Option<Row> {
    let is_padded = line.contains(' ');
    let line = if is_padded { line.replace("||", "| ") } else { line.to_string() };
    let mut cells = fields(&line, start, is_bar)?;
    // Without a frame, there may be an empty cell before the first bar or after the last. With a
    // frame, there is nothing outside the bars.
    let is_framed = !line.contains("||") && line.starts_with(is_bar) && line.ends_with(is_bar);
    if cells.len() != 9 && (is_padded || is_framed) {
        cells.pop_if(|cell| !cell.is_written());
        cells.drain(..usize::from(!cells[0].is_written()));
    }
    // If there are only a few wide fields, they are boxes whose blanks are written as spaces.
    let are_boxes = cells.len() < 6 && line.contains("      ");
    (cells.len() >= 4 && !are_boxes).then(|| Row { walls: !0, ..Row::new(cells, Style::Spaced) })
}

/// Reads words as a row. If there are at most five words, each character is a cell, as in
/// `..3 .2. 6..`. The exception is a row of a 4 × 4, in which each word is a cell.
fn of_cells(words: &[Word]) -> Option<Row> {
    let is_small = |word: &Word| matches!(word.to_cell().sign, Sign::Blank | Sign::Number(..6));
    let is_cell = |word: &Word| word.length == 1 || is_small(word);
    let is_spaced = words.len() > 5 || words.len() > 3 && words.iter().all(is_cell);
    let (mut cells, mut walls) = (Vec::with_capacity(words.len().max(9)), 0);
    for word in words {
        walls |= u32::from(word.follows_bar && !cells.is_empty()) << cells.len().min(31);
        if is_spaced { cells.push(word.to_cell()) } else { cells.extend(word.symbols()) }
    }
    let style = if is_spaced { Style::Spaced } else { Style::Packed(words.len()) };
    (!cells.is_empty()).then(|| Row { walls, ..Row::new(cells, style) })
}

/// A row in which either each word or each symbol is a cell. One of them may be mistyped.
pub fn of_words(words: &[Word]) -> Option<Row> {
    let row = of_cells(words)?;
    if row.cells.iter().all(|cell| cell.sign.is_plain()) {
        return Some(row);
    }
    // Letters count as values only in a wide row, and only if they are all in the same case. A
    // single letter at either end is a label.
    let has_case = |is_case: fn(char) -> bool| words.iter().any(|word| word.text.contains(is_case));
    let are_even = words.len() > 3 && words[2..4].iter().all(|word| word.length == words[1].length);
    let is_lowercase = !has_case(char::is_uppercase) && (words.len() == 1 || are_even);
    let (is_one_case, width) = (!has_case(char::is_lowercase) || is_lowercase, row.width());
    let labels =
        [words[0], words[words.len() - 1]].map(|end| (end.length == 1).then_some(end.place));
    let is_typo = |cell: &&Cell| match cell.sign {
        Sign::Letter(_) if width > 4 && labels.contains(&Some(cell.place)) => false,
        Sign::Letter(letter) => width < 10 || usize::from(letter) > width || !is_one_case,
        Sign::Marks(_) => row.style != Style::Spaced,
        sign => sign == Sign::Stray,
    };
    let typos: Vec<Sign> = row.cells.iter().filter(is_typo).map(|cell| cell.sign).collect();
    // Someone may have typed the letter O for each zero.
    let is_mistyped = typos.len() == 1 || typos.iter().all(|&sign| sign == Sign::Letter(15));
    let role = if typos.is_empty() { row.role } else { Role::Words };
    (is_mistyped && (width >= 4 || typos.is_empty())).then_some(Row { role, ..row })
}

/// Finds a row inside a line of prose. That is a run of cells as long as the side of a board, with
/// only one kind of blank. A short number, as in `Puzzle 0001`, is not a row unless it has the
/// expected `side`.
pub fn in_prose(words: &[Word], side: usize) -> Option<Row> {
    let is_cells = |word: &Word| word.symbols().all(|cell| cell.sign.is_plain());
    let runs = words.chunk_by(|a, b| is_cells(a) == is_cells(b)).filter(|run| is_cells(&run[0]));
    let row = runs.filter_map(of_cells).find(|row| {
        let blanks: Vec<&Cell> = row.cells.iter().filter(|cell| cell.is_blank()).collect();
        let is_long = row.width() > 8 || row.style == Style::Spaced;
        (row.width() == side || SIDES.contains(&row.width()) && is_long)
            && blanks.iter().all(|cell| cell.is_spelled_like(blanks[0]))
    });
    row.map(|row| Row { role: Role::Words, ..row })
}

/// Returns whether this is a ruled line across a grid. A line with exactly as many dashes as a
/// board has columns may be a row of blanks instead.
pub fn is_ruled_line(line: &str) -> bool {
    let (mut strokes, mut joints) = (0, 0);
    for symbol in line.chars().filter(|&symbol| !is_bar(symbol)) {
        match symbol {
            '-' | '_' | '*' | '–' | '—' => strokes += 1,
            '+' | '.' | ':' | '#' | '\'' | '`' => joints += 1,
            ' ' | '\t' | '>' | ',' | ';' | '"' => {}
            '=' | '~' | '\u{2500}'..='\u{257f}' => (strokes, joints) = (strokes + 1, joints + 1),
            _ => return false,
        }
    }
    let may_be_row = SIDES.contains(&strokes) || line.contains("- -");
    strokes >= 3 && (joints > 0 || !may_be_row || line.contains("|--|") || line.contains("*-"))
}

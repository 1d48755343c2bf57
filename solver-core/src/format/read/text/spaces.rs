//! Grids whose blanks are spaces, so that only the bars tell in which column a digit stands.

use super::row::{Role, Row, Style};
use super::words::is_bar;
use crate::format::read::{Cell, SIDES};

/// The spacings to try. Each gives the width of a cell, the distance from one cell to the next, and
/// the offset of the first cell in a box.
const SPACINGS: [(usize, usize, usize); 7] =
    [(1, 2, 1), (1, 2, 0), (2, 3, 1), (2, 3, 0), (1, 4, 1), (2, 4, 1), (1, 1, 0)];

/// Fills in the blanks of rows that have bars but no written blank.
pub fn fill_in(rows: &mut [Row]) {
    let is_barred = |row: &Row| row.spaced_out.is_some() || row.walls != 0;
    for run in rows.chunk_by_mut(|a, b| is_barred(a) == is_barred(b) && !b.gap.ends_grid()) {
        if run.iter().all(|row| row.width() == run.len()) {
            continue;
        }
        let read = |spacing| run.iter().map(|row| spaced(row, spacing)).collect::<Option<Vec<_>>>();
        let is_even = |rows: &Vec<Row>| rows.iter().all(|row| row.width() == rows[0].width());
        let readings = SPACINGS.into_iter().filter_map(read).filter(is_even);
        let is_left_over = |rows: &Vec<Row>| !rows.len().is_multiple_of(rows[0].width());
        let Some(best) = readings.min_by_key(is_left_over) else { continue };
        // If there are more rows than whole grids would have, the empty rows may be there in place
        // of ruled lines.
        let has_spacers = is_left_over(&best) && run[1..].iter().all(|row| row.gap.rules != 1);
        for (row, filled) in run.iter_mut().zip(best) {
            let is_spacer = has_spacers && filled.role == Role::Blank;
            let role = if is_spacer { Role::Blank } else { Role::Cells };
            *row = Row { role, gap: row.gap, spaced_out: row.spaced_out.take(), ..filled };
        }
    }
}

/// Reads a row with this spacing. Returns `None` unless every character is where the spacing puts a
/// cell.
fn spaced(row: &Row, (size, pitch, first): (usize, usize, usize)) -> Option<Row> {
    let (start, line) = row.spaced_out.as_ref()?;
    let mut text: Vec<char> = line.trim_end().chars().collect();
    let mut bars: Vec<isize> =
        (0..).zip(&text).filter_map(|(at, &symbol)| is_bar(symbol).then_some(at)).collect();
    let step =
        bars.get(1).map_or((bars[0] + 1) & !1, |second| second - bars[0]).max(bars[0].min(2) + 1);
    // With no frame, the outer boxes have no bars. A frame has nothing outside it but labels.
    if bars.len() < 3 || bars[0] + 2 >= step && bars.len() == 3 {
        bars.insert(0, bars[0] - step);
        bars.push(bars[bars.len() - 1] + step);
    } else {
        text[..bars[0] as usize].fill(' ');
        text.truncate(bars[bars.len() - 1] as usize);
    }
    let (mut cells, mut walls) = (Vec::new(), 0);
    for pair in bars.windows(2) {
        (pair[1] - pair[0] == step && step < 32).then_some(())?;
        walls |= u32::from(!cells.is_empty()) << cells.len().min(31);
        for at in (pair[0] + 1 + first as isize..=pair[1] - size as isize).step_by(pitch) {
            let at = usize::try_from(at).ok()?;
            let symbols = text.iter_mut().skip(at).take(size);
            let word: String = symbols.map(|symbol| std::mem::replace(symbol, ' ')).collect();
            cells.push(Cell::of_word(start.right(at), word.trim()));
        }
    }
    let is_all_read = text.iter().all(|&symbol| symbol.is_whitespace() || is_bar(symbol));
    (is_all_read && SIDES.contains(&cells.len()))
        .then(|| Row { walls, ..Row::new(cells, Style::Spaced) })
}

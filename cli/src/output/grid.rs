//! The grid format: a caption over a boxed grid, for people.

use super::answer::Answer;
use super::painter::Painter;
use super::row::Row;

pub fn write(text: &mut Vec<u8>, row: &Row, answer: &dyn Answer, coloured: bool) {
    let caption = format!("{}: {}", row.origin, answer.caption(row.finding));
    let painter = row.puzzle.map(|givens| Painter::new(givens, row.finding, coloured));
    let picture = painter.and_then(|painter| answer.grid(&painter));
    let entry = match picture.or_else(|| row.board.map(|board| answer.board_grid(board))) {
        Some(picture) => format!("{caption}\n{picture}\n\n"),
        None => format!("{caption}\n\n"),
    };
    text.extend_from_slice(entry.as_bytes());
}

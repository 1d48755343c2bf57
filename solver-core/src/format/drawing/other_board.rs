//! Drawing a board of any kind: its regions, diagonals and cages, and a step on it.

use super::board::{MARGIN, SIDE};
use super::canvas::Drawing;
use super::shape::{Ink, Point, Shape};
use crate::boards::{Board, Effect, Position, Rule, Square, Step, Values};

/// How far a cage's outline stands inside its cells.
const INSET: f32 = 4.5;

impl Drawing {
    /// A board with its clues in bold, and the other values of `filled` in normal weight.
    pub fn of_board(board: &Board, filled: &Values) -> Drawing {
        let mut drawing = Drawing::without_marks(board, filled);
        let limited = (0..board.regions().len()).map(|at| Square::at(at, board.side()));
        let is_blank = |&square: &Square| !filled.filled().any(|(other, _)| other == square);
        for (square, values) in
            limited.filter_map(|it| Some((it, board.allowed(it)?))).filter(|it| is_blank(&it.0))
        {
            values.into_iter().for_each(|value| drawing.mark(board, square, value));
        }
        drawing
    }

    /// A position's candidates, with a step picked out: the cells that it is about in grey, what it
    /// places in green, and what it removes in red.
    pub fn of_board_step(board: &Board, position: &Position, step: &Step) -> Drawing {
        let mut marked = Drawing::without_marks(board, position.values());
        position.candidates().for_each(|(square, value)| marked.mark(board, square, value));
        let mut drawing = Drawing::new(marked.size);
        step.cells.iter().for_each(|&square| drawing.tint(centre(square), SIDE, Ink::Grey));
        let (changes, ink) = match &step.effect {
            Effect::Place(square, value) => (&[(*square, *value)][..], Ink::Green),
            Effect::Remove(removed) => (&removed[..], Ink::Red),
        };
        for &(square, value) in changes {
            let ((x, y), pitch) = mark_centre(board, square, value);
            drawing.tint((x, y), pitch, ink);
            if ink == Ink::Red {
                drawing.line(
                    (x - pitch / 2.0, y + pitch / 2.0),
                    (x + pitch / 2.0, y - pitch / 2.0),
                    1.2,
                    ink,
                );
            }
        }
        drawing.paste(marked, (0.0, 0.0), 1.0);
        drawing
    }

    fn without_marks(board: &Board, filled: &Values) -> Drawing {
        let (side, end) = (board.side(), MARGIN + board.side() as f32 * SIDE);
        let mut drawing = Drawing::new((end + MARGIN, end + MARGIN));
        let mut depths = vec![0_u8; side * side];
        for rule in board.rules() {
            match rule {
                Rule::RisingDiagonal => drawing.line((MARGIN, end), (end, MARGIN), 1.2, Ink::Grey),
                Rule::FallingDiagonal => drawing.line((MARGIN, MARGIN), (end, end), 1.2, Ink::Grey),
                Rule::ExtraRegion(squares) => {
                    squares
                        .iter()
                        .for_each(|&square| drawing.tint(centre(square), SIDE, Ink::Grey));
                }
                Rule::Cage(squares, sum) => {
                    // A cage that overlaps others stands further in.
                    let depth =
                        squares.iter().map(|it| depths[it.index(side)]).max().unwrap_or(0).min(2);
                    squares.iter().for_each(|it| depths[it.index(side)] = depth + 1);
                    drawing.cage(squares, *sum, side, depth.into());
                }
                _ => {}
            }
        }
        drawing.tags(board);
        drawing.grid_lines(side, 1, 0.8, Ink::Grey);
        drawing.walls(board);
        let is_killer = depths.iter().any(|&depth| depth > 0);
        let (size, drop) = if is_killer { (0.5 * SIDE, 0.06 * SIDE) } else { (0.6 * SIDE, 0.0) };
        let is_found =
            |&(square, _): &(Square, u8)| filled.side() == side && board.givens()[square] == 0;
        for (square, value) in board.givens().filled().chain(filled.filled().filter(is_found)) {
            let (x, y) = centre(square);
            drawing.label((x, y + drop), size, board.givens()[square] != 0, value);
        }
        drawing
    }

    /// A letter in each cell of a region or a cage whose shade or outline does not show it whole.
    fn tags(&mut self, board: &Board) {
        let (side, is_windoku) = (board.side(), board.variant_names().contains(&"windoku"));
        let unclear = board.rules().iter().filter_map(|rule| match rule {
            Rule::ExtraRegion(squares) if !is_windoku => Some(squares),
            Rule::Cage(squares, _) if !is_in_one_piece(squares) => Some(squares),
            _ => None,
        });
        let mut tags = vec![String::new(); side * side];
        for (squares, letter) in unclear.zip(('a'..='z').chain('A'..='Z').cycle()) {
            squares.iter().for_each(|square| tags[square.index(side)].push(letter));
        }
        for (at, tag) in tags.into_iter().enumerate().filter(|(_, tag)| !tag.is_empty()) {
            let (x, y) = centre(Square::at(at, side));
            self.write((x - 0.37 * SIDE, y + 0.36 * SIDE), 12.0, false, tag);
        }
    }

    /// A thick line wherever two regions meet, and all round.
    fn walls(&mut self, board: &Board) {
        let (side, width) = (board.side(), 2.0 * MARGIN - 1.0);
        let region = |row: usize, column: usize| {
            (row < side && column < side).then(|| board.regions()[row * side + column])
        };
        for is_upright in [false, true] {
            let turned = |across, along| if is_upright { (along, across) } else { (across, along) };
            for across in 0..=side {
                let has_wall = |along: usize| {
                    let [before, after] =
                        [across.wrapping_sub(1), across].map(|it| turned(it, along));
                    region(before.0, before.1) != region(after.0, after.1)
                };
                let all = Vec::from_iter(0..side);
                for run in
                    all.chunk_by(|&a, &b| has_wall(a) == has_wall(b)).filter(|it| has_wall(it[0]))
                {
                    // Each is longer by half its width, so that corners meet.
                    let start = MARGIN + run[0] as f32 * SIDE - width / 2.0;
                    let (at, end) =
                        (MARGIN + across as f32 * SIDE, start + run.len() as f32 * SIDE + width);
                    let [from, to] =
                        [start, end].map(|it| if is_upright { (at, it) } else { (it, at) });
                    self.line(from, to, width, Ink::Plain);
                }
            }
        }
    }

    fn cage(&mut self, squares: &[Square], sum: Option<u32>, side: usize, depth: f32) {
        let (reach, sum) = (SIDE / 2.0 - INSET - 3.0 * depth, sum.map(|it| it.to_string()));
        for &square in squares {
            let (x, y) = centre(square);
            let is_in = |by| square.moved(by, side).is_some_and(|it| squares.contains(&it));
            for (down, right) in
                [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter(|&it| !is_in(it))
            {
                // An edge ends at an outer corner, at the next cell, or at an inner corner.
                let [from, to] = [-1, 1].map(|way: isize| {
                    let along = (way * right.abs(), way * down.abs());
                    let mut length = match (is_in(along), is_in((down + along.0, right + along.1)))
                    {
                        (false, _) => reach,
                        (true, false) => SIDE / 2.0,
                        (true, true) => SIDE - reach,
                    };
                    // The outline leaves room for the sum.
                    if let Some(sum) =
                        sum.as_ref().filter(|_| square == squares[0] && way + down + right == -2)
                    {
                        length -= if down == 0 { 12.0 } else { 2.0 + 7.5 * sum.len() as f32 };
                    }
                    (
                        x + right as f32 * reach + along.1 as f32 * length,
                        y + down as f32 * reach + along.0 as f32 * length,
                    )
                });
                self.shapes.push(Shape::Line {
                    from,
                    to,
                    width: 1.0,
                    ink: Ink::Plain,
                    dashed: true,
                });
            }
        }
        if let (Some(sum), Some(&first)) = (sum, squares.first()) {
            let (x, y) = centre(first);
            self.write((x - reach - 1.0, y - reach + 9.0 + 8.0 * depth), 13.0, false, sum);
        }
    }

    fn mark(&mut self, board: &Board, square: Square, value: u8) {
        let (at, pitch) = mark_centre(board, square, value);
        self.label(at, pitch * if board.side() > 9 { 0.72 } else { 0.87 }, false, value);
    }
}

fn is_in_one_piece(squares: &[Square]) -> bool {
    let touch = |a: &Square, b: &Square| a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1;
    let (mut left, mut reached) = (squares.to_vec(), Vec::new());
    reached.extend(left.pop());
    while let Some(square) = reached.pop() {
        reached.extend(left.extract_if(.., |other| touch(&square, other)));
    }
    left.is_empty()
}

fn centre(square: Square) -> Point {
    let along = |index: usize| MARGIN + SIDE * (index as f32 + 0.5);
    (along(square.column), along(square.row))
}

/// Where a value is pencilled, and how far that is from the next. In a killer, they keep clear of
/// the sums.
fn mark_centre(board: &Board, square: Square, value: u8) -> (Point, f32) {
    let is_killer = matches!(board.rules().last(), Some(Rule::Cage(..)));
    let (room, drop) = if is_killer { (0.62 * SIDE, 0.09 * SIDE) } else { (0.9 * SIDE, 0.0) };
    let across = ((board.side() - 1).isqrt() + 1).max(3);
    let (pitch, index, (x, y)) =
        (room / across as f32, usize::from(value.max(1) - 1), centre(square));
    let offset = |index: usize| pitch * (index as f32 + 0.5) - room / 2.0;
    ((x + offset(index % across), y + drop + offset(index / across)), pitch)
}

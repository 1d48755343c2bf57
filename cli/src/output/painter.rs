//! Draws a puzzle and its highlights as text, in colour if that is wanted.

use anstyle::{AnsiColor, Style};
use solver_core::format::Highlights;
use solver_core::logic::{Candidate, Role, Step};
use solver_core::{Conflict, Marks, Square, Sudoku, ValueSet, Values};

const GIVEN: Style = Style::new().bold();
const FOUND: Style = AnsiColor::Cyan.on_default();
const WRONG: Style = AnsiColor::Red.on_default().bold();
const FAINT: Style = Style::new().dimmed();

/// Draws any board. Its givens are bold, and cells that are shaded or break a rule are red.
#[derive(Clone, Copy)]
pub struct Painter {
    pub coloured: bool,
}

impl Painter {
    /// Draws the board below the lines that state its rules, so that the text can be read back as
    /// the same puzzle.
    pub fn draw(self, puzzle: &Sudoku, highlights: &Highlights) -> String {
        let mut lines = puzzle.statements();
        lines.push(self.board(puzzle, highlights));
        lines.join("\n")
    }

    /// Draws the board without its rules.
    pub fn board(self, puzzle: &Sudoku, highlights: &Highlights) -> String {
        let filled = highlights.filled.as_ref().unwrap_or(puzzle.givens());
        let frame = match (&highlights.marks, &highlights.step) {
            (Some(marks), Some(step)) => return self.step(puzzle, filled, marks, step),
            (Some(marks), None) => frame_of_marks(puzzle, marks),
            (None, _) => puzzle.frame_of(filled),
        };
        let frame = if self.coloured { paint(&frame, puzzle, highlights) } else { frame };
        if highlights.marks.is_some() { with_key(puzzle, frame) } else { frame }
    }

    /// Draws a step on a grid of pencil marks, in the same colours as the SVG pictures.
    ///
    /// The step must be readable without colour too. So, as on Sudoku forums, a `*` follows each
    /// cell of the pattern, and a `!` follows each cell that the step changes.
    fn step(self, puzzle: &Sudoku, filled: &Values, marks: &Marks, step: &Step) -> String {
        let (roles, alphabet) = (step.roles(), puzzle.givens().alphabet());
        let mut widths = vec![0; puzzle.side()];
        for (cell, digits) in marks.iter() {
            widths[cell.column()] = widths[cell.column()].max(digits.len() + 1);
        }
        let entry = |cell: Square| {
            let (mut text, mut sign) = (String::new(), ' ');
            for digit in marks[cell] {
                let role = roles.get(&Candidate { cell, digit }).copied();
                sign = match role {
                    Some(Role::Placed | Role::Removed) => '!',
                    Some(_) if sign == ' ' => '*',
                    _ => sign,
                };
                let style = style_of_mark(role, filled.get(cell).is_some());
                let style = if self.coloured { style } else { Style::new() };
                text += &format!("{style}{}{style:#}", alphabet.character(digit));
            }
            format!("{text}{sign:<0$}", widths[cell.column()] - marks[cell].len())
        };
        with_key(puzzle, puzzle.frame(|column| widths[column], entry))
    }
}

/// On a large board, the marks above 9 are letters, but the rules and the steps use numbers.
fn with_key(puzzle: &Sudoku, frame: String) -> String {
    if puzzle.symbol_width() > 1 { frame + "\nA is 10, B is 11, and so on." } else { frame }
}

/// Each cell's candidates, or `!` for a cell that has none.
fn frame_of_marks(puzzle: &Sudoku, marks: &Marks) -> String {
    let spell = |digits: ValueSet| -> String {
        let character = |digit| puzzle.givens().alphabet().character(digit);
        if digits.is_empty() { "!".into() } else { digits.into_iter().map(character).collect() }
    };
    let width = marks.iter().map(|(_, digits)| digits.len()).fold(1, usize::max);
    puzzle.frame(|_| width, |cell| format!("{:width$}", spell(marks[cell])))
}

/// Adds colour to a boxed grid of digits or pencil marks. It finds the cells by splitting the text
/// into words, and skipping the words that are part of a border.
fn paint(frame: &str, puzzle: &Sudoku, highlights: &Highlights) -> String {
    let mut wrong: Vec<Square> = highlights.shaded.iter().map(|&(cell, _)| cell).collect();
    match puzzle.validate() {
        Err(Conflict::Repeat { first, second, .. }) => wrong.extend([first, second]),
        other => wrong.extend(other.err().map(Conflict::square)),
    }
    let mut cells = Square::all(puzzle.side());
    let mut painted = String::new();
    for piece in frame.split_inclusive([' ', '\n']) {
        let word = piece.trim_end();
        let is_cell = !word.is_empty() && !word.starts_with(['+', '|', '-']);
        let style = match is_cell.then(|| cells.next()).flatten() {
            _ if word.is_empty() => Style::new(),
            Some(cell) if wrong.contains(&cell) => WRONG,
            Some(cell) if puzzle.givens().get(cell).is_some() => GIVEN,
            Some(_) if word != "." => FOUND,
            _ => FAINT,
        };
        painted += &format!("{style}{word}{style:#}{}", &piece[word.len()..]);
    }
    painted
}

fn style_of_mark(role: Option<Role>, is_filled: bool) -> Style {
    let colour = match role {
        Some(Role::Pattern) => AnsiColor::BrightBlue,
        Some(Role::Placed) => AnsiColor::Green,
        Some(Role::Removed) => AnsiColor::Red,
        Some(_) => AnsiColor::Yellow,
        None if is_filled => return FAINT,
        None => return Style::new(),
    };
    colour.on_default().invert()
}

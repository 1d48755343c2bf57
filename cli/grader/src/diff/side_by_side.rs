//! Drawing two grids side by side, with brackets around the cells that differ.

use failures::compare::cells;

/// Draws each pair of grids that differ, and returns the lines. It returns no lines unless both
/// texts contain the same number of grids.
pub fn grids(before: &str, after: &str, titles: [&str; 2]) -> Vec<String> {
    let (before, after) = (cells(before), cells(after));
    if before.len() != after.len() || before.len() % 81 != 0 {
        return Vec::new();
    }
    let mut lines = Vec::new();
    for (number, (left, right)) in (1..).zip(before.chunks(81).zip(after.chunks(81))) {
        if left != right {
            let which = if before.len() > 81 { format!("grid {number}, ") } else { String::new() };
            let (left, right) = (draw(left, right), draw(right, left));
            let width = left[0].len();
            lines.push(format!("{:width$}   {}", which + titles[0], titles[1]));
            lines.extend(left.iter().zip(right).map(|(left, right)| format!("{left}   {right}")));
        }
    }
    lines
}

/// Draws `grid`, with brackets around the cells that differ from `other`. Each column is just wide
/// enough for its longest cell.
fn draw(grid: &[&str], other: &[&str]) -> Vec<String> {
    let width = |column: usize| {
        grid[column..].iter().step_by(9).map(|cell| cell.chars().count() + 2).fold(0, usize::max)
    };
    let line = |bar: &str, cell: &dyn Fn(usize) -> String| {
        let boxes = [0, 3, 6].map(|first| (first..first + 3).map(cell).collect::<String>());
        format!("{bar}{}{bar}", boxes.join(bar))
    };
    let border = line("+", &|column| "-".repeat(width(column)));
    let mut lines = vec![border.clone()];
    for row in 0..9 {
        lines.push(line("|", &|column| {
            let (ours, theirs) = (grid[9 * row + column], other[9 * row + column]);
            let cell = if ours == theirs { format!(" {ours}") } else { format!("[{ours}]") };
            format!("{cell:0$}", width(column))
        }));
        lines.extend((row % 3 == 2).then(|| border.clone()));
    }
    lines
}

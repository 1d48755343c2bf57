//! Saying how two snapshots differ: cell by cell where they are pictures, else line by line.

/// What is shown for a space at the end of a line.
pub const SPACE: char = '␣';

/// The content of a `.snap` file, without insta's header.
pub fn snapshot_body(file: &str) -> &str {
    let body = file.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---\n"));
    body.map_or(file, |(_, body)| body).trim_end()
}

/// One cell that differs between two pictures.
pub struct Change<'a> {
    /// Such as `r5c6`, or `grid 2, r5c6` if there are several.
    pub cell: String,
    pub before: &'a str,
    pub after: &'a str,
}

/// The cells of a line of a boxed grid, or of pencil marks.
pub fn cells_of(line: &str) -> Option<Vec<&str>> {
    let cells: Vec<&str> = line.split(['|', ' ', SPACE]).filter(|cell| !cell.is_empty()).collect();
    (line.starts_with('|') && cells.len() == 9).then_some(cells)
}

/// The cells of every grid in `text`, row by row.
pub fn cells(text: &str) -> Vec<&str> {
    text.lines().filter_map(cells_of).flatten().collect()
}

/// The cells that differ, if both texts hold the same number of whole grids.
pub fn cell_changes<'a>(before: &'a str, after: &'a str) -> Vec<Change<'a>> {
    let (before, after) = (cells(before), cells(after));
    if before.len() != after.len() || before.len() % 81 != 0 {
        return Vec::new();
    }
    let several = before.len() > 81;
    let pairs = before.into_iter().zip(after).enumerate();
    let change = |(index, (before, after)): (usize, (&'a str, &'a str))| {
        let grid = if several { format!("grid {}, ", index / 81 + 1) } else { String::new() };
        Change { cell: format!("{grid}r{}c{}", index / 9 % 9 + 1, index % 9 + 1), before, after }
    };
    pairs.filter(|(_, (before, after))| before != after).map(change).collect()
}

/// `text` with each line that is just a grid's 81 characters drawn as a boxed grid.
pub fn draw_grids(text: &str) -> String {
    let draw = |line: &str| {
        let cells = line.trim_matches([' ', '"', ',']).as_bytes();
        if cells.len() != 81 || !cells.iter().all(|cell| b".123456789".contains(cell)) {
            return line.to_string();
        }
        let mut cells = cells.iter().map(|&cell| char::from(cell));
        let rule = "+-------+-------+-------+";
        let frame = format!("{rule}\n{}", "| # # # | # # # | # # # |\n".repeat(3)).repeat(3) + rule;
        frame
            .chars()
            .filter_map(|symbol| if symbol == '#' { cells.next() } else { Some(symbol) })
            .collect()
    };
    text.lines().map(draw).collect::<Vec<_>>().join("\n")
}

/// `text` with the spaces at the ends of its lines made visible.
pub fn show_spaces(text: &str) -> String {
    let show = |line: &str| {
        let kept = line.trim_end_matches(' ');
        format!("{kept}{}", SPACE.to_string().repeat(line.len() - kept.len()))
    };
    text.lines().map(show).collect::<Vec<_>>().join("\n")
}

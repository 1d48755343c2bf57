use super::*;

// Checks: Grid::from_str, Grid::fmt, Grid::clue_count

/// A line with `.` or `0` for its blanks is read, and written with `.`.
#[test]
fn new_lines_are_read_and_written() {
    for text in samples::<String>("full proper clashing") {
        for line in [text.replace('.', "0"), text] {
            ask!(line.parse::<Grid>().map(|grid| (grid.to_string(), grid.clue_count())); line);
        }
    }
}

// Checks: Grid::from_str

/// A wrong length is reported, or else the first stray character.
#[test]
fn new_bad_lines_are_refused() {
    let mut dice = Dice::new();
    for mut line in samples::<String>("proper gentle") {
        let short = &line[..dice.below(81)];
        ask!(short.parse::<Grid>(); short);
        let place = dice.below(81);
        line.replace_range(place..=place, dice.pick(["x", "-", "?", "é"]));
        ask!(line.parse::<Grid>(); line);
    }
}

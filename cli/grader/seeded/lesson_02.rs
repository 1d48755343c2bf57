use super::*;

// Checks: Grid::from_str, Grid::fmt, Grid::clue_count

/// A line may use `.` or `0` for a blank. A grid is always written with `.`.
#[test]
fn new_lines_are_read_and_written() {
    for text in samples::<String>("full proper clashing") {
        for line in [text.replace('.', "0"), text] {
            ask!(line.parse::<Grid>().map(|grid| grid.to_string()); line);
            ask!(line.parse::<Grid>().map(|grid| grid.clue_count()); line);
        }
    }
}

// Checks: Grid::from_str

/// If the length is wrong, the error reports the length. Otherwise it reports the first character
/// that is not allowed.
#[test]
fn new_bad_lines_give_the_right_error() {
    let mut dice = Dice::new();
    for mut line in samples::<String>("proper gentle") {
        let short = &line[..dice.below(81)];
        ask!(short.parse::<Grid>(); short);
        let place = dice.below(81);
        line.replace_range(place..=place, dice.pick(["x", "-", "?", "é"]));
        ask!(line.parse::<Grid>(); line);
    }
}

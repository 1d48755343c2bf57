use super::*;

// Checks: puzzle_on, read_puzzles

/// Empty lines and comments are counted too, and an error names the first bad line.
#[test]
fn new_texts_are_read() {
    let mut dice = Dice::new();
    for puzzles in samples::<String>("proper gentle several clashing").chunks(2) {
        let [before, end] = [["", "\u{feff}", "# Today\n", "\n\n"], ["\n", "\r\n", " \n\n", "x\n"]];
        let text = format!("{}{}{}{}", dice.pick(before), puzzles[0], dice.pick(end), puzzles[1]);
        ask!(read_puzzles(&mut text.as_bytes()).map_err(|error| error.to_string()); text);
    }
}

//! Counts every grid: `cargo tutor run --track census`, followed by `2x2` or `2x3` for a
//! smaller board.

use std::env;
use std::process::ExitCode;

use elective_census_5::*;

fn main() -> ExitCode {
    let words: Vec<String> =
        env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    let text = words.join(" ");
    let shape = match if words.is_empty() { Ok(Shape::Nine) } else { text.parse() } {
        Ok(shape) => shape,
        Err(error) => {
            eprintln!("error: {text:?} is not the size of a box: {error}");
            return ExitCode::FAILURE;
        }
    };
    let splits = Splits::new(shape);
    println!("A board of {0} by {0} has", shape.side());
    println!("  {} splits of a box,", splits.count());
    println!("  {} standard bands,", with_commas(splits.standard_bands().len()));
    println!("  {} classes of them,", standard_classes(&splits).len());
    println!("  and {} grids.", with_commas(grids(shape)));
    ExitCode::SUCCESS
}

fn with_commas(number: impl ToString) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

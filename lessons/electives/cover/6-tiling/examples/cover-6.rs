//! Fills a rectangle with the twelve pentominoes, and counts the ways. The argument is the number
//! of rows, or nothing for 3.

use std::process::ExitCode;

use elective_cover_6::*;

const NAMES: &str = "FILNPTUVWXYZ";

fn run() -> Result<(), String> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let rows = match &arguments[..] {
        [] => Some(3),
        [rows] => rows.to_string_lossy().parse().ok().filter(|rows| (3..=6).contains(rows)),
        _ => None,
    };
    let rows = rows.ok_or("expected a number of rows, from 3 to 6")?;

    let (board, mut budget) = (rectangle(rows, 60 / rows), Budget::default());
    let found = tilings(&board, &pentominoes(NAMES), u64::MAX, &mut budget);
    let found = found.map_err(|gave_up| gave_up.to_string())?;
    let first = found.first().ok_or("no tiling was found")?;
    println!("{}\nTilings: {}\nNodes: {}", draw_tiling(first, NAMES), found.len(), budget.spent());
    Ok(())
}

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("{error}");
    ExitCode::FAILURE
}

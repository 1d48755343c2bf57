//! Places n queens by Dancing Links, and counts the ways. The argument is n, or nothing for 8.

use std::process::ExitCode;

use elective_cover_5::*;

/// A larger board needs more nodes than the default budget has.
const LARGEST: usize = 12;

fn run() -> Result<(), String> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let n = match &arguments[..] {
        [] => Some(8),
        [n] => n.to_string_lossy().parse().ok().filter(|n| (1..=LARGEST).contains(n)),
        _ => None,
    };
    let n = n.ok_or(format!("expected a number of queens, from 1 to {LARGEST}"))?;

    let (mut links, mut budget, mut first) =
        (Links::new(&queens_table(n)), Budget::default(), None);
    let count = each_cover(&mut links, u64::MAX, &mut budget, &mut |chosen| {
        first.get_or_insert_with(|| queen_columns(n, chosen));
    });
    let count = count.map_err(|gave_up| gave_up.to_string())?;
    let first = first.ok_or(format!("there is no way to place {n} queens"))?;
    println!("{}\nSolutions: {count}\nNodes: {}", draw_queens(&first), budget.spent());
    Ok(())
}

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("{error}");
    ExitCode::FAILURE
}

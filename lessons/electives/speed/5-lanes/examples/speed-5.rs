//! Solves a puzzle in a lane, for `cargo tutor run --track speed`.

use std::process::ExitCode;

use elective_speed_5::*;

fn main() -> ExitCode {
    let arguments: Vec<String> =
        std::env::args_os().skip(1).map(|argument| argument.to_string_lossy().into()).collect();
    let outcome = match &arguments[..] {
        [puzzle, nodes] => run(puzzle, nodes),
        _ => Err("Give a puzzle's 81 characters and a number of nodes.".to_string()),
    };
    let (Ok(message) | Err(message)) = &outcome;
    println!("{message}");
    ExitCode::from(u8::from(outcome.is_err()))
}

fn run(puzzle: &str, nodes: &str) -> Result<String, String> {
    let puzzle: Grid = puzzle.parse().map_err(|error| format!("That is no puzzle: {error}."))?;
    let nodes = nodes.parse().map_err(|_| format!("{nodes:?} is not a number of nodes."))?;
    validate(&puzzle).map_err(|clash| format!("The puzzle is invalid: {clash}."))?;

    let (mut budget, mut sweeps) = (Budget::new(nodes), 0);
    let answers = solve_in_lanes(&[puzzle], &mut budget, &mut |wide| {
        sweeps += 1;
        sweep(wide)
    });
    let cost = format!("Nodes: {}. Sweeps: {sweeps}.", budget.spent());
    let answers = answers.map_err(|GaveUp| format!("The budget ran out. {cost}"))?;
    let Some(Some(solution)) = answers.first() else {
        return Err(format!("The puzzle has no solution. {cost}"));
    };
    verify(&puzzle, solution).map_err(|flaw| format!("The answer is wrong: {flaw}."))?;
    let grid = Boxed(solution).to_string();
    Ok(format!("{}\nSolved, without looking for a second solution. {cost}", grid.trim_end()))
}

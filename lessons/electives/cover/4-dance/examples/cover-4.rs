//! Solves a puzzle by Dancing Links. The arguments are its 81 characters and a number of nodes.

use std::error::Error;
use std::process::ExitCode;

use elective_cover_4::*;

fn run() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [puzzle, nodes] = &arguments[..] else {
        return Err("expected a puzzle and a number of nodes".into());
    };
    let puzzle: Grid = puzzle.to_string_lossy().parse()?;
    let nodes = nodes.to_string_lossy().parse().map_err(|_| "the nodes must be a whole number")?;
    validate(&puzzle)?;

    let marks = CandidateGrid::new(&puzzle);
    println!("{} options for {SUDOKU_ITEMS} items", options_of(&marks).len());
    let (mut budget, mut grids) = (Budget::new(nodes), Vec::new());
    each_grid(&mut Links::default(), &marks, 2, &mut budget, &mut |grid| grids.push(grid))?;
    for grid in &grids {
        println!("{}", Boxed(grid));
    }
    println!("Nodes: {}", budget.spent());
    match grids.len() {
        0 => Err("there is no solution".into()),
        1 => Ok(()),
        _ => Err("there is more than one solution".into()),
    }
}

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("{error}");
    ExitCode::FAILURE
}

//! Explains a puzzle in words, and rates it: `cargo tutor run --track logic PUZZLE`.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use elective_logic_6::*;

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        eprintln!("{error}");
        ExitCode::FAILURE
    })
}

fn run() -> Result<ExitCode, Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [puzzle, nodes] = &arguments[..] else {
        return Err("expected a puzzle of 81 characters and a number of nodes".into());
    };
    let mut budget = Budget::new(nodes.to_string_lossy().parse()?);
    let explanation = explain(&puzzle.to_string_lossy().parse()?, &mut budget)?;

    let mut out = io::stdout().lock();
    for (rating, step) in &explanation.steps {
        writeln!(out, "{rating} {}: {}", step.technique, in_words(step))?;
    }
    writeln!(out, "\n{}", Boxed(&explanation.end.ink))?;
    let Some(rating) = explanation.rating() else {
        writeln!(out, "No rating: no technique on the ladder gets any further.")?;
        return Ok(ExitCode::FAILURE);
    };
    writeln!(out, "Rating: {rating}")?;
    Ok(ExitCode::SUCCESS)
}

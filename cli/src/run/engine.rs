//! Starts the engine that the user chose, and picks a batch size that suits it.

use std::env;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use solver_core::lanes::{Lanes, SimdLevelError};
use solver_core::{EngineKind, Search};

use crate::error::Error;

/// The limit on the total number of puzzles in the batches of all the threads. It keeps the memory
/// use low even on a machine with many cores.
const MAX_PUZZLES_IN_MEMORY: usize = 16_384;

/// Parses the value of `--engine`.
pub(super) fn parser() -> impl TypedValueParser<Value = EngineKind> {
    let described = [
        (
            EngineKind::Lanes,
            "The fastest solver, which uses vector instructions. To limit it to an older \
             instruction set, such as avx2, set the environment variable SUDOKU_SIMD",
        ),
        (EngineKind::Lessons, "The solver that you build in the course"),
        (EngineKind::Dlx, "Knuth's Dancing Links algorithm"),
    ];
    let values = described.map(|(kind, help)| PossibleValue::new(kind.name()).help(help));
    PossibleValuesParser::new(values).try_map(|name| name.parse())
}

/// A search that spends at most `nodes` on each puzzle.
pub fn start(kind: EngineKind, nodes: u64) -> Search {
    match kind {
        // `check_simd_level` has refused a bad level before any work began.
        EngineKind::Lanes => Search::new(Box::new(lanes().unwrap_or_default()), nodes),
        _ => Search::new(kind.start(), nodes),
    }
}

/// How many puzzles each of `jobs` threads takes at a time. A batch should be at most a few
/// milliseconds of work.
pub fn batch_size(kind: EngineKind, jobs: usize) -> usize {
    match kind {
        // Vector lanes sit idle while a batch's last puzzles finish, so long batches are best.
        EngineKind::Lanes => (MAX_PUZZLES_IN_MEMORY / jobs).min(2048),
        _ => 16,
    }
}

/// Fails if `SUDOKU_SIMD` is set to an unknown level, or to one that this processor does not
/// support.
pub fn check_simd_level() -> Result<(), Error> {
    lanes().map(drop).map_err(|error| Error::failed(format!("SUDOKU_SIMD: {error}")))
}

/// The `lanes` engine, at the SIMD level that `SUDOKU_SIMD` names. If the variable is not set, the
/// engine uses the fastest level.
fn lanes() -> Result<Lanes, SimdLevelError> {
    match env::var_os("SUDOKU_SIMD").filter(|name| !name.is_empty()) {
        Some(name) => Lanes::at(name.to_string_lossy().parse()?),
        None => Ok(Lanes::new()),
    }
}

//! The native half of the Python package. It only converts: the library does the work, and the
//! Python half deals with shapes and threads. Every call that may take long releases the GIL.
#![cfg(feature = "extension")]

mod errors;
mod generate;
mod print;
mod puzzle;
mod reports;
mod rows;

/// See `_native.pyi`.
#[pyo3::pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use crate::errors::{GaveUpError, ImproperError};
    #[pymodule_export]
    use crate::generate::Generator;
    #[pymodule_export]
    use crate::print::{Rated, print_book};
    #[pymodule_export]
    use crate::puzzle::Puzzle;
    #[pymodule_export]
    use crate::reports::Report;
    #[pymodule_export]
    use crate::rows::{canonical_rows, check_rows, count_rows, solve_rows, verify_rows};

    #[pymodule_export]
    const DEFAULT_BUDGET: u64 = solver_core::Budget::DEFAULT_NODES;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

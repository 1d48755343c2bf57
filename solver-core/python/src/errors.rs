//! Converts the library's errors to Python exceptions.

use std::fmt::Display;
use std::str::FromStr;

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::{PyErr, PyResult, create_exception};
use solver_core::{SolveError, Variant};

create_exception!(
    solver_core,
    ImproperError,
    PyValueError,
    "Raised when a puzzle does not have exactly one solution."
);
create_exception!(
    solver_core,
    GaveUpError,
    PyRuntimeError,
    "Raised when the work for a puzzle reaches the limit that `budget` sets."
);

pub fn bad_value(why: impl Display) -> PyErr {
    PyValueError::new_err(why.to_string())
}

/// Whether the error says that a puzzle has no solution, or several.
pub fn is_improper(error: &SolveError) -> bool {
    matches!(error, SolveError::Invalid(_) | SolveError::Unsolvable | SolveError::Multiple)
}

/// The exception for `error`. Its message starts with `place`.
pub fn unsolved(place: &str, error: &SolveError) -> PyErr {
    match error {
        SolveError::GaveUp(_) => {
            GaveUpError::new_err(format!("{place}gave up; try a larger budget"))
        }
        _ if is_improper(error) => ImproperError::new_err(format!("{place}{error}")),
        _ => bad_value(format!("{place}{error}")),
    }
}

/// Parses the text of an argument. An error message includes the `name` of the argument.
pub fn argument<T: FromStr<Err: Display>>(name: &str, text: &str) -> PyResult<T> {
    text.parse().map_err(|why| bad_value(format!("{name}={text:?}: {why}")))
}

pub fn optional<T: FromStr<Err: Display>>(name: &str, text: Option<&str>) -> PyResult<Option<T>> {
    text.map(|text| argument(name, text)).transpose()
}

pub fn variants(names: &[String]) -> PyResult<Vec<Variant>> {
    let names = names.iter().flat_map(|joined| joined.split('+'));
    names.map(|name| argument("variant", name.trim())).collect()
}

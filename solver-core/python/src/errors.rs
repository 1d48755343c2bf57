//! The library's errors as exceptions.

use std::fmt::Display;
use std::str::FromStr;

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::{PyErr, PyResult, create_exception};
use solver_core::report::Finding;
use solver_core::{GaveUp, SolveError, boards};

create_exception!(
    solver_core,
    ImproperError,
    PyValueError,
    "A puzzle has not exactly one solution."
);
create_exception!(solver_core, GaveUpError, PyRuntimeError, "The budget ran out.");

pub fn bad_value(why: impl Display) -> PyErr {
    PyValueError::new_err(why.to_string())
}

pub fn gave_up(_: GaveUp) -> PyErr {
    GaveUpError::new_err("gave up; a larger budget allows more")
}

pub fn of_classic(error: SolveError) -> PyErr {
    unsolved(error.into(), error)
}

pub fn of_board(error: boards::SolveError) -> PyErr {
    unsolved((&error).into(), error)
}

fn unsolved(finding: Finding, why: impl Display) -> PyErr {
    match finding {
        Finding::GaveUp => gave_up(GaveUp),
        _ => ImproperError::new_err(why.to_string()),
    }
}

/// The value of the argument `name`, from its text.
pub fn argument<T: FromStr<Err: Display>>(name: &str, text: &str) -> PyResult<T> {
    text.parse().map_err(|why| bad_value(format!("{name}={text:?}: {why}")))
}

pub fn optional<T: FromStr<Err: Display>>(name: &str, text: Option<&str>) -> PyResult<Option<T>> {
    text.map(|text| argument(name, text)).transpose()
}

pub fn kind(size: &str, variants: &[String]) -> PyResult<boards::Kind> {
    let variants = variants.iter().map(|name| argument("variant", name.trim()));
    boards::Kind::new(argument("box", size)?, variants.collect::<PyResult<Vec<_>>>()?)
        .map_err(bad_value)
}

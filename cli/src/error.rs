//! Why a run ends early.

use std::ffi::c_int;
use std::fmt::Display;

use crate::status::Status;

/// An error that ends the whole run.
///
/// An unreadable puzzle or a missing input file is not such an error. It is reported at its place
/// in the output, and the run continues.
#[derive(Debug)]
pub enum Error {
    /// The arguments are wrong, or they ask for the help or the version.
    Usage(clap::Error),
    /// The command cannot begin, or cannot write its output.
    Stopped {
        /// One line for standard error.
        message: String,
        /// The exit status.
        status: Status,
    },
    /// The program that reads standard output has closed the pipe. The status describes the answers
    /// that were printed until then.
    ClosedPipe(Status),
    /// This signal arrived while a file was being written. The unfinished file has been removed.
    Interrupted(c_int),
}

impl Error {
    /// An error with the status [`Status::Failed`].
    pub(crate) fn failed(message: impl Display) -> Error {
        Error::after(Status::Answered, message)
    }

    /// An error in a run that had already reached `status`. The error keeps that status if it is
    /// higher than [`Status::Failed`].
    pub(crate) fn after(status: Status, message: impl Display) -> Error {
        Error::Stopped { message: message.to_string(), status: status.max(Status::Failed) }
    }
}

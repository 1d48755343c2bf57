//! The `sudoku` command. Every error is returned to `main`, and no other code ends the process.

use std::io::{self, Write};
use std::process::ExitCode;

use sudoku_cli::{Error, Status};

fn main() -> ExitCode {
    let status = sudoku_cli::execute().unwrap_or_else(report);
    ExitCode::from(status as u8)
}

/// Prints an error, and returns the exit status. If standard error is closed, the message is lost,
/// but the status still shows the failure.
fn report(error: Error) -> Status {
    match error {
        Error::Usage(usage) => {
            let _ = usage.print();
            if usage.use_stderr() { Status::Failed } else { Status::Answered }
        }
        Error::Stopped { message, status } => {
            let _ = writeln!(io::stderr(), "{}", sudoku_cli::escape_controls(&message));
            status
        }
        Error::ClosedPipe(status) => status,
        Error::Interrupted(signal) => {
            // Let the signal end the process. If the process exited normally instead, a shell
            // script that ran it would continue after Ctrl-C.
            let _ = signal_hook::low_level::emulate_default_handler(signal);
            Status::Failed
        }
    }
}

//! `cargo tutor book`: the whole book, built and served with nothing but cargo.

mod folders;
mod links;
mod playground;
mod render;
mod search;
mod serve;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::folders::root;

/// Build the whole book, open it in a browser, and rebuild it on each change
#[derive(Parser)]
#[command(bin_name = "cargo tutor book")]
struct Options {
    /// Only build it, and fail on a dead link
    #[arg(long)]
    build: bool,
    /// With --build: leave out the solutions, and the hints and answers that would give them away
    #[arg(long, requires = "build")]
    no_solutions: bool,
    /// The folder to build into: a new or empty one, or an earlier build, which is replaced
    /// [default: target/book with --build, or else target/served]
    #[arg(short, long, value_name = "DIR", alias = "dest-dir")]
    dest: Option<PathBuf>,
    #[command(flatten)]
    serving: serve::Options,
}

fn main() -> ExitCode {
    let Err(error) = run(&Options::parse()) else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::from(2)
}

fn run(options: &Options) -> Result<()> {
    let folder = match &options.dest {
        Some(folder) => folders::checked_destination(folder)?,
        None => root().join("target").join(if options.build { "book" } else { "served" }),
    };
    if !options.build {
        return serve::run(&options.serving, &folder);
    }
    playground::build()?;
    let site = render::book(!options.no_solutions)?;
    folders::replace(&folder, &site)?;
    links::check(&site)?;
    eprintln!("The book is in {}", folder.display());
    Ok(())
}

//! `just generate`: rewrites all that is made from the code and checked in.

mod cargo;
mod directives;
mod draw;
mod figures;
mod gallery;
mod generated;
mod map;
mod repository;
mod scope;
mod transcript;
mod vectors;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [] => generated::write(Some(cargo::programs()?)),
        // This spares the build of the programs, and keeps their output in the book as it is.
        [flag] if flag == "--no-commands" => generated::write(None),
        _ => anyhow::bail!("the only option is --no-commands"),
    }
}

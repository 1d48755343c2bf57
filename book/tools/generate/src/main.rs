//! `just generate`: rewrites all that is made from the code and checked in.

mod cargo;
mod directives;
mod draw;
mod figures;
mod gallery;
mod generated;
mod listing;
mod map;
mod repository;
mod scope;
mod transcript;
mod vectors;

fn main() -> anyhow::Result<()> {
    generated::write()
}

//! The library's tests, in one binary so that they link once.

mod batches;
mod census;
mod chain;
mod choices;
mod climbing;
mod clues;
mod composing;
mod engines;
mod exercises;
mod faults;
mod front_door;
mod fuzzing;
mod games;
mod import_graph;
mod imports;
mod in_order;
#[cfg(feature = "serde")]
mod json;
mod law;
mod layouts;
mod logic_twin;
mod neighbours;
mod oddities;
mod plain_lanes;
mod playing;
mod properties;
mod puzzle_counts;
mod ratings;
mod reading;
mod samples;
mod soundness;
mod spellings;
mod strategies;
mod symmetry;
mod teacher;
mod techniques;

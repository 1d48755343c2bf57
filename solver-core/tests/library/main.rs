//! The library's tests, in one binary so that they link once.

mod batches;
mod census;
mod chain;
mod choices;
mod composing;
mod disguise;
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
mod ratings;
mod reading;
mod samples;
mod soundness;
mod spellings;
mod strategies;
mod teacher;
mod techniques;

//! A step, with its pattern and its chains. The keys are in alphabetical order, so that the bytes
//! are the same whether or not they pass through a `serde_json::Value`, which sorts them.

use std::slice;

use serde::{Serialize, Serializer};

use super::values::{Text, numbers};
use crate::logic::{
    Candidate, Effect, Group, Inference, Link, Rating, Step, StrongLink, Technique, Variant,
};
use crate::{Cell, Unit};

#[derive(Serialize)]
struct StepFields<'a> {
    chains: &'a [Vec<Inference>],
    eliminations: &'a [Candidate],
    #[serde(skip_serializing_if = "Option::is_none")]
    eureka: Option<String>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    links: &'a [StrongLink],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    parts: &'a [Group],
    pattern: &'a Group,
    placements: &'a [Candidate],
    rating: Rating,
    support: &'a Group,
    technique: Technique,
    /// A step inside a chain has none, since the outer step's text tells it.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<Text<&'a Step>>,
    variant: Option<Variant>,
}

impl StepFields<'_> {
    fn without_text(step: &Step) -> StepFields<'_> {
        let (placements, eliminations) = match &step.effect {
            Effect::Place(placed) => (slice::from_ref(placed), &[][..]),
            Effect::Remove(removed) => (&[][..], &removed[..]),
        };
        StepFields {
            chains: &step.chains,
            eliminations,
            eureka: step.eureka(),
            links: &step.links,
            parts: &step.parts,
            pattern: &step.pattern,
            placements,
            rating: step.rating,
            support: &step.support,
            technique: step.technique,
            text: None,
            variant: step.variant,
        }
    }
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = Some(Text(self));
        StepFields { text, ..StepFields::without_text(self) }.serialize(serializer)
    }
}

#[derive(Serialize)]
struct CandidateFields {
    cell: Text<Cell>,
    digit: u8,
}

impl Serialize for Candidate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        CandidateFields { cell: Text(self.cell), digit: self.digit.get() }.serialize(serializer)
    }
}

#[derive(Serialize)]
struct GroupFields {
    cells: Vec<CellFields>,
    units: Vec<Text<Unit>>,
}

#[derive(Serialize)]
struct CellFields {
    cell: Text<Cell>,
    digits: Vec<u8>,
}

impl Serialize for Group {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cell = |&(cell, digits)| CellFields { cell: Text(cell), digits: numbers(digits) };
        let cells = self.marks.iter().map(cell).collect();
        let units = self.units.iter().copied().map(Text).collect();
        GroupFields { cells, units }.serialize(serializer)
    }
}

#[derive(Serialize)]
struct LinkFields<'a> {
    from: &'a Group,
    scope: &'a Group,
    to: &'a Group,
}

impl Serialize for StrongLink {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        LinkFields { from: &self.from, scope: &self.scope, to: &self.to }.serialize(serializer)
    }
}

#[derive(Serialize)]
struct InferenceFields<'a> {
    cell: Text<Cell>,
    digit: u8,
    is_true: bool,
    link: String,
    premises: &'a [usize],
    step: Option<StepFields<'a>>,
}

impl Serialize for Inference {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (link, step) = match &self.link {
            Link::Assumed => ("assumed".to_string(), None),
            Link::Cell => ("cell".to_string(), None),
            Link::Unit(unit) => (unit.to_string(), None),
            Link::Step(inner) => ("step".to_string(), Some(StepFields::without_text(inner))),
        };
        let (cell, digit) = (Text(self.candidate.cell), self.candidate.digit.get());
        let (is_true, premises) = (self.is_true, &self.premises[..]);
        InferenceFields { cell, digit, is_true, link, premises, step }.serialize(serializer)
    }
}

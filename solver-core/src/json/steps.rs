//! The JSON for a step, with its pattern and its reasons.
//!
//! A `serde_json::Value` sorts its keys. The keys here are already in alphabetical order, so the
//! output is the same whether or not it passes through a `Value`.

use std::slice;

use serde::{Serialize, Serializer};

use super::values::Text;
use crate::logic::{
    Candidate, DeadEnd, Effect, Group, HouseSum, Inference, Level, Link, Rating, Step, StrongLink,
    Sum, Technique, Trial, Variant,
};
use crate::{Area, Square, ValueSet};

#[derive(Serialize)]
struct StepFields<'a> {
    cells: Vec<Square>,
    chains: &'a [Vec<Inference>],
    eliminations: &'a [Candidate],
    eureka: Option<String>,
    level: Level,
    links: &'a [StrongLink],
    parts: &'a [Group],
    pattern: &'a Group,
    placements: &'a [Candidate],
    rating: Option<Rating>,
    sum: Option<&'a Sum>,
    support: &'a Group,
    technique: Technique,
    /// A step inside a chain has no text, because the text of the outer step describes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<Text<&'a Step>>,
    trial: Option<&'a Trial>,
    variant: Option<Variant>,
}

impl StepFields<'_> {
    fn without_text(step: &Step) -> StepFields<'_> {
        let (placements, eliminations) = match &step.effect {
            Effect::Place(placed) => (slice::from_ref(placed), &[][..]),
            Effect::Remove(removed) => (&[][..], &removed[..]),
        };
        StepFields {
            cells: step.pattern.cells().collect(),
            chains: &step.chains,
            eliminations,
            eureka: step.eureka(),
            level: step.level(),
            links: &step.links,
            parts: &step.parts,
            pattern: &step.pattern,
            placements,
            rating: step.rating,
            sum: step.sum.as_deref(),
            support: &step.support,
            technique: step.technique,
            text: None,
            trial: step.trial.as_deref(),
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
    cell: Square,
    digit: u8,
}

impl Serialize for Candidate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        CandidateFields { cell: self.cell, digit: self.digit }.serialize(serializer)
    }
}

#[derive(Serialize)]
struct GroupFields<'a> {
    cells: Vec<CellFields>,
    units: &'a [Area],
}

#[derive(Serialize)]
struct CellFields {
    cell: Square,
    digits: ValueSet,
}

impl Serialize for Group {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cell = |&(cell, digits)| CellFields { cell, digits };
        let cells = self.marks.iter().map(cell).collect();
        GroupFields { cells, units: &self.units }.serialize(serializer)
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
    cell: Square,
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
        let (cell, digit) = (self.candidate.cell, self.candidate.digit);
        let (is_true, premises) = (self.is_true, &self.premises[..]);
        InferenceFields { cell, digit, is_true, link, premises, step }.serialize(serializer)
    }
}

#[derive(Serialize)]
struct SumFields<'a> {
    added: &'a [Square],
    area: Area,
    combinations: Option<&'a [ValueSet]>,
    houses: Option<&'a HouseSum>,
    taken: &'a [Square],
    total: i32,
}

impl Serialize for Sum {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Sum { area, ref added, ref taken, total, .. } = *self;
        let combinations = self.combinations.as_deref();
        let houses = self.houses.as_ref();
        SumFields { added, area, combinations, houses, taken, total }.serialize(serializer)
    }
}

#[derive(Serialize)]
struct HouseSumFields {
    adds_outies: bool,
    cages: Vec<CageFields>,
    count: usize,
    each: u32,
}

#[derive(Serialize)]
struct CageFields {
    area: Area,
    total: u32,
}

impl Serialize for HouseSum {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let HouseSum { count, each, adds_outies, .. } = *self;
        let cages = self.cages.iter().map(|&(area, total)| CageFields { area, total }).collect();
        HouseSumFields { adds_outies, cages, count, each }.serialize(serializer)
    }
}

#[derive(Serialize)]
struct TrialFields<'a> {
    cage_sums: usize,
    dead_end: DeadEndFields,
    placements: &'a [Candidate],
    steps: &'a [Step],
}

#[derive(Serialize)]
struct DeadEndFields {
    digit: Option<u8>,
    kind: &'static str,
    place: String,
}

impl Serialize for Trial {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (kind, place, digit) = match self.dead_end {
            DeadEnd::NoCandidate(cell) => ("no-candidate", cell.to_string(), None),
            DeadEnd::NoPlace(house, digit) => ("no-place", house.to_string(), Some(digit)),
            DeadEnd::WrongSum(cage) => ("wrong-sum", cage.to_string(), None),
            DeadEnd::BrokenRule(clue) => ("broken-rule", clue.to_string(), None),
        };
        let dead_end = DeadEndFields { digit, kind, place };
        TrialFields {
            cage_sums: self.cage_sums,
            dead_end,
            placements: &self.placements,
            steps: &self.steps,
        }
        .serialize(serializer)
    }
}

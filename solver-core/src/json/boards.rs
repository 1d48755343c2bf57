//! Steps, hints and explanations on other boards, under the keys of their classic kin.

use serde::{Serialize, Serializer};

use super::values::Text;
use crate::boards::{Effect, Explanation, Hint, Square, Step, Technique};
use crate::logic::Level;

#[derive(Serialize)]
struct CandidateFields {
    cell: Text<Square>,
    digit: u8,
}

#[derive(Serialize)]
struct StepFields<'a> {
    cells: Vec<Text<&'a Square>>,
    eliminations: Vec<CandidateFields>,
    level: Level,
    placements: Vec<CandidateFields>,
    technique: Text<Technique>,
    text: Text<&'a Step>,
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields =
            |&(square, digit): &(Square, u8)| CandidateFields { cell: Text(square), digit };
        let (placements, eliminations) = match &self.effect {
            Effect::Place(square, value) => (vec![fields(&(*square, *value))], Vec::new()),
            Effect::Remove(removed) => (Vec::new(), removed.iter().map(fields).collect()),
        };
        let (cells, level) = (self.cells.iter().map(Text).collect(), self.level);
        let (technique, text) = (Text(self.technique), Text(self));
        StepFields { cells, eliminations, level, placements, technique, text }.serialize(serializer)
    }
}

#[derive(Serialize)]
struct ExplanationFields<'a> {
    level: Level,
    steps: &'a [Step],
}

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ExplanationFields { level: self.level, steps: &self.steps }.serialize(serializer)
    }
}

#[derive(Serialize)]
struct HintFields<'a> {
    hint: Text<&'a Hint>,
    technique: Option<Text<Technique>>,
    step: Option<&'a Step>,
    mistake: Option<Text<&'a Square>>,
}

impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let step = if let Hint::Step(step) = self { Some(step) } else { None };
        let mistake = if let Hint::Mistake(square, _) = self { Some(Text(square)) } else { None };
        let technique = step.map(|step| Text(step.technique));
        HintFields { hint: Text(self), technique, step, mistake }.serialize(serializer)
    }
}

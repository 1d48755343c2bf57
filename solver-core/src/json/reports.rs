//! The JSON for verdicts, grades, explanations and hints. The keys are in the same order as the
//! command's columns.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::values::Text;
use crate::Square;
use crate::clues::Advice;
use crate::logic::{Candidate, Grade, Level, Mistake, Rating, Refutation, Step, Technique};
use crate::report::{Detail, Explanation, Finding, Hint, PartialHint};

impl Serialize for Finding {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// The ratings and the hardest technique are `None` unless the puzzle is classic Sudoku. A draft
/// has no level either.
#[derive(Serialize)]
struct GradeFields {
    rating: Option<Rating>,
    level: Option<Level>,
    technique: Option<Technique>,
    ep: Option<Rating>,
    ed: Option<Rating>,
    techniques: BTreeMap<&'static str, usize>,
}

impl GradeFields {
    fn new(
        grade: Option<&Grade>,
        level: Option<Level>,
        counts: impl IntoIterator<Item = (Technique, usize)>,
    ) -> GradeFields {
        GradeFields {
            rating: grade.map(|grade| grade.rating),
            level,
            technique: grade.and_then(|grade| grade.hardest),
            ep: grade.map(|grade| grade.to_first_digit),
            ed: grade.map(|grade| grade.first_step),
            techniques: counts
                .into_iter()
                .map(|(technique, count)| (technique.name(), count))
                .collect(),
        }
    }
}

impl Serialize for Grade {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        GradeFields::new(Some(self), Some(self.level), self.techniques()).serialize(serializer)
    }
}

#[derive(Serialize)]
struct ExplanationFields<'a> {
    #[serde(flatten)]
    grade: GradeFields,
    steps: &'a [Step],
}

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let level = (!self.start.is_draft()).then_some(self.level);
        let grade = GradeFields::new(self.grade.as_ref(), level, self.techniques());
        ExplanationFields { grade, steps: &self.steps }.serialize(serializer)
    }
}

/// A mistake is serialized as only its cell, so that the JSON does not reveal the right digit.
impl Serialize for Mistake {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.cell().serialize(serializer)
    }
}

#[derive(Serialize)]
struct RefutationFields<'a> {
    steps: &'a [Step],
    text: Text<&'a Refutation>,
}

impl Serialize for Refutation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RefutationFields { steps: &self.steps, text: Text(self) }.serialize(serializer)
    }
}

#[derive(Serialize)]
struct HintFields<'a> {
    hint: Text<PartialHint<'a>>,
    technique: Option<Technique>,
    rating: Option<Rating>,
    step: Option<&'a Step>,
    mistake: Option<Mistake>,
}

impl Serialize for PartialHint<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let step = if let Hint::Step(step) = self.hint { Some(step) } else { None };
        let step_from = |detail| step.filter(|_| self.detail >= detail);
        let fields = HintFields {
            hint: Text(*self),
            technique: step_from(Detail::Technique).map(|step| step.technique),
            rating: step_from(Detail::Technique).and_then(|step| step.rating),
            step: step_from(Detail::Step),
            mistake: self.hint.mistake(),
        };
        fields.serialize(serializer)
    }
}

impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.with_detail(Detail::Step).serialize(serializer)
    }
}

#[derive(Serialize)]
struct AdviceFields<'a> {
    add: Option<&'a [Candidate]>,
    minimal: Option<bool>,
    redundant: Option<&'a [Square]>,
}

impl Serialize for Advice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (add, spare) = match self {
            Advice::Minimal => (None, Some(&[][..])),
            Advice::Redundant(cells) => (None, Some(&cells[..])),
            Advice::Add(clues) => (Some(&clues[..]), None),
        };
        AdviceFields { add, minimal: spare.map(<[_]>::is_empty), redundant: spare }
            .serialize(serializer)
    }
}

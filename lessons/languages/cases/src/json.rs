//! The JSON form of each of the lessons' types.

use lesson_27::*;
use serde_json::{Value, json};

pub trait ToJson {
    fn json(&self) -> Value;
}

/// Each line has a type, a name for its value, and that value's JSON form.
macro_rules! forms {
    ($($type:ty: $value:pat => $form:expr;)+) => {$(
        impl ToJson for $type {
            fn json(&self) -> Value {
                let $value = self;
                json!($form)
            }
        }
    )+};
}

forms! {
    (): () => Value::Null;
    u64: number => number;
    Value: value => value;
    Cell: cell => cell.index();
    Digit: digit => digit.get();
    Grid: grid => grid.to_string();
    DigitSet: set => set.into_iter().map(|digit| digit.to_string()).collect::<String>();
    CandidateGrid: marks => Cell::all().map(|cell| marks[cell].json()).collect::<Value>();
    Clash: Clash { digit, unit, first, second } =>
        (digit.get(), unit.index(), first.index(), second.index());
    GaveUp: GaveUp => "gave-up";
    Verdict: verdict => verdict.to_string();
    Difficulty: difficulty => difficulty.to_string();
}

impl<T: ToJson> ToJson for Option<T> {
    fn json(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::json)
    }
}

impl<T: ToJson, E: ToJson> ToJson for Result<T, E> {
    fn json(&self) -> Value {
        self.as_ref().map_or_else(E::json, T::json)
    }
}

impl<T: ToJson> ToJson for Vec<T> {
    fn json(&self) -> Value {
        self.iter().map(T::json).collect()
    }
}

impl ToJson for Placement {
    fn json(&self) -> Value {
        let reason = match self.reason {
            Reason::Guess => "guess",
            Reason::NakedSingle => "naked",
            Reason::HiddenSingle(_) => "hidden",
        };
        json!([self.cell.index(), self.digit.get(), reason])
    }
}

impl ToJson for Flaw {
    fn json(&self) -> Value {
        match self {
            Flaw::Blank(cell) => json!(["blank", cell.index()]),
            Flaw::ClueChanged(cell) => json!(["clue-changed", cell.index()]),
            Flaw::Clash(clash) => json!(["clash", clash.second.index()]),
        }
    }
}

impl ToJson for Contradiction {
    fn json(&self) -> Value {
        match self {
            Contradiction::NotACandidate(cell, digit) => {
                json!(["not-a-candidate", cell.index(), digit.get()])
            }
            Contradiction::NoDigit(cell) => json!(["no-digit", cell.index()]),
            Contradiction::NoPlace(unit, digit) => json!(["no-place", unit.index(), digit.get()]),
        }
    }
}

impl ToJson for SolveError {
    fn json(&self) -> Value {
        match self {
            SolveError::Invalid(clash) => Verdict::Invalid(*clash).json(),
            SolveError::Unsolvable => Verdict::Unsolvable.json(),
            SolveError::Multiple => Verdict::Multiple.json(),
            SolveError::GaveUp(gave_up) => gave_up.json(),
        }
    }
}

impl ToJson for Lap {
    fn json(&self) -> Value {
        let result = match self.finish {
            Finish::Solved(grid) => grid.json(),
            Finish::Wrong(_) => json!("wrong"),
            Finish::NoSolution => Value::Null,
            Finish::GaveUp => GaveUp.json(),
        };
        json!([result, self.nodes])
    }
}

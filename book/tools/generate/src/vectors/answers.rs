//! Putting each call of the test vectors to the lessons' code.

use std::num::NonZeroU32;

use fixtures::parse;
use lesson_27::*;
use serde_json::{Value, json};

/// The arguments of a call, each read as the type that it has there.
struct Arguments<'a>(&'a Value);

impl Arguments<'_> {
    fn number(&self, index: usize) -> u64 {
        self.0[index].as_u64().expect("a number")
    }

    fn text(&self, index: usize) -> &str {
        self.0[index].as_str().expect("a string")
    }

    fn grid(&self, index: usize) -> Grid {
        let file =
            crate::repository::root().join(format!("fixtures/puzzles/{}.txt", self.text(index)));
        let text = std::fs::read_to_string(file).unwrap_or(self.text(index).to_string());
        parse(text.lines().last().unwrap_or_default())
    }

    fn cell(&self, index: usize) -> Cell {
        Cell::new(self.number(index) as usize).expect("a cell")
    }

    fn digit(&self, index: usize) -> Digit {
        parse(&self.0[index].to_string())
    }

    fn marks(&self) -> CandidateGrid {
        CandidateGrid::new(&self.grid(0))
    }

    fn after_naked_singles(&self) -> CandidateGrid {
        let mut marks = self.marks();
        cascade(&mut marks, naked_singles(&self.marks()), &mut Budget::new(0)).expect("solvable");
        marks
    }

    fn rng(&self) -> Rng {
        Rng::new(self.number(0), self.number(1))
    }
}

pub fn answer(call: &str, with: &Value) -> Value {
    let (with, budget) = (Arguments(with), &mut Budget::with_notes(Budget::DEFAULT_NODES));
    let searched = |runner| lap(run(runner, &with.grid(0), with.number(1)));
    match call {
        "cell_at" => {
            json!(Cell::at(with.number(0) as usize, with.number(1) as usize).map(Cell::index))
        }
        "row_and_column" => json!([with.cell(0).row(), with.cell(0).column()]),
        "parse" => match with.text(0).parse::<Grid>() {
            Ok(grid) => json!([grid.to_string(), grid.clue_count()]),
            Err(ParseGridError::Length { found }) => json!(["length", found]),
            Err(ParseGridError::Stray { cell, .. }) => json!(["stray", cell.index()]),
        },
        "boxed" => Boxed(&with.grid(0)).to_string().lines().collect(),
        "units" => json!(units(with.cell(0)).map(Unit::index)),
        "unit_cells" => Unit::all()
            .nth(with.number(0) as usize)
            .into_iter()
            .flat_map(Unit::cells)
            .map(Cell::index)
            .collect(),
        "peers" => peers(with.cell(0)).map(Cell::index).collect(),
        "validate" => json!(validate(&with.grid(0)).err().map(|clash| json!([
            clash.digit.get(),
            clash.unit.index(),
            clash.first.index(),
            clash.second.index()
        ]))),
        "digit_set" => {
            let set: DigitSet =
                with.0[0].to_string().chars().filter_map(Digit::from_char).collect();
            json!([set.bits(), set.len(), set.first().map(Digit::get), set.sole().map(Digit::get)])
        }
        "candidates" => json!(spell(candidates(&with.grid(0), with.cell(1)))),
        "candidate_grid" => marks(&with.marks()),
        "first_blank" => json!(first_blank(&with.grid(0)).map(Cell::index)),
        "children" => {
            let (grid, cell, mut budget) =
                (with.grid(0), with.cell(1), Budget::new(with.number(2)));
            let child = |digit| {
                try_digit(&grid, cell, digit, &mut budget)
                    .map_or("gave-up".into(), |grid| grid.to_string())
            };
            candidates(&grid, cell).into_iter().map(child).collect()
        }
        "backtrack" => searched(backtrack),
        "most_constrained" => json!(most_constrained(&with.grid(0)).map(Cell::index)),
        "backtrack_fewest" => searched(backtrack_fewest),
        "verify" => match verify(&with.grid(0), &with.grid(1)) {
            Ok(()) => Value::Null,
            Err(Flaw::Blank(cell)) => json!(["blank", cell.index()]),
            Err(Flaw::ClueChanged(cell)) => json!(["clue-changed", cell.index()]),
            Err(Flaw::Clash(clash)) => json!(["clash", clash.second.index()]),
        },
        "assign" => {
            let reduced = assign(&mut with.marks(), with.cell(1), with.digit(2));
            reduced.map_or_else(contradiction, |cells| cells.into_iter().map(Cell::index).collect())
        }
        "cascade" => {
            let start =
                Placement { cell: with.cell(1), digit: with.digit(2), reason: Reason::Guess };
            let end = cascade(&mut with.marks(), vec![start], budget).err().map(contradiction);
            json!([
                Value::from_iter(
                    budget.notes().iter().map(|note| json!([note.cell.index(), note.digit.get()]))
                ),
                end
            ])
        }
        "after_naked_singles" => marks(&with.after_naked_singles()),
        "hidden_single" => json!(
            hidden_single(&with.after_naked_singles())
                .map(|single| json!([single.cell.index(), single.digit.get()]))
        ),
        "contradiction" => json!(
            check_cells(&with.marks()).and(check_units(&with.marks())).err().map(contradiction)
        ),
        "deduce" => json!(deduce(&with.grid(0), budget).ok().as_ref().map(marks)),
        "solve" => searched(solve),
        "count" => json!(count_solutions(&with.grid(0), with.number(1), budget).ok()),
        "verdict" => shown(verdict(&with.grid(0), budget)),
        "words" => (0..with.number(2)).scan(with.rng(), |rng, _| Some(rng.word())).collect(),
        "below" => {
            let n = NonZeroU32::new(with.number(2) as u32).expect("a bound");
            (0..with.number(3)).scan(with.rng(), |rng, _| Some(rng.below(n))).collect()
        }
        "shuffle" => {
            let mut items = Vec::from_iter(1..=with.number(2));
            shuffle(&mut items, &mut with.rng());
            json!(items)
        }
        "random_grid" => shown(random_grid(&mut with.rng(), budget)),
        "generate" => shown(generate(with.number(0), with.number(1), budget)),
        "rate" => shown(rate(&with.grid(0), budget)),
        "race" => json!(race(&with.grid(0), with.number(1)).map(lap)),
        "seed_to_solution" => {
            let solver = solver_core::Solver::default();
            let puzzle =
                solver.generate(with.number(0), with.number(1)).expect("the budget is enough");
            json!([puzzle.to_string(), shown(solver.rate(&puzzle)), shown(solver.solve(&puzzle))])
        }
        _ => panic!("there is no call {call}"),
    }
}

/// The value as it prints, or `null` for an error.
fn shown<E>(outcome: Result<impl ToString, E>) -> Value {
    json!(outcome.ok().map(|value| value.to_string()))
}

fn spell(set: DigitSet) -> String {
    set.into_iter().map(|digit| digit.to_string()).collect()
}

fn marks(marks: &CandidateGrid) -> Value {
    Cell::all().map(|cell| spell(marks[cell])).collect()
}

fn lap(lap: Lap) -> Value {
    match lap.finish {
        Finish::Solved(grid) => json!([grid.to_string(), lap.nodes]),
        Finish::NoSolution => json!([null, lap.nodes]),
        Finish::GaveUp => json!(["gave-up", lap.nodes]),
        Finish::Wrong(flaw) => panic!("a lesson's solver is wrong: {flaw}"),
    }
}

fn contradiction(contradiction: Contradiction) -> Value {
    match contradiction {
        Contradiction::NotACandidate(cell, digit) => {
            json!(["not-a-candidate", cell.index(), digit.get()])
        }
        Contradiction::NoDigit(cell) => json!(["no-digit", cell.index()]),
        Contradiction::NoPlace(unit, digit) => json!(["no-place", unit.index(), digit.get()]),
    }
}

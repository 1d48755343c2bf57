//! Computing the answer to each call in the test vectors, with the lessons' code.

use std::num::NonZeroU32;

use fixtures::parse;
use lesson_27::*;
use serde_json::{Value, json};

/// The JSON arguments of a call. Its methods read one argument as a particular type.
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

pub fn answer(call: &str, args: &Value) -> Value {
    let (args, budget) = (Arguments(args), &mut Budget::with_notes(Budget::DEFAULT_NODES));
    let searched = |runner| lap(run(runner, &args.grid(0), args.number(1)));
    match call {
        "cell_at" => {
            json!(Cell::at(args.number(0) as usize, args.number(1) as usize).map(Cell::index))
        }
        "row_and_column" => json!([args.cell(0).row(), args.cell(0).column()]),
        "parse" => match args.text(0).parse::<Grid>() {
            Ok(grid) => json!([grid.to_string(), grid.clue_count()]),
            Err(ParseGridError::Length { found }) => json!(["length", found]),
            Err(ParseGridError::Stray { cell, .. }) => json!(["stray", cell.index()]),
        },
        "boxed" => Boxed(&args.grid(0)).to_string().lines().collect(),
        "units" => json!(units(args.cell(0)).map(Unit::index)),
        "unit_cells" => Unit::all()
            .nth(args.number(0) as usize)
            .into_iter()
            .flat_map(Unit::cells)
            .map(Cell::index)
            .collect(),
        "peers" => peers(args.cell(0)).map(Cell::index).collect(),
        "validate" => json!(validate(&args.grid(0)).err().map(|clash| json!([
            clash.digit.get(),
            clash.unit.index(),
            clash.first.index(),
            clash.second.index()
        ]))),
        "digit_set" => {
            let set: DigitSet =
                args.0[0].to_string().chars().filter_map(Digit::from_char).collect();
            json!([set.bits(), set.len(), set.first().map(Digit::get), set.sole().map(Digit::get)])
        }
        "candidates" => json!(digits_as_text(candidates(&args.grid(0), args.cell(1)))),
        "candidate_grid" => marks(&args.marks()),
        "first_blank" => json!(first_blank(&args.grid(0)).map(Cell::index)),
        "children" => {
            let (grid, cell, mut budget) =
                (args.grid(0), args.cell(1), Budget::new(args.number(2)));
            let child = |digit| {
                try_digit(&grid, cell, digit, &mut budget)
                    .map_or("gave-up".into(), |grid| grid.to_string())
            };
            candidates(&grid, cell).into_iter().map(child).collect()
        }
        "backtrack" => searched(backtrack),
        "most_constrained" => json!(most_constrained(&args.grid(0)).map(Cell::index)),
        "backtrack_fewest" => searched(backtrack_fewest),
        "verify" => match verify(&args.grid(0), &args.grid(1)) {
            Ok(()) => Value::Null,
            Err(Flaw::Blank(cell)) => json!(["blank", cell.index()]),
            Err(Flaw::ClueChanged(cell)) => json!(["clue-changed", cell.index()]),
            Err(Flaw::Clash(clash)) => json!(["clash", clash.second.index()]),
        },
        "assign" => {
            let reduced = assign(&mut args.marks(), args.cell(1), args.digit(2));
            reduced.map_or_else(contradiction, |cells| cells.into_iter().map(Cell::index).collect())
        }
        "cascade" => {
            let start =
                Placement { cell: args.cell(1), digit: args.digit(2), reason: Reason::Guess };
            let end = cascade(&mut args.marks(), vec![start], budget).err().map(contradiction);
            let placed =
                budget.notes().iter().map(|note| json!([note.cell.index(), note.digit.get()]));
            json!([placed.collect::<Value>(), end])
        }
        "after_naked_singles" => marks(&args.after_naked_singles()),
        "hidden_single" => json!(
            hidden_single(&args.after_naked_singles())
                .map(|single| json!([single.cell.index(), single.digit.get()]))
        ),
        "contradiction" => json!(
            check_cells(&args.marks()).and(check_units(&args.marks())).err().map(contradiction)
        ),
        "deduce" => json!(deduce(&args.grid(0), budget).ok().as_ref().map(marks)),
        "solve" => searched(solve),
        "count" => json!(count_solutions(&args.grid(0), args.number(1), budget).ok()),
        "verdict" => text_or_null(verdict(&args.grid(0), budget)),
        "words" => (0..args.number(2)).scan(args.rng(), |rng, _| Some(rng.word())).collect(),
        "below" => {
            let n = NonZeroU32::new(args.number(2) as u32).expect("a bound");
            (0..args.number(3)).scan(args.rng(), |rng, _| Some(rng.below(n))).collect()
        }
        "shuffle" => {
            let mut items: Vec<u64> = (1..=args.number(2)).collect();
            shuffle(&mut items, &mut args.rng());
            json!(items)
        }
        "random_grid" => text_or_null(random_grid(&mut args.rng(), budget)),
        "generate" => text_or_null(generate(args.number(0), args.number(1), budget)),
        "rate" => text_or_null(rate(&args.grid(0), budget)),
        "race" => json!(race(&args.grid(0), args.number(1)).map(lap)),
        "seed_to_solution" => {
            let solver = solver_core::Solver::default();
            let puzzle =
                solver.generate(args.number(0), args.number(1)).expect("the budget is enough");
            json!([
                puzzle.to_string(),
                text_or_null(solver.rate(&puzzle)),
                text_or_null(solver.solve(&puzzle))
            ])
        }
        _ => panic!("there is no call {call}"),
    }
}

/// The value as text, or `null` for an error.
fn text_or_null<E>(outcome: Result<impl ToString, E>) -> Value {
    json!(outcome.ok().map(|value| value.to_string()))
}

fn digits_as_text(set: DigitSet) -> String {
    set.into_iter().map(|digit| digit.to_string()).collect()
}

fn marks(marks: &CandidateGrid) -> Value {
    Cell::all().map(|cell| digits_as_text(marks[cell])).collect()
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

//! The right answer to each call, from the Rust lessons.

use std::cell::Cell as Shared;
use std::collections::BTreeSet;
use std::num::NonZeroU32;

use lesson_27::*;
use lesson_28::Solver;
use serde_json::{Value, json};

use crate::arguments::Arguments;
use crate::json::ToJson;

/// The answer to one call. Each grid in `arguments` must be written out, and not given by name.
///
/// # Panics
///
/// Panics if there is no such call, or if the arguments do not fit it.
pub fn answer(call: &str, arguments: &Value) -> Value {
    let given = &Arguments(arguments);
    let parts = [board, search, propagation, generation, capstone];
    let found = parts.into_iter().find_map(|part| part(call, given));
    found.unwrap_or_else(|| panic!("there is no call {call}"))
}

fn board(call: &str, given: &Arguments) -> Option<Value> {
    Some(match call {
        "new_cell" => Cell::new(given.size(0)).json(),
        "cell_at" => Cell::at(given.size(0), given.size(1)).json(),
        "row_and_column" => json!([given.cell(0).row(), given.cell(0).column()]),
        "parse" => match given.text(0).parse::<Grid>() {
            Ok(grid) => json!([grid.json(), grid.clue_count()]),
            Err(ParseGridError::Length { found }) => json!(["length", found]),
            Err(ParseGridError::Stray { cell, .. }) => json!(["stray", cell.index()]),
        },
        "boxed" => Boxed(&given.grid(0)).to_string().split('\n').collect(),
        "units" => json!(units(given.cell(0)).map(Unit::index)),
        "unit_cells" => given.unit(0).cells().map(Cell::index).collect(),
        "peers" => peers(given.cell(0)).map(Cell::index).collect(),
        "validate" => validate(&given.grid(0)).json(),
        "set_and_digit" => {
            let (set, digit) = (DigitSet::from_bits(given.number(0) as u16)?, given.digit(1));
            let [only, with, without] =
                [DigitSet::only(digit), set.with(digit), set.without(digit)].map(DigitSet::bits);
            json!([only, set.contains(digit), with, without])
        }
        "digit_set" => {
            let set: DigitSet = given.list(0).each(Arguments::digit).into_iter().collect();
            json!([set.bits(), set.len(), set.first().json(), set.sole().json()])
        }
        "candidates" => candidates(&given.grid(0), given.cell(1)).json(),
        "candidate_grid" => given.candidate_grid().json(),
        "to_grid" => given.marks(0).to_grid().json(),
        _ => return None,
    })
}

fn search(call: &str, given: &Arguments) -> Option<Value> {
    Some(match call {
        "first_blank" => first_blank(&given.grid(0)).json(),
        "spend" => {
            let mut budget = Budget::new(given.number(0));
            let pay = |nodes| json!([budget.spend(nodes).json(), budget.spent()]);
            given.list(1).each(Arguments::number).into_iter().map(pay).collect()
        }
        "children" => {
            let (grid, cell, budget) = (given.grid(0), given.cell(1), given.number(2));
            let budget = &mut Budget::new(budget);
            let child = |digit| try_digit(&grid, cell, digit, budget).json();
            candidates(&grid, cell).into_iter().map(child).collect()
        }
        "try_digit" => report(given.number(3), |budget| {
            try_digit(&given.grid(0), given.cell(1), given.digit(2), budget)
        }),
        // `try_digit` only borrows the parent, so in Rust it cannot change it.
        "parent_after" => given.grid(0).json(),
        "backtrack" => lap(backtrack, given),
        "backtrack_from_the_end" => {
            let last_blank = |grid: &Grid| Cell::all().filter(|&cell| grid[cell].is_none()).last();
            report(given.number(1), |budget| backtrack_with(last_blank, &given.grid(0), budget))
        }
        "most_constrained" => most_constrained(&given.grid(0)).json(),
        "backtrack_fewest" => lap(backtrack_fewest, given),
        "verify" => verify(&given.grid(0), &given.grid(1)).json(),
        _ => return None,
    })
}

fn propagation(call: &str, given: &Arguments) -> Option<Value> {
    let budget = &mut Budget::with_notes(0);
    let cascaded = || {
        let mut marks = given.candidate_grid();
        let start = naked_singles(&marks);
        cascade(&mut marks, start, &mut Budget::new(0)).expect("the grid has a solution");
        marks
    };
    Some(match call {
        "eliminate" => {
            let (mut marks, cell) = (given.candidate_grid(), given.cell(1));
            let was_there = eliminate(&mut marks, cell, given.digit(2));
            was_there.map(|was_there| json!([was_there, marks[cell].json()])).json()
        }
        "assign" => assign(&mut given.candidate_grid(), given.cell(1), given.digit(2)).json(),
        "after_assign" => {
            let mut marks = given.candidate_grid();
            let _ = assign(&mut marks, given.cell(1), given.digit(2));
            marks.json()
        }
        "naked_singles" => naked_singles(&given.candidate_grid()).json(),
        "cascade" => {
            let end = cascade(&mut given.candidate_grid(), vec![given.guess(1)], budget);
            json!([budget.notes().iter().map(cell_and_digit).collect::<Value>(), end.json()])
        }
        "cascade_report" => report(given.number(1), |budget| {
            cascade(&mut given.candidate_grid(), naked_singles(&given.candidate_grid()), budget)
        }),
        "after_naked_singles" => cascaded().json(),
        "digits_with_one_place" => {
            digits_with_one_place(&given.candidate_grid(), given.unit(1)).json()
        }
        "hidden_single" => hidden_single(&cascaded()).as_ref().map(cell_and_digit).json(),
        "contradiction" => {
            let marks = given.candidate_grid();
            check_cells(&marks).and_then(|()| check_units(&marks)).json()
        }
        "propagate" => {
            let start = given.list(1).each(|guesses, index| guesses.list(index).guess(0));
            report(0, |budget| propagate(&mut given.marks(0), start, budget))
        }
        "deduce" => deduce(&given.grid(0), budget).ok().json(),
        "deduce_notes" => report(0, |budget| deduce(&given.grid(0), budget))[2].take(),
        "fewest_candidates" => fewest_candidates(&given.candidate_grid()).json(),
        "solve" => lap(solve, given),
        "solve_report" => report(given.number(1), |budget| solve(&given.grid(0), budget)),
        _ => return None,
    })
}

fn generation(call: &str, given: &Arguments) -> Option<Value> {
    let budget = &mut Budget::default();
    Some(match call {
        "count" => count_solutions(&given.grid(0), given.number(1), budget).json(),
        "each_solution" => {
            let (mut found, budget) = (Vec::new(), &mut Budget::with_notes(given.number(2)));
            let keep = &mut |solution| found.push(solution);
            let count = each_solution(&given.candidate_grid(), given.number(1), budget, keep);
            let guesses = budget.notes().iter().filter(|note| note.reason == Reason::Guess);
            json!([count.json(), found.json(), budget.spent(), guesses.count()])
        }
        "verdict" => verdict(&given.grid(0), budget).json(),
        "verdicts_within" => {
            let limits = given.list(1).each(Arguments::number).into_iter();
            let verdicts =
                limits.flat_map(|nodes| verdict(&given.grid(0), &mut Budget::new(nodes)));
            json!(verdicts.map(|verdict| verdict.to_string()).collect::<BTreeSet<_>>())
        }
        "words" => (0..given.number(2)).scan(given.rng(0), |rng, _| Some(rng.word())).collect(),
        "below" => {
            let n = NonZeroU32::new(given.number(2) as u32)?;
            (0..given.number(3)).scan(given.rng(0), |rng, _| Some(rng.below(n))).collect()
        }
        "shuffle" | "word_after_shuffle" => {
            let (mut items, mut rng): (Vec<u64>, _) =
                ((1..=given.number(2)).collect(), given.rng(0));
            shuffle(&mut items, &mut rng);
            if call == "shuffle" { json!(items) } else { json!(rng.word()) }
        }
        "random_grid" => random_grid(&mut given.rng(0), budget).json(),
        "random_grid_report" => {
            report(given.number(2), |budget| random_grid(&mut given.rng(0), budget))
        }
        "dig" => {
            let _ = verdict(&given.grid(3), budget);
            let budget = &mut Budget::new(given.number(4) * budget.spent().max(1));
            dig(&given.grid(0), &mut given.rng(1), budget).json()
        }
        "generate" => generate(given.number(0), given.number(1), budget).json(),
        "generate_report" => {
            report(given.number(2), |budget| generate(given.number(0), given.number(1), budget))
        }
        "rate" => rate(&given.grid(0), budget).ok().json(),
        "rate_all" => {
            let budget = &mut Budget::new(given.number(1));
            let grids = given.list(0).each(Arguments::grid);
            grids.iter().map(|grid| rate(grid, budget).json()).collect()
        }
        "rate_cost" => {
            let [mut rating, mut counting] = [Budget::DEFAULT_NODES; 2].map(Budget::with_notes);
            let _ = rate(&given.grid(0), &mut rating);
            let _ = count_solutions(&given.grid(0), 2, &mut counting);
            let has_more_notes = rating.notes().len() > counting.notes().len();
            json!([rating.spent() >= counting.spent(), has_more_notes])
        }
        _ => return None,
    })
}

thread_local! {
    /// What the runner in the call `judge` answers, and how many nodes it spends. A `Runner` is a
    /// function pointer, so it cannot capture these values.
    static CLAIM: Shared<(Option<Grid>, u64)> = const { Shared::new((None, 0)) };
}

fn capstone(call: &str, given: &Arguments) -> Option<Value> {
    let solver = |index| Solver::with_budget(given.number(index));
    Some(match call {
        "judge" => {
            CLAIM.set((given.0[1].is_string().then(|| given.grid(1)), given.number(2)));
            let runner: Runner = |_, budget| budget.spend(CLAIM.get().1).map(|()| CLAIM.get().0);
            run(runner, &given.grid(0), given.number(3)).json()
        }
        "race" => race(&given.grid(0), given.number(1)).to_vec().json(),
        "solver_verdict" => solver(1).verdict(&given.grid(0)).json(),
        "solver_solve" => solver(1).solve(&given.grid(0)).json(),
        "solver_count" => {
            let solver = solver(2);
            (0..2).map(|_| solver.count(&given.grid(0), given.number(1)).json()).collect()
        }
        "solver_rate" => solver(1).rate(&given.grid(0)).json(),
        "solver_generate" => solver(2).generate(given.number(0), given.number(1)).json(),
        "seed_to_solution" => {
            let solver = Solver::default();
            let puzzle = solver.generate(given.number(0), given.number(1)).ok()?;
            json!([puzzle.json(), solver.rate(&puzzle).json(), solver.solve(&puzzle).json()])
        }
        _ => return None,
    })
}

/// The result of a solver for a grid and a budget, and the nodes that it spent.
fn lap(solver: Runner, given: &Arguments) -> Value {
    let budget = &mut Budget::new(given.number(1));
    json!([solver(&given.grid(0), budget).json(), budget.spent()])
}

/// The result of `work` on a budget of `limit` nodes, the nodes that it spent, and its notes.
fn report<T: ToJson>(limit: u64, work: impl FnOnce(&mut Budget) -> T) -> Value {
    let budget = &mut Budget::with_notes(limit);
    json!([work(budget).json(), budget.spent(), budget.notes().to_vec().json()])
}

fn cell_and_digit(placement: &Placement) -> Value {
    json!([placement.cell.index(), placement.digit.get()])
}

//! Lesson 27: the race.

use fixtures::*;
use harness::test;
use insta::assert_snapshot;
use lesson_27::*;
use pretty_assertions::assert_eq;

// Checks: run

/// A right answer finishes as `Solved`, with the runner's grid. `verify` takes the puzzle first,
/// and the answer second.
#[test]
fn the_five_puzzles_are_solved_to_their_exact_grids() {
    for (name, puzzle) in THE_FIVE {
        let finish = run(solve, &parse(puzzle), LESSON_NODES).finish;
        let Finish::Solved(solution) = finish else {
            panic!("{name} should finish as Solved, but finished as {finish:?}")
        };
        assert_snapshot!(format!("{}_solved", name.to_lowercase()), Boxed(&solution));
    }
}

/// This runner spends nothing, and answers HARDEST with the solution of EASY. The judge checks the
/// given runner's answer against the puzzle, and reports the nodes that it spent.
#[test]
fn a_cheat_is_caught() {
    let cheat: Runner = |_, _| Ok(Some(parse(EASY_SOLVED)));
    let finish = Finish::Wrong(Flaw::ClueChanged(parse("r1c1")));
    assert_eq!(run(cheat, &parse(HARDEST), 10), Lap { finish, nodes: 0 });
}

/// "No solution" is a proof, and "gave up" is the lack of one. The runner gets exactly `limit`
/// nodes, and the lap says how many it spent.
#[test]
fn no_solution_and_giving_up_are_different_finishes() {
    let lap = |puzzle| run(solve, &parse(puzzle), 10);
    assert_eq!(lap(DEAD), Lap { finish: Finish::NoSolution, nodes: 1 }, "DEAD, with 10 nodes");
    assert_eq!(lap(HARDEST), Lap { finish: Finish::GaveUp, nodes: 10 }, "HARDEST, with 10 nodes");
}

// Checks: race

/// The laps come in the order of `RUNNERS`, and each runner starts with the whole limit, whatever
/// the others spent.
#[test]
fn the_three_solvers_run_side_by_side() {
    let row = |name: &str, [a, b, c]: [String; 3]| format!("{name:10}{a:>13}{b:>13}{c:>13}");
    let score = |lap: Lap| match lap.finish {
        Finish::Solved(_) => lap.nodes.to_string(),
        Finish::GaveUp => "gave up".to_string(),
        other => format!("{other:?}"),
    };
    let heading = row("nodes", RUNNERS.map(|(name, _)| name.to_string()));
    let rows =
        THE_FIVE.map(|(name, puzzle)| row(name, race(&parse(puzzle), LESSON_NODES).map(score)));
    assert_snapshot!("race", format!("{heading}\n{}", lines(rows)));
}

/// No runner solves HARDEST in 100 nodes, so each spends exactly the limit that `race` was given.
#[test]
fn every_runner_has_a_budget_of_its_own() {
    assert_eq!(race(&parse(HARDEST), 100), [Lap { finish: Finish::GaveUp, nodes: 100 }; 3]);
}

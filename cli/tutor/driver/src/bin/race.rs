//! Times the solvers of the track "Making it fast" against lesson 20, for `cargo tutor race`.
//! After speed-6, it also times that lesson's counter against lesson 21.
//!
//! Its one argument, if it has one, is a file with a puzzle's 81 characters on each line.

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use elective_speed_1::{Budget, Entrant, Foul, GaveUp, Grid, Verdict};
use elective_speed_1::{measure, one_by_one, solve, verdict, verify};

const ROUNDS: u64 = 5;
/// A shorter batch is repeated, so that the clock has something to measure and the lanes are full.
const SHORTEST_BATCH: usize = 96;
const LONGEST_BATCH: usize = 1_000;
/// About what lesson 20 may spend on a batch. This keeps the race to a few seconds.
const BATCH_NODES: u64 = 50_000;
/// A puzzle that needs more than this for a verdict is left out.
const PUZZLE_NODES: u64 = 10_000;

const ENTRANTS: &[Entrant] = &[
    Entrant { name: "lesson 20", solve: &|batch, budget| one_by_one(solve, batch, budget) },
    #[cfg(feature = "elective-speed-2")]
    Entrant {
        name: "speed-2 bitboards",
        solve: &|batch, budget| one_by_one(elective_speed_2::solve_bitboards, batch, budget),
    },
    #[cfg(feature = "elective-speed-3")]
    Entrant {
        name: "speed-3 bands",
        solve: &|batch, budget| one_by_one(elective_speed_3::solve_bands, batch, budget),
    },
    #[cfg(feature = "elective-speed-4")]
    Entrant {
        name: "speed-4 sweeps",
        solve: &|batch, budget| one_by_one(elective_speed_4::solve_sweeps, batch, budget),
    },
    #[cfg(feature = "elective-speed-5")]
    Entrant { name: "speed-5 lanes", solve: &elective_speed_5::solve_many },
];

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            println!("No result: {error}.");
            ExitCode::from(if error.is::<Foul>() { 1 } else { 2 })
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let from_file = std::env::args_os().nth(1).map(|path| read(Path::new(&path))).transpose()?;
    if let Some(puzzles) = &from_file {
        race(puzzles)?;
    } else {
        println!("The puzzles are HARD and HARDEST.");
        race(&[fixtures::HARD.parse()?, fixtures::HARDEST.parse()?])?;
    }
    #[cfg(feature = "elective-speed-6")]
    counting::race(from_file)?;
    Ok(())
}

fn read(path: &Path) -> Result<Vec<Grid>, Box<dyn Error>> {
    let text =
        std::fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let parse = |(number, line): (u64, &str)| {
        line.parse().map_err(|error| format!("puzzle {number}: {error}").into())
    };
    (1..).zip(text.lines()).map(parse).collect()
}

fn race(puzzles: &[Grid]) -> Result<(), Box<dyn Error>> {
    let (proper, nodes) = select(puzzles)?;
    if proper.is_empty() {
        println!("There is no puzzle with exactly one solution to time.");
        return Ok(());
    }
    let affordable = (BATCH_NODES / nodes.max(1)).max(1) as usize;
    let batch = proper.repeat(SHORTEST_BATCH.div_ceil(proper.len()).min(affordable));
    let start = Instant::now();
    let times = measure(ENTRANTS, &batch, ROUNDS, &mut || start.elapsed())?;

    let (different, disguises) = (proper.len(), batch.len());
    println!("Puzzles: {different}. Disguises in a round: {disguises}. Rounds: {ROUNDS}.");
    println!("Every answer is checked, and each time is the median.\n");
    println!("{:18} {:>12} {:>18}", "Solver", "µs a puzzle", "Against lesson 20");
    for (entrant, &time) in ENTRANTS.iter().zip(&times) {
        let each = time.as_secs_f64() * 1e6 / batch.len() as f64;
        let ratio = times[0].div_duration_f64(time.max(Duration::from_nanos(1)));
        println!("{:18} {each:12.1} {ratio:16.1} ×", entrant.name);
    }
    Ok(())
}

/// The puzzles to time, and the nodes that their verdicts took. It says what it leaves out.
///
/// Only puzzles with one solution are timed: with several, a solver can be lucky.
fn select(puzzles: &[Grid]) -> Result<(Vec<Grid>, u64), Foul> {
    let (mut proper, mut proper_nodes, mut all_nodes) = (Vec::new(), 0, 0);
    let (mut improper, mut too_long, mut taken) = (0, 0, 0);
    for puzzle in puzzles.iter().take(LONGEST_BATCH) {
        let mut budget = Budget::new(PUZZLE_NODES);
        match verdict(puzzle, &mut budget) {
            Ok(Verdict::Unique(_)) => {
                proper.push(*puzzle);
                proper_nodes += budget.spent();
            }
            Ok(verdict) => {
                check(puzzle, verdict == Verdict::Multiple)?;
                improper += 1;
            }
            Err(GaveUp) => too_long += 1,
        }
        taken += 1;
        all_nodes += budget.spent();
        if all_nodes >= BATCH_NODES {
            break;
        }
    }
    if taken < puzzles.len() {
        println!("To be quick, this takes only the first {taken} of {} puzzles.", puzzles.len());
    }
    if improper > 0 {
        println!("Checked but not timed, for having no solution or several: {improper}.");
    }
    if too_long > 0 {
        println!("Left out, for taking lesson 21 over {PUZZLE_NODES} nodes: {too_long}.");
    }
    Ok((proper, proper_nodes))
}

/// Checks each entrant's answer to a puzzle that is not timed. Giving up is not a wrong answer.
fn check(puzzle: &Grid, has_solution: bool) -> Result<(), Foul> {
    for entrant in ENTRANTS {
        let is_right = match (entrant.solve)(&[*puzzle], &mut Budget::new(PUZZLE_NODES)).as_deref()
        {
            Ok([Some(answer)]) => verify(puzzle, answer).is_ok(),
            Ok([None]) => !has_solution,
            Ok(_) => false,
            Err(GaveUp) => true,
        };
        if !is_right {
            return Err(Foul::Wrong(entrant.name, *puzzle));
        }
    }
    Ok(())
}

/// The second race: speed-6 against lesson 21, on puzzles with several solutions.
#[cfg(feature = "elective-speed-6")]
mod counting {
    use std::error::Error;
    use std::time::{Duration, Instant};

    use elective_speed_6::{Budget, COUNTING_PUZZLES, Foul, GaveUp, Grid, Rng};
    use elective_speed_6::{count_all, count_solutions, disguise, median};

    use super::{LONGEST_BATCH, ROUNDS};

    /// A puzzle that takes lesson 21 more nodes than this is left out.
    const PUZZLE_NODES: u64 = 100_000;
    /// No more puzzles are added once lesson 21 has spent this many nodes on them.
    const BATCH_NODES: u64 = 200_000;

    type Counter = fn(&Grid, &mut Budget) -> Result<u128, GaveUp>;

    const COUNTERS: [(&str, Counter); 2] =
        [("lesson 21", count_by_lesson_21), ("speed-6 counting", count_all)];

    /// A puzzle, and its number of solutions.
    type Counted = (Grid, u128);

    fn count_by_lesson_21(puzzle: &Grid, budget: &mut Budget) -> Result<u128, GaveUp> {
        count_solutions(puzzle, u64::MAX, budget).map(u128::from)
    }

    /// Races on the puzzles from the user's file, or on the lesson's own if there is no file.
    pub fn race(from_file: Option<Vec<Grid>>) -> Result<(), Box<dyn Error>> {
        println!();
        let own_puzzles = || COUNTING_PUZZLES.iter().map(|(_, text)| text.parse()).collect();
        let batch = select(&from_file.map_or_else(own_puzzles, Ok)?);
        if batch.is_empty() {
            println!("There is no puzzle with several solutions to count.");
            return Ok(());
        }
        let times = measure(&batch)?;

        let solutions: u128 = batch.iter().map(|(_, count)| count).sum();
        println!("Puzzles to count: {}. Solutions: {solutions}. Rounds: {ROUNDS}.", batch.len());
        println!("Every count is checked, and each time is the median.\n");
        println!("{:18} {:>12} {:>18}", "Counter", "ms a round", "Against lesson 21");
        for ((name, _), time) in COUNTERS.into_iter().zip(times) {
            let ratio = times[0].div_duration_f64(time.max(Duration::from_nanos(1)));
            println!("{name:18} {:12.3} {ratio:16.1} ×", time.as_secs_f64() * 1e3);
        }
        Ok(())
    }

    /// The puzzles that have several solutions, with their counts. It says what it leaves out.
    fn select(puzzles: &[Grid]) -> Vec<Counted> {
        let (mut batch, mut nodes, mut too_long, mut taken) = (Vec::new(), 0, 0, 0);
        for puzzle in puzzles.iter().take(LONGEST_BATCH) {
            let mut budget = Budget::new(PUZZLE_NODES);
            match count_by_lesson_21(puzzle, &mut budget) {
                Ok(0 | 1) => {}
                Ok(count) => batch.push((*puzzle, count)),
                Err(GaveUp) => too_long += 1,
            }
            taken += 1;
            nodes += budget.spent();
            if nodes >= BATCH_NODES {
                break;
            }
        }
        if taken < puzzles.len() {
            println!("To be quick, only the first {taken} of {} are counted.", puzzles.len());
        }
        if too_long > 0 {
            println!("Not counted, for taking lesson 21 over {PUZZLE_NODES} nodes: {too_long}.");
        }
        batch
    }

    /// The median time of each counter. As in speed-1, the counters take turns, and each round has
    /// new disguises. A disguise does not change the number of solutions.
    fn measure(batch: &[Counted]) -> Result<[Duration; 2], Foul> {
        let mut times = [Vec::new(), Vec::new()];
        for round in 0..ROUNDS {
            let mut rng = Rng::new(0, round);
            let disguised: Vec<Counted> =
                batch.iter().map(|(puzzle, count)| (disguise(puzzle, &mut rng), *count)).collect();
            for ((name, counter), times) in COUNTERS.into_iter().zip(&mut times) {
                times.push(time_batch(name, counter, &disguised)?);
            }
        }
        Ok(times.map(|times| median(&times)))
    }

    fn time_batch(
        name: &'static str,
        counter: Counter,
        batch: &[Counted],
    ) -> Result<Duration, Foul> {
        // Designs differ widely in their number of nodes, so only the tutor's time limit applies.
        let mut budget = Budget::new(u64::MAX);
        let start = Instant::now();
        let counts: Vec<_> = batch.iter().map(|(puzzle, _)| counter(puzzle, &mut budget)).collect();
        let time = start.elapsed();

        for (&(puzzle, expected), count) in batch.iter().zip(counts) {
            if count.map_err(|GaveUp| Foul::GaveUp(name))? != expected {
                return Err(Foul::Wrong(name, puzzle));
            }
        }
        Ok(time)
    }
}

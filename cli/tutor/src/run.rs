//! `run`, `trace` and `race`: giving puzzles to the learner's own code.

use std::io::Write;

use anyhow::{Error, Result, ensure};
use tutor_core::course::Lesson;
use tutor_core::terminal::say;

use crate::abilities::{self, Kind};
use crate::program::{Program, Target};
use crate::standing::first_unfinished;
use crate::workspace::Workspace;

/// The budget of a search that keeps no notes.
const NODES: u64 = 10_000_000;

/// The track whose solvers race.
const RACERS: &str = "speed";

/// The options of `run` and `trace`.
pub struct Options {
    pub input: Vec<String>,
    pub lesson: Option<String>,
    pub nodes: Option<u64>,
    pub time_limit: u32,
}

/// Says whether every puzzle came out well.
pub fn run(workspace: &Workspace, options: &Options, track: Option<&str>) -> Result<bool> {
    let named = options.lesson.as_ref().map(|name| workspace.course.find(name)).transpose()?;
    if let Some(track) = track.or(named.and_then(Lesson::track)) {
        return run_elective(workspace, options, workspace.course.track(track)?);
    }
    let kinds = [Kind::Check, Kind::Solve, Kind::Count, Kind::Rate];
    drive(workspace, options, &kinds, options.nodes.unwrap_or(NODES), 0)
}

/// A trace keeps every step in memory, so its budget is smaller.
pub fn trace(workspace: &Workspace, options: &Options, steps: u16) -> Result<bool> {
    drive(workspace, options, &[Kind::Trace], options.nodes.unwrap_or(200_000), steps.into())
}

/// The `order` of the last lesson to use: the one that is `named`, or else the last on the way to
/// `goal` that passes. It is 0 if none does.
fn reach(workspace: &Workspace, named: Option<&str>, goal: &Lesson) -> Result<usize> {
    if let Some(name) = named {
        return Ok(workspace.course.find(name)?.order);
    }
    let mut last = 0;
    let unfinished = first_unfinished(workspace, Some(goal), |lesson, _| last = lesson.order)?;
    if let Some((lesson, _)) = unfinished {
        say!("Lesson {} does not pass yet, so it is left out.", lesson.name);
    }
    Ok(last)
}

fn drive(
    workspace: &Workspace,
    options: &Options,
    kinds: &[Kind],
    nodes: u64,
    steps: usize,
) -> Result<bool> {
    let course = &workspace.course;
    let last = reach(workspace, options.lesson.as_deref(), course.last())?;
    let promises = Vec::from_iter(abilities::coming(kinds, last).iter().map(|it| it.promise()));
    let able = Vec::from_iter(kinds.iter().filter_map(|&kind| abilities::best(kind, last)));
    let Some(newest) = able.iter().map(|ability| ability.lesson).max() else {
        say!("{}\n`cargo tutor check` shows your next task.", promises.join("\n"));
        return Ok(false);
    };
    let puzzles = read(&options.input)?;
    let count = puzzles.len();
    ensure!(
        count == 1 || kinds != [Kind::Trace],
        "a trace is of one puzzle, and those are {count}"
    );

    let reached = abilities::ALL.iter().filter(|ability| ability.lesson <= newest);
    let reached = reached.map(|ability| course.lesson(ability.lesson)).collect::<Result<_>>()?;
    let (bench, target) = (workspace.bench()?, Target::Driver("ability", reached));
    let Some(program) = Program::build(workspace, bench, course.lesson(newest)?, target)? else {
        return Ok(false);
    };
    let all_fine = for_each(&puzzles, |puzzle| {
        for ability in &able {
            let arguments = [ability.name(), puzzle.into(), nodes.to_string(), steps.to_string()];
            // The answer follows whatever the learner's own code prints, and must all show.
            if !program.run(&arguments, options.time_limit, 2 * steps + 30)? {
                return Ok(false);
            }
        }
        Ok(true)
    })?;
    if options.lesson.is_none() && !promises.is_empty() {
        say!("\n{}", promises.join("\n"));
    }
    Ok(all_fine)
}

/// Runs the latest of a track's programs that the learner has come to.
fn run_elective(workspace: &Workspace, options: &Options, track: &[Lesson]) -> Result<bool> {
    let (name, goal) = (track[0].track().unwrap_or_default(), &track[track.len() - 1]);
    let last = reach(workspace, options.lesson.as_deref(), goal)?;
    let programs = || track.iter().filter_map(|lesson| Some((lesson, lesson.program.as_ref()?)));
    let promise = programs().find(|(lesson, _)| lesson.order > last).map(|(lesson, it)| {
        format!("After lesson {}, `cargo tutor run --track {name}` can {}.", lesson.name, it.does)
    });
    let Some((lesson, about)) = programs().rfind(|(lesson, _)| lesson.order <= last) else {
        say!("{}\n`cargo tutor check {name}` shows your next task.", promise.unwrap_or_default());
        return Ok(false);
    };
    let puzzles = about.takes_a_puzzle.then(|| read(&options.input)).transpose()?;
    let Some(program) = Program::build(workspace, workspace.bench()?, lesson, Target::Example)?
    else {
        return Ok(false);
    };
    let run = |arguments: &[String]| program.run(arguments, options.time_limit, 5000);
    let nodes = options.nodes.unwrap_or(NODES).to_string();
    let all_fine = match puzzles {
        Some(puzzles) => for_each(&puzzles, |puzzle| run(&[puzzle.into(), nodes.clone()]))?,
        None => run(&options.input)?,
    };
    if let Some(promise) = promise.filter(|_| options.lesson.is_none()) {
        say!("\n{promise}");
    }
    Ok(all_fine)
}

/// Times the learner's solvers side by side, optimised. With no input, the driver has its own.
pub fn race(workspace: &Workspace, input: &[String], seconds: u32) -> Result<bool> {
    let track = workspace.course.track(RACERS)?;
    let last = reach(workspace, None, &track[track.len() - 1])?;
    let racers = Vec::from_iter(track.iter().filter(|lesson| lesson.order <= last));
    let Some(&newest) = racers.last() else {
        say!("After lesson {}, `cargo tutor race` can time your solvers.", track[0].name);
        say!("`cargo tutor check {RACERS}` shows your next task.");
        return Ok(false);
    };
    let (mut file, mut arguments) = (tempfile::NamedTempFile::new()?, Vec::new());
    if !input.is_empty() {
        file.write_all(read(input)?.join("\n").as_bytes())?;
        arguments.push(file.path().display().to_string());
    }
    let (bench, target) = (workspace.optimised_bench()?, Target::Driver("race", racers));
    let program = Program::build(workspace, bench, newest, target)?;
    program.map_or(Ok(false), |program| program.run(&arguments, seconds, 50))
}

fn read(input: &[String]) -> Result<Vec<String>> {
    let found = driver::puzzles_from(input).map_err(Error::msg)?;
    found.titles.iter().for_each(|line| eprintln!("Line {line} is taken for a title."));
    Ok(found.puzzles)
}

/// Does `work` on each puzzle, under a heading, and says whether it went well for all.
fn for_each(puzzles: &[String], work: impl Fn(&str) -> Result<bool>) -> Result<bool> {
    let mut all_fine = true;
    for (number, puzzle) in (1..).zip(puzzles) {
        say!("");
        if puzzles.len() > 1 {
            say!("Puzzle {number} of {}", puzzles.len());
        }
        all_fine &= work(puzzle)?;
    }
    Ok(all_fine)
}

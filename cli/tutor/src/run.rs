//! `run`, `trace` and `race`: giving puzzles to the learner's own code.

use std::io::Write;

use anyhow::{Error, Result, ensure};
use tutor_core::course::Lesson;
use tutor_core::language::Language;
use tutor_core::terminal::{TUTOR, say};

use crate::abilities::{self, Kind};
use crate::learner_program::{Program, Target};
use crate::lesson_check::first_unfinished;
use crate::run_by_calls;
use crate::workspace::Workspace;

/// The default number of nodes for a search that is not traced.
const DEFAULT_NODES: u64 = 10_000_000;

/// The track whose solvers `race` times.
const SPEED_TRACK: &str = "speed";

/// The options of `run` and `trace`.
pub struct Options {
    pub input: Vec<String>,
    pub lesson: Option<String>,
    pub nodes: Option<u64>,
    pub time_limit: u32,
}

/// Returns whether the learner's code succeeded on every puzzle.
pub fn run(workspace: &Workspace, options: &Options, track: Option<&str>) -> Result<bool> {
    let named = options.lesson.as_ref().map(|name| workspace.course.find(name)).transpose()?;
    if let Some(track) = track.or(named.and_then(Lesson::track)) {
        return run_elective(workspace, options, workspace.course.track(track)?);
    }
    let kinds = [Kind::Check, Kind::Solve, Kind::Count, Kind::Rate];
    run_abilities(workspace, options, &kinds, options.nodes.unwrap_or(DEFAULT_NODES), 0)
}

/// A trace keeps every step in memory, so its default number of nodes is smaller.
pub fn trace(workspace: &Workspace, options: &Options, steps: u16) -> Result<bool> {
    run_abilities(
        workspace,
        options,
        &[Kind::Trace],
        options.nodes.unwrap_or(200_000),
        steps.into(),
    )
}

/// The `order` of the last lesson to use. That is the lesson that the user `named`, if they named
/// one. Otherwise it is the lesson before the first unfinished one, up to `goal`. The result is 0
/// if lesson 1 does not pass.
fn last_lesson_to_use(workspace: &Workspace, named: Option<&str>, goal: &Lesson) -> Result<usize> {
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

/// Gives each puzzle to the best ability of each of these `kinds` that the learner's code has.
fn run_abilities(
    workspace: &Workspace,
    options: &Options,
    kinds: &[Kind],
    nodes: u64,
    steps: usize,
) -> Result<bool> {
    let course = &workspace.course;
    let last = last_lesson_to_use(workspace, options.lesson.as_deref(), course.last())?;
    let upcoming: Vec<String> = abilities::upcoming(kinds, last)
        .iter()
        .map(|ability| ability.describe_upcoming())
        .collect();
    let available: Vec<_> = kinds.iter().filter_map(|&kind| abilities::best(kind, last)).collect();
    let Some(newest) = available.iter().map(|ability| ability.lesson).max() else {
        say!("{}\n`{TUTOR} check` shows your next task.", upcoming.join("\n"));
        return Ok(false);
    };
    let finish = |all_fine| {
        if options.lesson.is_none() && !upcoming.is_empty() {
            say!("\n{}", upcoming.join("\n"));
        }
        all_fine
    };
    let puzzles = read(&options.input)?;
    let count = puzzles.len();
    ensure!(
        count == 1 || kinds != [Kind::Trace],
        "`trace` needs exactly one puzzle, but the input has {count}"
    );

    if course.language != Language::Rust {
        let all_fine = for_each(&puzzles, |puzzle| {
            run_by_calls::run(workspace, &available, puzzle, nodes, options.time_limit)
        })?;
        return Ok(finish(all_fine));
    }
    let reached = abilities::ALL.iter().filter(|ability| ability.lesson <= newest);
    let reached = reached.map(|ability| course.lesson(ability.lesson)).collect::<Result<_>>()?;
    let (builder, target) = (workspace.builder()?, Target::Driver("ability", reached));
    let Some(program) = Program::build(workspace, builder, course.lesson(newest)?, target)? else {
        return Ok(false);
    };
    let all_fine = for_each(&puzzles, |puzzle| {
        for ability in &available {
            let arguments = [ability.name(), puzzle.into(), nodes.to_string(), steps.to_string()];
            // The answer comes after anything that the learner's own code prints. Allow enough
            // lines to show the whole answer.
            if !program.run(&arguments, options.time_limit, 2 * steps + 30)? {
                return Ok(false);
            }
        }
        Ok(true)
    })?;
    Ok(finish(all_fine))
}

/// Runs the program of the track's latest lesson that has one, among the lessons that the learner
/// has reached.
fn run_elective(workspace: &Workspace, options: &Options, track: &[Lesson]) -> Result<bool> {
    let (name, goal) = (track[0].track().unwrap_or_default(), &track[track.len() - 1]);
    let last = last_lesson_to_use(workspace, options.lesson.as_deref(), goal)?;
    let programs = || track.iter().filter_map(|lesson| Some((lesson, lesson.program.as_ref()?)));
    let upcoming = programs().find(|(lesson, _)| lesson.order > last).map(|(lesson, program)| {
        format!(
            "After lesson {}, `cargo tutor run --track {name}` can {}.",
            lesson.name, program.does
        )
    });
    let Some((lesson, about)) = programs().rfind(|(lesson, _)| lesson.order <= last) else {
        say!("{}\n`cargo tutor check {name}` shows your next task.", upcoming.unwrap_or_default());
        return Ok(false);
    };
    let puzzles = about.takes_a_puzzle.then(|| read(&options.input)).transpose()?;
    let Some(program) = Program::build(workspace, workspace.builder()?, lesson, Target::Example)?
    else {
        return Ok(false);
    };
    let run = |arguments: &[String]| program.run(arguments, options.time_limit, 5000);
    let nodes = options.nodes.unwrap_or(DEFAULT_NODES).to_string();
    let all_fine = match puzzles {
        Some(puzzles) => for_each(&puzzles, |puzzle| run(&[puzzle.into(), nodes.clone()]))?,
        None => run(&options.input)?,
    };
    if let Some(upcoming) = upcoming.filter(|_| options.lesson.is_none()) {
        say!("\n{upcoming}");
    }
    Ok(all_fine)
}

/// Builds the learner's solvers with optimisation, and times them. If `input` is empty, the driver
/// uses its own puzzles.
pub fn race(workspace: &Workspace, input: &[String], seconds: u32) -> Result<bool> {
    let track = workspace.course.track(SPEED_TRACK)?;
    let last = last_lesson_to_use(workspace, None, &track[track.len() - 1])?;
    let racers: Vec<&Lesson> = track.iter().filter(|lesson| lesson.order <= last).collect();
    let Some(&newest) = racers.last() else {
        say!("After lesson {}, `cargo tutor race` can time your solvers.", track[0].name);
        say!("`cargo tutor check {SPEED_TRACK}` shows your next task.");
        return Ok(false);
    };
    let (mut file, mut arguments) = (tempfile::NamedTempFile::new()?, Vec::new());
    if !input.is_empty() {
        file.write_all(read(input)?.join("\n").as_bytes())?;
        arguments.push(file.path().display().to_string());
    }
    let (builder, target) = (workspace.optimised_builder()?, Target::Driver("race", racers));
    let program = Program::build(workspace, builder, newest, target)?;
    program.map_or(Ok(false), |program| program.run(&arguments, seconds, 50))
}

fn read(input: &[String]) -> Result<Vec<String>> {
    let found = driver::puzzles_from(input).map_err(Error::msg)?;
    found.titles.iter().for_each(|line| eprintln!("Line {line} is skipped as a title."));
    Ok(found.puzzles)
}

/// Calls `work` on each puzzle, and prints a heading first if there are several. Returns whether
/// `work` succeeded on them all.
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

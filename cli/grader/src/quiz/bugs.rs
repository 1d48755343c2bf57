//! The questions that ask which of four inputs exposes a bug.
//!
//! Each bug comes from the list of beginners' mistakes. We build the lessons with that mistake, and
//! an input exposes the bug if the answer of that build differs from the answer of the reference.

use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};
use tutor_core::course::Course;
use tutor_core::files::Files;
use tutor_core::mistakes;
use tutor_core::protocol::reference::ReferenceBuilder;

use super::dice::Dice;
use super::lessons::Lessons;
use super::positions::{BUDGET, Grid, Sampler, cell_name, guesses, placement_name};
use super::questions::{Board, Figure, Question};

/// Each bug needs a build of the lessons, which takes several seconds.
const MOST_BUGS: usize = 3;

pub const LETTERS: [char; 4] = ['A', 'B', 'C', 'D'];

/// A function whose mistakes a quiz can ask about.
pub struct Subject {
    pub lesson: usize,
    /// The function's name, which is also the name of its call.
    call: &'static str,
    /// What the student must compare, as in "For which grid does it … than the correct function?"
    differs: &'static str,
    inputs: Inputs,
}

enum Inputs {
    /// Each choice is a grid of its own.
    Grids(fn(&mut Sampler) -> Result<Option<Input<Board>>>),
    /// Each choice is a cell or a placement in one grid. The text is the noun for a choice.
    InOneGrid(&'static str, fn(&mut Sampler) -> Result<Option<Position>>),
}

/// How a choice is shown, and the arguments of its call.
type Input<T> = (T, Value);

/// A board, and the choices that it offers.
type Position = (Board, Vec<Input<String>>);

#[rustfmt::skip]
pub const SUBJECTS: &[Subject] = &[
    Subject { lesson: 6, call: "validate", differs: "report a different clash", inputs: Inputs::Grids(clashing) },
    Subject { lesson: 8, call: "candidates", differs: "return different candidates", inputs: Inputs::InOneGrid("cell", blanks) },
    Subject { lesson: 10, call: "first_blank", differs: "return a different cell", inputs: Inputs::Grids(scattered) },
    Subject { lesson: 12, call: "backtrack", differs: "give a different result", inputs: Inputs::Grids(branching) },
    Subject { lesson: 13, call: "most_constrained", differs: "return a different cell", inputs: Inputs::Grids(guessed) },
    Subject { lesson: 15, call: "assign", differs: "give a different result", inputs: Inputs::InOneGrid("placement", placements) },
    Subject { lesson: 16, call: "cascade", differs: "make its placements in a different order", inputs: Inputs::InOneGrid("first guess", short_cascades) },
    Subject { lesson: 21, call: "verdict", differs: "give a different verdict", inputs: Inputs::Grids(rectangle) },
];

/// A mistake, with the lessons that were built with it.
pub struct Bug {
    pub subject: &'static Subject,
    description: String,
    lessons: Lessons,
}

/// Chooses a few mistakes from different lessons, and builds each one. The whole class gets the same
/// mistakes, so that the papers are equally hard.
pub fn choose(
    root: &Path,
    builder: &ReferenceBuilder,
    course: &Course,
    is_asked: impl Fn(usize) -> bool,
    seed: u64,
) -> Result<Vec<Bug>> {
    let (mut bugs, mut dice) = (Vec::new(), Dice::new(seed, &["bugs"]));
    let subjects = dice.shuffled(SUBJECTS).into_iter();
    for subject in subjects.filter(|subject| is_asked(subject.lesson)) {
        if bugs.len() == MOST_BUGS {
            break;
        }
        let lesson = course.lesson(subject.lesson)?;
        // A mistake quotes its lesson, so an instructor's change to the lesson may make it stale.
        let listed = mistakes::read(root, course, lesson).unwrap_or_else(|error| {
            let (name, cause) = (lesson.padded_name(), error.root_cause());
            eprintln!(
                "warning: the quiz has no bug from lesson {}, because {}/{name}.toml cannot be \
                 used: {cause}",
                lesson.name,
                mistakes::FOLDER
            );
            Vec::new()
        });
        let suitable =
            listed.into_iter().filter_map(|mistake| Some((mistake.quiz?, mistake.source)));
        let Some((description, source)) = dice.pick(suitable) else { continue };
        eprintln!("Building lesson {} with a bug in it.", lesson.name);
        let changes = Files::from([(lesson.source_path(), source.into())]);
        bugs.push(Bug { subject, description, lessons: Lessons::start(builder, &changes)? });
    }
    bugs.sort_by_key(|bug| bug.subject.lesson);
    Ok(bugs)
}

impl Bug {
    pub fn question(&mut self, sampler: &mut Sampler) -> Result<Question> {
        let right = sampler.dice.below(LETTERS.len());
        let (noun, figures) = match self.subject.inputs {
            Inputs::Grids(attempt) => ("grid", self.grids(sampler, attempt, right)?),
            Inputs::InOneGrid(noun, attempt) => {
                let figures = sampler.find(|sampler| match attempt(sampler)? {
                    Some(position) => self.in_one_grid(sampler, position, right),
                    None => Ok(None),
                })?;
                (noun, figures)
            }
        };
        let Subject { call, differs, .. } = self.subject;
        let has_marks =
            matches!(figures.first(), Some(Figure::Board(Board { marks: Some(_), .. })));
        let text = format!(
            "Somebody's `{call}` has one bug. {} For which {noun} does it {differs} from the \
             correct `{call}`?{}",
            self.description,
            if has_marks { " The small digits are the candidates at the start." } else { "" }
        );
        Ok(Question { text, figures, answer: LETTERS[right].into() })
    }

    fn is_exposed_by(&mut self, sampler: &mut Sampler, arguments: Value) -> Result<bool> {
        let right: Value = sampler.call(self.subject.call, arguments.clone())?;
        Ok(right != self.lessons.call::<Value>(self.subject.call, arguments)?)
    }

    fn grids(
        &mut self,
        sampler: &mut Sampler,
        attempt: fn(&mut Sampler) -> Result<Option<Input<Board>>>,
        right: usize,
    ) -> Result<Vec<Figure>> {
        let choice = |(index, letter)| {
            let board = sampler.find(|sampler| {
                let Some((board, arguments)) = attempt(sampler)? else { return Ok(None) };
                Ok((self.is_exposed_by(sampler, arguments)? == (index == right)).then_some(board))
            })?;
            Ok(Figure::Board(Board { caption: Some(letter), ..board }))
        };
        LETTERS.into_iter().enumerate().map(choice).collect()
    }

    fn in_one_grid(
        &mut self,
        sampler: &mut Sampler,
        (board, inputs): Position,
        right: usize,
    ) -> Result<Option<Vec<Figure>>> {
        let (mut exposing, mut choices) = (None, Vec::new());
        for (name, arguments) in sampler.dice.shuffled(inputs) {
            match self.is_exposed_by(sampler, arguments)? {
                true => exposing = Some(name),
                false => choices.push(name),
            }
            choices.truncate(LETTERS.len() - 1);
            if let Some(name) = exposing.take_if(|_| choices.len() == LETTERS.len() - 1) {
                choices.insert(right, name);
                return Ok(Some(vec![Figure::Board(board), Figure::Choices(choices)]));
            }
        }
        Ok(None)
    }
}

fn whole_grid(grid: Grid) -> Input<Board> {
    let arguments = json!([grid]);
    (Board::new(grid, None), arguments)
}

fn clashing(sampler: &mut Sampler) -> Result<Option<Input<Board>>> {
    Ok(sampler.with_clashes(6, 2)?.map(whole_grid))
}

fn scattered(sampler: &mut Sampler) -> Result<Option<Input<Board>>> {
    Ok(Some(whole_grid(sampler.with_clues(76))))
}

/// Five blanks, of which the first has more than one candidate.
fn branching(sampler: &mut Sampler) -> Result<Option<Input<Board>>> {
    let Some(grid) = sampler.tangled(5)? else { return Ok(None) };
    let (marks, arguments) = (sampler.marks(&grid)?, json!([grid, BUDGET]));
    let has_choice = grid.blanks().first().is_some_and(|&cell| marks[cell].len() > 1);
    Ok(has_choice.then(|| (Board::new(grid, Some(marks)), arguments)))
}

/// Four blanks, after a guess that may be wrong.
fn guessed(sampler: &mut Sampler) -> Result<Option<Input<Board>>> {
    let Some(mut grid) = sampler.tangled(5)? else { return Ok(None) };
    let marks = sampler.marks(&grid)?;
    let Some((cell, digit)) = sampler.dice.pick(guesses(&marks)) else { return Ok(None) };
    grid.set(cell, Some(digit));
    Ok(Some(whole_grid(grid)))
}

/// Four blanks at the corners of a rectangle that lies in two boxes. Two opposite corners have the
/// same digit. If the other two also do, the puzzle has a second solution.
fn rectangle(sampler: &mut Sampler) -> Result<Option<Input<Board>>> {
    let (mut grid, first) = (sampler.solution.clone(), sampler.dice.below(81));
    let is_opposite = |&other: &usize| {
        grid.digit(other) == grid.digit(first)
            && (other / 27 == first / 27) != (other % 9 / 3 == first % 9 / 3)
    };
    let Some(second) = sampler.dice.pick((0..81).filter(is_opposite)) else { return Ok(None) };
    for cell in [first, second, first / 9 * 9 + second % 9, second / 9 * 9 + first % 9] {
        grid.set(cell, None);
    }
    Ok(Some(whole_grid(grid)))
}

fn blanks(sampler: &mut Sampler) -> Result<Option<Position>> {
    let grid = sampler.with_clues(36);
    let inputs = grid.blanks().into_iter().map(|cell| (cell_name(cell), json!([grid, cell])));
    let inputs = inputs.collect();
    Ok(Some((Board::new(grid, None), inputs)))
}

fn placement(grid: &Grid, (cell, digit): (usize, u8)) -> Input<String> {
    (placement_name((cell, digit)), json!([grid, cell, digit]))
}

fn placements(sampler: &mut Sampler) -> Result<Option<Position>> {
    let grid = sampler.with_clues(42);
    let marks = sampler.marks(&grid)?;
    let mut guesses = sampler.dice.shuffled(guesses(&marks));
    // Two choices for the same cell would hint that one of the two is the answer.
    guesses.sort_by_key(|&(cell, _)| cell);
    guesses.dedup_by_key(|&mut (cell, _)| cell);
    let inputs = guesses.into_iter().map(|guess| placement(&grid, guess)).collect();
    Ok(Some((Board::new(grid, Some(marks)), inputs)))
}

/// Guesses that lead to between one and four more placements, and to no contradiction.
fn short_cascades(sampler: &mut Sampler) -> Result<Option<Position>> {
    let (grid, marks) = sampler.stalled(32, "deduce")?;
    if !(22..=36).contains(&grid.blanks().len()) {
        return Ok(None);
    }
    let mut inputs = Vec::new();
    for guess in guesses(&marks) {
        let (name, arguments) = placement(&grid, guess);
        let (placed, end): (Vec<Value>, Value) = sampler.call("cascade", arguments.clone())?;
        if (2..=5).contains(&placed.len()) && end.is_null() {
            inputs.push((name, arguments));
        }
    }
    Ok(Some((Board::new(grid, Some(marks)), inputs)))
}

//! The questions that ask a student to do by hand what a lesson's code does.
//!
//! A question never states a lesson's order or its rule for ties. Knowing those is part of what we
//! ask, and the question stays true when an instructor changes them.

use std::collections::BTreeSet;

use anyhow::Result;
use serde_json::{Value, json};

use super::answer::Form;
use super::positions::{BUDGET, Grid, Marks, Sampler, cell_name, digits, guesses, placement_name};

/// One question on one student's paper.
pub struct Question {
    /// Plain text, in which code is between backticks.
    pub text: String,
    pub figures: Vec<Figure>,
    pub answer: String,
}

pub enum Figure {
    Board(Board),
    /// The first row and the first column are headings.
    Table(Vec<Vec<String>>),
    /// Lines of text to choose from.
    Choices(Vec<String>),
}

pub struct Board {
    pub grid: Grid,
    /// The pencil marks to show in the blank cells.
    pub marks: Option<Marks>,
    pub shaded: Option<usize>,
    pub caption: Option<char>,
}

impl Board {
    pub fn new(grid: Grid, marks: Option<Marks>) -> Board {
        Board { grid, marks, shaded: None, caption: None }
    }

    fn shading(self, cell: usize) -> Board {
        Board { shaded: Some(cell), ..self }
    }

    fn ask(self, text: impl Into<String>, answer: String) -> Option<Question> {
        Some(Question { text: text.into(), figures: vec![Figure::Board(self)], answer })
    }
}

/// A kind of question. Each student gets one of each kind.
pub struct Kind {
    pub lesson: usize,
    pub title: &'static str,
    pub form: Form,
    /// Tries one random position. Returns `None` if it would be too easy or too hard.
    pub attempt: fn(&mut Sampler) -> Result<Option<Question>>,
}

pub const KINDS: &[Kind] = &[
    Kind { lesson: 5, title: "Peers", form: Form::Digits, attempt: peers },
    Kind { lesson: 6, title: "The first clash", form: Form::Cells, attempt: first_clash },
    Kind { lesson: 7, title: "A set in nine bits", form: Form::Number, attempt: bits },
    Kind { lesson: 8, title: "Candidates", form: Form::Digits, attempt: candidates },
    Kind { lesson: 12, title: "Counting nodes", form: Form::Number, attempt: nodes },
    Kind { lesson: 13, title: "The most constrained cell", form: Form::Cells, attempt: fewest },
    Kind { lesson: 16, title: "A cascade", form: Form::Placements, attempt: cascade },
    Kind { lesson: 17, title: "A hidden single", form: Form::Placements, attempt: hidden_single },
    Kind { lesson: 21, title: "Counting solutions", form: Form::Number, attempt: solutions },
    Kind { lesson: 23, title: "A shuffle", form: Form::Order, attempt: shuffle },
    Kind { lesson: 27, title: "The race", form: Form::Numbers, attempt: race },
];

fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn peers(sampler: &mut Sampler) -> Result<Option<Question>> {
    // In row 1, an index is too easy to find.
    let (grid, cell) = (sampler.solution.clone(), 9 + sampler.dice.below(72));
    let lines = sampler.units(cell)?[..2].concat();
    let others = sampler.peers(cell)?.into_iter().filter(|peer| !lines.contains(peer));
    let held: BTreeSet<u8> = others.filter_map(|peer| grid.digit(peer)).collect();
    let text = format!(
        "Find the cell whose index is {cell}. Some of its peers are neither in its row nor in its \
         column. Which digits do those peers hold?"
    );
    Ok(Board::new(grid, None).ask(text, spaced(held)))
}

fn first_clash(sampler: &mut Sampler) -> Result<Option<Question>> {
    let Some(grid) = sampler.with_clashes(11, 3)? else { return Ok(None) };
    let (_, _, first, second): (u8, usize, usize, usize) =
        sampler.call("validate", json!([grid]))?;
    let text = "This grid has three clashes, but `validate` reports only one. Which two cells \
                are in the clash that it reports?";
    Ok(Board::new(grid, None).ask(text, spaced([first, second].map(cell_name))))
}

fn bits(sampler: &mut Sampler) -> Result<Option<Question>> {
    let shuffled = sampler.dice.shuffled(1..=9);
    let (held, removed, added) = (&shuffled[..4], shuffled[0], shuffled[4]);
    let (start, ..): (u16, Value, Value, Value) = sampler.call("digit_set", json!([held]))?;
    let (.., smaller): (u16, bool, u16, u16) =
        sampler.call("set_and_digit", json!([start, removed]))?;
    let (.., result, _): (u16, bool, u16, u16) =
        sampler.call("set_and_digit", json!([smaller, added]))?;
    let mut held = held.to_vec();
    held.sort_unstable();
    let place = ["lowest", "second lowest", "second highest", "highest"];
    let place = place[held.iter().take_while(|&&digit| digit != removed).count()];
    let text = format!(
        "A set of four digits is stored in bits, as the decimal number {start}. Remove the set's \
         {place} digit, and then add the digit {added}. As which decimal number is the new set stored?"
    );
    Ok(Some(Question { text, figures: Vec::new(), answer: result.to_string() }))
}

/// The cell has three candidates, and forgetting any one of its units gives a wrong answer.
fn candidates(sampler: &mut Sampler) -> Result<Option<Question>> {
    let grid = sampler.with_clues(32);
    let Some(cell) = sampler.dice.pick(grid.blanks()) else { return Ok(None) };
    let set: String = sampler.call("candidates", json!([grid, cell]))?;
    if set.len() != 3 {
        return Ok(None);
    }
    let held = |unit: &Vec<usize>| unit.iter().filter_map(|&cell| grid.digit(cell)).collect();
    let held: Vec<BTreeSet<u8>> = sampler.units(cell)?.iter().map(held).collect();
    let is_in_one_unit = |digit| held.iter().filter(|unit| unit.contains(digit)).count() == 1;
    if !held.iter().all(|unit| unit.iter().any(is_in_one_unit)) {
        return Ok(None);
    }
    let text = format!("What are the candidates of the shaded cell, {}?", cell_name(cell));
    Ok(Board::new(grid, None).shading(cell).ask(text, spaced(digits(&set))))
}

const STARTING_MARKS: &str = "The small digits are the candidates at the start.";

/// The search takes back from two to five guesses.
fn nodes(sampler: &mut Sampler) -> Result<Option<Question>> {
    // The number of blanks varies, so that a neighbour's answer is seldom of any use.
    let blanks = 7 + sampler.dice.below(3);
    let Some(grid) = sampler.tangled(blanks)? else { return Ok(None) };
    let (_, nodes): (Grid, usize) = sampler.call("backtrack", json!([grid, BUDGET]))?;
    if !(blanks + 3..=blanks + 6).contains(&nodes) {
        return Ok(None);
    }
    let text = format!(
        "`backtrack` solves this grid by always filling the first blank. How many nodes has it \
         spent when it finds a solution? {STARTING_MARKS}"
    );
    let marks = sampler.marks(&grid)?;
    Ok(Board::new(grid, Some(marks)).ask(text, nodes.to_string()))
}

/// Two cells tie, so the rule for ties decides. Neither is the first blank or the last.
fn fewest(sampler: &mut Sampler) -> Result<Option<Question>> {
    let Some(grid) = sampler.tangled(7)? else { return Ok(None) };
    let marks = sampler.marks(&grid)?;
    let sizes: Vec<usize> = grid.blanks().iter().map(|&cell| marks[cell].len()).collect();
    let is_least = |size: &usize| Some(size) == sizes.iter().min();
    if sizes.iter().filter(|size| is_least(size)).count() != 2
        || [sizes.first(), sizes.last()].into_iter().flatten().any(is_least)
    {
        return Ok(None);
    }
    let cell = sampler.call("most_constrained", json!([grid]))?;
    let text = "Which cell does `most_constrained` choose in this grid?";
    Ok(Board::new(grid, None).ask(text, cell_name(cell)))
}

/// The guess makes two singles at once, so the order of the queue matters.
fn cascade(sampler: &mut Sampler) -> Result<Option<Question>> {
    let (grid, marks) = sampler.stalled(32, "deduce")?;
    if !(22..=32).contains(&grid.blanks().len()) {
        return Ok(None);
    }
    for (cell, digit) in sampler.dice.shuffled(guesses(&marks)).into_iter().take(6) {
        let (placed, end): (Vec<(usize, u8)>, Value) =
            sampler.call("cascade", json!([grid, cell, digit]))?;
        let Some(next) = placed.get(1..5).filter(|_| end.is_null()) else { continue };
        let reduced: Vec<usize> = sampler.call("assign", json!([grid, cell, digit]))?;
        if reduced.iter().filter(|&&peer| marks[peer].len() == 2).count() == 2 {
            let text = format!(
                "`cascade` starts with only the guess {} in its queue. Which four placements \
                 leave the queue after that guess, and in which order? {STARTING_MARKS}",
                placement_name((cell, digit))
            );
            let answer = spaced(next.iter().copied().map(placement_name));
            return Ok(Board::new(grid, Some(marks)).shading(cell).ask(text, answer));
        }
    }
    Ok(None)
}

/// The single is hidden in one of the middle rows, so everyone searches about as many units.
fn hidden_single(sampler: &mut Sampler) -> Result<Option<Question>> {
    let (grid, marks) = sampler.stalled(36, "after_naked_singles")?;
    if !(28..=40).contains(&grid.blanks().len()) {
        return Ok(None);
    }
    let found: Option<(usize, u8)> = sampler.call("hidden_single", json!([grid]))?;
    let Some((cell, digit)) = found.filter(|(cell, _)| (18..54).contains(cell)) else {
        return Ok(None);
    };
    let [row, ..]: [usize; 3] = sampler.call("units", json!([cell]))?;
    let in_row: String = sampler.call("digits_with_one_place", json!([grid, row]))?;
    if !digits(&in_row).any(|other| other == digit) {
        return Ok(None);
    }
    let text = "The small digits are the candidates. There may be several hidden singles. Which \
                placement does `hidden_single` return?";
    Ok(Board::new(grid, Some(marks)).ask(text, placement_name((cell, digit))))
}

fn solutions(sampler: &mut Sampler) -> Result<Option<Question>> {
    // Choose the count first. Otherwise nearly every student would get one of the common counts.
    let wanted = 3 + sampler.dice.below(4);
    let (grid, marks) = sampler.find(|sampler| {
        let start = sampler.with_clues(40);
        if sampler.call::<usize>("count", json!([start, wanted + 1]))? != wanted {
            return Ok(None);
        }
        let (grid, marks) = sampler.after(&start, "deduce")?;
        Ok((10..=13).contains(&grid.blanks().len()).then_some((grid, marks)))
    })?;
    let count: usize = sampler.call("count", json!([grid, 100]))?;
    let text = format!(
        "What does `count_solutions` return for this grid, with a limit of 100? {STARTING_MARKS}"
    );
    Ok(Board::new(grid, Some(marks)).ask(text, count.to_string()))
}

fn shuffle(sampler: &mut Sampler) -> Result<Option<Question>> {
    const ITEMS: usize = 6;
    let seed = sampler.dice.word();
    let order: Vec<usize> = sampler.call("shuffle", json!([seed, 0, ITEMS]))?;
    if order.iter().zip(1..).filter(|&(&item, place)| item == place).count() > 1 {
        return Ok(None);
    }
    let calls = (1..ITEMS).map(|call| format!("call {call}"));
    let mut rows = vec![[String::new()].into_iter().chain(calls).collect()];
    for n in 2..=ITEMS {
        let drawn: Vec<usize> = sampler.call("below", json!([seed, 0, n, ITEMS - 1]))?;
        let drawn = drawn.iter().map(usize::to_string);
        rows.push([format!("below({n})")].into_iter().chain(drawn).collect());
    }
    let text = format!(
        "`shuffle` is given the list {}. It calls `below` several times. The table shows what each \
         call would return, for each argument that it might be given. What is the shuffled list?",
        spaced(1..=ITEMS)
    );
    Ok(Some(Question { text, figures: vec![Figure::Table(rows)], answer: spaced(order) }))
}

/// The first runner takes back from one to four guesses.
fn race(sampler: &mut Sampler) -> Result<Option<Question>> {
    let blanks = 6 + sampler.dice.below(3);
    let Some(grid) = sampler.tangled(blanks)? else { return Ok(None) };
    let laps: [(Grid, usize); 3] = sampler.call("race", json!([grid, BUDGET]))?;
    let nodes = laps.map(|(_, nodes)| nodes);
    if !(blanks + 2..=blanks + 5).contains(&nodes[0]) {
        return Ok(None);
    }
    let text = format!(
        "`race` gives this grid to `backtrack`, `backtrack_fewest` and `solve`, each with a large \
         budget. How many nodes does each of the three spend? {STARTING_MARKS}"
    );
    let marks = sampler.marks(&grid)?;
    Ok(Board::new(grid, Some(marks)).ask(text, spaced(nodes)))
}

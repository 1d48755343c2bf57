//! Random positions for the questions. This file knows nothing of how to solve them.

use anyhow::{Result, bail};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::dice::Dice;
use super::lessons::Lessons;

/// Far more attempts than any question needs with the course's own lessons.
const ATTEMPTS: usize = 20_000;

/// A full grid costs more than most attempts do, so this many attempts share one.
const ATTEMPTS_PER_SOLUTION: usize = 25;

/// Far more nodes than a position of a quiz needs.
pub const BUDGET: u64 = 100_000;

const BLANK: u8 = b'.';

/// The 81 characters of a grid.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Grid([u8; 81]);

impl From<Grid> for String {
    fn from(grid: Grid) -> String {
        String::from_utf8_lossy(&grid.0).into()
    }
}

impl TryFrom<String> for Grid {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Grid, &'static str> {
        text.as_bytes().try_into().map(Grid).map_err(|_| "a grid has 81 characters")
    }
}

impl Grid {
    pub fn digit(&self, cell: usize) -> Option<u8> {
        self.0[cell].is_ascii_digit().then(|| self.0[cell] - b'0')
    }

    pub fn set(&mut self, cell: usize, digit: Option<u8>) {
        self.0[cell] = digit.map_or(BLANK, |digit| b'0' + digit);
    }

    pub fn blanks(&self) -> Vec<usize> {
        (0..81).filter(|&cell| self.digit(cell).is_none()).collect()
    }
}

/// The candidates of each cell, such as `"457"`.
pub type Marks = Vec<String>;

pub fn digits(set: &str) -> impl Iterator<Item = u8> {
    set.bytes().filter(u8::is_ascii_digit).map(|byte| byte - b'0')
}

/// The name that the book gives to a cell.
pub fn cell_name(cell: usize) -> String {
    format!("r{}c{}", cell / 9 + 1, cell % 9 + 1)
}

pub fn placement_name((cell, digit): (usize, u8)) -> String {
    format!("{}={digit}", cell_name(cell))
}

/// Makes the positions for one question of one student.
pub struct Sampler<'a> {
    pub dice: Dice,
    lessons: &'a mut Lessons,
    /// The full grid from which the present attempt starts.
    pub solution: Grid,
}

impl<'a> Sampler<'a> {
    pub fn new(dice: Dice, lessons: &'a mut Lessons) -> Sampler<'a> {
        Sampler { dice, lessons, solution: Grid([BLANK; 81]) }
    }

    pub fn call<T: DeserializeOwned>(&mut self, name: &str, arguments: Value) -> Result<T> {
        self.lessons.call(name, arguments)
    }

    /// Repeats `attempt` until it accepts its random position. All students' positions must meet the
    /// same conditions, which is what makes their papers equally hard.
    pub fn find<T>(
        &mut self,
        mut attempt: impl FnMut(&mut Self) -> Result<Option<T>>,
    ) -> Result<T> {
        for count in 0..ATTEMPTS {
            if count % ATTEMPTS_PER_SOLUTION == 0 {
                let seed = self.dice.word();
                self.solution = self.call("random_grid", json!([seed, 0]))?;
            }
            if let Some(found) = attempt(self)? {
                return Ok(found);
            }
        }
        bail!(
            "none of {ATTEMPTS} random positions suits it. If you have changed what that lesson \
             does, leave the lesson out with --from or --through"
        )
    }

    pub fn marks(&mut self, grid: &Grid) -> Result<Marks> {
        self.call("candidate_grid", json!([grid]))
    }

    pub fn peers(&mut self, cell: usize) -> Result<Vec<usize>> {
        self.lessons.peers(cell)
    }

    /// The cells of a cell's row, of its column, and of its box.
    pub fn units(&mut self, cell: usize) -> Result<Vec<Vec<usize>>> {
        let units: [usize; 3] = self.call("units", json!([cell]))?;
        units.iter().map(|unit| self.call("unit_cells", json!([unit]))).collect()
    }

    /// A grid with this many clues, which has at least one solution.
    pub fn with_clues(&mut self, clues: usize) -> Grid {
        let mut grid = self.solution.clone();
        self.dice.shuffled(0..81).into_iter().skip(clues).for_each(|cell| grid.set(cell, None));
        grid
    }

    /// A nearly empty grid in which `clashes` different digits are each repeated in one unit.
    pub fn with_clashes(&mut self, clues: usize, clashes: usize) -> Result<Option<Grid>> {
        let mut grid = self.with_clues(clues);
        for digit in self.dice.shuffled(1..=9).into_iter().take(clashes) {
            let holders: Vec<usize> =
                (0..81).filter(|&cell| grid.digit(cell) == Some(digit)).collect();
            let [holder] = holders[..] else { return Ok(None) };
            let peers = self.peers(holder)?.into_iter().filter(|&peer| grid.digit(peer).is_none());
            let Some(peer) = self.dice.pick(peers) else { return Ok(None) };
            grid.set(peer, Some(digit));
        }
        Ok(Some(grid))
    }

    /// A nearly full grid in which several blanks have more than one candidate. If we chose so few
    /// blanks at random, each would have only one, and there would be nothing to search.
    pub fn tangled(&mut self, blanks: usize) -> Result<Option<Grid>> {
        let mut grid = self.solution.clone();
        let first = self.dice.below(81);
        let mut few_digits = self.dice.shuffled(1..=9)[..2].to_vec();
        few_digits.extend(grid.digit(first));
        grid.set(first, None);
        // Each round gives some blank another candidate, by removing that digit from its peers.
        for _ in 0..4 * blanks {
            let Some(cell) = self.dice.pick(grid.blanks()) else { break };
            let (digit, mut next) = (self.dice.pick(few_digits.iter().copied()), grid.clone());
            let peers = self.peers(cell)?.into_iter();
            peers.filter(|&peer| grid.digit(peer) == digit).for_each(|peer| next.set(peer, None));
            match next.blanks().len() {
                count if count == blanks => return Ok(Some(next)),
                count if count < blanks => grid = next,
                _ => {}
            }
        }
        Ok(None)
    }

    /// What is left of a grid with this many clues, after the call `solver` has filled all that it can.
    pub fn stalled(&mut self, clues: usize, solver: &str) -> Result<(Grid, Marks)> {
        let start = self.with_clues(clues);
        self.after(&start, solver)
    }

    pub fn after(&mut self, start: &Grid, solver: &str) -> Result<(Grid, Marks)> {
        let marks: Marks = self.call(solver, json!([start]))?;
        let grid: Grid = self.call("to_grid", json!([marks]))?;
        let marks = self.marks(&grid)?;
        Ok((grid, marks))
    }
}

/// Each candidate of each cell that has exactly two.
pub fn guesses(marks: &Marks) -> Vec<(usize, u8)> {
    let pairs = marks.iter().enumerate().filter(|(_, set)| set.len() == 2);
    pairs.flat_map(|(cell, set)| digits(set).map(move |digit| (cell, digit))).collect()
}

//! What the name of a column or a key says about the grid under it.

/// Names for the puzzle, from the most telling. In a saved game, the `board` is the position.
const PUZZLE_NAMES: [&str; 14] = [
    "puzzle", "quiz", "question", "problem", "mission", "unsolved", "initial", "original", "start",
    "given", "clue", "sudoku", "board", "grid",
];

/// How well a column's or a key's name fits a puzzle. Lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Puzzle(usize),
    Unknown,
    Solution,
}

pub fn fit(name: &str) -> Fit {
    let name = name.to_lowercase().replace(|it: char| !it.is_alphabetic(), "");
    let is_named = |stem: &str| {
        let rest = name.strip_prefix(stem).or_else(|| name.strip_suffix(stem).map(|_| ""));
        rest.is_some_and(|rest| ["", "s", "zes", "string", "str", "grid", "board"].contains(&rest))
    };
    if ["solution", "answer", "solved"].iter().any(|word| name.contains(word))
        && !name.contains("unsolved")
    {
        return Fit::Solution;
    }
    PUZZLE_NAMES.into_iter().position(is_named).map_or(Fit::Unknown, Fit::Puzzle)
}

impl Fit {
    /// Whether it names the puzzle and nothing else,
    /// as `board` may be a solution's and `clues` a count.
    pub fn is_sure(self) -> bool {
        matches!(self, Fit::Puzzle(0..=3))
    }
}

/// Whether a name is that of an answer to score: a solution, or what a model gave.
pub fn is_answer(name: &str) -> bool {
    let lower_case = name.to_lowercase();
    let has_any = |words: &[&str]| words.iter().any(|word| lower_case.contains(word));
    (fit(name) == Fit::Solution
        || has_any(&["pred", "guess", "generation", "response", "completion", "output"]))
        && !has_any(&["count", "num", "time", "tokens"])
}

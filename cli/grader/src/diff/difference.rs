//! How one snapshot or one answer has changed.

use failures::compare::{Change, cell_changes, cells_of, show_spaces};

use super::side_by_side;

/// The picture shows every changed cell, so a longer list would only hide the next difference.
const MOST_CELLS: usize = 9;

/// The words with which the lessons' snapshots say what kind of puzzle a grid is, or how a search
/// ended. The puzzles' own names, such as `EASY`, are in capitals.
const VERDICTS: [&str; 13] = [
    "appears twice",
    "can take no digit",
    "cannot take",
    "easy",
    "gave up",
    "hard",
    "invalid",
    "multiple",
    "no place",
    "no solution",
    "unique",
    "unsolvable",
    "valid",
];

/// One snapshot or test that differs.
pub struct Difference {
    /// The lesson's padded name, such as `08` or `cover-2`.
    pub lesson: String,
    /// The name of the snapshot or of the test.
    pub name: String,
    /// Whether a verdict has changed, such as `unique` to `multiple`, and not only a detail.
    pub changes_a_verdict: bool,
    pub lines: Vec<String>,
}

impl Difference {
    /// A difference that one sentence describes, such as "removed".
    pub fn note(lesson: &str, name: &str, note: &str) -> Difference {
        let lines = note.lines().map(String::from).collect();
        Difference { lesson: lesson.into(), name: name.into(), changes_a_verdict: false, lines }
    }

    /// Lists the changed cells and lines, and then draws the grids side by side.
    pub fn between(lesson: &str, name: &str, texts: [&str; 2], titles: [&str; 2]) -> Difference {
        let [before, after] = texts;
        let cells = cell_changes(before, after);
        let describe =
            |Change { cell, before, after }: &Change| format!("{cell}: {before} -> {after}");
        let mut lines: Vec<String> = cells.iter().take(MOST_CELLS).map(describe).collect();
        if cells.len() > MOST_CELLS {
            lines.push(format!("and {} more, which the picture shows", cells.len() - MOST_CELLS));
        }

        // The lines of a grid would repeat the cells that are listed above.
        let is_in_a_grid = |line: &str| cells_of(line).is_some() || line.starts_with("+-");
        let [old, new] = texts.map(|text| {
            let text = show_spaces(text);
            let kept = text.lines().filter(|line| cells.is_empty() || !is_in_a_grid(line));
            kept.flat_map(|line| [line, "\n"]).collect::<String>()
        });
        lines.extend(changed_lines(&old, &new));
        lines.extend(side_by_side::grids(before, after, titles));

        let changes_a_verdict = verdicts(before) != verdicts(after);
        Difference { changes_a_verdict, lines, ..Difference::note(lesson, name, "") }
    }
}

/// The lines that were removed or added, marked with `-` or `+`. The first line of their paragraph
/// comes before them, because in a table that line has the headings.
fn changed_lines(before: &str, after: &str) -> Vec<String> {
    let mut options = diffy::DiffOptions::new();
    // With this much context, the patch has every line of the text.
    let patch = options.set_context_len(before.len()).create_patch(before, after);
    let (mut lines, mut heading, mut starts_a_paragraph) = (Vec::new(), None, true);
    for line in patch.hunks().iter().flat_map(diffy::Hunk::lines) {
        let (mark, text) = match line {
            diffy::Line::Context(text) => (' ', text),
            diffy::Line::Delete(text) => ('-', text),
            diffy::Line::Insert(text) => ('+', text),
        };
        let marked = format!("{mark} {}", text.trim_end_matches('\n'));
        if mark != ' ' {
            lines.extend(heading.take().into_iter().chain([marked]));
        } else if *text == "\n" {
            heading = None;
        } else if starts_a_paragraph {
            heading = Some(marked);
        }
        starts_a_paragraph = *text == "\n";
    }
    lines
}

/// The verdicts in `text`, each with the first word of its line, which names the puzzle in a table.
fn verdicts(text: &str) -> Vec<(&str, &'static str)> {
    let mut found = Vec::new();
    for line in text.lines() {
        let words = format!(" {} ", line.replace(|symbol: char| !symbol.is_alphabetic(), " "));
        let name =
            line.split_whitespace().next().filter(|word| word.starts_with(char::is_uppercase));
        let said = VERDICTS.into_iter().filter(|verdict| words.contains(&format!(" {verdict} ")));
        found.extend(said.map(|verdict| (name.unwrap_or_default(), verdict)));
    }
    found
}

//! Short tags that tell apart the kinds of clue that look alike when they have no colour.

use super::rules::{CellMark, ClueKind, Line, Outside, Rule};
use super::sudoku::Sudoku;

/// What a clue looks like in black and white.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    PlainLine,
    Thermometer,
    TwoCircles,
    Number,
    /// Such a cell has nothing but its tag, so it always needs one.
    PlainCell,
}

/// Returns `None` for a kind that has a look of its own.
fn look_and_tag(kind: ClueKind) -> Option<(Look, String)> {
    let (look, tag) = match kind {
        ClueKind::Line(line) => match line {
            Line::Thermometer => (Look::Thermometer, "T"),
            Line::SlowThermometer => (Look::Thermometer, "ST"),
            Line::DoubleArrow => (Look::TwoCircles, "DA"),
            Line::Between => (Look::TwoCircles, "B"),
            Line::Palindrome => (Look::PlainLine, "P"),
            Line::Renban => (Look::PlainLine, "R"),
            Line::Nabner => (Look::PlainLine, "N"),
            Line::Whispers(least) => return Some((Look::PlainLine, format!("W{least}"))),
            Line::RegionSum => (Look::PlainLine, "RS"),
            Line::Entropic => (Look::PlainLine, "E"),
            Line::Modular => (Look::PlainLine, "M"),
            Line::Zipper => (Look::PlainLine, "Z"),
        },
        ClueKind::Cell(mark) => match mark {
            CellMark::RowIndexer => (Look::PlainCell, "row"),
            CellMark::ColumnIndexer => (Look::PlainCell, "col"),
            CellMark::BoxIndexer => (Look::PlainCell, "box"),
            CellMark::Odd | CellMark::Even | CellMark::Minimum | CellMark::Maximum => return None,
        },
        ClueKind::Outside(outside) => match outside {
            Outside::Sandwich => (Look::Number, "SW"),
            Outside::XSum => (Look::Number, "XS"),
            Outside::Skyscraper => (Look::Number, "SKY"),
            Outside::LittleKiller(_) => return None,
        },
        ClueKind::Arrow
        | ClueKind::Dot(_)
        | ClueKind::Negative(_)
        | ClueKind::Quadruple
        | ClueKind::Clone => return None,
    };
    Some((look, tag.into()))
}

/// The kinds of clue on one board that need a tag, each with its tag.
pub(crate) struct Tags(Vec<(ClueKind, String)>);

impl Tags {
    pub fn of(sudoku: &Sudoku) -> Tags {
        let mut kinds: Vec<_> = sudoku.rules().iter().filter_map(Rule::clue_kind).collect();
        kinds.dedup();
        let all: Vec<_> =
            kinds.into_iter().filter_map(|kind| Some((kind, look_and_tag(kind)?))).collect();
        let usual = Line::usual_whispers(sudoku.side());
        let is_unclear = |look: Look| {
            look == Look::PlainCell || all.iter().filter(|(_, other)| other.0 == look).count() > 1
        };
        // A player would take a whispers line with no tag for the usual kind.
        let is_unusual = |kind: ClueKind| matches!(kind, ClueKind::Line(line @ Line::Whispers(_)) if line != usual);
        let needed = all.iter().filter(|(kind, (look, _))| is_unclear(*look) || is_unusual(*kind));
        Tags(needed.map(|(kind, (_, tag))| (*kind, tag.clone())).collect())
    }

    pub fn get(&self, rule: &Rule) -> Option<&str> {
        let wanted = rule.clue_kind()?;
        self.0.iter().find(|(kind, _)| *kind == wanted).map(|(_, tag)| tag.as_str())
    }
}

impl Sudoku {
    /// Explains the tags in a drawing of this puzzle, as in `P: palindrome, R: renban line`.
    /// A clue has a tag only if its shape does not show its kind, so the legend is often empty.
    pub fn legend(&self) -> String {
        let Tags(tags) = Tags::of(self);
        let entry = |(kind, tag): &(ClueKind, String)| match kind {
            ClueKind::Line(Line::Whispers(least)) => format!("{tag}: differ by at least {least}"),
            _ => format!("{tag}: {}", kind.about().noun),
        };
        tags.iter().map(entry).collect::<Vec<_>>().join(", ")
    }
}

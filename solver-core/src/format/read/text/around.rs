//! The text around a grid that belongs to the grid: rules above or below it, the headers of an
//! `.sdk` file, a map of its regions, and the later positions of a saved game.
//!
//! Some of these come after the grid. So the latest grid is held back until a line shows that
//! nothing more belongs to it.

use std::mem::take;

use crate::Words;
use crate::format::read::{Draft, Findings, Item, Statement, broken, place_of, rules};

/// The sections of an `.sdk` file.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Section {
    #[default]
    None,
    Puzzle,
    State,
    /// Colours, or pencil marks in a layout that is not documented.
    Unknown,
}

#[derive(Default)]
pub struct Around {
    pub section: Section,
    /// The title and the author of the next grid. `mentions` is a rule that the prose above it
    /// names.
    words: Words,
    pub mentions: Option<&'static str>,
    /// The last grid, and whether it has stars at its corners, as those of Simple Sudoku do.
    held: Option<Item>,
    is_starred: bool,
    /// A second copy of the held grid. If pencil marks follow, it was the game's position.
    /// Otherwise it is a separate puzzle.
    repeat: Option<Draft>,
    /// The statements for the next grid.
    statements: Vec<Statement>,
    /// No empty line or title has come since the last row, puzzle or statement.
    pub is_touching: bool,
    /// The last puzzle had statements above it, so statements below it belong to the next puzzle.
    had_statements: bool,
    /// There was a gap after the statements, so they are not directly above a grid.
    are_apart: bool,
}

impl Around {
    pub fn is_empty(&self) -> bool {
        self.held.is_none() && self.statements.is_empty() && !self.had_statements
    }

    /// Returns the section that a line such as `[State]` starts. Unknown sections are recognised
    /// only inside an `.sdk` file.
    pub fn section_named(&self, line: &str) -> Option<Section> {
        let name = line.strip_prefix('[')?.strip_suffix(']').filter(|name| name.len() < 30)?;
        let is_word =
            name.trim().len() > 1 && name.replace(' ', "").chars().all(char::is_alphabetic);
        match name.trim().to_lowercase().as_str() {
            "puzzle" => Some(Section::Puzzle),
            "state" => Some(Section::State),
            "code" => None,
            _ => (is_word && self.section != Section::None).then_some(Section::Unknown),
        }
    }

    /// Handles an empty line, a comment or a title. Any of those ends an unknown section.
    pub fn space(&mut self) {
        (self.is_touching, self.are_apart) = (false, true);
        self.section = if self.section == Section::Unknown { Section::None } else { self.section };
    }

    pub fn title(&mut self, line: &str) {
        self.mentions = self.mentions.or_else(|| rules::mentioned(line));
    }

    pub fn comment(&mut self, line: &str) {
        match line.split_at_checked(2) {
            Some(("#A", author)) => self.words.author = author.trim().to_string(),
            Some(("#D", title)) => self.words.title = title.trim().to_string(),
            _ => self.title(line),
        }
    }

    /// Handles a statement. It belongs to the next grid, unless it is directly below a grid that
    /// has no statements above it.
    pub fn state(&mut self, statement: Statement) {
        let is_beneath = self.is_touching && !self.had_statements && self.statements.is_empty();
        if !is_beneath || !statement.may_follow() {
            self.statements.push(statement);
            self.are_apart = false;
            return;
        }
        let why = "the puzzle above was read without this rule; write its rules above it";
        let held = self.held.take().unwrap_or_else(|| Err(broken(statement.place, why)));
        self.held = Some(held.and_then(|draft| rules::apply(draft, &[statement])));
    }

    /// Handles a puzzle on one line. Above such a puzzle, `.sdk` headers are treated as plain
    /// comments.
    pub fn push_line(&mut self, item: Item, found: &mut Findings) {
        (self.words, self.section, self.is_touching) = (Words::default(), Section::None, true);
        self.start(item, found);
        self.release(found);
    }

    pub fn push_grid(&mut self, item: Item, is_starred: bool, found: &mut Findings) {
        let are_starred = std::mem::replace(&mut self.is_starred, is_starred) && is_starred;
        let Some(Ok(held)) = &self.held else { return self.start(item, found) };
        let Ok(later) = &item else {
            self.held.take_if(|_| self.section == Section::State);
            return self.start(item, found);
        };
        // Simple Sudoku copies up to three grids: the clues, the position and the pencil marks. A
        // full grid is the solution, and is read as a separate record.
        let is_copied =
            are_starred && !held.is_pencilled && (later.is_pencilled || !later.is_full());
        if self.section == Section::State {
            self.held = Some(held.continued(later));
        } else if let Some(regions) = rules::of_map(later, held) {
            self.held = Some(rules::apply(held.clone(), &[regions]));
        } else if let Some(Ok(game)) = is_copied.then(|| held.continued(later)) {
            found.items.extend(self.repeat.take().filter(|_| !later.is_pencilled).map(Ok));
            self.repeat =
                item.ok().filter(|_| !game.is_pencilled && game.sudoku() == held.sudoku());
            self.held = Some(Ok(game));
        } else {
            self.start(item, found);
        }
    }

    /// Holds back a new puzzle, after applying the statements and headers that were above it.
    fn start(&mut self, mut item: Item, found: &mut Findings) {
        let statements = take(&mut self.statements);
        let are_unclear = !statements.is_empty() && self.are_apart && !self.had_statements;
        if let Some(held) = self.held.as_mut().filter(|_| are_unclear) {
            let why = "it is not clear whether the rules between these two grids belong to the first \
                       or the second; remove the empty line between the rules and their grid";
            (*held, item) = (Err(broken(place_of(held), why)), Err(broken(place_of(&item), why)));
        }
        let (words, mentions) = (take(&mut self.words), self.mentions.take());
        self.release(found);
        self.had_statements = !statements.is_empty();
        self.held = Some(item.and_then(|mut draft| {
            draft.mentions = draft.mentions.or(mentions);
            if words != Words::default() {
                draft.record.sudoku.set_words(words);
            }
            rules::apply(draft, &statements)
        }));
    }

    /// Outputs the held grid. Any prose that no later grid has claimed is about this grid.
    fn release(&mut self, found: &mut Findings) {
        let prose = self.mentions;
        self.held.iter_mut().flatten().for_each(|held| held.mentions = held.mentions.or(prose));
        found.items.extend(self.held.take().into_iter().chain(self.repeat.take().map(Ok)));
    }

    /// Outputs the held grid, unless more text that belongs to it is certain to follow.
    pub fn pause(&mut self, found: &mut Findings) {
        let has_rules = matches!(&self.held, Some(Ok(held)) if !held.sudoku().rules().is_empty());
        let is_amid_rules = has_rules && self.is_touching && !self.had_statements;
        let is_game = self.section != Section::None || self.is_starred;
        if !is_game && !is_amid_rules && self.statements.is_empty() {
            self.release(found);
        }
    }

    /// Handles the end of the text. Any statements that are left belong to the last grid.
    pub fn finish(&mut self, found: &mut Findings) {
        let statements = take(&mut self.statements);
        if let Some(first) = statements.first() {
            let why = "these rules, such as a killer's cages, have no grid beside them";
            let held = self.held.take_if(|_| !self.had_statements);
            self.release(found);
            let held = held.unwrap_or_else(|| Err(broken(first.place, why)));
            self.held = Some(held.and_then(|draft| rules::apply(draft, &statements)));
        }
        self.release(found);
    }
}

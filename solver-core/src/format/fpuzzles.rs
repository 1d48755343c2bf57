//! Writing a puzzle as the JSON of f-puzzles, and as a link.

use json_event_parser::{JsonEvent, LowLevelJsonSerializer};

use crate::{Rule, Square, Sudoku, ValueSet, Words};

/// The largest number of characters of compressed JSON that is accepted in a link. A 25 × 25 killer
/// needs less than half of this.
pub const LONGEST_LINK: usize = 1 << 14;

/// The rules that are simply on or off, each with its JSON key.
pub(super) const FLAGS: [(&str, Rule); 4] = [
    ("diagonal+", Rule::RisingDiagonal),
    ("diagonal-", Rule::FallingDiagonal),
    ("antiknight", Rule::AntiKnight),
    ("antiking", Rule::AntiKing),
];

/// A key that this library adds to a cell, for the candidates that a player has crossed out. The
/// format's own `centerPencilMarks` cannot be used, because a player does not have to write every
/// candidate there.
pub(super) const CROSSED_OUT: &str = "removedCandidates";

impl Sudoku {
    /// The JSON of f-puzzles, on one line.
    pub(super) fn fpuzzles_json(&self) -> String {
        let side = self.side();
        let mut fields = vec![format!("\"size\":{side}")];
        let Words { title, author, .. } = self.words();
        let words = [("title", title), ("author", author), ("ruleset", &self.ruleset())];
        let words = words.into_iter().filter(|(_, text)| !text.is_empty());
        fields.extend(words.map(|(key, text)| format!("\"{key}\":{}", string(text))));

        let (regions, usual) = (self.regions(), self.usual_regions());
        let cell = |square: Square| {
            let at = square.index(side);
            self.cell(square, (regions[at] != usual[at]).then_some(regions[at]))
        };
        let grid: Vec<String> = Square::all(side).map(cell).collect();
        fields.push(format!("\"grid\":{}", list(grid.chunks(side).map(list))));

        let flags = FLAGS.iter().filter(|(_, rule)| self.rules().contains(rule));
        fields.extend(flags.map(|(key, _)| format!("\"{key}\":true")));
        let (mut regions, mut cages) = (Vec::new(), Vec::new());
        for rule in self.rules() {
            match rule {
                Rule::ExtraRegion(squares) => regions.push(cells(squares, None)),
                Rule::Cage(squares, sum) => cages.push(cells(squares, *sum)),
                // These rules were written above, with the flags.
                Rule::RisingDiagonal
                | Rule::FallingDiagonal
                | Rule::AntiKnight
                | Rule::AntiKing => {}
            }
        }
        let lists = [("extraregion", regions), ("killercage", cages)].into_iter();
        let lists = lists.filter(|(_, rules)| !rules.is_empty());
        fields.extend(lists.map(|(key, rules)| format!("\"{key}\":{}", list(rules))));
        format!("{{{}}}", fields.join(","))
    }

    /// Returns a link that opens the puzzle in f-puzzles.
    pub(super) fn fpuzzles_link(&self) -> String {
        format!("https://www.f-puzzles.com/?load={}", self.compressed())
    }

    /// Returns a link that opens the puzzle in SudokuPad.
    pub(super) fn sudokupad_link(&self) -> String {
        format!("https://sudokupad.app/fpuzzles{}", self.compressed())
    }

    /// Returns the author's ruleset, followed where needed by our own description of the rules.
    /// SudokuPad does not show a rule such as anti-knight to the player unless the ruleset mentions
    /// it.
    fn ruleset(&self) -> String {
        let own = &self.words().ruleset;
        let names = |piece: &str| {
            let mut words = own.split(|letter: char| !letter.is_alphabetic());
            words.any(|word| word.eq_ignore_ascii_case(piece))
        };
        let is_hidden = |rule: &Rule| match rule {
            Rule::AntiKnight => !names("knight"),
            Rule::AntiKing => !names("king"),
            _ => own.is_empty(),
        };
        match self.rules().iter().any(is_hidden) || self.is_jigsaw() && own.is_empty() {
            true => format!("{own}\n{}", self.rules_in_words()).trim_start().to_string(),
            false => own.clone(),
        }
    }

    fn compressed(&self) -> String {
        let data = lz_str::compress_to_base64(&self.fpuzzles_json());
        // The crate pads with one `=` too many.
        let data = data.trim_end_matches('=');
        format!("{data:=<0$}", data.len().next_multiple_of(4))
    }

    /// Returns the JSON for one cell. `region` is `Some` only if the cell is not in its usual box.
    fn cell(&self, square: Square, region: Option<Option<u8>>) -> String {
        let (mut fields, all) = (Vec::new(), ValueSet::all(self.side()));
        if let Some(given) = self.givens().get(square) {
            fields.push(format!("\"value\":{given},\"given\":true"));
        } else if let Some(entry) = self.entries().and_then(|entries| entries.get(square)) {
            fields.push(format!("\"value\":{entry}"));
        }
        if let Some(marks) = self.marks().filter(|marks| marks[square] != all) {
            // An empty list would mean "no limit". No cell can hold 0, so `[0]` means "no
            // candidates".
            let allowed = if marks[square].is_empty() { list([0]) } else { list(marks[square]) };
            fields.push(format!("\"givenPencilMarks\":{allowed}"));
        }
        if let Some(notes) = self.notes().filter(|notes| notes[square] != all) {
            fields.push(format!("\"{CROSSED_OUT}\":{}", list(all - notes[square])));
        }
        if let Some(region) = region {
            let number = region.map_or("null".to_string(), |number| number.to_string());
            fields.push(format!("\"region\":{number}"));
        }
        format!("{{{}}}", fields.join(","))
    }
}

fn cells(squares: &[Square], sum: Option<u32>) -> String {
    let names = list(squares.iter().map(|square| format!("\"{square}\"").to_uppercase()));
    let sum = sum.map_or(String::new(), |sum| format!(",\"value\":\"{sum}\""));
    format!("{{\"cells\":{names}{sum}}}")
}

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    format!("[{}]", items.join(","))
}

fn string(text: &str) -> String {
    let mut json = Vec::new();
    let written =
        LowLevelJsonSerializer::new().serialize_event(JsonEvent::String(text.into()), &mut json);
    written.expect("writing a string to memory cannot fail");
    // JSON lets the other control characters appear unescaped, but a terminal would obey them.
    let escaped = |symbol: char| {
        if symbol.is_control() { format!("\\u{:04x}", symbol as u32) } else { symbol.into() }
    };
    String::from_utf8_lossy(&json).chars().map(escaped).collect()
}

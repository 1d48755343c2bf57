//! Writing a board as the JSON of f-puzzles, and as a link.

use json_event_parser::{JsonEvent, LowLevelJsonSerializer};

use crate::boards::{Board, Rule, Square};

/// The most characters of compressed JSON in a link. A 25 × 25 killer needs less than half.
pub const LONGEST_LINK: usize = 1 << 14;

/// The rules that are only on or off, by their keys.
pub(super) const FLAGS: [(&str, Rule); 4] = [
    ("diagonal+", Rule::RisingDiagonal),
    ("diagonal-", Rule::FallingDiagonal),
    ("antiknight", Rule::AntiKnight),
    ("antiking", Rule::AntiKing),
];

impl Board {
    /// The JSON of f-puzzles, on one line.
    pub fn to_fpuzzles(&self) -> String {
        let mut fields = vec![format!("\"size\":{}", self.side())];
        let words = [
            ("title", &self.words.title),
            ("author", &self.words.author),
            ("ruleset", &self.words.ruleset),
        ];
        let words = words.into_iter().filter(|(_, text)| !text.is_empty());
        fields.extend(words.map(|(key, text)| format!("\"{key}\":{}", string(text))));

        let (side, usual) = (self.side(), self.usual_regions());
        let row = |row| list((0..side).map(|column| self.cell(Square { row, column }, &usual)));
        fields.push(format!("\"grid\":{}", list((0..side).map(row))));

        let flags = FLAGS.iter().filter(|(_, rule)| self.rules().contains(rule));
        fields.extend(flags.map(|(key, _)| format!("\"{key}\":true")));
        let (mut regions, mut cages) = (Vec::new(), Vec::new());
        for rule in self.rules() {
            match rule {
                Rule::ExtraRegion(squares) => regions.push(cells(squares, None)),
                Rule::Cage(squares, sum) => cages.push(cells(squares, *sum)),
                _ => {}
            }
        }
        let lists = [("extraregion", regions), ("killercage", cages)].into_iter();
        let lists = lists.filter(|(_, rules)| !rules.is_empty());
        fields.extend(lists.map(|(key, rules)| format!("\"{key}\":{}", list(rules))));
        format!("{{{}}}", fields.join(","))
    }

    /// A link that opens it in f-puzzles.
    pub fn to_fpuzzles_link(&self) -> String {
        format!("https://www.f-puzzles.com/?load={}", self.compressed())
    }

    /// A link that opens it in SudokuPad.
    pub fn to_sudokupad_link(&self) -> String {
        format!("https://sudokupad.app/fpuzzles{}", self.compressed())
    }

    /// One word for a field of a table: the line of its clues if that and its
    /// [kind](Board::kind) say it all, and else its link.
    pub fn to_field(&self) -> String {
        self.kind().map_or_else(|| self.to_fpuzzles_link(), |_| self.givens().to_string())
    }

    fn compressed(&self) -> String {
        let data = lz_str::compress_to_base64(&self.to_fpuzzles());
        // The crate pads with one `=` too many.
        let data = data.trim_end_matches('=');
        format!("{data:=<0$}", data.len().next_multiple_of(4))
    }

    fn cell(&self, square: Square, usual_regions: &[Option<u8>]) -> String {
        let mut fields = Vec::from_iter(match (self.givens()[square], self.entries()[square]) {
            (0, 0) => None,
            (0, entry) => Some(format!("\"value\":{entry}")),
            (given, _) => Some(format!("\"value\":{given},\"given\":true")),
        });
        if let Some(values) = self.allowed(square) {
            fields.push(format!("\"givenPencilMarks\":{}", list(values.iter().map(u8::to_string))));
        }
        let at = square.index(self.side());
        if self.regions()[at] != usual_regions[at] {
            let region = self.regions()[at].map_or("null".to_string(), |it| it.to_string());
            fields.push(format!("\"region\":{region}"));
        }
        format!("{{{}}}", fields.join(","))
    }
}

fn cells(squares: &[Square], sum: Option<u32>) -> String {
    let names = list(squares.iter().map(|square| format!("\"{square}\"").to_uppercase()));
    let sum = sum.map_or(String::new(), |sum| format!(",\"value\":\"{sum}\""));
    format!("{{\"cells\":{names}{sum}}}")
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(","))
}

fn string(text: &str) -> String {
    let mut json = Vec::new();
    let written =
        LowLevelJsonSerializer::new().serialize_event(JsonEvent::String(text.into()), &mut json);
    written.expect("writing a string to memory cannot fail");
    // JSON allows the other control characters as they are, but a terminal would act on them.
    let escaped =
        |it: char| if it.is_control() { format!("\\u{:04x}", it as u32) } else { it.into() };
    String::from_utf8_lossy(&json).chars().map(escaped).collect()
}

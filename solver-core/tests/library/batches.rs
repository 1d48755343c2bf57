//! Plain lines and rows skip most of the reader. They give what they would if they did not.

use std::io::Read;

use fixtures::{EASY, EASY_SOLVED, HARD};
use pretty_assertions::assert_eq;
use solver_core::Rng;
use solver_core::format::{ReadError, Reader, Record};

/// Gives one byte at a time, so that no whole line is ever waiting.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        (&mut self.0).take(1).read(buffer)
    }
}

fn comparable(items: Vec<Result<Record, ReadError>>) -> Vec<Result<Record, String>> {
    items.into_iter().map(|item| item.map_err(|error| error.to_string())).collect()
}

#[test]
fn a_file_read_in_batches_gives_the_same_as_byte_by_byte() {
    let rows = [
        format!("7,{EASY},{EASY_SOLVED}"),
        format!("8,{},{EASY_SOLVED},easy", HARD.replace('.', "0")),
        format!("9,{EASY}"),
        format!("é,{EASY},"),
        format!("10,\"{HARD}\",x"),
        format!("11,{EASY},{HARD}"),
        format!("12,{},{EASY_SOLVED}", &EASY[1..]),
        format!("13,{EASY}1,{EASY_SOLVED}"),
        format!("#14,{},", EASY.replace('.', "-")),
        "id,puzzle,solution".to_string(),
        HARD.to_string(),
        EASY.to_string(),
        format!("{EASY} 1.2"),
        String::new(),
    ];
    for seed in 0..60 {
        let mut rng = Rng::new(seed, 0);
        let mut text = ["id,puzzle,solution\n", ""][seed as usize % 2].to_string();
        for _ in 0..30 {
            text += &rows[rng.word() as usize % rows.len()];
            text += ["\n", "\r\n", "\r"][seed as usize % 3];
        }
        let (mut reader, mut items) = (Reader::new(text.as_bytes()), Vec::new());
        while let Some(first) = reader.next() {
            items.push(first);
            let size = items.len() + 5;
            reader.fill(&mut items, size);
            assert!(items.len() <= size);
        }
        let mut slow = Reader::new(Trickle(text.as_bytes()));
        assert_eq!(comparable(items), comparable(slow.by_ref().collect()), "{text}");
        assert_eq!(reader.notes(), slow.notes(), "{text}");
    }
}

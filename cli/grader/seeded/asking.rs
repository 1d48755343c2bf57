//! What the seeded checks are written with.
//!
//! A check asserts nothing itself. It writes down each question and its answer, and `grade` holds
//! a student's answers against the reference's. So a check may ask only what the chapters fix.

use std::fmt::{Debug, Display};
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::str::FromStr;

/// `ask!(candidates(&grid, cell); grid, cell)` records the call, its inputs, and then its value.
macro_rules! ask {
    ($answer:expr; $($input:ident),+) => {{
        let inputs = [$(format!("{} = {:?}", stringify!($input), $input)),+];
        let call = Vec::from_iter(stringify!($answer).split_whitespace()).join(" ");
        record(&format!("{call}\nwith {}", inputs.join("\n     ")), || $answer)
    }};
}
pub(crate) use ask;

/// The question is written first, so that it is known even if the answer never comes.
pub fn record<T: Debug>(question: &str, answer: impl FnOnce() -> T) {
    let mut file = File::options().create(true).append(true).open(path("answers")).unwrap();
    file.write_all(format!("\u{1e}{question}\u{1f}").as_bytes()).unwrap();
    file.write_all(format!("{:?}", answer()).as_bytes()).unwrap();
}

/// A file in the folder that `grade` makes for each run of a check.
pub fn path(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("TUTOR_SEEDED").expect("`grade` sets it")).join(name)
}

pub fn seed() -> u64 {
    fs::read_to_string(path("seed")).unwrap().parse().unwrap()
}

/// The grids of these kinds, such as `"proper clashing"`. `samples.rs` says what kinds there are.
pub fn samples<T: FromStr<Err: Display>>(kinds: &str) -> Vec<T> {
    let all = fs::read_to_string(path("samples")).unwrap();
    let is_wanted = |(kind, _): &(&str, &str)| kinds.split(' ').any(|wanted| wanted == *kind);
    let wanted = all.lines().filter_map(|line| line.split_once(' ')).filter(is_wanted);
    let grids = Vec::from_iter(wanted.map(|(_, grid)| fixtures::parse(grid)));
    assert!(!grids.is_empty(), "there are no samples of {kinds}");
    grids
}

/// For an answer whose order is free.
pub fn sorted<T: Display>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    let mut texts = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    texts.sort();
    texts
}

/// Random numbers that do not rest on a student's lesson 22. This is SplitMix64.
pub struct Dice(u64);

impl Dice {
    pub fn new() -> Dice {
        Dice(seed())
    }

    pub fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    pub fn below(&mut self, n: usize) -> usize {
        (self.word() % n as u64) as usize
    }

    pub fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> T {
        let mut items = Vec::from_iter(items);
        items.swap_remove(self.below(items.len()))
    }

    /// So many bits, of which about one in `rarity` is set.
    pub fn bits(&mut self, count: u32, rarity: usize) -> u128 {
        (0..count).filter(|_| self.below(rarity) == 0).map(|bit| 1 << bit).sum()
    }
}

/// For an answer that is to be shown as it prints.
pub struct Picture<T>(pub T);

impl<T: Display> Debug for Picture<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

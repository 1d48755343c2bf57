//! Helpers for writing the seeded checks.
//!
//! A check has no assertions. It calls the lesson's functions with `ask!`, which records each call
//! and its result in a file. `grade` then compares a student's results with the reference's. So a
//! check may record only results that the chapters specify exactly.
//!
//! When a check fails, the student sees its name and its doc comment, and gets part of the credit
//! for the calls that were right. So give each function its own `ask!`, and not a place in a tuple.

use std::fmt::{Debug, Display};
use std::fs::{self, File};
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::str::FromStr;

/// `ask!(candidates(&grid, cell); grid, cell)` records the call, its inputs, and then its value.
macro_rules! ask {
    ($answer:expr; $($input:ident),+) => {{
        let inputs = [$(format!("{} = {:?}", stringify!($input), $input)),+];
        let call = stringify!($answer).split_whitespace().collect::<Vec<_>>().join(" ");
        record(&format!("{call}\nwith {}", inputs.join("\n     ")), || $answer)
    }};
}
pub(crate) use ask;

/// Writes the question, and then computes and writes the answer. Because of this order, `grade`
/// knows the question even if the student's code panics or never ends.
pub fn record<T: Debug>(question: &str, answer: impl FnOnce() -> T) {
    let mut file = File::options().create(true).append(true).open(path("answers")).unwrap();
    file.write_all(format!("\u{1e}{question}\u{1f}").as_bytes()).unwrap();
    let answer = AssertUnwindSafe(|| format!("{:?}", answer()));
    // After a panic, `grade` runs the check again, to count the calls that do give the right answer.
    let text = match path("continue-after-panics").exists() {
        true => catch_unwind(answer).unwrap_or_default(),
        false => answer(),
    };
    file.write_all(text.as_bytes()).unwrap();
}

/// A file in the folder that `grade` makes for each run of a check.
pub fn path(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("TUTOR_SEEDED").expect("`grade` sets it")).join(name)
}

pub fn seed() -> u64 {
    fs::read_to_string(path("seed")).unwrap().parse().unwrap()
}

/// The sample grids of some kinds, which are separated by spaces, as in `"proper clashing"`.
/// `samples.rs` lists the kinds.
pub fn samples<T: FromStr<Err: Display>>(kinds: &str) -> Vec<T> {
    let all = fs::read_to_string(path("samples")).unwrap();
    let is_wanted = |(kind, _): &(&str, &str)| kinds.split(' ').any(|wanted| wanted == *kind);
    let wanted = all.lines().filter_map(|line| line.split_once(' ')).filter(is_wanted);
    let grids: Vec<T> = wanted.map(|(_, grid)| fixtures::parse(grid)).collect();
    assert!(!grids.is_empty(), "there are no samples of {kinds}");
    grids
}

/// Use this for a list that a right answer may return in any order.
pub fn sorted<T: Display>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    let mut texts: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    texts.sort();
    texts
}

/// The random number generator SplitMix64. The checks cannot use the `Rng` of lesson 22, because
/// the student writes that one.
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
        let mut items: Vec<T> = items.into_iter().collect();
        items.swap_remove(self.below(items.len()))
    }

    /// A number with `count` random bits. Each bit is 1 with a chance of one in `rarity`.
    pub fn bits(&mut self, count: u32, rarity: usize) -> u128 {
        (0..count).filter(|_| self.below(rarity) == 0).map(|bit| 1 << bit).sum()
    }
}

/// Wrap an answer in this type to record it with `Display`, and not with `Debug`.
pub struct Picture<T>(pub T);

impl<T: Display> Debug for Picture<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

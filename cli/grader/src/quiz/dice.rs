//! Random choices that are the same on every computer, and with every version of Rust.

use rand_core::Rng;
use rand_pcg::Pcg32;

pub struct Dice(Pcg32);

impl Dice {
    /// Each list of `words` has a stream of its own. So a question does not depend on which other
    /// students or questions there are.
    pub fn new(seed: u64, words: &[&str]) -> Dice {
        // This is the hash FNV-1a. The standard library's hash may change between versions.
        let bytes = words.iter().flat_map(|word| word.bytes().chain([0xff]));
        let hash =
            bytes.chain(seed.to_le_bytes()).fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
                (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
            });
        Dice(Pcg32::new(hash, seed))
    }

    pub fn word(&mut self) -> u32 {
        self.0.next_u32()
    }

    pub fn below(&mut self, n: usize) -> usize {
        ((u64::from(self.word()) * n as u64) >> 32) as usize
    }

    /// One of the items, unless there are none.
    pub fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let items: Vec<T> = items.into_iter().collect();
        let index = self.below(items.len());
        items.into_iter().nth(index)
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }
}

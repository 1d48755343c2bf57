//! Lesson 22: seeded random numbers.

use std::iter;
use std::num::NonZeroU32;

use fixtures::lines;
use harness::test;
use insta::assert_snapshot;
use lesson_22::*;
use pretty_assertions::assert_eq;

fn words(mut rng: Rng) -> [u32; 6] {
    [(); 6].map(|()| rng.word())
}

fn draws<const COUNT: usize>(n: u32) -> [u32; COUNT] {
    let mut rng = Rng::new(42, 0);
    [(); COUNT].map(|()| rng.below(NonZeroU32::new(n).unwrap()))
}

/// PCG32 as the chapter spells it out, with no library.
fn words_from_the_recurrence(seed: u64, stream: u64) -> [u32; 6] {
    let increment = stream.wrapping_mul(2) + 1;
    let step = |state: u64| state.wrapping_mul(6364136223846793005).wrapping_add(increment);
    let mut state = step(seed.wrapping_add(increment));
    [(); 6].map(|()| {
        let mixed = (((state >> 18) ^ state) >> 27) as u32;
        let word = mixed.rotate_right((state >> 59) as u32);
        state = step(state);
        word
    })
}

// Checks: Rng::new

/// The generator takes the seed first and the stream second, and the stream is 54 more than the
/// index.
#[test]
fn each_seed_and_index_has_its_own_words() {
    let describe = |(seed, index)| {
        let hex = words(Rng::new(seed, index)).map(|word| format!("{word:08x}"));
        format!("seed {seed:2}, index {index}: {}", hex.join(" "))
    };
    assert_snapshot!("words", lines([(42, 0), (42, 1), (7, 0)].map(describe)));
}

/// Every `u64` is a legal seed or index. The stream wraps round at 2⁶⁴, where a plain `+` would
/// overflow.
#[test]
fn the_library_follows_the_recurrence() {
    for (seed, index, stream) in [(42, 0, 54), (0, 1_000, 1_054), (u64::MAX, u64::MAX, 53)] {
        let expected = words_from_the_recurrence(seed, stream);
        assert_eq!(
            words(Rng::new(seed, index)),
            expected,
            "the words of Rng::new({seed}, {index})"
        );
    }
}

// Checks: Rng::below

/// A word that is kept gives its remainder by n, from 0 to n − 1. No word is drawn and left unused,
/// unless it is surplus.
#[test]
fn seed_42_draws_these_numbers_below_9() {
    assert_eq!(draws(9), [6, 3, 2, 7, 4, 7, 8, 3]);
}

/// The recipe has no special case: even with one answer to pick from, a word is drawn.
#[test]
fn a_draw_below_1_gives_0_and_uses_one_word() {
    assert_eq!(draws(1), [0; 4], "four draws below 1");
    let mut rng = Rng::new(42, 0);
    rng.below(NonZeroU32::MIN);
    assert_eq!(rng.word(), words(Rng::new(42, 0))[1], "the word after one draw below 1");
}

/// About 1,000 of these draws should fall in the lowest third. More do if any surplus word is kept:
/// a plain `word % n` puts half of them there.
#[test]
fn low_numbers_are_no_likelier_than_high_ones() {
    let third = 1 << 30;
    let low = draws::<3_000>(3 * third).iter().filter(|&&draw| draw < third).count();
    assert!((900..1_100).contains(&low), "{low} of 3000 draws fell in the lowest third");
}

/// The surplus is the lowest 2³² mod n words, and there is none if n divides 2³². A word that
/// replaces a surplus one may be surplus too.
#[test]
fn words_are_drawn_until_one_is_kept() {
    for (n, surplus) in [(3 << 30, 1 << 30), (1 << 31, 0)] {
        let mut twin = Rng::new(42, 0);
        let kept = iter::repeat_with(|| twin.word()).filter(|&word| word >= surplus);
        for (number, (draw, word)) in (1..).zip(draws::<100>(n).into_iter().zip(kept)) {
            assert_eq!(draw, word % n, "draw number {number} below {n}");
        }
    }
}

/// A word is kept if it is at least 2³² mod n. Mind that 2³² is one more than `u32::MAX`.
#[test]
fn a_word_is_kept_from_exactly_the_surplus_up() {
    let [_, second, third, ..] = words(Rng::new(42, 0));
    // For an `n` this large, the surplus is 2³² − n: here, the second word itself.
    let n = second.wrapping_neg();
    assert_eq!(draws::<2>(n)[1], second, "a word equal to the surplus is kept");
    assert_eq!(draws::<2>(n - 1)[1], third % (n - 1), "a word just below it is thrown away");
}

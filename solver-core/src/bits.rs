//! Small sets that are stored as the bits of a number.

/// Returns the positions of the bits that are set, from the lowest. `0b1010` gives 1 and 3.
#[inline(always)] // Inlining lets this use the processor instructions that `lanes` enables.
pub fn bits(set: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut set = set.into();
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        bit
    })
}

//! Computing any bitwise function of three vectors in one instruction, if the processor has such an
//! instruction.
//!
//! AVX-512 has an instruction that accepts a truth table. The compiler can use it too, but the
//! compiler rearranges the expressions first, and ends up with about a fifth more instructions than
//! are needed.

use fearless_simd::prelude::*;

use super::vector::Vector;

/// `fused!(a, b, c => a & (b | !c))` has the same value as `a & (b | !c)`.
macro_rules! fused {
    ($a:ident, $b:ident, $c:ident => $expression:expr) => {{
        // The bits of these three numbers cover all eight combinations of inputs, so evaluating the
        // expression on them gives its truth table.
        const TABLE: i32 = {
            let ($a, $b, $c) = (0b1111_0000, 0b1100_1100, 0b1010_1010);
            ($expression) & 0xff
        };
        match $crate::lanes::fused::by_table::<S, TABLE>([$a, $b, $c]) {
            Some(result) => result,
            None => $expression,
        }
    }};
}
pub(super) use fused;

/// The digits that are in at least one of three sets.
#[inline(always)]
pub fn any<S: Simd>([a, b, c]: [Vector<S>; 3]) -> Vector<S> {
    fused!(a, b, c => a | b | c)
}

/// The digits that are in at least two of three sets.
#[inline(always)]
pub fn majority<S: Simd>([a, b, c]: [Vector<S>; 3]) -> Vector<S> {
    fused!(a, b, c => (a & b) | ((a | b) & c))
}

/// Applies the function that has this truth table. Returns `None` if the SIMD level has no
/// instruction for that.
#[inline(always)]
pub fn by_table<S: Simd, const TABLE: i32>(inputs: [Vector<S>; 3]) -> Option<Vector<S>> {
    #[cfg(target_arch = "x86_64")]
    if let fearless_simd::Level::Avx512(avx512) = inputs[0].token().level() {
        use fearless_simd::u16x32;
        fearless_simd::kernel!(
            #[inline(always)]
            fn ternary<const TABLE: i32>(avx512: Avx512, inputs: [&[u16]; 3]) -> [u16; 32] {
                let wide = |index: usize| u16x32::from_slice(avx512, inputs[index]).into();
                let result = std::arch::x86_64::_mm512_ternarylogic_epi32::<TABLE>(
                    wide(0),
                    wide(1),
                    wide(2),
                );
                u16x32::simd_from(avx512, result).into()
            }
        );
        let [a, b, c] = &inputs;
        let result = ternary::<TABLE>(avx512, [a.as_slice(), b.as_slice(), c.as_slice()]);
        return Some(Vector::<S>::from_slice(a.token(), &result));
    }
    let _ = inputs; // Unused on processors other than x86-64.
    None
}

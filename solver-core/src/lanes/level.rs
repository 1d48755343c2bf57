//! The SIMD levels, and which of them this processor has.

use std::fmt;
use std::str::FromStr;

#[cfg(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64"))]
use fearless_simd::Level;
use fearless_simd::Simd;

use super::job::Run;
use super::search::Search;

/// A set of vector instructions that a processor may support.
///
/// A level is displayed and parsed as `avx512`, `avx2`, `sse4.2`, `neon` or `fallback`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SimdLevel {
    /// AVX-512, with 32 lanes. It needs Intel's Ice Lake, AMD's Zen 4, or a later processor.
    Avx512,
    /// AVX2, with 16 lanes.
    Avx2,
    /// SSE4.2, with 8 lanes.
    Sse42,
    /// Neon, with 8 lanes. It needs a 64-bit Arm processor.
    Neon,
    /// Plain Rust, with 8 lanes. It runs on any processor.
    Fallback,
}

const NAMES: [(SimdLevel, &str); 5] = [
    (SimdLevel::Avx512, "avx512"),
    (SimdLevel::Avx2, "avx2"),
    (SimdLevel::Sse42, "sse4.2"),
    (SimdLevel::Neon, "neon"),
    (SimdLevel::Fallback, "fallback"),
];

impl SimdLevel {
    /// Returns the levels that this processor supports, fastest first. The last one is always
    /// [`Fallback`](SimdLevel::Fallback).
    pub fn available() -> impl Iterator<Item = SimdLevel> {
        NAMES.into_iter().map(|(level, _)| level).filter(|level| level.start().is_some())
    }

    /// A search compiled for this level, if the processor has it.
    pub(super) fn start(self) -> Option<Box<dyn Run>> {
        match self {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            SimdLevel::Avx512 => Level::new().as_avx512().map(boxed),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            SimdLevel::Avx2 => Level::new().as_avx2().map(boxed),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            SimdLevel::Sse42 => Level::new().as_sse4_2().map(boxed),
            #[cfg(target_arch = "aarch64")]
            SimdLevel::Neon => Level::new().as_neon().map(boxed),
            SimdLevel::Fallback => Some(fallback()),
            _ => None,
        }
    }
}

pub(super) fn fallback() -> Box<dyn Run> {
    boxed(fearless_simd::Fallback::new())
}

fn boxed<S: Simd>(simd: S) -> Box<dyn Run> {
    Box::new(Search::new(simd))
}

impl fmt::Display for SimdLevel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        NAMES.iter().filter(|(level, _)| level == self).try_for_each(|(_, name)| f.pad(name))
    }
}

impl FromStr for SimdLevel {
    type Err = SimdLevelError;

    fn from_str(text: &str) -> Result<SimdLevel, SimdLevelError> {
        let found = NAMES.iter().find(|(_, name)| name.eq_ignore_ascii_case(text));
        found.map(|&(level, _)| level).ok_or_else(|| SimdLevelError::Unknown(text.to_string()))
    }
}

/// The reason why a SIMD level cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SimdLevelError {
    /// No level has this name.
    #[error("{0:?} is not a SIMD level; the levels are avx512, avx2, sse4.2, neon and fallback")]
    Unknown(String),
    /// This processor does not support the level's instructions.
    #[error("this processor does not have {0}")]
    Unavailable(SimdLevel),
}

//! Choosing an engine by its name.

use crate::dlx::Dlx;
use crate::engine::{Engine, Lessons};
use crate::lanes::Lanes;
use crate::names::named_choice;

/// The name of one of the library's engines. It is displayed and parsed as `lanes`, `lessons` or
/// `dlx`.
///
/// ```
/// use solver_core::{Budget, EngineKind, Grid};
///
/// let mut engine = "dlx".parse::<EngineKind>()?.start();
/// assert_eq!(engine.count(&Grid::EMPTY, 5, &mut Budget::default())?, 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EngineKind {
    /// [`Lanes`], the fastest engine. It uses the processor's vector instructions.
    #[default]
    Lanes,
    /// [`Lessons`], the engine that the course builds. It combines propagation with search.
    Lessons,
    /// [`Dlx`], an engine that uses Knuth's Dancing Links.
    Dlx,
}

named_choice!(EngineKind, "engines", {
    Lanes => "lanes",
    Lessons => "lessons",
    Dlx => "dlx",
});

impl EngineKind {
    /// Creates an engine of this kind.
    pub fn start(self) -> Box<dyn Engine> {
        match self {
            EngineKind::Lanes => Box::new(Lanes::new()),
            EngineKind::Lessons => Box::new(Lessons),
            EngineKind::Dlx => Box::new(Dlx::new()),
        }
    }
}

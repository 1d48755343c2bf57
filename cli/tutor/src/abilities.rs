//! What a learner's own code can do with a puzzle, and which lesson adds each ability.

use tutor_core::course::Lesson;
use tutor_core::language::Language;
use tutor_core::terminal::TUTOR;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Check,
    Solve,
    Count,
    Rate,
    Trace,
}

/// One of the things that the program `ability`, in `cli/tutor/driver`, can do.
pub struct Ability {
    pub lesson: usize,
    pub kind: Kind,
    /// What it does, in words that can follow "it can".
    pub what: &'static str,
}

/// These are in the order of the lessons. A later ability replaces an earlier one of the same kind.
pub const ALL: [Ability; 11] = [
    Ability { lesson: 6, kind: Kind::Check, what: "draw a grid and check it" },
    Ability { lesson: 12, kind: Kind::Solve, what: "solve a puzzle" },
    Ability { lesson: 12, kind: Kind::Trace, what: "show your search" },
    Ability { lesson: 13, kind: Kind::Solve, what: "solve with fewer guesses" },
    Ability { lesson: 13, kind: Kind::Trace, what: "show the shorter search" },
    Ability { lesson: 16, kind: Kind::Trace, what: "show your cascade" },
    Ability { lesson: 19, kind: Kind::Trace, what: "show both kinds of single" },
    Ability { lesson: 20, kind: Kind::Solve, what: "solve with hardly any guesses" },
    Ability { lesson: 20, kind: Kind::Trace, what: "show singles and guesses together" },
    Ability { lesson: 21, kind: Kind::Count, what: "count solutions" },
    Ability { lesson: 26, kind: Kind::Rate, what: "rate a puzzle" },
];

impl Ability {
    /// The name that the program `ability` expects as its first argument, such as `solve-12`.
    pub fn name(&self) -> String {
        let kind = match self.kind {
            Kind::Check => "check",
            Kind::Solve => "solve",
            Kind::Count => "count",
            Kind::Rate => "rate",
            Kind::Trace => "trace",
        };
        format!("{kind}-{:02}", self.lesson)
    }

    fn command(&self) -> String {
        format!("`{TUTOR} {}`", if self.kind == Kind::Trace { "trace" } else { "run" })
    }

    /// A sentence that tells the learner which lesson will add this ability.
    pub fn describe_upcoming(&self) -> String {
        format!("After lesson {}, {} can {}.", self.lesson, self.command(), self.what)
    }
}

/// The latest ability of this kind that the lessons up to `last` provide.
pub fn best(kind: Kind, last: usize) -> Option<&'static Ability> {
    ALL.iter().rfind(|ability| ability.kind == kind && ability.lesson <= last)
}

/// The next ability of these `kinds` after lesson `last`. If that ability only improves on one that
/// the learner has, the result also includes the next ability of a new kind.
pub fn upcoming(kinds: &[Kind], last: usize) -> Vec<&'static Ability> {
    let mut later =
        ALL.iter().filter(|ability| kinds.contains(&ability.kind) && ability.lesson > last);
    let is_new = |ability: &&Ability| best(ability.kind, last).is_none();
    match later.next() {
        Some(next) if !is_new(&next) => [next].into_iter().chain(later.find(is_new)).collect(),
        next => next.into_iter().collect(),
    }
}

/// A sentence for each ability that `lesson` adds.
pub fn announcements(lesson: &Lesson) -> impl Iterator<Item = String> {
    let added = ALL.iter().filter(|ability| {
        ability.lesson == lesson.order
            && (lesson.language == Language::Rust || ability.kind != Kind::Trace)
    });
    let of_the_track = lesson.track().zip(lesson.program.as_ref()).map(|(track, program)| {
        format!("Now `cargo tutor run --track {track}` can {}.", program.does)
    });
    added
        .map(|ability| format!("Now {} can {}.", ability.command(), ability.what))
        .chain(of_the_track)
}

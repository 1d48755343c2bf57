//! What a learner's own code can do with a puzzle, and which lesson brings each ability.

use tutor_core::course::Lesson;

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
    /// It completes "it can…".
    pub what: &'static str,
}

/// In the order of the lessons. A later one takes the place of an earlier one of its kind.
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
    /// What the driver calls it.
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

    fn command(&self) -> &str {
        if self.kind == Kind::Trace { "`cargo tutor trace`" } else { "`cargo tutor run`" }
    }

    pub fn promise(&self) -> String {
        format!("After lesson {}, {} can {}.", self.lesson, self.command(), self.what)
    }
}

/// The best ability of its kind, with the lessons up to `last`.
pub fn best(kind: Kind, last: usize) -> Option<&'static Ability> {
    ALL.iter().rfind(|it| it.kind == kind && it.lesson <= last)
}

/// What comes after lesson `last` among `kinds`: the next ability and, if that only improves on
/// one that there is, the next that is wholly new.
pub fn coming(kinds: &[Kind], last: usize) -> Vec<&'static Ability> {
    let mut later = ALL.iter().filter(|it| kinds.contains(&it.kind) && it.lesson > last);
    let is_new = |it: &&Ability| best(it.kind, last).is_none();
    match later.next() {
        Some(next) if !is_new(&next) => [next].into_iter().chain(later.find(is_new)).collect(),
        next => Vec::from_iter(next),
    }
}

/// A sentence for each ability that `lesson` brings.
pub fn news(lesson: &Lesson) -> impl Iterator<Item = String> {
    let brought = ALL.iter().filter(|it| it.lesson == lesson.order);
    let own = lesson.track().zip(lesson.program.as_ref());
    let own =
        own.map(|(track, it)| format!("Now `cargo tutor run --track {track}` can {}.", it.does));
    brought.map(|it| format!("Now {} can {}.", it.command(), it.what)).chain(own)
}

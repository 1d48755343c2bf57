//! Exit statuses.

/// The outcome of a run. If several outcomes apply, the highest becomes the exit status.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Every puzzle got the answer that the user asked for.
    #[default]
    Answered = 0,
    /// A puzzle has several solutions, has none, or breaks the rules, or an answer is wrong.
    Improper = 1,
    /// An argument was wrong, a puzzle was unreadable or unsupported, or reading or writing failed.
    Failed = 2,
    /// A budget ran out.
    GaveUp = 3,
}

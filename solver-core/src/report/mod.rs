//! Verdicts, hints and explanations, with the same wording and JSON as the `sudoku` command.
//!
//! For example, `println!("{}", sudoku.hint()?)` prints a [`Hint`] in words. With the feature
//! `serde`, these types also implement `Serialize`, which gives this JSON:
//!
//! | Type | JSON |
//! |---|---|
//! | [`Finding`] | A verdict's word, such as `"unique"` or `"gave-up"` |
//! | [`Grade`](crate::logic::Grade) | `rating`, `level`, `technique`, `ep`, `ed`, `techniques` |
//! | [`Explanation`] | The fields of a grade, and `steps` |
//! | [`Hint`], [`PartialHint`] | `hint`, `technique`, `rating`, `step`, `mistake` |
//! | [`Step`](crate::logic::Step) | `cells`, `chains`, `eliminations`, `eureka`, `level`, `links`, `parts`, `pattern`, `placements`, `rating`, `sum`, `support`, `technique`, `text`, `trial`, `variant` |
//! | [`Refutation`](crate::logic::Refutation) | `steps`, `text` |
//! | [`Mistake`](crate::logic::Mistake) | Its cell, such as `"r1c1"`, so that the right digit stays secret |
//! | [`Rating`](crate::logic::Rating) | A number, such as `7.2` |
//! | [`Sudoku`](crate::Sudoku) | Its line |
//! | A named choice, such as a level | Its name |
//!
//! An object always has all of its keys, on every board. A key that has no value is `null` or an
//! empty list.

mod explanation;
mod finding;
mod hint;

pub use explanation::Explanation;
pub use finding::Finding;
pub use hint::{Detail, Hint, PartialHint};

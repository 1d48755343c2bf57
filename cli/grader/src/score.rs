//! Turning the results of a lesson's tests into points.
//!
//! Two rules separate honest work from a table of the answers to the lesson's own tests. A seeded
//! check gives credit for right answers only beyond those that a fixed answer would get. And the
//! lesson's own tests count only as far as the unseen tests confirm that the code works.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use crate::seeded::Answers;

/// The fraction of the lesson's own tests counts for at most this many times the fraction of the
/// unseen tests.
const CAP: f64 = 2.0;

/// A fraction, such as 3 of 4 tests.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Count {
    pub passed: usize,
    pub total: usize,
}

impl Count {
    pub fn all_or_nothing(has_passed: bool) -> Count {
        Count { passed: has_passed.into(), total: 1 }
    }

    /// The credit for a seeded check that failed.
    ///
    /// Suppose that the check makes 60 calls, and that the most common right answer is `None`, for
    /// 12 calls. Code that always returns `None` gets those 12 right, so they do not count. Code
    /// that gets 50 calls right earns (50 - 12)/(60 - 12) = 38/48.
    pub fn of_answers(expected: &Answers, actual: &Answers) -> Count {
        // A question's first line is the call, and its other lines are the inputs.
        Count::of_right_answers(expected.iter().enumerate().map(
            |(index, record @ (question, answer))| {
                (
                    (question.lines().next().unwrap_or_default(), answer.clone()),
                    actual.get(index) == Some(record),
                )
            },
        ))
    }

    /// Like [`Count::of_answers`]. Each item has a call's name, its right answer, and whether the
    /// student gave that answer.
    pub fn of_right_answers<'a>(answers: impl Iterator<Item = ((&'a str, String), bool)>) -> Count {
        let mut calls = BTreeMap::<_, Vec<_>>::new();
        for ((call, answer), is_right) in answers {
            calls.entry(call).or_default().push((answer, is_right));
        }
        let mut credit = Count::default();
        for mut answers in calls.into_values() {
            answers.sort();
            let same_answers = answers.chunk_by(|a, b| a.0 == b.0);
            let free = same_answers.map(<[_]>::len).max().unwrap_or(0);
            let right = answers.iter().filter(|(_, is_right)| *is_right).count();
            credit.passed += right.saturating_sub(free);
            credit.total += answers.len() - free;
        }
        // The check failed, so it must not earn everything.
        if credit.passed == credit.total {
            credit.total += 1;
        }
        credit
    }

    fn fraction(self) -> f64 {
        self.passed as f64 / self.total.max(1) as f64
    }
}

impl Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.passed, self.total)
    }
}

/// Everything that a lesson's score is calculated from.
pub struct Calculation {
    /// The lesson's own tests that count.
    pub public: Count,
    /// The credit for each unseen test.
    pub unseen: Vec<Count>,
    pub points: f64,
    /// The fraction of the points that is for the unseen tests.
    pub unseen_weight: f64,
}

impl Calculation {
    pub fn score(&self) -> f64 {
        let exact = self.exact_score();
        // Rounding must not give full points to a lesson that fails.
        let most = if self.points - exact > 1e-9 { self.points - 0.01 } else { self.points };
        rounded(exact.min(most).max(0.0))
    }

    fn exact_score(&self) -> f64 {
        let public = self.cap().unwrap_or(self.public.fraction());
        let unseen_points = self.unseen_points();
        public * (self.points - unseen_points) + self.unseen_fraction() * unseen_points
    }

    fn unseen_points(&self) -> f64 {
        if self.unseen.is_empty() { 0.0 } else { self.points * self.unseen_weight }
    }

    /// This is rounded here, so that the number that the student sees is the number that we use.
    fn unseen_fraction(&self) -> f64 {
        let sum: f64 = self.unseen.iter().map(|credit| credit.fraction()).sum();
        to_four_places(sum / self.unseen.len().max(1) as f64)
    }

    /// The fraction that replaces that of the lesson's own tests, if the cap applies.
    fn cap(&self) -> Option<f64> {
        let cap = CAP * self.unseen_fraction();
        (self.unseen_points() > 0.0 && cap < self.public.fraction()).then_some(cap)
    }

    /// The calculation in words, for the student.
    pub fn explain(&self) -> String {
        let (mut text, unseen) = (String::new(), self.unseen_fraction());
        let has_unseen_points = self.unseen_points() > 0.0;
        if has_unseen_points && unseen < 1.0 {
            let term = |credit: &Count| match credit {
                Count { passed: 0, .. } | Count { total: 1, .. } => credit.passed.to_string(),
                _ => credit.to_string(),
            };
            let terms: Vec<String> = self.unseen.iter().map(term).collect();
            text += &format!(
                "With part credit for right answers, the unseen tests give ({})/{} = {unseen}.\n",
                terms.join(" + "),
                terms.len()
            );
        }
        if let Some(cap) = self.cap() {
            text += &format!(
                "The lesson's own tests count for at most twice that, so {cap} replaces {}.\n",
                self.public
            );
        }
        let public = self.cap().map_or(self.public.to_string(), |cap| cap.to_string());
        text += &format!(
            "Your score is {public} × {}",
            to_four_places(self.points - self.unseen_points())
        );
        if has_unseen_points {
            text += &format!(" + {unseen} × {}", to_four_places(self.unseen_points()));
        }
        let is_exact = (self.exact_score() - self.score()).abs() < 1e-9;
        text + &format!(" = {}{}.\n", self.score(), if is_exact { "" } else { " when rounded" })
    }
}

/// Rounds to two decimal places, which is how the gradebook shows a score.
pub fn rounded(points: f64) -> f64 {
    (points * 100.0).round() / 100.0
}

fn to_four_places(number: f64) -> f64 {
    (number * 1e4).round() / 1e4
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count((passed, total): (usize, usize)) -> Count {
        Count { passed, total }
    }

    fn lesson(public: (usize, usize), unseen: &[(usize, usize)], weight: f64) -> Calculation {
        let unseen = unseen.iter().copied().map(count).collect();
        Calculation { public: count(public), unseen, points: 1.0, unseen_weight: weight }
    }

    /// One call of `function` for each character, which is the call's answer.
    fn answers(function: &str, values: &str) -> Answers {
        let record = |(input, value)| (format!("{function}\nwith {input}"), String::from(value));
        values.chars().enumerate().map(record).collect()
    }

    #[test]
    fn rounding_never_gives_full_points_to_a_lesson_that_fails() {
        assert_eq!(lesson((5, 5), &[(1, 1), (149, 150)], 0.5).score(), 0.99);
        assert_eq!(lesson((5, 5), &[(1, 1), (1, 1)], 0.3).score(), 1.0);
    }

    #[test]
    fn a_fixed_answer_earns_nothing_and_a_slip_earns_most() {
        let credit = |actual| Count::of_answers(&answers("f", "nnnnabcdef"), &answers("f", actual));
        assert_eq!(["nnnnnnnnnn", "aaaaaaaaaa", ""].map(credit), [count((0, 6)); 3]);
        assert_eq!(credit("nnnnabcdex"), count((5, 6)));
    }

    #[test]
    fn each_function_of_a_check_has_its_own_fixed_answer() {
        let both = |f, g| [answers("f", f), answers("g", g)].concat();
        let credit = |f, g| Count::of_answers(&both("aab", "ccd"), &both(f, g));
        assert_eq!([credit("aaa", "ccc"), credit("aab", "xxx")], [(0, 2), (1, 2)].map(count));
    }

    #[test]
    fn a_check_that_failed_never_earns_everything() {
        let credit =
            |expected, actual| Count::of_answers(&answers("f", expected), &answers("f", actual));
        assert_eq!([credit("ttt", "ttf"), credit("abc", "abc")], [(0, 1), (2, 3)].map(count));
    }

    #[test]
    fn the_lessons_own_tests_alone_earn_nothing() {
        assert_eq!(lesson((10, 10), &[(0, 48), (0, 1)], 0.5).score(), 0.0);
        assert_eq!(
            lesson((10, 10), &[(2, 50), (0, 1)], 0.5).explain(),
            "With part credit for right answers, the unseen tests give (2/50 + 0)/2 = 0.02.\n\
             The lesson's own tests count for at most twice that, so 0.04 replaces 10/10.\n\
             Your score is 0.04 × 0.5 + 0.02 × 0.5 = 0.03.\n"
        );
    }

    #[test]
    fn honest_work_earns_a_part_of_the_points() {
        assert_eq!(lesson((8, 10), &[(1, 1), (0, 1)], 0.5).score(), 0.65);
        assert_eq!(lesson((8, 10), &[(1, 1), (38, 48)], 0.5).score(), 0.85);
    }

    #[test]
    fn the_weight_of_the_unseen_tests_can_be_changed() {
        let score = |weight| lesson((10, 10), &[(1, 1), (0, 1)], weight).score();
        assert_eq!([0.0, 0.5, 0.8, 1.0].map(score), [1.0, 0.75, 0.6, 0.5]);
        assert_eq!(lesson((3, 4), &[(0, 1)], 0.0).explain(), "Your score is 3/4 × 1 = 0.75.\n");
        assert_eq!(lesson((3, 4), &[], 0.5).score(), 0.75);
    }
}

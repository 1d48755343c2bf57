//! Choosing the earlier lessons on which each of a student's lessons is tested.
//!
//! They are the student's own, with the reference in place of those that fail. So a mistake costs
//! points only in the lesson that has it.

use std::time::Duration;

use anyhow::Result;
use tutor_core::course::{Course, Lesson};
use tutor_core::files;
use tutor_core::testing::cargo::Diagnostic;
use tutor_core::testing::stage::first_to_fail;

use crate::exam::{Clock, Exam, Sitting};
use crate::options::Rules;
use crate::submission::{Submission, Work};

/// What a lesson was tested on, if that was not simply the student's earlier lessons.
pub enum Basis<'a> {
    /// The reference stood in for these lessons, which fail. There may be none.
    Without(Vec<&'a Lesson>),
    /// It needs the student's helpers, so these lessons were used although they may have bugs.
    Despite(Vec<&'a Lesson>),
    /// It needs a helper of this lesson, which does not compile.
    Blocked(&'a Lesson),
    /// This lesson passes its own tests, but has a bug that shows only here. It was replaced.
    Exposed(&'a Lesson),
}

/// One student, on the way through the lessons.
pub struct Candidate<'a> {
    course: &'a Course,
    exam: &'a Exam<'a>,
    submission: &'a Submission,
    isolate: bool,
    pub clock: Clock,
    /// Their lessons that pass, and that need nothing from one that fails.
    sound: Vec<&'a Lesson>,
    failing: Vec<&'a Lesson>,
    /// Their lessons that may have helpers to offer, and those that do not compile.
    usable: Vec<&'a Lesson>,
    broken: Vec<&'a Lesson>,
}

impl<'a> Candidate<'a> {
    pub fn new(
        course: &'a Course,
        exam: &'a Exam<'a>,
        submission: &'a Submission,
        rules: &Rules,
    ) -> Result<Candidate<'a>> {
        let mut usable = Vec::new();
        for lesson in course.all() {
            let is_earlier = lesson.order < rules.assignment.first();
            let work = submission.work(course, lesson)?;
            if work == Work::Borrowed || work == Work::Own && is_earlier {
                usable.push(lesson);
            }
        }
        let (isolate, clock) =
            (rules.isolate, Clock::new(Duration::from_secs(rules.time_limit.into())));
        let (sound, failing, broken) = Default::default();
        Ok(Candidate { course, exam, submission, isolate, clock, sound, failing, usable, broken })
    }

    /// Tests the next of their lessons.
    pub fn sit(&mut self, lesson: &'a Lesson) -> Result<(Sitting, Basis<'a>)> {
        // If the last lesson had a second try, the earlier ones must be built again, on spare time.
        let mut sound = self.before(lesson, &self.sound);
        let mut sitting = self.exam.sit(lesson, &self.submission.files, &sound, &mut self.clock)?;
        self.clock.uses_spare = false;
        // One of them may need a helper from a lesson that has been replaced since.
        for dropped in self.drop_uncompilable(lesson, &mut sound, &mut sitting)? {
            self.sound.retain(|&it| it != dropped);
        }
        let failing = if self.isolate { Vec::new() } else { self.before(lesson, &self.failing) };
        let mut basis = Basis::Without(failing);

        if matches!(sitting, Sitting::DoesNotCompile(_)) {
            basis = self.try_with_helpers(lesson, &sound, &mut sitting)?.unwrap_or(basis);
        }
        if !sitting.is_passed() && matches!(basis, Basis::Without(_)) {
            basis = self.try_on_reference(lesson, &sound, &mut sitting)?.unwrap_or(basis);
        }
        self.record(lesson, &sitting, &basis);
        Ok((sitting, basis))
    }

    /// Tries a lesson that does not compile on more of the student's own, which may have what it needs.
    fn try_with_helpers(
        &mut self,
        lesson: &Lesson,
        sound: &[&Lesson],
        sitting: &mut Sitting,
    ) -> Result<Option<Basis<'a>>> {
        let mut theirs = self.before(lesson, &self.usable);
        if theirs.len() > sound.len() {
            let mut on_theirs = self.retry(lesson, &theirs)?;
            for dropped in self.drop_uncompilable(lesson, &mut theirs, &mut on_theirs)? {
                self.usable.retain(|&it| it != dropped);
                self.broken.push(dropped);
            }
            if !matches!(on_theirs, Sitting::OutOfTime) {
                *sitting = on_theirs;
            }
        }
        if let Sitting::DoesNotCompile(errors) = sitting {
            return Ok(self.owner_of_missing_helper(lesson, errors).map(Basis::Blocked));
        }
        // The reference still takes the place of each doubtful lesson that is not needed.
        for doubtful in
            Vec::from_iter(theirs.iter().copied().filter(|it| !sound.contains(it)).rev())
        {
            if sitting.is_passed() {
                break;
            }
            let fewer = Vec::from_iter(theirs.iter().copied().filter(|&it| it != doubtful));
            let on_fewer = self.retry(lesson, &fewer)?;
            if on_fewer.tests_passed() >= sitting.tests_passed() {
                (*sitting, theirs) = (on_fewer, fewer);
            }
        }
        theirs.retain(|it| !sound.contains(it));
        Ok(Some(Basis::Despite(theirs)))
    }

    /// Finds out whether a lesson fails because of a bug that an earlier lesson's tests missed.
    fn try_on_reference(
        &mut self,
        lesson: &Lesson,
        sound: &[&'a Lesson],
        sitting: &mut Sitting,
    ) -> Result<Option<Basis<'a>>> {
        if sound.is_empty() || matches!(sitting, Sitting::OutOfTime) {
            return Ok(None);
        }
        let on_reference = self.retry(lesson, &[])?;
        let best = on_reference.tests_passed();
        // Code that passes only by chance must not put the blame on another lesson.
        if best <= sitting.tests_passed() || self.retry(lesson, sound)?.tests_passed() >= best {
            return Ok(None);
        }
        let is_good = |kept| Ok(self.retry(lesson, &sound[..kept])?.tests_passed() >= best);
        let culprit = sound[first_to_fail(sound.len(), is_good)?];
        *sitting = on_reference;
        if !self.clock.has_spare() {
            // The search ran out of time, so its answer means nothing.
            return Ok(None);
        }
        self.sound.retain(|&it| it != culprit);
        self.failing.push(culprit);
        Ok(Some(Basis::Exposed(culprit)))
    }

    /// While the error is in one of `theirs`, takes that one out and tries again. It returns those.
    fn drop_uncompilable(
        &mut self,
        lesson: &Lesson,
        theirs: &mut Vec<&'a Lesson>,
        sitting: &mut Sitting,
    ) -> Result<Vec<&'a Lesson>> {
        let mut dropped = Vec::new();
        while let Sitting::DoesNotCompile(errors) = sitting
            && let Some(index) =
                theirs.iter().position(|it| errors.first().is_some_and(|error| error.is_in(it)))
        {
            dropped.push(theirs.remove(index));
            *sitting = self.retry(lesson, theirs)?;
        }
        Ok(dropped)
    }

    fn retry(&mut self, lesson: &Lesson, theirs: &[&Lesson]) -> Result<Sitting> {
        if !self.clock.has_spare() {
            return Ok(Sitting::OutOfTime);
        }
        self.clock.uses_spare = true;
        self.exam.sit(lesson, &self.submission.files, theirs, &mut self.clock)
    }

    fn record(&mut self, lesson: &'a Lesson, sitting: &Sitting, basis: &Basis) {
        match sitting {
            Sitting::Ran(_) => self.usable.push(lesson),
            _ => self.broken.push(lesson),
        }
        if !sitting.is_passed() {
            self.failing.push(lesson);
        } else if !self.isolate && !matches!(basis, Basis::Despite(_)) {
            self.sound.push(lesson);
        }
    }

    /// Those of some lessons that `lesson` is built on, in order.
    fn before(&self, lesson: &Lesson, some: &[&Lesson]) -> Vec<&'a Lesson> {
        let mut way = self.course.way_to(lesson);
        way.retain(|it| *it != lesson && some.contains(it));
        way
    }

    /// The lesson that does not compile, and in which the student defined what the first error names.
    fn owner_of_missing_helper(
        &self,
        lesson: &Lesson,
        errors: &[Diagnostic],
    ) -> Option<&'a Lesson> {
        let name = errors.first()?.summary.split('`').nth(1)?.rsplit("::").next()?;
        let defines = |files: &files::Files, owner: &Lesson| {
            let mut source = files.iter().filter(|(path, _)| path.starts_with(&owner.path("src/")));
            source.any(|(_, content)| has_definition(&files::text(content), name))
        };
        let is_owner =
            |it: &&Lesson| defines(&self.submission.files, it) && !defines(&self.course.files, it);
        self.before(lesson, &self.broken).into_iter().find(is_owner)
    }
}

/// This goes by words, since the source may have a syntax error.
fn has_definition(source: &str, name: &str) -> bool {
    const KEYWORDS: [&str; 7] = ["fn", "const", "static", "struct", "enum", "trait", "type"];
    let words = source.split(|it: char| !it.is_alphanumeric() && it != '_');
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    words.windows(2).any(|pair| KEYWORDS.contains(&pair[0]) && pair[1] == name)
}

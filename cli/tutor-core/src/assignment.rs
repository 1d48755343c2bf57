//! Which lessons `--from`, `--through` and `--track` stand for.

use anyhow::{Result, ensure};
use clap::Args;

use crate::course::{Course, Lesson};

/// Which lessons are set.
#[derive(Args, Default, PartialEq)]
pub struct Assignment {
    /// The first lesson that is set. The earlier ones are the reference's; 29 sets only tracks
    #[arg(long, value_name = "LESSON")]
    pub from: Option<usize>,
    /// The last lesson that is set
    #[arg(long, value_name = "LESSON")]
    pub through: Option<usize>,
    /// Set this elective track too; it may be given more than once
    #[arg(long = "track", value_name = "TRACK")]
    pub tracks: Vec<String>,
}

impl Assignment {
    /// The number of the first lesson that is set.
    pub fn first(&self) -> usize {
        self.from.unwrap_or(1)
    }

    /// The lessons that are set, in order.
    pub fn lessons<'a>(&self, course: &'a Course) -> Result<Vec<&'a Lesson>> {
        let last = course.lesson(self.through.unwrap_or(course.lessons.len()))?;
        let mut lessons = course.way_to(last);
        for name in &self.tracks {
            lessons.extend(course.track(name)?);
        }
        lessons.retain(|lesson| lesson.order >= self.first());
        lessons.sort_by_key(|lesson| lesson.order);
        lessons.dedup_by_key(|lesson| lesson.order);
        let latest = last.order + usize::from(!self.tracks.is_empty());
        ensure!((1..=latest).contains(&self.first()), "--from must be from 1 to {latest} here");
        Ok(lessons)
    }

    /// Those, with all that they are built on. With no end and no track named, it is every lesson.
    pub fn handed_out<'a>(&self, course: &'a Course) -> Result<Vec<&'a Lesson>> {
        let (set, last) = (self.lessons(course)?, course.last().order);
        let through = self.through.unwrap_or(last);
        ensure!(
            through == last || self.tracks.is_empty(),
            "a track builds on lesson {last}, so its handout cannot end at lesson {through}"
        );
        let is_all = self.through.is_none() && self.tracks.is_empty();
        Ok(course.all().filter(|it| is_all || it.order <= through || set.contains(it)).collect())
    }
}

//! Which lessons `--from`, `--through` and `--track` stand for.

use anyhow::{Result, ensure};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};

use crate::course::{Course, Lesson};

/// Which lessons are set.
#[derive(Default, PartialEq)]
pub struct Assignment {
    pub from: Option<usize>,
    pub through: Option<usize>,
    pub tracks: Vec<String>,
}

impl Args for Assignment {
    fn augment_args(command: Command) -> Command {
        let lesson = |name| {
            Arg::new(name).long(name).value_name("LESSON").value_parser(value_parser!(usize))
        };
        let track = Arg::new("track").long("track").value_name("TRACK").action(ArgAction::Append);
        command.args([
            lesson("from").help(
                "The first lesson that is set. The earlier ones are the reference's; 29 sets only tracks",
            ),
            lesson("through").help("The last lesson that is set"),
            track.help("Set this elective track too; it may be given more than once"),
        ])
    }

    fn augment_args_for_update(command: Command) -> Command {
        Assignment::augment_args(command)
    }
}

impl FromArgMatches for Assignment {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Assignment, clap::Error> {
        Ok(Assignment {
            from: matches.get_one("from").copied(),
            through: matches.get_one("through").copied(),
            tracks: matches.get_many("track").unwrap_or_default().cloned().collect(),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Assignment::from_arg_matches(matches).map(|new| *self = new)
    }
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

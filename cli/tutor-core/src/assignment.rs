//! The options `--from`, `--through` and `--track`, which choose the lessons of an assignment.

use anyhow::{Result, ensure};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};

use crate::course::{Course, Lesson};

/// The lessons that the students must write.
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
                "The first lesson that students write. Earlier lessons use the reference \
                 solutions. Give 29 to assign only elective tracks",
            ),
            lesson("through").help("The last numbered lesson that students write"),
            track.help("Also assign this elective track. Repeat the option for more tracks"),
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
    /// The number of the first lesson that the students write.
    pub fn first(&self) -> usize {
        self.from.unwrap_or(1)
    }

    /// The lessons that the students write, in order.
    pub fn lessons<'a>(&self, course: &'a Course) -> Result<Vec<&'a Lesson>> {
        let last = course.lesson(self.through.unwrap_or(course.lessons.len()))?;
        let mut lessons = course.lessons_up_to(last);
        for name in &self.tracks {
            lessons.extend(course.track(name)?);
        }
        lessons.retain(|lesson| lesson.order >= self.first());
        lessons.sort_by_key(|lesson| lesson.order);
        lessons.dedup_by_key(|lesson| lesson.order);
        let latest = last.order + usize::from(!self.tracks.is_empty());
        ensure!(
            (1..=latest).contains(&self.first()),
            "--from must be from 1 to {latest} for this assignment"
        );
        Ok(lessons)
    }

    /// The lessons that a handout contains. These are the lessons to write, the lessons that they
    /// build on, and the primer. Without `--through` and `--track`, a handout has every lesson.
    pub fn lessons_in_handout<'a>(&self, course: &'a Course) -> Result<Vec<&'a Lesson>> {
        let (assigned, last) = (self.lessons(course)?, course.last().order);
        let through = self.through.unwrap_or(last);
        ensure!(
            through == last || self.tracks.is_empty(),
            "every track builds on lesson {last}, so a handout with a track cannot end at lesson \
             {through}"
        );
        let has_all = self.through.is_none() && self.tracks.is_empty();
        let is_needed =
            |lesson: &&Lesson| has_all || lesson.order <= through || assigned.contains(lesson);
        Ok(course.all().filter(is_needed).collect())
    }
}

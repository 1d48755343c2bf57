//! Cutting a course down to a handout: fewer lessons, and perhaps none of their solutions.

use std::path::Path;

use anyhow::{Context, Result};
use chapters::solutions::{hints, withhold, without_answers_in_code};
use toml_edit::{Array, Item, table, value};
use tutor_core::assignment::Assignment;
use tutor_core::course::{CONTENTS, Course, Lesson, Terms};
use tutor_core::files::{self, Files};
use tutor_core::starter::{self, README};
use tutor_core::{lesson, manifest};

#[derive(Default, PartialEq)]
pub struct Options {
    pub assignment: Assignment,
    pub no_solutions: bool,
}

pub fn make(course: &Course, options: &Options) -> Result<Course> {
    let kept = options.assignment.handed_out(course)?;
    let terms = Terms {
        from: options.assignment.first(),
        has_solutions: course.terms.has_solutions && !options.no_solutions,
        is_whole: course.terms.is_whole && kept.contains(&course.last()),
        sets_a_track: !options.assignment.tracks.is_empty(),
    };
    cut(course, &kept, terms)
}

/// The course with only the lessons that are `kept`, on these terms.
fn cut(course: &Course, kept: &[&Lesson], terms: Terms) -> Result<Course> {
    let gone = Vec::from_iter(course.all().filter(|lesson| !kept.contains(lesson)));
    let mut files = course.files.clone();
    files.retain(|path, _| gone.iter().all(|lesson| !path.starts_with(&lesson.path(""))));
    for (path, content) in &mut files {
        if path.ends_with("/Cargo.toml") {
            *content = without_packages(content, &gone).with_context(|| path.clone())?.into();
        } else if path.ends_with(".html") {
            *content = without_links(files::text(content), &gone).into();
        }
    }
    // The primer is never set, so every handout has it whole.
    let graded = kept.iter().filter(|lesson| !lesson.is_primer());
    let (given, set): (Vec<&Lesson>, Vec<_>) = graded.partition(|lesson| lesson.order < terms.from);
    for lesson in &given {
        course.require_solution(lesson, "--from")?;
    }
    if !terms.has_solutions {
        // Which inputs a check will get is no secret from those who can read it.
        files.retain(|path, _| !path.starts_with("cli/grader/seeded/"));
        edit(&mut files, README, |text| {
            let offers = |line: &&str| {
                ["solution 8", "skip 8", "blame 8"].iter().any(|it| line.contains(it))
            };
            text.split_inclusive('\n').filter(|line| !offers(line)).collect()
        });
        for lesson in &given {
            edit(&mut files, &lesson.chapter_path(), |page| without_answers_in_code(&page));
        }
        for lesson in &set {
            let hints = hints(course, lesson)?;
            edit(&mut files, &lesson.chapter_path(), |page| withhold(&page, &hints));
            let hints = Vec::from_iter(hints.into_iter().flatten());
            files.insert(lesson.path("hints.md"), (hints.join("\n\n---\n\n") + "\n").into());
            files.insert(lesson.source_path(), starter::outline(course, lesson)?.into());
        }
    }
    let notice = notice(terms, &given, &set);
    edit(&mut files, README, |text| text.replacen("\n\n", &format!("\n\n**{notice}**\n\n"), 1));
    edit(&mut files, CONTENTS, |page| {
        page.replacen("</h1>", &format!("</h1>\n<p><strong>{notice}</strong></p>"), 1)
    });
    files.insert("Cargo.toml".into(), with_terms(&course.files["Cargo.toml"], terms)?.into());
    let name = Path::new("the handout");
    Course::of(name, files)?.standing_alone(name)
}

/// A link with no address is plain text.
fn without_links(mut page: String, gone: &[&Lesson]) -> String {
    for lesson in gone {
        let path = lesson.chapter_path().replace("lessons/", "");
        for start in (0..4).map(|depth| format!(" href=\"{}{path}", "../".repeat(depth))) {
            while let Some((before, rest)) = page.split_once(&start) {
                page = format!("{before}{}", rest.split_once('"').unwrap_or_default().1);
            }
        }
    }
    page
}

/// A member's manifest, without the lessons that are gone. One that was optional stays as a
/// feature that brings nothing, since the code still asks about it.
fn without_packages(manifest: &[u8], gone: &[&Lesson]) -> Result<String> {
    let mut manifest = manifest::parse(manifest)?;
    for name in gone.iter().map(|lesson| lesson.package()) {
        for list in ["dependencies", "dev-dependencies"] {
            let list = manifest.as_table_mut().get_mut(list).and_then(Item::as_table_like_mut);
            if list.and_then(|it| it.remove(&name)).is_some_and(|it| it.get("optional").is_some()) {
                manifest["features"][&name] = value(Array::new());
            }
        }
    }
    Ok(manifest.to_string())
}

fn with_terms(root: &[u8], terms: Terms) -> Result<String> {
    let mut root = manifest::parse(root)?;
    let stated = &mut root["workspace"]["metadata"].or_insert(table())["handout"];
    *stated = table();
    stated["from"] = value(terms.from as i64);
    stated["solutions"] = value(terms.has_solutions);
    stated["whole"] = value(terms.is_whole);
    stated["track"] = value(terms.sets_a_track);
    Ok(root.to_string())
}

fn notice(terms: Terms, given: &[&Lesson], set: &[&Lesson]) -> String {
    let mut notice = format!("This handout sets {}.", lesson::list(set).unwrap_or_default());
    notice.extend(lesson::list(given).map(|given| format!(" It gives you {given} solved.")));
    if !terms.has_solutions {
        notice += " The solutions of what it sets are left out, with the strongest hints.";
    }
    notice
}

fn edit(files: &mut Files, path: &str, change: impl FnOnce(String) -> String) {
    if let Some(content) = files.get_mut(path) {
        *content = change(files::text(content)).into();
    }
}

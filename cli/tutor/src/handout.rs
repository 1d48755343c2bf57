//! Making a handout, which is a course with fewer lessons, and perhaps without their solutions.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use chapters::solutions::{hints, withhold, without_answers_in_code};
use toml_edit::{Array, Item, table, value};
use tutor_core::assignment::Assignment;
use tutor_core::course::{CONTENTS, Course, HandoutSettings, Lesson};
use tutor_core::files::{self, Files};
use tutor_core::language::{CASES, Language};
use tutor_core::{lesson, manifest, starter};

#[derive(Default, PartialEq)]
pub struct Options {
    pub assignment: Assignment,
    pub no_solutions: bool,
}

pub fn make(course: &Course, options: &Options) -> Result<Course> {
    let language = course.language;
    ensure!(
        language == Language::Rust || options.assignment.tracks.is_empty(),
        "the elective tracks are only in Rust, so this handout cannot have a --track"
    );
    // Every workspace has the files of every language in `.course/`, so we must cut them all.
    let whole = course.in_language(Language::Rust)?;
    let mut kept = options.assignment.lessons_in_handout(&whole)?;
    kept.retain(|lesson| course.find(&lesson.name).is_ok());
    let settings = HandoutSettings {
        from: options.assignment.first(),
        has_solutions: course.handout.has_solutions && !options.no_solutions,
        has_last_lesson: course.handout.has_last_lesson && kept.contains(&course.last()),
        requires_track: !options.assignment.tracks.is_empty(),
    };
    cut(&whole, language, &kept, settings)?.in_language(language)
}

/// A copy of the course that has only the lessons that are `kept`, and has these settings. `course`
/// must be in Rust, and `language` is the language of its chapters.
fn cut(
    course: &Course,
    language: Language,
    kept: &[&Lesson],
    settings: HandoutSettings,
) -> Result<Course> {
    let gone: Vec<&Lesson> = course.all().filter(|lesson| !kept.contains(lesson)).collect();
    let python = course.in_language(Language::Python)?;
    let mut files = course.files.clone();
    files.retain(|path, _| gone.iter().all(|lesson| !path.starts_with(&lesson.path(""))));
    if !settings.has_solutions || !settings.has_last_lesson {
        // This package makes the seeded cases for grading, and it needs the last lesson.
        files.retain(|path, _| !path.starts_with(CASES));
    }
    for lesson in python.all().filter(|lesson| gone.contains(lesson)) {
        files.remove(&lesson.reference_path());
        files.remove(&lesson.hints_path());
    }
    for (path, content) in &mut files {
        if path.ends_with("/Cargo.toml") {
            *content = without_packages(content, &gone).with_context(|| path.clone())?.into();
        } else if path.ends_with(".html") {
            *content = without_links(files::text(content), &gone).into();
        }
    }
    // The primer is never graded, so every handout has it with its solutions.
    let graded = kept.iter().filter(|lesson| !lesson.is_primer());
    let (given, assigned): (Vec<&Lesson>, Vec<_>) =
        graded.partition(|lesson| lesson.order < settings.from);
    for lesson in &given {
        course.require_solution(lesson, "--from")?;
    }
    if !settings.has_solutions {
        // A student who could read the seeded checks would know which inputs they use.
        files.retain(|path, _| !path.starts_with("cli/grader/seeded/"));
        edit(&mut files, starter::readme(language), |text| {
            let needs_solutions = |line: &&str| {
                ["solution 8", "skip 8", "blame 8"].iter().any(|command| line.contains(command))
            };
            text.split_inclusive('\n').filter(|line| !needs_solutions(line)).collect()
        });
        for lesson in &given {
            edit(&mut files, &lesson.chapter_path(), |page| without_answers_in_code(&page));
        }
        for course in [course, &python] {
            let has_these_chapters =
                (course.language == Language::Rust) == (language == Language::Rust);
            for lesson in course.all().filter(|lesson| assigned.contains(lesson)) {
                let hints = hints(course, lesson)?;
                if has_these_chapters {
                    edit(&mut files, &lesson.chapter_path(), |page| withhold(&page, &hints));
                }
                let hints: Vec<_> = hints.into_iter().flatten().collect();
                files.insert(lesson.hints_path(), (hints.join("\n\n---\n\n") + "\n").into());
                files.insert(lesson.reference_path(), starter::outline(course, lesson)?.into());
            }
        }
    }
    let notice = notice(language, settings, &given, &assigned);
    edit(&mut files, starter::readme(language), |text| {
        text.replacen("\n\n", &format!("\n\n**{notice}**\n\n"), 1)
    });
    edit(&mut files, CONTENTS, |page| {
        page.replacen("</h1>", &format!("</h1>\n<p><strong>{notice}</strong></p>"), 1)
    });
    files.insert("Cargo.toml".into(), with_settings(&course.files["Cargo.toml"], settings)?.into());
    let name = Path::new("the handout");
    Course::from_files(name, files)?.with_trimmed_manifest(name)
}

/// Removes the `href` from each link to a lesson that is gone. A browser then shows the link as
/// plain text.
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

/// A member's manifest, without its dependencies on the lessons that are gone. An optional
/// dependency becomes an empty feature, because the code still names it in `#[cfg]`.
fn without_packages(manifest: &[u8], gone: &[&Lesson]) -> Result<String> {
    let mut manifest = manifest::parse(manifest)?;
    for name in gone.iter().map(|lesson| lesson.package()) {
        for list in ["dependencies", "dev-dependencies"] {
            let list = manifest.as_table_mut().get_mut(list).and_then(Item::as_table_like_mut);
            let removed = list.and_then(|list| list.remove(&name));
            if removed.is_some_and(|dependency| dependency.get("optional").is_some()) {
                manifest["features"][&name] = value(Array::new());
            }
        }
    }
    Ok(manifest.to_string())
}

fn with_settings(root: &[u8], settings: HandoutSettings) -> Result<String> {
    let mut root = manifest::parse(root)?;
    let stated = &mut root["workspace"]["metadata"].or_insert(table())["handout"];
    *stated = table();
    stated["from"] = value(settings.from as i64);
    stated["solutions"] = value(settings.has_solutions);
    stated["whole"] = value(settings.has_last_lesson);
    stated["track"] = value(settings.requires_track);
    Ok(root.to_string())
}

/// The paragraph at the top of a handout's README and its table of contents.
fn notice(
    language: Language,
    settings: HandoutSettings,
    given: &[&Lesson],
    assigned: &[&Lesson],
) -> String {
    let assigned = lesson::list(assigned).unwrap_or_default();
    let mut notice = format!("In this handout, you write {assigned}.");
    notice.extend(lesson::list(given).map(|given| match language {
        Language::Other => format!(" They build on your own code for {given}."),
        _ => format!(" You get {given} already solved."),
    }));
    if !settings.has_solutions {
        notice +=
            " The solutions and the strongest hints are left out of the lessons that you write.";
    }
    notice
}

fn edit(files: &mut Files, path: &str, change: impl FnOnce(String) -> String) {
    if let Some(content) = files.get_mut(path) {
        *content = change(files::text(content)).into();
    }
}

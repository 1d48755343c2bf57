//! Writes the page that lists what each lesson brings into scope, by reading the lessons' source.

mod entries;

use std::cmp::Reverse;
use std::collections::{BTreeSet, VecDeque};

use anyhow::{Context, Result};
use chapters::directives::anchor;
use syn::{Item, ItemMod, UseTree};
use tutor_core::course::{Course, Lesson};

use self::entries::{Entry, Reader, is_public};

/// The lessons on the page. No lesson is built on the primer, so none of its names is in scope.
fn listed(course: &Course) -> impl Iterator<Item = &Lesson> {
    course.all().filter(|lesson| !lesson.is_primer())
}

/// A row of links, and then a section for each lesson.
pub fn page(course: &Course) -> Result<String> {
    let link = |lesson: &Lesson| format!("[{}](#{})", lesson.name, anchor(lesson));
    let links: Vec<String> = listed(course).map(link).collect();
    let mut page = format!("Go to lesson {}\n", links.join(" · "));
    let mut in_scope = Vec::new();
    for lesson in listed(course) {
        page += &format!(
            "\n<a id=\"{}\"></a>\n\n## {}. {}\n\n",
            anchor(lesson),
            lesson.name,
            lesson.title
        );
        page += &section(course, lesson, &mut in_scope).with_context(|| lesson.folder.clone())?;
    }
    Ok(page)
}

/// Writes one lesson's section. It also updates `in_scope`, the list of names that the lessons so
/// far pass on.
fn section(course: &Course, lesson: &Lesson, in_scope: &mut Vec<String>) -> Result<String> {
    let (entries, exported) = read(course, lesson)?;
    let mut section = String::new();
    if !exported.contains("*") && !in_scope.is_empty() {
        let dropped = in_scope.extract_if(.., |name| !exported.contains(name));
        let dropped: Vec<String> = dropped.map(|name| format!("`{name}`")).collect();
        section += "This lesson narrows the list. It passes on all of the above **except** ";
        section += &format!("{}. It adds:\n\n", dropped.join(", "));
    }

    let (members, mut items): (Vec<_>, Vec<_>) = entries.iter().partition(|entry| entry.is_member);
    let members_of = |item: &Entry| -> Vec<&Entry> {
        members.iter().copied().filter(|member| member.owner == item.owner).collect()
    };
    // List the item with the most members first, because that is the lesson's main type.
    items.sort_by_key(|item| Reverse(members_of(item).len()));
    for item in items {
        section += &line(item);
        section.extend(members_of(item).into_iter().map(line));
        in_scope.push(item.owner.clone());
    }
    for name in &lesson.to_write {
        if !name.contains("::") && !entries.iter().any(|entry| entry.owner == *name) {
            section += &format!("\n✎ `{name}` stays private to this lesson.\n");
        }
    }
    Ok(section)
}

/// The entries that a lesson adds, and the names in its `pub use` lines.
fn read(course: &Course, lesson: &Lesson) -> Result<(Vec<Entry>, BTreeSet<String>)> {
    let source = course.text(&lesson.source_path())?;
    let (mut entries, mut exported, mut modules) = (Vec::new(), BTreeSet::new(), Vec::new());
    for item in syn::parse_file(&source)?.items {
        match item {
            Item::Use(item) if is_public(&item.vis) => exported.extend(names_used(&item.tree)),
            Item::Mod(module) if module.content.is_none() => modules.push(module.ident.to_string()),
            _ => entries.extend(Reader { source: &source, lesson }.entries(&item)),
        }
    }
    let mut modules = VecDeque::from(modules);
    while let Some(module) = modules.pop_front() {
        let source = course.text(&lesson.path(&format!("src/{module}.rs")))?;
        for item in syn::parse_file(&source)?.items {
            if let Item::Mod(inner @ ItemMod { content: None, .. }) = &item {
                modules.push_back(format!("{module}/{}", inner.ident));
            }
            // What a module defines is in scope only if `lib.rs` exports it.
            let found = Reader { source: &source, lesson }.entries(&item).into_iter();
            let visible = found.filter(|entry| entry.is_member || exported.contains(&entry.owner));
            entries.extend(visible);
        }
    }
    Ok((entries, exported))
}

fn line(entry: &Entry) -> String {
    let (indent, strong) = if entry.is_member { ("  ", "") } else { ("", "**") };
    let mark = if entry.is_learners { "✎ " } else { "" };
    format!("{indent}- {mark}{strong}`{}`{strong} &ensp;{}\n", entry.signature, entry.summary)
}

/// The names that a `use` brings in, with `*` for a glob.
fn names_used(tree: &UseTree) -> Vec<String> {
    match tree {
        UseTree::Path(path) => names_used(&path.tree),
        UseTree::Name(name) => vec![name.ident.to_string()],
        UseTree::Rename(name) => vec![name.rename.to_string()],
        UseTree::Glob(_) => vec!["*".to_string()],
        UseTree::Group(group) => group.items.iter().flat_map(names_used).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sections() -> (Course, Vec<String>) {
        let course = Course::load(crate::repository::root()).unwrap();
        let sections = page(&course).unwrap().split("\n## ").map(String::from).collect();
        (course, sections)
    }

    #[test]
    fn an_item_is_listed_under_its_lesson_with_its_signature_and_first_sentence() {
        let (_, sections) = sections();
        let listed = [
            (1, "  - ✎ `fn at(row: usize, column: usize) -> Option<Cell>`"),
            (1, "  - `fn index(self) -> usize` &ensp;The cell's index, from 0 to 80.\n"),
            (2, "  - `impl Index<Cell> { type Output = Option<Digit> }`"),
            (2, "  - ✎ `impl FromStr { type Err = ParseGridError }`"),
            (4, "  - `fn cells(self) -> impl Iterator<Item = Cell> + Clone`"),
            (7, "  - `const ALL: DigitSet`"),
            (7, "  - `impl Sub { type Output = DigitSet }` &ensp;Gives `a - b`."),
            (11, "  - `reason: Reason` &ensp;"),
            (11, "that also keeps `notes` of what was done."),
            (3, "`struct Boxed<'a>(&'a Grid)`"),
            (15, "`fn assign(marks: &mut CandidateGrid, cell: Cell, digit: Digit) -> Result<"),
        ];
        for (number, text) in listed {
            assert!(sections[number].contains(text), "no {text} in {}", sections[number]);
        }
        assert!(!sections[1].contains("u8"), "a private field is shown");
        assert!(!sections[16].contains("fn naked_single("), "a private function is shown");
    }

    #[test]
    fn every_public_constant_field_and_trait_is_listed() {
        let (course, sections) = sections();
        let declaration = r"(?m)^ *pub ((?:const|static) \w+:|trait \w+|\w+:)";
        let declaration = regex_lite::Regex::new(declaration).unwrap();
        for (lesson, section) in listed(&course).zip(&sections[1..]) {
            for (_, source) in course.files_in(&lesson.path("src")) {
                for found in declaration.captures_iter(&tutor_core::files::text(source)) {
                    let start = format!("`{}", &found[1]);
                    assert!(section.contains(&start), "{} lacks {start}`", lesson.name);
                }
            }
        }
    }

    #[test]
    fn no_summary_is_cut_off_inside_its_code() {
        for line in sections().1.iter().flat_map(|section| section.lines()) {
            assert!(line.matches('`').count().is_multiple_of(2), "{line}");
        }
    }

    #[test]
    fn each_function_to_write_is_marked_once() {
        let (course, sections) = sections();
        for (lesson, section) in listed(&course).zip(&sections[1..]) {
            assert_eq!(section.matches('✎').count(), lesson.to_write.len(), "{section}");
        }
    }

    #[test]
    fn only_the_last_lesson_narrows_the_list() {
        let (_, sections) = sections();
        assert!(!sections[..28].concat().contains("narrows"));
        assert!(sections[28].contains("`first_blank`") && !sections[28].contains("`peers`"));
    }
}

//! Making a learner's workspace.

use pretty_assertions::assert_eq;
use tutor_core::course::CONTENTS;

use crate::*;

#[test]
fn a_workspace_holds_the_course_and_nothing_beyond_it() {
    let mine = Folder::workspace();
    assert!(mine.read(CELLS).contains("todo!(\"Cell::at\")"));
    assert_eq!(mine.read(&format!(".course/{CELLS}")), reference().text(CELLS).unwrap());
    assert_eq!(mine.read(NUMBERS), reference().text(NUMBERS).unwrap());
    let shown = |folder: &str| {
        let entries = fs::read_dir(mine.root.join(folder)).unwrap().flatten();
        let folders = entries.filter(|entry| entry.path().is_dir());
        let names = folders.map(|entry| entry.file_name().into_string().unwrap());
        let mut names: Vec<_> =
            names.filter(|name| !name.starts_with(['.', '0', '1', '2'])).collect();
        names.sort();
        names
    };
    assert_eq!(
        [shown(""), shown("lessons")].concat(),
        ["fixtures", "lessons", "electives", "rust-primer"]
    );
    for beyond in ["solver-core", "\"cli", "book"] {
        assert!(!mine.read("Cargo.toml").contains(beyond), "{beyond}");
    }
}

#[test]
fn a_workspace_has_its_chapters_and_says_where() {
    let mine = Folder::empty();
    let said = run(TUTOR, repository(), &["start", mine.name()]).expect(0);
    assert_says(&said, &[&format!("cd '{}'", mine.name()), CONTENTS]);
    assert_says(&mine.read(CONTENTS), &["01-cells/chapter.html"]);
    for lesson in reference().all() {
        assert_says(&mine.read(&lesson.chapter_path()), &["<svg", &lesson.source_path()]);
    }
    assert_says(&mine.tutor("book").expect(2), &["in the clone", CONTENTS]);
}

#[test]
fn no_html_is_checked_in() {
    let tracked = run("git", repository(), &["ls-files", "*.html"]);
    assert_eq!(tracked.out, "");
}

#[test]
fn start_leaves_a_folder_in_use_alone() {
    let mine = Folder::empty();
    mine.write("README.md", "mine");
    assert_says(
        &run(TUTOR, repository(), &["start", mine.name()]).expect(2),
        &["not an empty folder"],
    );
    assert_eq!(mine.read("README.md"), "mine");
}

#[test]
fn start_accepts_a_folder_that_holds_only_what_a_file_manager_or_git_leaves() {
    let mine = Folder::empty();
    let litter = [".DS_Store", "._.DS_Store", "desktop.ini", ".git/HEAD"];
    litter.iter().for_each(|path| mine.write(path, "kept"));
    run(TUTOR, repository(), &["start", mine.name()]).expect(0);
    assert!(litter.iter().all(|path| mine.read(path) == "kept"));
}

#[test]
fn start_refuses_a_folder_among_the_lessons_or_the_fixtures() {
    let course = Folder::course();
    for folder in ["lessons/mine", "fixtures/a/b", "new/../lessons/01-cells/mine"] {
        let error = course.tutor(&format!("start {folder}")).expect(2);
        assert!(error.contains(folder) && error.contains("belongs to the course"), "{error}");
    }
    assert!(Course::load(&course.root).unwrap().files == reference().files);
    course.tutor("start lessons/../../lessons/mine").expect(0);
    assert!(course.root.join("../lessons/mine").join(CELLS).is_file());
}

#[test]
#[cfg(unix)]
fn start_sees_through_a_link_to_the_lessons() {
    let course = Folder::course();
    std::os::unix::fs::symlink("lessons", course.root.join("shortcut")).unwrap();
    assert!(course.tutor("start shortcut/mine").expect(2).contains("belongs to the course"));
}

#[test]
fn a_learner_is_not_asked_for_documentation() {
    let manifest = Folder::workspace().read("Cargo.toml");
    assert!(!manifest.contains("missing_docs") && manifest.contains("unsafe_code"), "{manifest}");
}

#[test]
fn the_manifest_names_only_packages_that_the_workspace_has() {
    let course = Folder::course();
    course.edit(
        "Cargo.toml",
        "[workspace.dependencies]\n",
        "[workspace.dependencies]\nabsent = \"1\"\ninline = \"1\"\n",
    );
    let overrides = "\n[profile.dev.package.absent]\nopt-level = 2\n\
                     [profile.release.package.absent]\nopt-level = 2\n\
                     [profile.test]\npackage = { absent.opt-level = 2, lesson-28.opt-level = 2 }\n";
    course.write("Cargo.toml", &(course.read("Cargo.toml") + overrides));
    let inline = "[build-dependencies]\ninline = { workspace = true }\n[lints]";
    course.edit("fixtures/Cargo.toml", "[lints]", inline);

    course.tutor("start mine").expect(0);
    let manifest = course.read("mine/Cargo.toml");
    assert!(!manifest.contains("absent"), "{manifest}");
    for kept in ["inline = ", "rustix = ", "lesson-28.opt-level", "\"*\" = "] {
        assert!(manifest.contains(kept), "{kept} is not in {manifest}");
    }
}

#[test]
fn a_manifest_of_the_wrong_shape_is_an_error() {
    let course = Folder::course();
    course.write("Cargo.toml", "workspace = 1");
    assert!(course.tutor("start mine").expect(2).contains("Cargo.toml has no [workspace]"));
}

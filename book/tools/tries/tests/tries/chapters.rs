//! What every chapter of the course must have.

use std::fs;
use std::path::Path;

use tutor_core::course::Course;

/// The file name and the text of each lesson's chapter.
fn chapters() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
    let read = |entry: fs::DirEntry| {
        (entry.file_name().display().to_string(), fs::read_to_string(entry.path()).unwrap())
    };
    let folders = ["book/src/course", "book/src/electives"].map(|path| root.join(path).read_dir());
    let chapters: Vec<_> = folders.into_iter().flatten().flatten().flatten().map(read).collect();
    assert_eq!(chapters.len(), Course::load(&root).unwrap().all().count());
    chapters
}

/// The content of each fold in `text` that opens with `start`.
fn folds<'a>(text: &'a str, start: &str) -> Vec<&'a str> {
    let inside = |rest: &'a str| rest.split_once("</details>").expect("the fold is closed").0;
    text.split(start).skip(1).map(inside).collect()
}

#[test]
fn something_to_try_always_has_a_folded_answer() {
    for (name, text) in chapters() {
        let (_, question) = text.split_once("\n## Something to try\n").expect(&name);
        let answers = folds(question, "<details>\n<summary>Answer</summary>\n");
        assert!(matches!(answers[..], [answer] if !answer.trim().is_empty()), "{name}");
    }
}

#[test]
fn each_primer_has_a_title_a_tested_example_and_a_link() {
    let mut primers = 0;
    for (name, text) in chapters() {
        for primer in folds(&text, "<details class=\"primer\">\n") {
            assert!(primer.starts_with("<summary>New Rust: "), "{name}: {primer}");
            assert!(primer.contains(": item book/tools/tries/tests/tries/"), "{name}: {primer}");
            let sites = ["](https://doc.rust-lang.org/", "](https://docs.rs/"];
            assert!(sites.iter().any(|site| primer.contains(site)), "{name}: {primer}");
            primers += usize::from(primer.contains("tries/primers.rs"));
        }
    }
    assert_eq!(primers, include_str!("primers.rs").matches("#[test]").count(), "one for each test");
}

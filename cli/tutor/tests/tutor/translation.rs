//! The chapters of a workspace that is not in Rust.

use tutor_core::files::text;
use tutor_core::language::Language;

use crate::*;

#[test]
fn no_chapter_in_another_language_sends_its_reader_to_a_tool_or_a_file_of_rust() {
    let rust = Course::load(repository()).unwrap();
    for language in [Language::Python, Language::Other] {
        let course = rust.in_language(language).unwrap();
        let mut pages = chapters::pages(&repository().join("book"), &course).unwrap();
        pages.retain(|path, _| path.ends_with("/chapter.html"));
        assert_eq!(pages.len(), 28);
        for (path, page) in pages {
            let page = text(&page);
            for phrase in ["cargo ", ".rs", "tutor trace", "tutor export", "fixtures::", "<!--"] {
                assert!(!page.contains(phrase), "{path} has {phrase}");
            }
        }
    }
}

//! `lessons/README.md`, the map of the course for a reader of the repository.

use tutor_core::course::{Course, Lesson};

const INTRODUCTION: &str = "\
<!-- `just generate` writes this file from the lessons' manifests. -->

# The lessons

Each lesson is a small crate. It depends on the lesson before it, and adds one idea.

**The lessons in this folder are already solved.** To write them yourself, run
`cargo tutor start ../my-sudoku` at the top of the repository.

Here, `cargo test -p lesson-08` tests one lesson, and plain `cargo test` tests all the numbered ones.
";

pub fn page(course: &Course) -> String {
    let mut page = format!("{INTRODUCTION}\n{}", table(&course.lessons));
    page += "\n## If Rust is new to you\n\nThis optional primer teaches enough Rust to start lesson 1.\n\n";
    page += &table(course.primer.as_slice());
    page += "\n## Electives\n\nEach track starts from the finished course. You can take them in any order.\n";
    for track in course.tracks() {
        let title = track[0].track_title.as_deref().unwrap_or_default();
        page += &format!("\n### {title}\n\n{}", table(track));
    }
    page
}

fn table(lessons: &[Lesson]) -> String {
    let row = |lesson: &Lesson| {
        let folder = lesson.folder.trim_start_matches("lessons/");
        let functions: Vec<String> =
            lesson.to_write.iter().map(|name| format!("`{name}`")).collect();
        format!(
            "| [`{}`]({folder}) | [{}](../book/src/{}) | {} |\n",
            lesson.package(),
            lesson.title,
            lesson.chapter_source(),
            functions.join(", ")
        )
    };
    let rows: String = lessons.iter().map(row).collect();
    format!("| Crate | Chapter | You write |\n|---|---|---|\n{rows}")
}

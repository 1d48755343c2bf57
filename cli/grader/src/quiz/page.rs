//! The papers and the key as HTML. Each file is complete in itself, and needs no network.

use super::bugs::LETTERS;
use super::key::{Key, Paper, Topic};
use super::questions::{Board, Figure, Question};

const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("save.js");

/// This many questions fit on a page of either A4 or Letter.
const QUESTIONS_PER_PAGE: usize = 3;

const INSTRUCTIONS: &str = "Work by hand. Each function behaves as it does in its lesson, which \
    includes its order and its rule for ties. r5c6 means row 5, column 6. Each question is worth \
    one point.";

/// The HTML of each question. It never contains the answer.
pub fn sections(topics: &[Topic], questions: &[Question]) -> Vec<String> {
    let section = |(number, (topic, question)): (usize, (&Topic, &Question))| {
        let Topic { lesson, title, form } = topic;
        let (mut choices, mut figures) = (String::new(), Vec::new());
        for figure in &question.figures {
            match figure {
                Figure::Board(board) => figures.push(draw(board)),
                Figure::Table(rows) => figures.push(table(rows)),
                Figure::Choices(lines) => {
                    let item = |(letter, line): (&char, &String)| {
                        format!("<li><b>{letter}</b> {}</li>", escape(line))
                    };
                    let items: String = LETTERS.iter().zip(lines).map(item).collect();
                    choices = format!("<ul>{items}</ul>");
                }
            }
        }
        let class = if figures.len() > 1 { "question wide" } else { "question" };
        format!(
            "<section class=\"{class}\"><div class=\"text\">\
             <h2>{number}. {title} <small>lesson {lesson}</small></h2><p>{}</p>{choices}</div>\
             <div class=\"figures\">{}</div>\
             <label><span><b>Answer {number}</b> ({})</span>\
             <input name=\"q{number}\" spellcheck=\"false\"></label></section>\n",
            with_code(&question.text),
            figures.concat(),
            form.hint()
        )
    };
    (1..).zip(topics.iter().zip(questions)).map(section).collect()
}

/// The pages of one paper. Each page names its student, in case the pages get separated.
pub fn sheets(title: &str, paper: &Paper, sections: &[String]) -> String {
    let mut pages: Vec<String> = sections.chunks(QUESTIONS_PER_PAGE).map(<[_]>::concat).collect();
    // When both sides are printed, no sheet may have parts of two papers.
    if pages.len() % 2 == 1 {
        pages.push("<p class=\"spare\">This page is for your working.</p>".into());
    }
    let (title, student, code) = (escape(title), escape(&paper.student.label()), &paper.code);
    let page = |(number, content): (usize, &String)| {
        let start = match number {
            1 => format!("<h1>{title}</h1><p class=\"instructions\">{INSTRUCTIONS}</p>"),
            _ => String::new(),
        };
        format!(
            "<div class=\"page\"><header><b><bdi>{student}</bdi></b><span>Paper {code}\
             <span class=\"number\">, page {number} of {}</span></span></header>{start}\n{content}</div>\n",
            pages.len()
        )
    };
    (1..).zip(&pages).map(page).collect()
}

pub fn for_printer(title: &str, papers: &[String]) -> String {
    document(title, &papers.concat())
}

/// One student's paper, with a button that saves the answers as a row of the answer sheet.
pub fn for_browser(title: &str, paper: &Paper, sections: &[String]) -> String {
    let body = format!(
        "<main data-paper=\"{}\" data-name=\"{}\">{}</main>\n\
         <footer><button type=\"button\">Save my answers</button> <span role=\"status\"></span>\
         </footer><script>{SCRIPT}</script>",
        paper.code,
        escape(&paper.student.name),
        sheets(title, paper, sections)
    );
    document(title, &body)
}

pub fn key(key: &Key) -> String {
    let heading = |(number, topic): (usize, &Topic)| {
        format!("{number}. {} (lesson {})", topic.title, topic.lesson)
    };
    let headings = (1..).zip(&key.questions).map(heading);
    let mut rows = vec![["Student".into(), "Paper".into()].into_iter().chain(headings).collect()];
    for Paper { code, student, answers } in &key.papers {
        rows.push([student.label(), code.clone()].into_iter().chain(answers.clone()).collect());
    }
    let title = format!("Key to {}", key.title);
    let body = format!(
        "<div class=\"key\"><h1>{}</h1><p>Do not give this page to students. The seed is {}.</p>{}</div>",
        escape(&title),
        key.seed,
        table(&rows)
    );
    document(&title, &body)
}

fn document(title: &str, body: &str) -> String {
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
         <title>{}</title><style>{STYLE}</style></head>\n<body>{body}</body></html>\n",
        escape(title)
    )
}

fn draw(Board { grid, marks, shaded, caption }: &Board) -> String {
    let cell = |cell: usize| {
        let content = match (grid.digit(cell), marks) {
            (Some(digit), _) => digit.to_string(),
            (None, Some(marks)) => format!("<small>{}</small>", marks[cell]),
            (None, None) => String::new(),
        };
        let class = if *shaded == Some(cell) { " class=\"shaded\"" } else { "" };
        format!("<td{class}>{content}</td>")
    };
    let row = |row: usize| {
        let cells: String = (9 * row..9 * row + 9).map(cell).collect();
        format!("<tr><th>r{}</th>{cells}</tr>", row + 1)
    };
    let columns: String = (1..=9).map(|column| format!("<th>c{column}</th>")).collect();
    format!(
        "<table class=\"board\">{}<thead><tr><th></th>{columns}</tr></thead><tbody>{}</tbody></table>",
        caption.map(|letter| format!("<caption>{letter}</caption>")).unwrap_or_default(),
        (0..9).map(row).collect::<String>()
    )
}

fn table(rows: &[Vec<String>]) -> String {
    let row = |(index, cells): (usize, &Vec<String>)| {
        let cell = |(column, text): (usize, &String)| {
            let tag = if index == 0 || column == 0 { "th" } else { "td" };
            format!("<{tag}>{}</{tag}>", escape(text))
        };
        let cells: String = cells.iter().enumerate().map(cell).collect();
        if index == 0 {
            format!("<thead><tr>{cells}</tr></thead>")
        } else {
            format!("<tr>{cells}</tr>\n")
        }
    };
    format!(
        "<table class=\"plain\">{}</table>",
        rows.iter().enumerate().map(row).collect::<String>()
    )
}

/// Shows the text between backticks as code.
fn with_code(text: &str) -> String {
    let part = |(index, part): (usize, &str)| match index % 2 {
        0 => escape(part),
        _ => format!("<code>{}</code>", escape(part)),
    };
    text.split('`').enumerate().map(part).collect()
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::quiz::answer::Form;
    use crate::quiz::roster::Person;

    #[test]
    fn a_paper_shows_names_as_text_and_has_no_answers() {
        let topic = Topic { lesson: 7, title: "Bits".into(), form: Form::Number };
        let question =
            Question { text: "Is `a` < b?".into(), figures: Vec::new(), answer: "98765".into() };
        let student = Person::new("<img src=\"x\">", "");
        let paper = Paper { code: "BCDF-GHJK".into(), student, answers: vec!["98765".into()] };
        let page = for_browser("<img>", &paper, &sections(&[topic], &[question]));
        assert!(page.contains("Is <code>a</code> &lt; b?") && page.contains("page 2 of 2"));
        assert!(page.contains("data-name=\"&lt;img src=&quot;x&quot;&gt;\""));
        assert!(!page.contains("<img") && !page.contains("98765"));
    }
}

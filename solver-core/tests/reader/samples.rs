//! Files in the formats of other programs, which are not ours to ship: `just corpus FOLDER`.

use fixtures::lines;
use pretty_assertions::assert_eq;
use solver_core::format::Reader;

use crate::reading::read;

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn corpus_each_public_sample_gives_its_puzzles_and_each_bad_one_its_place() {
    let folder = std::path::Path::new(&std::env::var("SUDOKU_CORPUS").unwrap()).join("formats");
    let samples =
        std::fs::read_dir(folder.join("cases")).unwrap().map(|entry| entry.unwrap().path());
    let samples: Vec<_> = samples.filter(|path| path.extension().unwrap() != "expected").collect();
    assert!(samples.len() >= 46);
    for path in samples {
        let expected = std::fs::read_to_string(path.with_extension("expected")).unwrap();
        assert_eq!(lines(read(std::fs::read(&path).unwrap())), expected.trim_end(), "{path:?}");
    }
    let places = [
        ("80-cells.txt", "1:81"),
        ("82-cells.txt", "1:82"),
        ("stray-letter.txt", "1:31"),
        ("one-bad-line.txt", "3:81"),
        ("truncated-last-block.txt", "12:1"),
        ("ragged-block.txt", "4:9"),
        ("spreadsheet-mangled.csv", "2:1"),
        ("json-value-10.json", "4:16"),
    ];
    for (name, place) in places {
        let error = Reader::new(std::fs::File::open(folder.join("bad").join(name)).unwrap())
            .find_map(Result::err);
        assert_eq!(error.unwrap().place().unwrap().to_string(), place, "{name}");
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn corpus_files_from_the_field_are_read_or_else_reported() {
    let folder = std::path::Path::new(&std::env::var("SUDOKU_CORPUS").unwrap()).join("formats");
    let (mut count, mut wrong) = (0, Vec::new());
    for (kind, must_be_read) in [("field/read", true), ("field/tell", false)] {
        let paths = std::fs::read_dir(folder.join(kind)).unwrap().map(|item| item.unwrap().path());
        for path in paths.filter(|path| path.extension().unwrap() != "expected") {
            let expected = std::fs::read_to_string(path.with_extension("expected")).unwrap();
            let mut reader = Reader::new(std::fs::File::open(&path).unwrap());
            let items: Vec<_> = reader.by_ref().collect();
            let read: Vec<_> =
                items.iter().flatten().map(|item| item.sudoku().givens().to_string()).collect();
            let is_whole = lines(&read) == expected.trim_end() && read.len() == items.len();
            let is_placed = !reader.notes().is_empty()
                || items
                    .iter()
                    .any(|item| item.as_ref().is_err_and(|error| error.place().is_some()));
            let is_told = is_placed && read.iter().all(|line| expected.contains(line));
            count += 1;
            wrong.extend((!is_whole && (must_be_read || !is_told)).then_some(path));
        }
    }
    assert!(count >= 32 && wrong.is_empty(), "{count}: {wrong:?}");
}

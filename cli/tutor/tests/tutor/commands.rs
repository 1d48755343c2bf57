//! `check --command`, with small programs in Python that each behave in one way.
#![cfg(unix)]

use crate::*;

/// Answers the two main calls of lesson 1, and knows no detail call.
const LESSON_1: &str = "
import json, sys
def answer(line):
    call, (first, *rest) = json.loads(line)
    calls = {
        'cell_at': lambda: 9 * first + rest[0] if max(first, *rest) < 9 else None,
        'row_and_column': lambda: divmod(first, 9),
    }
    return json.dumps(calls[call]())
";

const EACH_LINE: &str = "for line in sys.stdin: print(answer(line))";

/// Checks a lesson of the program whose text is [`LESSON_1`] and then `rest`.
fn check(lesson: &str, rest: &str) -> Run {
    let folder = Folder::empty();
    folder.write("solver.py", &format!("{LESSON_1}{rest}\n"));
    let course = repository().to_str().unwrap();
    run(TUTOR, &folder.root, &["--dir", course, "check", lesson, "--command", "python3 solver.py"])
}

#[test]
fn a_right_program_passes_however_it_reads_and_writes() {
    for main in [
        EACH_LINE,
        "print('\\r\\n\\n'.join(map(answer, sys.stdin.readlines())), end='')",
        "while True: print(answer(input()), flush=True)",
    ] {
        let said = check("1", main).expect(0);
        assert_says(&said, &["Lesson 1 passes", "so they were not checked: new_cell."]);
    }
}

#[test]
fn a_program_may_answer_one_call_and_then_end() {
    let main = "grid = json.loads(input())[1][0]\nprint(json.dumps(grid.index('.') if '.' in grid else None))";
    assert_says(&check("10", main).expect(0), &["Lesson 10 passes"]);
}

#[test]
fn a_verify_that_looks_only_at_the_first_cell_fails() {
    let main = "
for line in sys.stdin:
    puzzle, answer = (grid[0] for grid in json.loads(line)[1])
    print('looking at', answer, file=sys.stderr)
    flaw = 'blank' if answer == '.' else 'clue-changed' if puzzle not in '.' + answer else None
    print(json.dumps(flaw and [flaw, 0]))";
    insta::assert_snapshot!("wrong_answer", check("14", main).expect(1));
}

#[test]
fn a_program_that_gives_no_answer_gets_a_true_message() {
    for (main, message) in [
        ("", "ended without writing an answer"),
        ("sys.exit(3)", "ended before it answered, with exit status: 3"),
        ("import os; os.abort()", "ended before it answered"),
        ("for line in sys.stdin: print('cell', answer(line))", "not JSON:\n\n    cell 41"),
        ("for line in sys.stdin: print(answer(line) + '\\n7')", "printed 2 lines for one call"),
        ("while True: print('x' * 9999)", "stopped after printing 64 MB"),
        ("for line in sys.stdin: print('{\"todo\": \"cell_at\"}')", "Its arguments: row, column"),
        ("for line in sys.stdin: print('{\"error\": \"\\\\u001b[2Jno\"}')", "\nError: no\n"),
    ] {
        assert_says(&check("1", main).expect(1), &[message]);
    }
}

#[test]
fn a_crash_is_blamed_on_its_own_call_even_if_earlier_answers_were_never_flushed() {
    let main = "
import os
lines = sys.stdin.readlines()
if '[8,0]' in ''.join(lines):
    print('about to crash', file=sys.stderr)
    os._exit(1)
print(*map(answer, lines), sep='\\n')";
    let said = check("1", main).expect(1);
    assert_says(&said, &["[\"cell_at\",[8,0]]", "in the call that fails:\n\n    about to crash"]);
}

#[test]
#[ignore = "waits for a fifth of the time limit"]
fn a_slow_program_that_does_not_flush_gets_one_call_at_a_time() {
    let main = "
import time
lines = sys.stdin.readlines()
if len(lines) > 1:
    open('first-batch', 'x')
    time.sleep(60)
print(answer(lines[0]))";
    let said = check("1", main).expect(0);
    assert!(said.contains("Lesson 1 passes") && !said.contains("FileExistsError"), "{said}");
}

#[test]
fn a_program_that_remembers_an_earlier_call_is_told_so() {
    let main = "for n, line in enumerate(sys.stdin): print(answer(line) if n == 0 else 0)";
    assert_says(&check("1", main).expect(1), &["keeps something from an earlier call"]);
}

#[test]
fn a_detail_call_that_is_answered_must_be_right() {
    let main = "for line in sys.stdin: print(41 if 'new_cell' in line else answer(line))";
    assert_says(&check("1", main).expect(1), &["Fix `new_cell`"]);
}

#[test]
fn an_elective_can_be_checked_too() {
    let said = check("cover-5", "for line in sys.stdin: print([0, 0])").expect(1);
    assert_says(&said, &["The call that fails: count_queens"]);
}

#[test]
fn a_command_that_cannot_start_is_an_error_and_not_a_failed_test() {
    let said = run(TUTOR, repository(), &["check", "1", "--command", "./no-such-program"]);
    assert_says(&said.expect(2), &["cannot run the command `./no-such-program`"]);
}

#[test]
#[ignore = "waits for the time limit"]
fn an_endless_loop_is_stopped_with_its_children_and_its_output_is_shown() {
    let beat = Folder::empty();
    beat.write("beat", "");
    let main = format!(
        "import os, time
for line in sys.stdin:
    if '[8,0]' in line:
        print('looping', file=sys.stderr, flush=True)
        os.fork()
        while True: open('{}/beat', 'a').write('.'); time.sleep(0.01)
    print(answer(line), flush=True)",
        beat.name()
    );
    let said = check("1", &main).expect(1);
    assert_says(&said, &["[\"cell_at\",[8,0]]", "stopped after 10 seconds", "    looping"]);
    let before = beat.read("beat");
    std::thread::sleep(std::time::Duration::from_millis(200));
    assert_eq!(beat.read("beat"), before);
}

"""Connects the lessons to the tutor. You do not need to change this file.

It reads one call from each line of standard input, and writes the answer as one line.
Try it yourself: run `python3 adapter.py`, and type ["cell_at", [4, 5]].
"""

import json
import sys
import traceback
from pathlib import Path

if sys.version_info < (3, 10):  # noqa: UP036
    sys.exit(f"The lessons need Python 3.10 or later, and this is {sys.version}.")

import calls

LESSONS = Path(__file__).resolve().parent / "sudoku"

# How many calls of a traceback are shown.
DEPTH = 6


def frames_in_lessons(error: BaseException) -> list[traceback.FrameSummary]:
    frames = traceback.extract_tb(error.__traceback__)
    return [frame for frame in frames if Path(frame.filename).parent == LESSONS]


def place(file: str, line: int | None) -> str:
    return f"sudoku/{Path(file).name}:{line}"


def describe(error: BaseException, kind: str) -> dict[str, str]:
    """The reply that tells the tutor about an exception."""
    frames = frames_in_lessons(error)
    at = place(frames[-1].filename, frames[-1].lineno) if frames else "calls.py"
    if isinstance(error, NotImplementedError) and kind == "error":
        return {"todo": str(error), "at": at}
    if isinstance(error, SyntaxError):
        at = place(error.filename or "", error.lineno)
        source = (error.text or "").strip()
        return {kind: f"{type(error).__name__}: {error.msg}\n    {source}", "at": at}
    lines = [f"{type(error).__name__}: {error}"]
    for frame in reversed(frames[-DEPTH:] if kind == "error" else frames[-1:]):
        where = place(frame.filename, frame.lineno)
        lines.append(f"    in {frame.name}, at {where}: {frame.line}")
    if not frames:
        lines.append("    Check that your function returns the type in its signature.")
    return {kind: "\n".join(lines), "at": at}


def reply(line: str) -> str:
    name, arguments = json.loads(line)
    try:
        code = calls.lesson_for(name)
    except Exception as error:
        return json.dumps(describe(error, "compile-error"))
    try:
        return json.dumps(calls.answer(code, name, arguments))
    except Exception as error:
        return json.dumps(describe(error, "error"))


def main() -> None:
    # The answers go to standard output, so anything that a lesson prints must not.
    answers, sys.stdout = sys.stdout, sys.stderr
    for line in sys.stdin:
        print(reply(line), file=answers, flush=True)


if __name__ == "__main__":
    main()

"""One line suits a program. A person wants a picture, with lines around the boxes."""

from .lesson_02 import *

RULE = "+-------+-------+-------+"


def boxed(grid: Grid) -> str:
    """The grid as a picture of 13 lines, with no newline after the last line.

    RULE stands above every third row, and below the last row. A row looks like this:

        | . . 3 | . 2 . | 6 . . |
    """
    band = "| {} {} {} | {} {} {} | {} {} {} |\n" * 3
    return (f"{RULE}\n{band}" * 3 + RULE).format(*to_line(grid))

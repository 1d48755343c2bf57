"""A cell is a number: 0 at the top left, 80 at the bottom right, row by row."""

Cell = int

CELLS = range(81)


def new_cell(index: int) -> Cell | None:
    """The cell with this index, or None if the index is not from 0 to 80."""
    return index if 0 <= index < 81 else None


def cell_at(row: int, column: int) -> Cell | None:
    """The cell in this row and column, or None unless both are from 0 to 8."""
    return 9 * row + column if 0 <= row < 9 and 0 <= column < 9 else None


def row_of(cell: Cell) -> int:
    """The cell's row, from 0 at the top to 8."""
    return cell // 9


def column_of(cell: Cell) -> int:
    """The cell's column, from 0 at the left to 8."""
    return cell % 9


def name_of(cell: Cell) -> str:
    """Code counts from 0 and people count from 1, so cell 41 is called r5c6."""
    return f"r{row_of(cell) + 1}c{column_of(cell) + 1}"

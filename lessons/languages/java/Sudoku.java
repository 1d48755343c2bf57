/** Your solver. This is lesson 1. From lesson 2 on, the design is yours. */
final class Sudoku {
    /** The cell with this index, or null if the index is not from 0 to 80. */
    static Integer newCell(int index) {
        throw new UnsupportedOperationException();
    }

    /** The cell in this row and column, or null unless both are from 0 to 8. */
    static Integer cellAt(int row, int column) {
        throw new UnsupportedOperationException();
    }

    /** The cell's row, from 0 at the top to 8. */
    static int rowOf(int cell) {
        throw new UnsupportedOperationException();
    }

    /** The cell's column, from 0 at the left to 8. */
    static int columnOf(int cell) {
        throw new UnsupportedOperationException();
    }
}

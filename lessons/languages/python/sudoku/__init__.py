"""A Sudoku solver in 28 lessons. Each lesson imports all of the one before it."""

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;

/** Connects your solver to the tutor. It reads a call from each line, and writes the answer. */
public final class Adapter {
    /** Add a case for each call. For a list with a null in it, use Arrays.asList. */
    static Object answer(String call, List<?> arguments) throws Exception {
        return switch (call) {
            case "new_cell" -> Sudoku.newCell(number(arguments, 0));
            case "cell_at" -> Sudoku.cellAt(number(arguments, 0), number(arguments, 1));
            case "row_and_column" -> List.of(
                    Sudoku.rowOf(number(arguments, 0)), Sudoku.columnOf(number(arguments, 0)));
            default -> throw new UnsupportedOperationException();
        };
    }

    /** Every JSON number is read as a Long. Most of them fit in an int. */
    static int number(List<?> arguments, int index) {
        return Math.toIntExact((Long) arguments.get(index));
    }

    public static void main(String[] ignored) throws IOException {
        // The answers go to standard output, so anything that your code prints must not.
        PrintStream answers = System.out;
        System.setOut(System.err);
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            List<?> question = (List<?>) Json.read(line);
            answers.println(reply((String) question.get(0), (List<?>) question.get(1)));
        }
    }

    private static String reply(String call, List<?> arguments) {
        try {
            return Json.write(answer(call, arguments));
        } catch (Throwable error) {
            // The first frame outside Java's own modules is the line in your code.
            for (StackTraceElement frame : error.getStackTrace()) {
                if (frame.getModuleName() == null) {
                    boolean isTodo = error instanceof UnsupportedOperationException
                            && frame.equals(error.getStackTrace()[0]);
                    String at = frame.getFileName() + ":" + frame.getLineNumber();
                    if (isTodo) {
                        return Json.write(Map.of("todo", call, "at", at));
                    }
                    error.printStackTrace();
                    return Json.write(Map.of("error", error.toString(), "at", at));
                }
            }
            return Json.write(Map.of("error", error.toString()));
        }
    }
}

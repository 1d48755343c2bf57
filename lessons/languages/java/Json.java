import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Java comes with no JSON library. This is just enough JSON for the tutor's calls. */
final class Json {
    private static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|-?\\d+|null|\\[|]");
    private static final Pattern ESCAPE = Pattern.compile("\\\\u(....)");

    /** Reads a line from the tutor. Each value is a List, a String, a Long or null. */
    static Object read(String line) {
        Matcher tokens = TOKEN.matcher(line);
        tokens.find();
        return read(tokens);
    }

    private static Object read(Matcher tokens) {
        String token = tokens.group();
        if (token.equals("[")) {
            List<Object> items = new ArrayList<>();
            while (tokens.find() && !tokens.group().equals("]")) {
                items.add(read(tokens));
            }
            return items;
        }
        if (token.startsWith("\"")) {
            return ESCAPE.matcher(token.substring(1, token.length() - 1))
                    .replaceAll(code -> Matcher.quoteReplacement(
                            Character.toString(Integer.parseInt(code.group(1), 16))));
        }
        return token.equals("null") ? null : Long.valueOf(token);
    }

    /**
     * Writes null, a number, a boolean, an array, a collection or a map. Any other object is
     * written as a string.
     */
    static String write(Object value) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            return String.valueOf(value);
        }
        if (value instanceof Map<?, ?> map) {
            StringJoiner members = new StringJoiner(",", "{", "}");
            map.forEach((key, item) -> members.add(write(key) + ":" + write(item)));
            return members.toString();
        }
        StringJoiner items = new StringJoiner(",", "[", "]");
        if (value instanceof Iterable<?> collection) {
            collection.forEach(item -> items.add(write(item)));
        } else if (value.getClass().isArray()) {
            for (int index = 0; index < Array.getLength(value); index++) {
                items.add(write(Array.get(value, index)));
            }
        } else {
            return quote(value.toString());
        }
        return items.toString();
    }

    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char symbol : text.toCharArray()) {
            boolean isPlain = symbol >= ' ' && symbol <= '~' && symbol != '"' && symbol != '\\';
            quoted.append(isPlain ? String.valueOf(symbol) : "\\u%04x".formatted((int) symbol));
        }
        return quoted + "\"";
    }
}

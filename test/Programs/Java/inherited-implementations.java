// A method implements another whose signature it has only by type arguments or reordered bounds.
// RUN: %run-configurations %s
class Main {
    static abstract class Writer<T> {
        abstract String write(T value);
        String write(String text) { return "text " + text; }
    }
    static class TextWriter extends Writer<String> {}

    static abstract class Reader { abstract String read(String name); }
    static abstract class AnyReader<T> extends Reader { String read(T key) { return "key " + key; } }
    static class NameReader extends AnyReader<String> {}

    static class Measure {
        <T extends CharSequence & Comparable<T>> int size(T value) { return 0; }
    }
    static class Length extends Measure {
        @Override <U extends Comparable<U> & CharSequence> int size(U value) { return value.length(); }
    }

    static <T> String writeAny(Writer<T> writer, T value) { return writer.write(value); }

    public static void main(String[] args) {
        Reader reader = new NameReader();
        Measure measure = new Length();
        System.out.println(writeAny(new TextWriter(), "a") + ", " + reader.read("b") + ", " + measure.size("abc"));
    }
}

// Patterns test and deconstruct values, and a switch over a sealed type needs no default.
// RUN: %run-configurations %s
class Main {
    sealed interface Term {}
    record Number(int value) implements Term {}
    record Sum(Term left, Term right) implements Term {}
    enum Unknown implements Term { X, Y }

    sealed interface Option<T> permits Some, None {}
    record Some<T>(T value) implements Option<T> {}
    record None<T>() implements Option<T> {}

    record Logging(int a, int b) {
        public int a() { System.out.print("a "); return a; }
        public int b() { if (b < 0) throw new IllegalStateException(); return b; }
    }

    static String show(Term term) {
        return switch (term) {
            case Number(int value) when value < 0 -> "(" + value + ")";
            case Number(var value) -> "" + value;
            case Sum(Number(int zero), Term right) when zero == 0 -> show(right);
            case Sum(Unknown a, Unknown b) when a == b -> "2" + show(a);
            case Sum(Term left, Term right) -> show(left) + "+" + show(right);
            case Unknown.X -> "x";
            case Unknown.Y -> "y";
        };
    }

    static int length(Option<String> option) {
        return switch (option) {
            case Some(var text) -> text == null ? -1 : text.length();
            case None<String> _ -> 0;
        };
    }

    static String classify(Object o) {
        if (o instanceof int[] row && row.length > 0) return "row from " + row[0];
        if (o instanceof Some(Some(String inner))) return "nested " + inner;
        if (o instanceof Some(Object any)) return "some " + any;
        if (!(o instanceof CharSequence text)) {
            return switch (o) {
                case null -> "null";
                case Integer _, Long _ -> "whole";
                default -> "other";
            };
        }
        return "text of " + text.length();
    }

    static final boolean FIELD = (Object) "field" instanceof String s && s.length() == 5;

    public static void main(String[] args) {
        Term twice = new Sum(Unknown.X, Unknown.X);
        System.out.println(show(new Sum(new Sum(new Number(0), twice), new Number(-3))));
        System.out.println(length(new Some<>("four")) + " " + length(new Some<>(null)) + " "
                + length(new None<>()) + " " + FIELD);
        for (Object o : new Object[] {new int[] {4}, new int[0], new Some<>(new Some<>("s")),
                                      new Some<>(new Some<>(null)), "abc", null, 1L})
            System.out.println(classify(o));

        Object item = 0;
        while (!(item instanceof String found)) item = item.equals(0) ? 1 : "found";
        System.out.println(found);
        for (Object next = 0; !(next instanceof String last); next = "last") {}
        System.out.println(last);

        try { show(new Sum(null, null)); }
        catch (NullPointerException e) { System.out.println("null selector"); }
        try { System.out.println(new Logging(1, -1) instanceof Logging(int a, int b)); }
        catch (MatchException e) { System.out.println("accessor threw " + e.getCause()); }
    }
}

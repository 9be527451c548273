// A record gets a constructor, accessors, equals, hashCode and toString, unless it has its own.
// RUN: %run-configurations %s
import java.util.*;

class Main {
    record Every(boolean t, byte b, short s, char c, int i, long l, float f, double d, String x) {}
    record Empty() {}
    record Real(double value) {}
    record Numbers(String label, int... values) {}

    record Range(int low, int high) implements Comparable<Range> {
        static final Range UNIT = new Range(1);
        Range {
            if (low > high) { int swap = low; low = high; high = swap; }
        }
        Range(int high) { this(0, high); }
        public int compareTo(Range other) { return low - other.low; }
    }

    record Name(String text) {
        Name(String text) { this.text = text.trim(); }
        @Override public String text() { return text.toUpperCase(); }
        boolean equals(Name other) { return false; }
    }

    record Pair<A, B>(A first, B second) {
        Pair<B, A> swap() { return new Pair<>(second, first); }
        @Override public String toString() { return "<" + first + ", " + second + ">"; }
    }

    public static void main(String[] args) {
        Every every = new Every(true, (byte) -1, (short) 2, 'c', 4, 1L << 40, 0.5f, -0.0, null);
        System.out.println(every + " " + every.hashCode() + " " + new Empty());
        System.out.println(new Real(Double.NaN).equals(new Real(0.0 / 0)) + " "
                + new Real(0).equals(new Real(-0.0)) + " " + new Empty().equals(null));
        Numbers numbers = new Numbers("n", 1, 2);
        System.out.println(numbers.values().length + " " + numbers.equals(new Numbers("n", 1, 2)));
        System.out.println(new TreeSet<>(List.of(new Range(9, 3), Range.UNIT)));
        Object name = new Name(" ann ");
        System.out.println(name + " " + ((Name) name).text() + " " + name.equals(new Name("ann")));
        Map<Pair<String, Integer>, String> map = new HashMap<>();
        map.put(new Pair<>(1000, "k").swap(), "found");
        System.out.println(map + " " + map.get(new Pair<>("k", 1000)) + (name instanceof Record));
    }
}

// A program's equals methods and comparators receive only its own objects, and null only where the
// JDK passes it.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;

public class CallbackArguments {
  /** Its equals fails for null and for any other class, and it has no hashCode to match. */
  static class Strict implements Comparable<Strict> {
    final String name;

    Strict(String name) { this.name = name; }

    public boolean equals(Object other) { return name.equals(((Strict)other).name); }

    public int compareTo(Strict other) { return name.compareTo(other.name); }

    public String toString() { return name; }
  }

  public static void main(String[] arguments) {
    Strict a = new Strict("a");
    Strict b = new Strict("b");
    Show.outcome(() -> Stream.of(b, a, new Strict("b")).sorted().distinct().toList());
    Show.outcome(() -> new ConcurrentHashMap<Integer, Strict>().replace(1, a, b));
    Show.outcome(() -> Set.of(a, b).contains(new Strict("b")));
    Show.outcome(() -> Map.of(a, 1).get(new Strict("a")));
    Show.outcome(() -> Map.of(1, 1, 2, 2).entrySet().contains(null));
    Show.outcome(()
                     -> new ConcurrentHashMap<>().entrySet().contains(
                         new AbstractMap.SimpleEntry<>(null, 1)));

    List<String> words = Arrays.asList("b", null, "a", null);
    words.sort(Comparator.nullsLast(Comparator.comparing(String::length))
                   .thenComparing(String::compareTo));
    Show.values(words);
    Show.outcome(() -> Arrays.equals(new String[] {"a"}, new String[] {"a"}, (x, y) -> 1));
  }
}

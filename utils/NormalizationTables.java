import java.text.Normalizer;
import java.text.Normalizer.Form;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Prints the tables of Normalization.cpp, for {@link UnicodeTables}. */
final class NormalizationTables {
  /** The marks with the lowest and the highest combining class. */
  private static final int TILDE_OVERLAY = 0x334, IOTA_SUBSCRIPT = 0x345;

  static void print() {
    printCombiningRanks();
    printMappings("Canonical", c -> {
      String decomposed = normalize(c, Form.NFD);
      return decomposed.equals(Character.toString(c)) ? null : decomposed;
    });
    printMappings("Compatibility", c -> {
      String decomposed = normalize(c, Form.NFKD);
      return decomposed.equals(normalize(c, Form.NFD)) ? null : decomposed;
    });
    printCompositions();
  }

  /** Omits the Hangul syllables, which the runtime decomposes arithmetically. */
  private static int[] listCodePoints() {
    return IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
        .filter(c -> Character.isDefined(c) && (c < 0xAC00 || c > 0xD7A3))
        .toArray();
  }

  private static String normalize(int c, Form form) {
    return Normalizer.normalize(Character.toString(c), form);
  }

  private static boolean areReordered(int first, int second) {
    return !Normalizer.isNormalized(new String(new int[] {first, second}, 0, 2), Form.NFD);
  }

  /** The JDK has no query for the combining class, but its order shows in how marks are sorted. */
  private static void printCombiningRanks() {
    List<Integer> marks = new ArrayList<>();
    for (int c : listCodePoints())
      if (Normalizer.isNormalized(Character.toString(c), Form.NFD) &&
          (areReordered(c, TILDE_OVERLAY) || areReordered(IOTA_SUBSCRIPT, c)))
        marks.add(c);
    Comparator<Integer> order = (a, b) -> areReordered(a, b) ? 1 : areReordered(b, a) ? -1 : 0;
    marks.sort(order);
    Map<Integer, Integer> ranks = new HashMap<>();
    for (int i = 0, rank = 0; i < marks.size(); i++) {
      if (i == 0 || order.compare(marks.get(i - 1), marks.get(i)) != 0)
        rank++;
      ranks.put(marks.get(i), rank);
    }
    UnicodeTables.printValueRuns("CombiningRank", c -> ranks.getOrDefault(c, 0));
  }

  /** {@code mapping} returns null for a code point that the table omits. */
  private static void printMappings(String name, IntFunction<String> mapping) {
    List<String> entries = new ArrayList<>();
    StringBuilder pool = new StringBuilder();
    for (int c : listCodePoints()) {
      if (mapping.apply(c) instanceof String text) {
        entries.add(String.format("{0x%X, %d}", c, pool.length()));
        pool.append(text);
      }
    }
    entries.add("{INT32_MAX, " + pool.length() + "}");
    UnicodeTables.printTable("Decomposition " + name + "Decompositions", entries);
    UnicodeTables.printTable("char16_t " + name + "Pool",
                             pool.chars().mapToObj(unit -> String.format("0x%X", unit)).toList());
  }

  /**
   * A composite's pair is the last character of its decomposition and the composite of the rest.
   */
  private static void printCompositions() {
    TreeMap<Long, String> entries = new TreeMap<>();
    for (int c : listCodePoints()) {
      String parts = normalize(c, Form.NFD);
      if (parts.equals(Character.toString(c)) ||
          !normalize(c, Form.NFC).equals(Character.toString(c)))
        continue;
      int lastIndex = parts.offsetByCodePoints(parts.length(), -1);
      int first = Normalizer.normalize(parts.substring(0, lastIndex), Form.NFC).codePointAt(0);
      int second = parts.codePointAt(lastIndex);
      entries.put((long)first << 32 | second,
                  String.format("{0x%X, 0x%X, 0x%X}", first, second, c));
    }
    UnicodeTables.printTable("Composition Compositions", List.copyOf(entries.values()));
  }
}

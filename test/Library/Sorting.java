// Stable sorts, comparators and binary searches.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.*;

public class Sorting {
  record Item(int key, int serial) {}

  public static void main(String[] arguments) {
    Random random = new Random(3);
    List<Item> items = new ArrayList<>();
    for (int i = 0; i < 500; i++)
      items.add(new Item(random.nextInt(12), i));
    List<Item> expected = new ArrayList<>(items);
    expected.sort(Comparator.comparingInt(Item::key).reversed().thenComparing(Item::serial));
    items.sort((a, b) -> b.key - a.key);
    Show.values(items.equals(expected), items.subList(0, 3));

    double[] reals = {2.5, Double.NaN, 0.0, -0.0, Double.NEGATIVE_INFINITY, -1};
    Arrays.sort(reals);
    int[] numbers = random.ints(9, -50, 50).toArray();
    Arrays.sort(numbers, 1, 8);
    String[] names = {"b", null, "A", "a", "B"};
    Arrays.sort(names, Comparator.nullsLast(String.CASE_INSENSITIVE_ORDER));
    Show.values(Arrays.toString(reals), Arrays.toString(numbers), Arrays.toString(names));
    Show.values(Arrays.binarySearch(reals, 1.0),
                Collections.binarySearch(List.of(1, 3, 3, 3, 9), 3));
    Show.outcome(() -> Arrays.copyOfRange(numbers, 5, 2));
    Show.outcome(() -> Collections.max(new ArrayList<Integer>()));
    Show.outcome(() -> Collections.max(Collections.<Integer>emptySet()));
  }
}

// A mapping function of a ConcurrentHashMap must not update its own bucket or grow the table.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.*;
import java.util.concurrent.*;

public class RecursiveUpdate {
  static int sumUpTo(Map<Integer, Integer> sums, int last) {
    return last == 0 ? 0 : sums.computeIfAbsent(last, key -> key + sumUpTo(sums, key - 1));
  }

  public static void main(String[] arguments) {
    for (int last : new int[] {11, 12, 13, 16, 17})
      Show.outcome(() -> sumUpTo(new ConcurrentHashMap<>(), last));

    Map<Integer, Integer> map = new ConcurrentHashMap<>();
    Show.outcome(() -> map.computeIfAbsent(1, key -> map.put(17, 0)));
    Show.outcome(() -> map.compute(1, (key, old) -> map.remove(1)));
    Show.outcome(() -> map.computeIfAbsent(1, key -> map.getOrDefault(1, 5) + map.keySet().size()));
    Show.outcome(() -> map.computeIfAbsent(17, key -> map.merge(33, 7, Integer::sum)));
    Show.outcome(() -> map.computeIfPresent(1, (key, old) -> map.merge(2, 9, Integer::sum)));
    Show.values(map);
  }
}

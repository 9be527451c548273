// Buckets with search trees: ConcurrentHashMap's order and comparison count, and keys that change.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.*;
import java.util.concurrent.*;

public class CollidingKeys {
  static int comparisons;

  static class Key implements Comparable<Key> {
    final int hash;
    int rank;

    Key(int hash, int rank) {
      this.hash = hash;
      this.rank = rank;
    }

    public int hashCode() { return hash; }

    public boolean equals(Object other) {
      comparisons++;
      return rank == ((Key)other).rank;
    }

    public int compareTo(Key other) { return rank - other.rank; }
  }

  static void checkOrder() {
    Random random = new Random(7);
    Map<Integer, Integer> map = new ConcurrentHashMap<>();
    for (int step = 1; step <= 1500; step++) {
      int key = random.nextInt(60) * 128 + random.nextInt(4);
      switch (random.nextInt(5)) {
      case 0 -> map.put(key, step);
      case 1 -> map.merge(key, 1, Integer::sum);
      case 2 -> map.computeIfAbsent(key, missingKey -> 0);
      case 3 -> map.compute(key, (present, old) -> old == null ? 0 : null);
      default -> map.remove(key);
      }
      if (step % 150 == 0)
        Show.values(map.size(), new ArrayList<>(map.keySet()).hashCode());
    }
  }

  public static void main(String[] arguments) {
    checkOrder();

    Set<Key> concurrent = ConcurrentHashMap.newKeySet();
    for (int rank = 0; rank < 2000; rank++)
      concurrent.add(new Key(5, rank));
    Show.values(concurrent.size(), comparisons < 2000 * 30);

    Set<Key> keys = new HashSet<>();
    for (int rank = 0; rank < 30; rank++)
      keys.add(new Key(5, rank));
    keys.forEach(key -> key.rank = 100 - key.rank);
    Show.values(keys.retainAll(List.of()), keys.size());
  }
}

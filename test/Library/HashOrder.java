// Hash tables iterate in the JDK's order, through growth, collisions and removal.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;

public class HashOrder {
  /** Prints a hash of the iteration orders after each of a seeded series of updates. */
  static <K> void applyRandomUpdates(Map<K, Integer> map, IntFunction<K> key) {
    Random random = new Random(7);
    int digest = 0;
    for (int step = 0; step < 600; step++) {
      K selectedKey = key.apply(random.nextInt(300));
      switch (random.nextInt(6)) {
      case 0 -> map.remove(selectedKey);
      case 1 -> map.merge(selectedKey, 1, Integer::sum);
      case 2 -> map.computeIfAbsent(selectedKey, missingKey -> 5);
      default -> map.put(selectedKey, step);
      }
      digest = 31 * digest + map.toString().hashCode();
    }
    Show.values(map.size(), digest);
  }

  public static void main(String[] arguments) {
    List<String> words =
        List.of("one two three four five six seven eight nine ten eleven twelve".split(" "));
    Set<String> shared = ConcurrentHashMap.newKeySet();
    shared.addAll(words);
    Show.values(new HashSet<>(words));
    Show.values(shared);

    applyRandomUpdates(new HashMap<>(), n -> n * 7919);
    applyRandomUpdates(new HashMap<>(2), n -> "key" + n);
    applyRandomUpdates(new HashMap<>(), n -> n << 10);
    applyRandomUpdates(new LinkedHashMap<>(16, 0.75f, true), n -> n);
    applyRandomUpdates(new Hashtable<>(), n -> "key" + n);
    applyRandomUpdates(new ConcurrentHashMap<>(), n -> "key" + n);
    applyRandomUpdates(new ConcurrentHashMap<>(3), n -> n * 7919);

    Map<String, Integer> lengths = new HashMap<>();
    words.forEach(word -> lengths.put(word, word.length()));
    Map<String, Integer> concurrent = new ConcurrentHashMap<>(lengths);
    Show.values(concurrent);
    for (Map<String, Integer> map : List.of(lengths, concurrent)) {
      Show.outcome(() -> {
        for (String word : map.keySet())
          if (word.length() > 3)
            map.remove(word);
        return map;
      });
      Show.outcome(() -> map.put("null", null));
    }

    Map<Integer, Integer> lruCache = new LinkedHashMap<>(4, 0.75f, true) {
      protected boolean removeEldestEntry(Map.Entry<Integer, Integer> eldest) { return size() > 3; }
    };
    for (int key : new int[] {1, 2, 3, 1, 4, 5})
      lruCache.put(key, key * key);
    Show.values(lruCache);
  }
}

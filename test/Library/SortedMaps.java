// Navigation, submaps and descending views of TreeMap and TreeSet.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.*;

public class SortedMaps {
  public static void main(String[] arguments) {
    Random random = new Random(3);
    TreeMap<Integer, String> map = new TreeMap<>();
    for (int i = 0; i < 200; i++) {
      map.put(random.nextInt(40), "v" + i);
      map.remove(random.nextInt(40));
    }
    Show.values(map.keySet(), map.floorEntry(20), map.higherKey(map.lastKey()),
                map.pollFirstEntry());
    NavigableMap<Integer, String> middle = map.subMap(10, true, 25, false);
    Show.values(middle.descendingMap(), middle.size());
    Show.outcome(() -> middle.put(25, ""));
    Show.outcome(() -> map.subMap(3, 2));
    middle.clear();
    TreeSet<Integer> keys = new TreeSet<>(map.descendingKeySet());
    Show.values(keys, keys.ceiling(20), keys.headSet(30));
    Show.outcome(() -> new TreeSet<Integer>().first());
  }
}

// An operation fails if the function that it calls modifies its collection or matcher.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.*;
import java.util.regex.*;

public class ModificationInFunction {
  static int nextKey = 10;

  static Integer addKey(Map<Integer, Integer> map) {
    map.put(nextKey++, 0);
    return 1;
  }

  static void checkMap(Map<Integer, Integer> map) {
    map.put(1, 1);
    Show.outcome(() -> map.computeIfAbsent(2, key -> addKey(map)));
    Show.outcome(() -> map.computeIfPresent(1, (key, old) -> addKey(map)));
    Show.outcome(() -> map.compute(1, (key, old) -> addKey(map)));
    Show.outcome(() -> map.merge(1, 1, (old, value) -> addKey(map)));
  }

  static void checkList(List<Integer> list) {
    Collections.addAll(list, 1, 2);
    Show.outcome(() -> {
      list.replaceAll(element -> element == 2 && list.remove(element) ? 0 : element);
      return list;
    });
  }

  public static void main(String[] arguments) {
    checkMap(new Hashtable<>());
    checkMap(new TreeMap<Integer, Integer>().headMap(100));
    checkList(new Vector<>());
    checkList(new ArrayList<Integer>().subList(0, 0));
    Map<Integer, Integer> sorted = new TreeMap<>(Map.of(1, 1));
    Show.outcome(() -> {
      sorted.replaceAll((key, old) -> addKey(sorted));
      return sorted;
    });

    List<Integer> backing = new ArrayList<>(List.of(1, 2, 3));
    List<Integer> stale = backing.subList(0, 2);
    backing.add(4);
    Show.outcome(() -> stale.subList(0, 1).get(0));

    List<Integer> front = backing.subList(0, 2);
    backing.subList(2, 4).sort(Comparator.reverseOrder()); // Not a structural modification.
    Show.outcome(() -> front.size() + " " + backing);

    Matcher matcher = Pattern.compile("a").matcher("aaa");
    Show.outcome(() -> matcher.replaceAll(result -> "" + matcher.find()));
    Show.outcome(() -> matcher.replaceFirst(result -> "" + matcher.reset()));
    Show.outcome(() -> matcher.reset().results().filter(result -> matcher.find()).count());
  }
}

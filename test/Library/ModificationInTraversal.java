// A traversal throws if its action modifies the collection, even at the last element.
// RUN: %run-configurations %s

import java.util.*;
import java.util.function.*;

public class ModificationInTraversal {
  interface Traversal {
    void run(Collection<?> view, Consumer<Object> action);
  }

  static final Traversal[] TRAVERSALS = {
      (view, action)
          -> view.forEach(action),
      (view, action)
          -> view.iterator().forEachRemaining(action),
      (view, action)
          -> view.stream().forEach(action),
      (view, action) -> view.stream().peek(action).anyMatch(element -> false),
  };

  /** Prints, for each traversal, how many elements it visits, and a '!' if it fails. */
  static <T> void check(String name, Supplier<T> factory, Function<T, Collection<?>> getView,
                        Consumer<T> modification) {
    System.out.print(name);
    for (int modifiedAt = 3; modifiedAt <= 4; modifiedAt++) {
      for (Traversal traversal : TRAVERSALS) {
        T source = factory.get();
        int[] visited = {0, modifiedAt};
        String failure = "";
        try {
          traversal.run(getView.apply(source), element -> {
            if (++visited[0] == visited[1])
              modification.accept(source);
          });
        } catch (ConcurrentModificationException expected) {
          failure = "!";
        }
        System.out.print(" " + visited[0] + failure);
      }
    }
    System.out.println();
  }

  static void checkCollection(String name, Supplier<Collection<Integer>> factory) {
    check(name, () -> {
      Collection<Integer> elements = factory.get();
      Collections.addAll(elements, 1, 2, 3, 4);
      return elements;
    }, elements -> elements, elements -> elements.remove(1));
  }

  static void checkMap(String name, Supplier<Map<Integer, Integer>> factory) {
    Supplier<Map<Integer, Integer>> filled = () -> {
      Map<Integer, Integer> map = factory.get();
      for (int key = 1; key <= 4; key++)
        map.put(key, key);
      return map;
    };
    Consumer<Map<Integer, Integer>> removeFirst = map -> map.remove(map.keySet().iterator().next());
    check(name + " keys", filled, map -> map.keySet(), removeFirst);
    check(name + " values", filled, map -> map.values(), removeFirst);
    check(name + " entries", filled, map -> map.entrySet(), removeFirst);
  }

  public static void main(String[] arguments) {
    checkCollection("ArrayList", ArrayList::new);
    checkCollection("subList", () -> new ArrayList<Integer>().subList(0, 0));
    checkCollection("LinkedList", LinkedList::new);
    checkCollection("Vector", Vector::new);
    checkCollection("PriorityQueue", PriorityQueue::new);
    checkCollection("HashSet", HashSet::new);
    checkCollection("LinkedHashSet", LinkedHashSet::new);
    checkCollection("TreeSet", TreeSet::new);
    checkCollection("synchronized", () -> Collections.synchronizedList(new LinkedList<>()));
    checkCollection("fromMap", () -> Collections.newSetFromMap(new HashMap<>()));
    checkMap("HashMap", HashMap::new);
    checkMap("LinkedHashMap", LinkedHashMap::new);
    checkMap("TreeMap", TreeMap::new);
  }
}

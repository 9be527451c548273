// A collection calls the methods that a subclass overrides where the JDK does, and no others.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.*;
import java.util.concurrent.*;

public class CollectionSubclasses {
  static class BoundedQueue extends PriorityQueue<Integer> {
    public boolean offer(Integer element) { return size() < 2 && super.offer(element); }

    public Iterator<Integer> iterator() {
      return new TreeSet<>(new ArrayList<>(this)).descendingIterator();
    }
  }

  static class OneBased extends ArrayList<String> {
    public String get(int index) { return super.get(index - 1); }
  }

  static class FirstElementOnly extends ArrayList<String> {
    public Spliterator<String> spliterator() { return subList(0, 1).spliterator(); }
  }

  static class LoggingTree extends TreeMap<Integer, Integer> {
    public boolean containsKey(Object key) {
      Show.values("containsKey", key);
      return super.containsKey(key);
    }

    public Integer remove(Object key) {
      Show.values("remove", key);
      return super.remove(key);
    }
  }

  /** A list with no list iterator. */
  static class IndexOnly extends AbstractList<Integer> {
    final Integer[] elements = {1, 2, 3};

    public int size() { return elements.length; }

    public Integer get(int index) { return elements[index]; }

    public Integer set(int index, Integer element) {
      return Arrays.asList(elements).set(index, element);
    }

    public ListIterator<Integer> listIterator(int index) {
      throw new UnsupportedOperationException();
    }
  }

  static void checkLists() {
    OneBased oneBased = new OneBased();
    Collections.addAll(oneBased, "x", "y");
    Show.values(oneBased.listIterator().next(), oneBased.subList(0, 2), oneBased.stream().toList());
    FirstElementOnly firstOnly = new FirstElementOnly();
    firstOnly.addAll(oneBased);
    Show.values(firstOnly.stream().toList());
    IndexOnly indexOnly = new IndexOnly();
    Collections.reverse(indexOnly);
    Collections.replaceAll(indexOnly, 2, 5);
    Collections.copy(indexOnly, List.of(7));
    Show.values(indexOnly);
  }

  static void checkMaps() {
    LoggingTree tree = new LoggingTree();
    tree.put(1, 1);
    Show.values(tree.keySet().contains(1), tree.headMap(5).containsKey(2), tree.keySet().remove(1));
    Map<Integer, Integer> defaults = new HashMap<>() {
      public Integer getOrDefault(Object key, Integer defaultValue) { return 42; }
    };
    Show.values(Collections.unmodifiableMap(defaults).getOrDefault(1, 0));
    Map<Integer, Integer> counters = new ConcurrentHashMap<>() {
      public Integer get(Object key) { return computeIfAbsent((Integer)key, missingKey -> 0); }
    };
    Show.values(counters.get(3), counters);
    Map<Integer, Integer> adapter = new AbstractMap<>() {
      final Map<Integer, Integer> base = new TreeMap<>(Map.of(1, 1, 2, 2));

      public Set<Entry<Integer, Integer>> entrySet() { return base.entrySet(); }

      public Integer remove(Object key) { return keySet().remove(key) ? 0 : null; }
    };
    Show.values(adapter.remove(1), adapter, adapter.keySet() == adapter.keySet());
  }

  public static void main(String[] arguments) {
    BoundedQueue bounded = new BoundedQueue();
    Show.values(bounded.add(1), bounded.add(2), bounded.add(3), bounded);
    checkLists();
    checkMaps();
  }
}

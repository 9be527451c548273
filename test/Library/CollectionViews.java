// The checked, navigable and sequenced views of Collections.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.*;

public class CollectionViews {
  public static void main(String[] arguments) {
    List list = Collections.checkedList(new ArrayList<>(List.of("a", "b")), String.class);
    Show.outcome(() -> list.addAll(List.of("c", 1)));
    Show.outcome(() -> list.subList(0, 1).set(0, 1));
    Show.outcome(() -> {
      list.listIterator().add(1);
      return list;
    });
    NavigableMap map = Collections.checkedNavigableMap(new TreeMap<>(Map.of("a", 1, "c", 3)),
                                                       String.class, Integer.class);
    Show.outcome(() -> map.headMap("c").put("b", "2"));
    Show.outcome(() -> map.descendingMap().put(1, 1));
    Show.outcome(() -> map.merge("a", 1, (old, added) -> "x"));
    Show.outcome(() -> ((Map.Entry)map.entrySet().iterator().next()).setValue("x"));
    Queue queue =
        Collections.checkedQueue(Collections.asLifoQueue(new ArrayDeque<>()), Integer.class);
    Show.outcome(() -> queue.offer("x"));
    Show.values(list, list instanceof RandomAccess, map, queue.addAll(List.of(1, 2)), queue.poll());

    NavigableMap<String, Integer> readOnly = Collections.unmodifiableNavigableMap(map);
    Show.values(readOnly.descendingKeySet(), readOnly.floorEntry("b"),
                readOnly == Collections.unmodifiableNavigableMap(readOnly));
    Show.outcome(() -> readOnly.tailMap("a", true).pollFirstEntry());
    Show.outcome(() -> readOnly.navigableKeySet().pollLast());
    SequencedSet<Integer> set = Collections.newSequencedSetFromMap(new LinkedHashMap<>());
    set.add(1);
    set.addFirst(2);
    Show.values(set, Collections.unmodifiableSequencedSet(set).reversed(), set.getLast());
    Show.outcome(() -> Collections.unmodifiableSequencedCollection(set).removeFirst());
    Show.values(Collections.EMPTY_LIST == Collections.emptyList(), Collections.EMPTY_MAP,
                Collections.emptyNavigableSet().higher(1));
    Show.values(Collections.emptyMap().keySet().iterator() == Collections.emptyIterator(),
                new Hashtable<>().keys() == Collections.emptyEnumeration());
  }
}

// Lists, their views and the unmodifiable collections, and their exceptions.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.*;

public class Lists {
  static void checkList(List<Integer> list) {
    Collections.addAll(list, 5, 3, 8, 1, 9, 2);
    list.add(2, 7);
    Show.values(list.remove(0), list.remove((Integer)9), list.set(1, 4), list.indexOf(8), list);
    list.subList(1, 3).clear();
    for (ListIterator<Integer> cursor = list.listIterator(); cursor.hasNext();)
      cursor.add(-cursor.next());
    list.removeIf(n -> n == -1);
    Collections.rotate(list, 2);
    Show.values(list, list.reversed(), list.hashCode(), list.equals(new ArrayList<>(list)));
    Show.outcome(() -> list.get(5));
    Show.outcome(() -> {
      for (int n : list)
        list.add(n);
      return list;
    });
  }

  public static void main(String[] arguments) {
    checkList(new ArrayList<>());
    checkList(new LinkedList<>());
    checkList(new Vector<>());

    Show.outcome(() -> List.of(1).add(2));
    Show.outcome(() -> Arrays.asList(1, 2).remove(0));
    Show.outcome(() -> Set.of(1, 1));
    Show.outcome(() -> Collections.unmodifiableList(new ArrayList<>()).add(1));
    Show.outcome(() -> Collections.emptyList().iterator().next());
  }
}

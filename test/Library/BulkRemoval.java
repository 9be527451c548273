// removeAll and retainAll of an ArrayList and its sublists, also when contains throws.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.*;

public class BulkRemoval {
  public static void main(String[] arguments) {
    List<Integer> list = new ArrayList<>(Arrays.asList(1, 2, 1, 3, 1, null, 1));
    List<Integer> range = list.subList(1, 4);
    Show.values(range.retainAll(List.of(2, 3)), range.removeAll(List.of(9)), range, list);
    Show.values(range.removeIf(element -> element == 3), range, list);
    try {
      list.removeAll(List.of(1));
    } catch (NullPointerException expected) {
      Show.values(list);
    }
  }
}

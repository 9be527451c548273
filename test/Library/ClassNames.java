// The most common private classes have the JDK's names, also in the message of a failed cast.
// RUN: %run-configurations %s

import java.util.*;

public class ClassNames {
  static void show(Object value) {
    System.out.println(value.getClass().getName() + " " + value.getClass().getSimpleName());
  }

  static void showViews(Map<String, Integer> map) {
    map.put("a", 1);
    show(map.keySet());
    show(map.values());
    show(map.entrySet());
    show(map.entrySet().iterator().next());
  }

  public static void main(String[] args) {
    show(Arrays.asList(1, 2));
    show(List.of());
    show(List.of(1));
    show(List.of(1, 2));
    show(List.of(1, 2, 3));
    show(List.of(1).stream().toList());
    show(new ArrayList<String>().iterator());
    showViews(new HashMap<>());
    showViews(new LinkedHashMap<>());
    TreeMap<String, Integer> tree = new TreeMap<>(Map.of("a", 1));
    show(tree.keySet());
    show(tree.entrySet().iterator().next());
    System.out.println(Map.Entry.class + " " + Map.Entry.class.getSimpleName());
    try {
      show((ArrayList<Integer>)Arrays.asList(1));
    } catch (ClassCastException e) {
      System.out.println(e.getMessage());
    }
  }
}

// The size, characteristics and splitting of each collection's spliterator.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;

public class CollectionSpliterators {
  static List<?> drain(Spliterator<?> elements) {
    return elements == null ? null : StreamSupport.stream(elements, false).toList();
  }

  static void split(Collection<?> collection) {
    Spliterator<?> rest = collection.spliterator();
    Show.values(Integer.toHexString(rest.characteristics()), rest.getExactSizeIfKnown(),
                drain(rest.trySplit()), drain(rest));
  }

  public static void main(String[] arguments) {
    List<Integer> numbers = Arrays.asList(9, 2, 14, 5, 7);
    split(numbers);
    split(new ArrayList<>(numbers));
    split(new ArrayList<>(numbers).subList(1, 4));
    split(new Vector<>(numbers));
    split(new LinkedList<>(numbers));
    split(new ArrayDeque<>(numbers));
    split(new PriorityQueue<>(numbers));
    split(new HashSet<>(numbers));
    split(new LinkedHashSet<>(numbers));
    Spliterator<Integer> sorted = new TreeSet<>(numbers).spliterator();
    Show.values(sorted.characteristics(), sorted.estimateSize(), sorted.getComparator());

    List<Integer> growing = new ArrayList<>();
    Spliterator<Integer> lateBinding = growing.spliterator();
    growing.add(1);
    Show.values(drain(lateBinding));
  }
}

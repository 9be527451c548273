package java.util;

/** A map that keeps its keys in order. */
public interface SortedMap<K, V> extends SequencedMap<K, V> {
  Comparator<? super K> comparator();

  SortedMap<K, V> subMap(K from, K to);

  SortedMap<K, V> headMap(K to);

  SortedMap<K, V> tailMap(K from);

  K firstKey();

  K lastKey();

  default SortedMap<K, V> reversed() {
    return new ReversedSortedMap<K, V>(
        this, new ReversedSortedSet<K>(keySet(), comparator(), key -> true));
  }
}

package java.util;

/**
 * The shared empty collections. {@link Collections} inherits its three constants from separate
 * interfaces, so that only a use of one allocates it.
 */
final class EmptyCollections {
  private EmptyCollections() {}

  interface OfList {
    List EMPTY_LIST = new RepeatedList.EmptyOrSingleton<Object>(0, null);
  }

  interface OfSet {
    Set EMPTY_SET = new EmptyOrSingletonSet<Object>(0, null);
  }

  interface OfMap {
    Map EMPTY_MAP =
        new EmptyOrSingletonMap<Object, Object>(Collections.<Map.Entry<Object, Object>>emptySet());
  }

  interface SortedViews {
    NavigableMap<Object, Object> MAP =
        Collections.unmodifiableNavigableMap(new TreeMap<Object, Object>());
    NavigableSet<Object> SET = Collections.unmodifiableNavigableSet(new TreeSet<Object>());
  }
}

package java.util;

import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import mincc.Enables;
import mincc.Internal;

/** Algorithms on collections, wrappers, and empty and singleton collections. */
public final class Collections
    implements EmptyCollections.OfList, EmptyCollections.OfSet, EmptyCollections.OfMap {
  private Collections() {}

  public static <T extends Comparable<? super T>> void sort(List<T> list) { list.sort(null); }

  public static <T> void sort(List<T> list, Comparator<? super T> comparator) {
    list.sort(comparator);
  }

  public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
    return search(list, key, null);
  }

  public static <T> int binarySearch(List<? extends T> list, T key,
                                     Comparator<? super T> comparator) {
    return search(list, key, comparator);
  }

  public static void reverse(List<?> list) {
    rearrange(list, 18, indexed -> reverseByIndex(indexed));
  }

  public static void shuffle(List<?> list) { shuffle(list, new Random()); }

  public static void shuffle(List<?> list, Random random) {
    shuffle(list, (RandomGenerator)random);
  }

  public static void shuffle(List<?> list, RandomGenerator random) {
    rearrange(list, 5, indexed -> {
      for (int size = indexed.size(); size > 1; size--)
        swap(indexed, size - 1, random.nextInt(size));
    });
  }

  public static void rotate(List<?> list, int distance) {
    int size = list.size();
    if (size == 0 || distance % size == 0)
      return;
    int step = Math.floorMod(distance, size);
    rearrange(list, 100, indexed -> rotateCycles((List<Object>)indexed, size, step));
  }

  public static void swap(List<?> list, int i, int j) {
    List<Object> objects = (List<Object>)list;
    objects.set(i, objects.set(j, objects.get(i)));
  }

  public static <T> void fill(List<? super T> list, T element) {
    copyElements(nCopies(list.size(), element), list, 25);
  }

  public static <T> void copy(List<? super T> target, List<? extends T> source) {
    if (source.size() > target.size())
      throw new IndexOutOfBoundsException("Source does not fit in dest");
    copyElements(source, target, 10);
  }

  public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> elements) {
    return Collections.<T>findExtremum(elements, null, -1);
  }

  public static <T> T min(Collection<? extends T> elements, Comparator<? super T> comparator) {
    return Collections.<T>findExtremum(elements, comparator, -1);
  }

  public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> elements) {
    return Collections.<T>findExtremum(elements, null, 1);
  }

  public static <T> T max(Collection<? extends T> elements, Comparator<? super T> comparator) {
    return Collections.<T>findExtremum(elements, comparator, 1);
  }

  public static <T> boolean replaceAll(List<T> list, T old, T replacement) {
    boolean changed = false;
    if (shouldIndex(list, 11)) {
      for (int i = 0, size = list.size(); i < size; i++) {
        if (AbstractCollection.matches(old, list.get(i))) {
          list.set(i, replacement);
          changed = true;
        }
      }
      return changed;
    }
    for (ListIterator<T> cursor = list.listIterator(); AbstractCollection.advanceTo(cursor, old);
         changed = true)
      cursor.set(replacement);
    return changed;
  }

  public static int indexOfSubList(List<?> list, List<?> subList) {
    return findSubList(list.toArray(), subList.toArray(), true);
  }

  public static int lastIndexOfSubList(List<?> list, List<?> subList) {
    return findSubList(list.toArray(), subList.toArray(), false);
  }

  public static int frequency(Collection<?> elements, Object target) {
    int count = 0;
    for (Object element : elements)
      if (AbstractCollection.matches(target, element))
        count++;
    return count;
  }

  public static boolean disjoint(Collection<?> a, Collection<?> b) {
    boolean searchA = a instanceof Set || !(b instanceof Set) && a.size() > b.size();
    Collection<?> searched = searchA ? a : b;
    Collection<?> iterated = searchA ? b : a;
    for (Object element : iterated)
      if (searched.contains(element))
        return false;
    return true;
  }

  @SafeVarargs
  public static <T> boolean addAll(Collection<? super T> target, T... elements) {
    boolean changed = false;
    for (T element : elements)
      changed |= target.add(element);
    return changed;
  }

  public static <T> Comparator<T> reverseOrder() {
    return (Comparator<T>)ReverseComparator.REVERSE_NATURAL;
  }

  public static <T> Comparator<T> reverseOrder(Comparator<T> comparator) {
    return ReverseComparator.of(comparator);
  }

  public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> elements) {
    // The result must not have the equals and hashCode of a list or a set.
    return CollectionWrapper.isReadOnlyView(elements) &&
            !(elements instanceof SequencedCollection || elements instanceof Set)
        ? (Collection<T>)elements
        : new CollectionWrapper<T>(elements, CollectionWrapper.READ_ONLY);
  }

  public static <T> List<T> unmodifiableList(List<? extends T> list) {
    return CollectionWrapper.isReadOnlyView(list)
        ? (List<T>)list
        : ListWrapper.<T>wrap(list, CollectionWrapper.READ_ONLY);
  }

  public static <T> Set<T> unmodifiableSet(Set<? extends T> set) {
    return CollectionWrapper.isReadOnlyView(set) && !(set instanceof SequencedSet)
        ? (Set<T>)set
        : new SetWrapper<T>(set, CollectionWrapper.READ_ONLY);
  }

  public static <T> SortedSet<T> unmodifiableSortedSet(SortedSet<T> set) {
    return CollectionWrapper.isReadOnlyView(set) && !(set instanceof NavigableSet)
        ? set
        : new SortedSetWrapper<T>(set, CollectionWrapper.READ_ONLY);
  }

  public static <T> NavigableSet<T> unmodifiableNavigableSet(NavigableSet<T> set) {
    return CollectionWrapper.isReadOnlyView(set)
        ? set
        : new NavigableSetWrapper<T>(set, CollectionWrapper.READ_ONLY);
  }

  public static <T> SequencedCollection<T>
  unmodifiableSequencedCollection(SequencedCollection<? extends T> elements) {
    return elements instanceof ReadOnlySequenced && !(elements instanceof Set)
        ? (SequencedCollection<T>)elements
        : new ReadOnlySequenced<T>(elements);
  }

  public static <T> SequencedSet<T> unmodifiableSequencedSet(SequencedSet<? extends T> set) {
    return set instanceof ReadOnlySequenced ? (SequencedSet<T>)set
                                            : new ReadOnlySequenced.OfSet<T>(set);
  }

  public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> map) {
    return MapWrapper.isReadOnlyView(map) && !(map instanceof SequencedMap)
        ? (Map<K, V>)map
        : new MapWrapper<K, V>(map, CollectionWrapper.READ_ONLY);
  }

  public static <K, V> SortedMap<K, V> unmodifiableSortedMap(SortedMap<K, ? extends V> map) {
    return MapWrapper.isReadOnlyView(map) && !(map instanceof NavigableMap)
        ? (SortedMap<K, V>)map
        : new SortedMapWrapper<K, V>(map, CollectionWrapper.READ_ONLY);
  }

  public static <K, V> NavigableMap<K, V>
  unmodifiableNavigableMap(NavigableMap<K, ? extends V> map) {
    return MapWrapper.isReadOnlyView(map)
        ? (NavigableMap<K, V>)map
        : new NavigableMapWrapper<K, V>(map, CollectionWrapper.READ_ONLY);
  }

  public static <K, V> SequencedMap<K, V>
  unmodifiableSequencedMap(SequencedMap<? extends K, ? extends V> map) {
    return map instanceof ReadOnlySequenced.OfMap ? (SequencedMap<K, V>)map
                                                  : new ReadOnlySequenced.OfMap<K, V>(map);
  }

  public static <T> Collection<T> synchronizedCollection(Collection<T> elements) {
    return new SynchronizedCollection<T>(elements, null);
  }

  public static <T> List<T> synchronizedList(List<T> list) {
    return SynchronizedCollection.wrapList(list, null);
  }

  public static <T> Set<T> synchronizedSet(Set<T> set) {
    return new SynchronizedCollection.OfSet<T>(set, null);
  }

  public static <T> SortedSet<T> synchronizedSortedSet(SortedSet<T> set) {
    return new SynchronizedCollection.OfSortedSet<T>(set, null);
  }

  public static <K, V> Map<K, V> synchronizedMap(Map<K, V> map) {
    return new SynchronizedMap<K, V>(map, null);
  }

  public static <K, V> SortedMap<K, V> synchronizedSortedMap(SortedMap<K, V> map) {
    return new SynchronizedMap.OfSortedMap<K, V>(map, null);
  }

  public static <T> NavigableSet<T> synchronizedNavigableSet(NavigableSet<T> set) {
    return new SynchronizedCollection.OfNavigableSet<T>(set, null);
  }

  public static <K, V> NavigableMap<K, V> synchronizedNavigableMap(NavigableMap<K, V> map) {
    return new SynchronizedMap.OfNavigableMap<K, V>(map, null);
  }

  @Enables("checked-views")
  public static <E> Collection<E> checkedCollection(Collection<E> elements, Class<E> type) {
    return new CheckedCollections.OfCollection<E>(elements, type);
  }

  @Enables("checked-views")
  public static <E> Queue<E> checkedQueue(Queue<E> queue, Class<E> type) {
    return new CheckedCollections.OfQueue<E>(queue, type);
  }

  @Enables("checked-views")
  public static <E> List<E> checkedList(List<E> list, Class<E> type) {
    return CheckedCollections.wrapList(list, type);
  }

  @Enables("checked-views")
  public static <E> Set<E> checkedSet(Set<E> set, Class<E> type) {
    return new CheckedCollections.OfSet<E>(set, type);
  }

  @Enables("checked-views")
  public static <E> SortedSet<E> checkedSortedSet(SortedSet<E> set, Class<E> type) {
    return CheckedCollections.wrapSortedSet(set, type);
  }

  @Enables("checked-views")
  public static <E> NavigableSet<E> checkedNavigableSet(NavigableSet<E> set, Class<E> type) {
    return CheckedCollections.wrapNavigableSet(set, type);
  }

  @Enables("checked-views")
  public static <K, V> Map<K, V> checkedMap(Map<K, V> map, Class<K> keyType, Class<V> valueType) {
    return new CheckedMap<K, V>(map, keyType, valueType);
  }

  @Enables("checked-views")
  public static <K, V> SortedMap<K, V> checkedSortedMap(SortedMap<K, V> map, Class<K> keyType,
                                                        Class<V> valueType) {
    return CheckedMap.wrapSortedMap(map, keyType, valueType);
  }

  @Enables("checked-views")
  public static <K, V> NavigableMap<K, V>
  checkedNavigableMap(NavigableMap<K, V> map, Class<K> keyType, Class<V> valueType) {
    return CheckedMap.wrapNavigableMap(map, keyType, valueType);
  }

  public static <E> SortedSet<E> emptySortedSet() { return emptyNavigableSet(); }

  public static <E> NavigableSet<E> emptyNavigableSet() {
    return (NavigableSet<E>)EmptyCollections.SortedViews.SET;
  }

  public static <K, V> SortedMap<K, V> emptySortedMap() { return emptyNavigableMap(); }

  public static <K, V> NavigableMap<K, V> emptyNavigableMap() {
    return (NavigableMap<K, V>)EmptyCollections.SortedViews.MAP;
  }

  public static <T> List<T> emptyList() { return (List<T>)EMPTY_LIST; }

  public static <T> Set<T> emptySet() { return (Set<T>)EMPTY_SET; }

  public static <K, V> Map<K, V> emptyMap() { return (Map<K, V>)EMPTY_MAP; }

  public static <T> Iterator<T> emptyIterator() { return EmptyCursor.<T>getInstance(); }

  public static <T> ListIterator<T> emptyListIterator() { return EmptyCursor.<T>getInstance(); }

  public static <T> Enumeration<T> emptyEnumeration() { return EmptyCursor.<T>getInstance(); }

  public static <T> List<T> singletonList(T element) {
    return new RepeatedList.EmptyOrSingleton<T>(1, element);
  }

  public static <T> Set<T> singleton(T element) { return new EmptyOrSingletonSet<T>(1, element); }

  public static <K, V> Map<K, V> singletonMap(K key, V value) {
    return new EmptyOrSingletonMap<K, V>(new EmptyOrSingletonSet<Map.Entry<K, V>>(
        1, new AbstractMap.SimpleImmutableEntry<K, V>(key, value)));
  }

  public static <T> List<T> nCopies(int count, T element) {
    if (count < 0)
      throw new IllegalArgumentException("List length = " + count);
    return new RepeatedList<T>(count, element);
  }

  public static <T> Enumeration<T> enumeration(Collection<T> elements) {
    Iterator<T> cursor = elements.iterator();
    return new Enumeration<T>() {
      public boolean hasMoreElements() { return cursor.hasNext(); }

      public T nextElement() { return cursor.next(); }
    };
  }

  public static <T> ArrayList<T> list(Enumeration<T> elements) {
    ArrayList<T> list = new ArrayList<T>();
    while (elements.hasMoreElements())
      list.add(elements.nextElement());
    return list;
  }

  public static <E> Set<E> newSetFromMap(Map<E, Boolean> map) {
    return new SetFromMap<E>(SetFromMap.requireEmpty(map));
  }

  public static <E> SequencedSet<E> newSequencedSetFromMap(SequencedMap<E, Boolean> map) {
    return new SetFromMap.Sequenced<E>(SetFromMap.requireEmpty(map));
  }

  public static <T> Queue<T> asLifoQueue(Deque<T> deque) { return new QueueWrapper.Lifo<T>(deque); }

  /** The list that {@code Stream.toList} returns, which may hold nulls. */
  @Internal
  public static <T> List<T> wrapAsList(Object[] elements) {
    return new ImmutableList<T>((T[])elements, CollectionWrapper.READ_ONLY);
  }

  /** Replaces a list's first elements, in linear time even if it is linked. */
  static void overwrite(List<?> list, Object[] elements) {
    ListIterator<Object> cursor = ((List<Object>)list).listIterator();
    for (Object element : elements) {
      cursor.next();
      cursor.set(element);
    }
  }

  /**
   * Returns true if an algorithm should use {@code get} and {@code set} rather than a list
   * iterator. Each {@code sizeLimit} matches the JDK's, since a user-defined list often has no list
   * iterator.
   */
  private static boolean shouldIndex(List<?> list, int sizeLimit) {
    return list instanceof RandomAccess || list.size() < sizeLimit;
  }

  private static void copyElements(List<?> source, List<?> target, int sizeLimit) {
    if (source.size() >= sizeLimit &&
        !(source instanceof RandomAccess && target instanceof RandomAccess)) {
      overwrite(target, source.toArray());
      return;
    }
    for (int i = 0, size = source.size(); i < size; i++)
      ((List<Object>)target).set(i, source.get(i));
  }

  /** Runs an algorithm that needs fast indexing, on a copy if the list lacks that. */
  private static void rearrange(List<?> list, int sizeLimit, Consumer<List<?>> algorithm) {
    if (shouldIndex(list, sizeLimit)) {
      algorithm.accept(list);
      return;
    }
    Object[] copy = ArrayList.copyElements(list);
    algorithm.accept(new ArrayAsList<Object>(copy));
    overwrite(list, copy);
  }

  /** Moves each element once, by following the cycles of the permutation. */
  private static void rotateCycles(List<Object> list, int size, int step) {
    for (int start = 0, remaining = size; remaining > 0; start++) {
      Object element = list.get(start);
      int index = start;
      do {
        index += index < size - step ? step : step - size;
        element = list.set(index, element);
        remaining--;
      } while (index != start);
    }
  }

  private static void reverseByIndex(List<?> list) {
    for (int i = 0, j = list.size() - 1; i < j; i++, j--)
      swap(list, i, j);
  }

  private static int search(List<?> list, Object key, Comparator<?> comparator) {
    int low = 0;
    int high = list.size() - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      int sign = NaturalOrderComparator.compare(comparator, list.get(middle), key);
      if (sign == 0)
        return middle;
      if (sign < 0)
        low = middle + 1;
      else
        high = middle - 1;
    }
    return ~low;
  }

  /** The first of the least elements if direction is -1, and of the greatest if it is 1. */
  private static <T> T findExtremum(Collection<? extends T> elements, Comparator<?> comparator,
                                    int direction) {
    Iterator<? extends T> cursor = elements.iterator();
    T best = cursor.next();
    while (cursor.hasNext()) {
      T element = cursor.next();
      if (Integer.signum(NaturalOrderComparator.compare(comparator, element, best)) == direction)
        best = element;
    }
    return best;
  }

  private static int findSubList(Object[] list, Object[] subList, boolean first) {
    int last = list.length - subList.length;
    for (int i = 0; i <= last; i++) {
      int start = first ? i : last - i;
      if (Arrays.equals(subList, 0, subList.length, list, start, start + subList.length))
        return start;
    }
    return -1;
  }
}

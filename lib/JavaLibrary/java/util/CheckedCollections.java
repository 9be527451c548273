package java.util;

import java.util.function.UnaryOperator;

/** The views that check the class of each element that is inserted. */
final class CheckedCollections {
  private CheckedCollections() {}

  private static <E> E checkElement(E element, Class<?> type) {
    if (element != null && !type.isInstance(element))
      throw new ClassCastException("Attempt to insert " + element.getClass() +
                                   " element into collection with element type " + type);
    return element;
  }

  /** Returns a copy, which cannot change between the check and the insertion. */
  private static <E> List<E> checkElements(Collection<? extends E> elements, Class<?> type) {
    ArrayList<E> copy = new ArrayList<E>(elements);
    for (E element : copy)
      checkElement(element, type);
    return copy;
  }

  static class OfCollection<E> extends CollectionWrapper<E> {
    final Class<E> type;

    OfCollection(Collection<E> elements, Class<E> type) {
      super(elements, WRITABLE);
      this.type = Objects.requireNonNull(type, "type");
    }

    public boolean add(E element) { return delegate.add(checkElement(element, type)); }

    public boolean addAll(Collection<? extends E> elements) {
      return delegate.addAll(checkElements(elements, type));
    }
  }

  static final class OfQueue<E> extends QueueWrapper<E> {
    final Class<E> type;

    OfQueue(Queue<E> queue, Class<E> type) {
      super(queue);
      this.type = Objects.requireNonNull(type, "type");
    }

    public boolean offer(E element) { return queue.offer(checkElement(element, type)); }

    public boolean add(E element) { return queue.add(checkElement(element, type)); }

    public boolean addAll(Collection<? extends E> elements) {
      return queue.addAll(checkElements(elements, type));
    }

    public boolean equals(Object other) { return other == this || queue.equals(other); }

    public int hashCode() { return queue.hashCode(); }
  }

  static final class OfSet<E> extends OfCollection<E> implements Set<E> {
    OfSet(Set<E> set, Class<E> type) { super(set, type); }

    public boolean equals(Object other) { return other == this || delegate.equals(other); }

    public int hashCode() { return delegate.hashCode(); }
  }

  static <E> SortedSet<E> wrapSortedSet(SortedSet<E> set, Class<E> type) {
    return new SortedSetWrapper<E>(new OfSet<E>(set, type), set, CollectionWrapper.WRITABLE) {
      SortedSet<E> wrap(SortedSet<E> view) { return wrapSortedSet(view, type); }
    };
  }

  static <E> NavigableSet<E> wrapNavigableSet(NavigableSet<E> set, Class<E> type) {
    return new NavigableSetWrapper<E>(new OfSet<E>(set, type), set, CollectionWrapper.WRITABLE) {
      NavigableSet<E> wrap(SortedSet<E> view) {
        return wrapNavigableSet((NavigableSet<E>)view, type);
      }
    };
  }

  static <E> List<E> wrapList(List<E> list, Class<E> type) {
    return list instanceof RandomAccess ? new OfRandomAccessList<E>(list, type)
                                        : new OfList<E>(list, type);
  }

  static class OfList<E> extends ListWrapper<E> {
    final Class<E> type;

    OfList(List<E> list, Class<E> type) {
      super(list, WRITABLE);
      this.type = Objects.requireNonNull(type, "type");
    }

    public boolean add(E element) { return super.add(checkElement(element, type)); }

    public void add(int index, E element) { super.add(index, checkElement(element, type)); }

    public E set(int index, E element) { return super.set(index, checkElement(element, type)); }

    public boolean addAll(Collection<? extends E> elements) {
      return super.addAll(checkElements(elements, type));
    }

    public boolean addAll(int index, Collection<? extends E> elements) {
      return super.addAll(index, checkElements(elements, type));
    }

    public void replaceAll(UnaryOperator<E> operator) {
      Objects.requireNonNull(operator);
      super.replaceAll(element -> checkElement(operator.apply(element), type));
    }

    public List<E> subList(int from, int to) {
      return wrapList(((List<E>)delegate).subList(from, to), type);
    }

    public List<E> reversed() { return wrapList(((List<E>)delegate).reversed(), type); }

    public ListIterator<E> listIterator(int index) {
      ListIterator<E> cursor = super.listIterator(index);
      return new ReadOnlyListCursor<E>(cursor) {
        public void remove() { cursor.remove(); }

        public void set(E element) { cursor.set(checkElement(element, type)); }

        public void add(E element) { cursor.add(checkElement(element, type)); }
      };
    }
  }

  private static final class OfRandomAccessList<E> extends OfList<E> implements RandomAccess {
    OfRandomAccessList(List<E> list, Class<E> type) { super(list, type); }
  }
}

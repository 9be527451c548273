package java.util;

/** A {@link CollectionWrapper} over a set. */
class SetWrapper<E> extends CollectionWrapper<E> implements Set<E> {
  SetWrapper(Set<? extends E> delegate, int policy) { super(delegate, policy); }

  static <E> Set<E> of(Object[] elements) {
    Set<E> set = elements.length <= LinearSet.CAPACITY ? new LinearSet<E>() : new HashSet<E>();
    for (Object element : elements)
      if (!set.add((E)Objects.requireNonNull(element)))
        throw new IllegalArgumentException("duplicate element: " + element);
    return new SetWrapper<E>(set, IMMUTABLE);
  }

  static <E> Set<E> copyOf(Collection<? extends E> elements) {
    if (elements instanceof SetWrapper && ((SetWrapper<?>)elements).policy == IMMUTABLE)
      return (Set<E>)elements;
    return of(new HashSet<E>(elements).toArray());
  }

  public boolean equals(Object other) { return other == this || delegate.equals(other); }

  public int hashCode() { return delegate.hashCode(); }

  /** The smallest immutable sets compare elements without their hash codes, as on the JDK. */
  private static final class LinearSet<E> extends AbstractSet<E> {
    static final int CAPACITY = 2;

    private final ArrayList<E> elements = new ArrayList<E>(CAPACITY);

    public int size() { return elements.size(); }

    public boolean contains(Object element) { return elements.contains(element); }

    public boolean add(E element) { return !contains(element) && elements.add(element); }

    public Iterator<E> iterator() { return elements.iterator(); }
  }
}

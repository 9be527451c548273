package java.util;

/** Adds the equality of sets to {@link AbstractCollection}. */
public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
  protected AbstractSet() {}

  public boolean equals(Object other) {
    if (other == this)
      return true;
    if (!(other instanceof Set) || ((Set<?>)other).size() != size())
      return false;
    try {
      return containsAll((Set<?>)other);
    } catch (ClassCastException | NullPointerException invalidElement) {
      return false;
    }
  }

  public int hashCode() {
    int hash = 0;
    for (E element : this)
      hash += Objects.hashCode(element);
    return hash;
  }

  public boolean removeAll(Collection<?> elements) {
    if (size() <= elements.size())
      return super.removeAll(elements);
    boolean changed = false;
    for (Object element : elements)
      changed |= remove(element);
    return changed;
  }
}

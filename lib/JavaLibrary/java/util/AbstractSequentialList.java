package java.util;

/** A list built on its {@code listIterator}. */
public abstract class AbstractSequentialList<E> extends AbstractList<E> {
  protected AbstractSequentialList() {}

  public abstract ListIterator<E> listIterator(int index);

  public Iterator<E> iterator() { return listIterator(); }

  public E get(int index) { return createIteratorAt(index).next(); }

  public E set(int index, E element) {
    ListIterator<E> cursor = createIteratorAt(index);
    E old = cursor.next();
    cursor.set(element);
    return old;
  }

  public void add(int index, E element) { listIterator(index).add(element); }

  public E remove(int index) { return removeNext(createIteratorAt(index)); }

  public boolean addAll(int index, Collection<? extends E> elements) {
    ListIterator<E> cursor = listIterator(index);
    boolean changed = false;
    for (E element : elements) {
      cursor.add(element);
      changed = true;
    }
    return changed;
  }

  private ListIterator<E> createIteratorAt(int index) {
    ListIterator<E> cursor = listIterator(index);
    if (!cursor.hasNext())
      throw new IndexOutOfBoundsException("Index: " + index);
    return cursor;
  }
}

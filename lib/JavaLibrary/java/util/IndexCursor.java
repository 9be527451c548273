package java.util;

import java.util.function.Consumer;

/** A fail-fast iterator that reaches a list's elements by their indices. */
class IndexCursor<E> implements ListIterator<E> {
  private final AbstractList<E> list;
  private int version;
  private int position;
  private int lastReturned = -1;

  IndexCursor(AbstractList<E> list, int position) {
    this.list = list;
    this.version = list.getModCount();
    this.position = position;
  }

  public boolean hasNext() { return position != list.getStoredSize(); }

  public boolean hasPrevious() { return position != 0; }

  public int nextIndex() { return position; }

  public int previousIndex() { return position - 1; }

  public E next() {
    E element = visit(position);
    position++;
    return element;
  }

  public E previous() {
    E element = visit(position - 1);
    position--;
    return element;
  }

  public void remove() {
    checkEditable();
    try {
      list.remove(lastReturned);
    } catch (IndexOutOfBoundsException outOfBounds) {
      throw new ConcurrentModificationException();
    }
    resumeAt(lastReturned);
  }

  public void set(E element) {
    checkEditable();
    try {
      list.set(lastReturned, element);
    } catch (IndexOutOfBoundsException outOfBounds) {
      throw new ConcurrentModificationException();
    }
    version = list.getModCount();
  }

  public void add(E element) {
    list.checkUnchangedSince(version);
    try {
      list.add(position, element);
    } catch (IndexOutOfBoundsException outOfBounds) {
      throw new ConcurrentModificationException();
    }
    resumeAt(position + 1);
  }

  private E visit(int index) {
    list.checkUnchangedSince(version);
    E element = list.getStoredElement(index);
    lastReturned = index;
    return element;
  }

  private void checkEditable() {
    if (lastReturned < 0)
      throw new IllegalStateException();
    list.checkUnchangedSince(version);
  }

  private void resumeAt(int index) {
    position = index;
    lastReturned = -1;
    version = list.getModCount();
  }

  /** The iterator of an array-backed list. It also detects a modification by the last action. */
  static final class OfArray<E> extends IndexCursor<E> {
    OfArray(AbstractList<E> list, int position) { super(list, position); }

    public void forEachRemaining(Consumer<? super E> action) {
      Objects.requireNonNull(action);
      while (hasNext()) {
        action.accept(next());
        super.list.checkUnchangedSince(super.version);
      }
    }
  }
}

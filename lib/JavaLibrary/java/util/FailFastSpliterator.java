package java.util;

import java.util.function.Consumer;

/**
 * The spliterator of a linked list or a tree. Unlike an iterator, it detects a modification by
 * the action on the last element too. A bulk traversal checks only once, at the end.
 */
abstract class FailFastSpliterator<T> extends IteratorSpliterator<T> {
  /** A fail-fast iterator whose check can be made separately from its steps. */
  interface Cursor<T> extends Iterator<T> {
    void checkUnmodified();

    /** Visits the remaining elements. It must terminate even if the action modifies the source. */
    void visitUnchecked(Consumer<? super T> action);
  }

  FailFastSpliterator(int characteristics) { super(characteristics); }

  abstract Cursor<T> createIterator();

  public final boolean tryAdvance(Consumer<? super T> action) {
    if (!super.tryAdvance(action))
      return false;
    ((Cursor<T>)getIterator()).checkUnmodified();
    return true;
  }

  public final void forEachRemaining(Consumer<? super T> action) {
    Objects.requireNonNull(action);
    Cursor<T> cursor = (Cursor<T>)getIterator();
    cursor.visitUnchecked(action);
    cursor.checkUnmodified();
  }
}

package mincc.stream;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.Consumer;

/** Pulls objects from a source. One step of the source may yield any number of them. */
final class SourceIterator<T> implements Iterator<T>, Sink {
  private final Source source;
  private final ArrayList<Object> buffer = new ArrayList<Object>();
  private int position;
  private boolean hasMore = true;
  private boolean started;

  SourceIterator(Source source) { this.source = source; }

  public boolean accept(Object object, long bits) { return buffer.add(object); }

  public boolean hasNext() {
    if (position < buffer.size())
      return true;
    started = true;
    buffer.clear();
    position = 0;
    while (hasMore && buffer.isEmpty())
      hasMore = source.advance(this);
    return !buffer.isEmpty();
  }

  public T next() {
    if (!hasNext())
      throw new NoSuchElementException();
    return (T)buffer.get(position++);
  }

  /** An iterator that has not started passes the elements to {@code action} without buffering. */
  public void forEachRemaining(Consumer<? super T> action) {
    if (started) {
      Iterator.super.forEachRemaining(action);
      return;
    }
    started = true;
    hasMore = false;
    new ObjectPipeline<T>(source).forEach(action);
  }
}

package java.util.stream;

import java.util.Iterator;
import java.util.Spliterator;

/** What all four kinds of stream have. */
public interface BaseStream<T, S extends BaseStream<T, S>> extends AutoCloseable {
  Iterator<T> iterator();

  Spliterator<T> spliterator();

  boolean isParallel();

  S sequential();

  S parallel();

  S unordered();

  S onClose(Runnable action);

  void close();
}

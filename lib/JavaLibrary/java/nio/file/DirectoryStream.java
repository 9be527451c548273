package java.nio.file;

import java.io.Closeable;
import java.io.IOException;
import java.util.Iterator;

/** The entries of a directory, which can be iterated once. */
public interface DirectoryStream<T> extends Closeable, Iterable<T> {
  @FunctionalInterface
  interface Filter<T> {
    boolean accept(T entry) throws IOException;
  }

  Iterator<T> iterator();
}

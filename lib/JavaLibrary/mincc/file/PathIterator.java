package mincc.file;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** An iterator that reads one path ahead. */
abstract class PathIterator implements Iterator<Path> {
  private Path next;

  /** Returns null after the last path. */
  abstract Path readNext() throws IOException;

  RuntimeException wrapFailure(IOException failure) { return new UncheckedIOException(failure); }

  public boolean hasNext() {
    try {
      return next != null || (next = readNext()) != null;
    } catch (IOException failure) {
      throw wrapFailure(failure);
    }
  }

  public Path next() {
    if (!hasNext())
      throw new NoSuchElementException();
    Path result = next;
    next = null;
    return result;
  }

  Stream<Path> asStream() {
    return StreamSupport.stream(Spliterators.spliteratorUnknownSize(this, Spliterator.DISTINCT),
                                false);
  }
}

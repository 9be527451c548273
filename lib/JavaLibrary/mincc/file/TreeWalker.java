package mincc.file;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitResult;
import java.nio.file.FileVisitor;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import mincc.Checks;

/** A depth-first traversal of a file tree, as a sequence of events. It does not recurse. */
public final class TreeWalker implements Closeable {
  private enum Kind { FILE, DIRECTORY_START, DIRECTORY_END }

  /** {@code failure} is null unless the file or the directory's entries could not be read. */
  private record Event(Kind kind, UnixPath path, FileStatus status, IOException failure) {}

  private record OpenDirectory(UnixPath path, FileStatus status, DirectoryReader entries) {}

  private final UnixPath start;
  private final int maxDepth;
  private final boolean followsLinks;
  private final ArrayList<OpenDirectory> stack = new ArrayList<>();
  private boolean isClosed;

  public TreeWalker(UnixPath start, int maxDepth, boolean followsLinks) {
    if (maxDepth < 0)
      throw new IllegalArgumentException("'maxDepth' is negative");
    this.start = start;
    this.maxDepth = maxDepth;
    this.followsLinks = followsLinks;
  }

  public void accept(FileVisitor<? super Path> visitor) throws IOException {
    for (Event event = visit(start); event != null; event = readEvent()) {
      FileVisitResult result = Checks.requireNonNull(dispatch(event, visitor));
      if (result == FileVisitResult.TERMINATE)
        return;
      if (result != FileVisitResult.CONTINUE && event.kind == Kind.DIRECTORY_START)
        stack.removeLast().entries.close();
      // A closed directory has no more entries, but still has its DIRECTORY_END.
      if (result == FileVisitResult.SKIP_SIBLINGS && event.kind != Kind.DIRECTORY_END &&
          !stack.isEmpty())
        stack.getLast().entries.close();
    }
  }

  /** Throws at once only if the start of the traversal cannot be read. */
  public Stream<Path> asStream(BiPredicate<Path, BasicFileAttributes> matcher) throws IOException {
    Event firstEvent = visit(start);
    if (firstEvent.failure != null)
      throw firstEvent.failure;
    PathIterator paths = new PathIterator() {
      private Event pendingEvent = firstEvent;

      Path readNext() throws IOException {
        if (isClosed)
          throw new IllegalStateException();
        Event event = pendingEvent != null ? pendingEvent : readEvent();
        for (pendingEvent = null; event != null; event = readEvent()) {
          if (event.failure != null)
            throw event.failure;
          if (event.kind != Kind.DIRECTORY_END && matcher.test(event.path, event.status))
            return event.path;
        }
        return null;
      }
    };
    return paths.asStream();
  }

  public void close() {
    while (!stack.isEmpty())
      stack.removeLast().entries.close();
    isClosed = true;
  }

  private static FileVisitResult dispatch(Event event, FileVisitor<? super Path> visitor)
      throws IOException {
    return switch (event.kind) {
      case FILE ->
        event.failure == null ? visitor.visitFile(event.path, event.status)
                              : visitor.visitFileFailed(event.path, event.failure);
      case DIRECTORY_START -> visitor.preVisitDirectory(event.path, event.status);
      case DIRECTORY_END -> visitor.postVisitDirectory(event.path, event.failure);
    };
  }

  /** Returns null at the end of the traversal. */
  private Event readEvent() {
    if (stack.isEmpty())
      return null;
    OpenDirectory directory = stack.getLast();
    IOException readFailure = null;
    try {
      if (directory.entries.readEntry() instanceof UnixPath entry)
        return visit(entry);
    } catch (IOException failure) {
      readFailure = failure;
    }
    stack.removeLast().entries.close();
    return new Event(Kind.DIRECTORY_END, directory.path, null, readFailure);
  }

  /** Opens {@code path} if it is a directory to descend into. */
  private Event visit(UnixPath path) {
    try {
      FileStatus status = followsLinks ? FileStatus.find(path, true) : null;
      if (status == null)
        status = FileStatus.read(path, false);
      if (!status.isDirectory() || stack.size() >= maxDepth)
        return new Event(Kind.FILE, path, status, null);
      if (followsLinks)
        for (OpenDirectory ancestor : stack)
          if (ancestor.status.isSameFile(status))
            throw new FileSystemLoopException(path.toString());
      stack.add(new OpenDirectory(path, status, new DirectoryReader(path)));
      return new Event(Kind.DIRECTORY_START, path, status, null);
    } catch (IOException failure) {
      return new Event(Kind.FILE, path, null, failure);
    }
  }
}

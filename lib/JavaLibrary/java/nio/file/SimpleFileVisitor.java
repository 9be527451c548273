package java.nio.file;

import java.io.IOException;
import java.nio.file.attribute.BasicFileAttributes;
import mincc.Checks;

/** A visitor that visits every file and rethrows every failure. */
public class SimpleFileVisitor<T> implements FileVisitor<T> {
  protected SimpleFileVisitor() {}

  public FileVisitResult preVisitDirectory(T directory, BasicFileAttributes attributes)
      throws IOException {
    Checks.requireNonNull(directory);
    Checks.requireNonNull(attributes);
    return FileVisitResult.CONTINUE;
  }

  public FileVisitResult visitFile(T file, BasicFileAttributes attributes) throws IOException {
    Checks.requireNonNull(file);
    Checks.requireNonNull(attributes);
    return FileVisitResult.CONTINUE;
  }

  public FileVisitResult visitFileFailed(T file, IOException failure) throws IOException {
    Checks.requireNonNull(file);
    throw failure;
  }

  public FileVisitResult postVisitDirectory(T directory, IOException failure) throws IOException {
    Checks.requireNonNull(directory);
    if (failure != null)
      throw failure;
    return FileVisitResult.CONTINUE;
  }
}

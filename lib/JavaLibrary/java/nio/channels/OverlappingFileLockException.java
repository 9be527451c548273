package java.nio.channels;

/** A request for a region of a file that this process has already locked. */
public class OverlappingFileLockException extends IllegalStateException {
  public OverlappingFileLockException() {}
}

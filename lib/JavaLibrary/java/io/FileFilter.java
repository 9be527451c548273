package java.io;

/** Selects files of a directory. */
@FunctionalInterface
public interface FileFilter {
  boolean accept(File file);
}

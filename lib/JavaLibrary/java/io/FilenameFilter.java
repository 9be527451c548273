package java.io;

/** Selects files of a directory by name. */
@FunctionalInterface
public interface FilenameFilter {
  boolean accept(File directory, String name);
}

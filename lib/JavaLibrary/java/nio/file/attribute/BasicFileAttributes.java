package java.nio.file.attribute;

/** The attributes of a file that every file system has. */
public interface BasicFileAttributes {
  FileTime lastModifiedTime();

  FileTime lastAccessTime();

  FileTime creationTime();

  boolean isRegularFile();

  boolean isDirectory();

  boolean isSymbolicLink();

  boolean isOther();

  long size();

  Object fileKey();
}

package java.nio.file.attribute;

import java.io.IOException;

/** Reads a file's basic attributes and sets its times. */
public interface BasicFileAttributeView extends FileAttributeView {
  String name();

  BasicFileAttributes readAttributes() throws IOException;

  void setTimes(FileTime lastModifiedTime, FileTime lastAccessTime, FileTime creationTime)
      throws IOException;
}

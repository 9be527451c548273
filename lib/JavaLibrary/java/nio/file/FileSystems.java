package java.nio.file;

import mincc.file.UnixFileSystem;

/** The access to the default file system, which is the only one. */
public final class FileSystems {
  private FileSystems() {}

  public static FileSystem getDefault() { return UnixFileSystem.INSTANCE; }
}

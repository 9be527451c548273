package java.nio.file;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.util.Set;

/** A factory of paths and related objects. */
public abstract class FileSystem implements Closeable {
  protected FileSystem() {}

  public abstract void close() throws IOException;

  public abstract boolean isOpen();

  public abstract boolean isReadOnly();

  public abstract String getSeparator();

  public abstract Iterable<Path> getRootDirectories();

  public abstract Iterable<FileStore> getFileStores();

  public abstract Set<String> supportedFileAttributeViews();

  public abstract Path getPath(String first, String... more);

  public abstract PathMatcher getPathMatcher(String syntaxAndPattern);

  public abstract UserPrincipalLookupService getUserPrincipalLookupService();
}

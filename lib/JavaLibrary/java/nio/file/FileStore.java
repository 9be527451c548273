package java.nio.file;

import java.io.IOException;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.FileStoreAttributeView;

/** A mounted device or partition. */
public abstract class FileStore {
  protected FileStore() {}

  public abstract String name();

  public abstract String type();

  public abstract boolean isReadOnly();

  public abstract long getTotalSpace() throws IOException;

  public abstract long getUsableSpace() throws IOException;

  public abstract long getUnallocatedSpace() throws IOException;

  public long getBlockSize() throws IOException { throw new UnsupportedOperationException(); }

  public abstract boolean supportsFileAttributeView(Class<? extends FileAttributeView> type);

  public abstract boolean supportsFileAttributeView(String name);

  public abstract <V extends FileStoreAttributeView> V getFileStoreAttributeView(Class<V> type);

  public abstract Object getAttribute(String attribute) throws IOException;
}

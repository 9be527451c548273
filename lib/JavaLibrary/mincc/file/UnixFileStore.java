package mincc.file;

import java.io.IOException;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.FileStoreAttributeView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import mincc.Checks;
import mincc.Posix;

/** An entry of the kernel's mount table. */
public final class UnixFileStore extends FileStore {
  private static final String MOUNT_TABLE = "/proc/mounts";

  private final String name;
  private final UnixPath mountPoint;
  private final String type;
  private final List<String> options;

  private UnixFileStore(String line) {
    String[] fields = line.split(" ");
    name = unescape(fields[0]);
    mountPoint = UnixPath.parse(unescape(fields[1]));
    type = fields[2];
    options = Arrays.asList(fields[3].split(","));
  }

  /** Returns the last of the stores with the longest mount point that contains {@code path}. */
  public static FileStore find(UnixPath path) throws IOException {
    UnixPath realPath = path.toRealPath();
    UnixFileStore result = null;
    for (UnixFileStore store : readMountTable())
      if (realPath.startsWith(store.mountPoint) &&
          (result == null || store.mountPoint.startsWith(result.mountPoint)))
        result = store;
    if (result == null)
      throw new IOException("Mount point not found");
    return result;
  }

  /** Returns the stores whose mount points this process can access. */
  static List<FileStore> listVisible() {
    List<FileStore> stores = new ArrayList<>();
    try {
      for (UnixFileStore store : readMountTable())
        if (FileStatus.find(store.mountPoint, true) != null)
          stores.add(store);
    } catch (IOException _) {
      // FileSystem.getFileStores ignores the stores that it cannot access.
    }
    return Collections.unmodifiableList(stores);
  }

  public String name() { return name; }

  public String type() { return type; }

  public boolean isReadOnly() { return options.contains("ro"); }

  public long getTotalSpace() throws IOException { return readSpace(Posix.SPACE_TOTAL); }

  public long getUsableSpace() throws IOException { return readSpace(Posix.SPACE_USABLE); }

  public long getUnallocatedSpace() throws IOException { return readSpace(Posix.SPACE_FREE); }

  public long getBlockSize() throws IOException { return readSpace(Posix.SPACE_BLOCK_SIZE); }

  public boolean supportsFileAttributeView(Class<? extends FileAttributeView> viewType) {
    return new UnixAttributeView(mountPoint, true).narrowTo(viewType) != null;
  }

  public boolean supportsFileAttributeView(String viewName) {
    return UnixFileSystem.INSTANCE.supportedFileAttributeViews().contains(viewName);
  }

  public <V extends FileStoreAttributeView> V getFileStoreAttributeView(Class<V> viewType) {
    Checks.requireNonNull(viewType);
    return null;
  }

  public Object getAttribute(String attribute) throws IOException {
    return switch (attribute) {
      case "totalSpace" -> getTotalSpace();
      case "usableSpace" -> getUsableSpace();
      case "unallocatedSpace" -> getUnallocatedSpace();
      default -> throw new UnsupportedOperationException("'" + attribute + "' not recognized");
    };
  }

  public boolean equals(Object other) {
    return other instanceof UnixFileStore that && mountPoint.equals(that.mountPoint) &&
        name.equals(that.name);
  }

  public int hashCode() { return mountPoint.hashCode(); }

  public String toString() { return mountPoint + " (" + name + ")"; }

  private long readSpace(int index) throws IOException {
    long[] space = new long[Posix.SPACE_LENGTH];
    FileErrors.check(Posix.statvfs(mountPoint.encode(), space), mountPoint);
    return space[index];
  }

  private static String unescape(String field) {
    return field.replace("\\040", " ")
        .replace("\\011", "\t")
        .replace("\\012", "\n")
        .replace("\\134", "\\");
  }

  private static List<UnixFileStore> readMountTable() throws IOException {
    List<UnixFileStore> stores = new ArrayList<>();
    for (String line : new String(Files.readAllBytes(UnixPath.parse(MOUNT_TABLE))).split("\n"))
      if (!line.isEmpty())
        stores.add(new UnixFileStore(line));
    return stores;
  }
}

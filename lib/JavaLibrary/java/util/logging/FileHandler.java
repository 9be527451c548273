package java.util.logging;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Writes records to a file, or to a set of files that it rotates when one reaches a size. */
public class FileHandler extends StreamHandler {
  private static final int DEFAULT_MAX_LOCKS = 100;

  /** The lock files that this process holds. Closing a second channel would release the lock. */
  private static final Set<File> lockedFiles = ConcurrentHashMap.newKeySet();

  private String pattern;
  private long limit;
  private int count;

  /** The number for %u, which is the first whose lock file was available. */
  private int uniqueNumber;
  private FileChannel lockChannel;

  /** The size of the current file. */
  private long byteCount;

  public FileHandler() throws IOException {
    super(Level.ALL, XMLFormatter::new);
    LogManager manager = LogManager.getLogManager();
    String configured = manager.getString(getKey("pattern"), "%h/java%u.log");
    if (configured.isEmpty())
      throw new NullPointerException();
    open(configured, Math.max(manager.getLong(getKey("limit"), 0), 0),
         (int)Math.max(manager.getLong(getKey("count"), 1), 1), isAppendConfigured());
  }

  public FileHandler(String pattern) throws IOException { this(pattern, 0, 1); }

  public FileHandler(String pattern, boolean append) throws IOException {
    this(pattern, 0L, 1, append);
  }

  public FileHandler(String pattern, int limit, int count) throws IOException {
    super(Level.ALL, XMLFormatter::new);
    open(pattern, limit, count, isAppendConfigured());
  }

  public FileHandler(String pattern, int limit, int count, boolean append) throws IOException {
    this(pattern, (long)limit, count, append);
  }

  public FileHandler(String pattern, long limit, int count, boolean append) throws IOException {
    super(Level.ALL, XMLFormatter::new);
    open(pattern, limit, count, append);
  }

  private boolean isAppendConfigured() {
    return LogManager.getLogManager().getBoolean(getKey("append"), false);
  }

  private void open(String pattern, long limit, int count, boolean append) throws IOException {
    if (limit < 0 || count < 1 || pattern.isEmpty())
      throw new IllegalArgumentException();
    this.pattern = pattern;
    this.limit = limit;
    this.count = count;
    long maxLocks = LogManager.getLogManager().getLong(getKey("maxLocks"), 0);
    maxLocks = maxLocks > 0 ? maxLocks : DEFAULT_MAX_LOCKS;
    while (!tryLock(getLockFile()))
      if (++uniqueNumber > maxLocks)
        throw new IOException("Couldn't get lock for " + pattern + ", maxLocks: " + maxLocks);
    if (!append)
      renameGenerations();
    openFile(append);
  }

  private boolean tryLock(File file) throws IOException {
    synchronized (lockedFiles) {
      if (lockedFiles.contains(file) || file.exists() && !(file.isFile() && file.canWrite()))
        return false;
      FileChannel channel =
          FileChannel.open(file.toPath(), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      boolean isLocked = true;
      try {
        isLocked = channel.tryLock() != null;
      } catch (OverlappingFileLockException lockedByProgram) {
        isLocked = false;
      } catch (IOException unsupportedByFileSystem) {
        // The file is used without a lock.
      }
      if (!isLocked) {
        channel.close();
        return false;
      }
      lockChannel = channel;
      return lockedFiles.add(file);
    }
  }

  private File getLockFile() { return new File(getFile(0) + ".lck"); }

  private File getFile(int generation) {
    StringBuilder path = new StringBuilder();
    boolean needsGeneration = count > 1;
    boolean needsUniqueNumber = uniqueNumber > 0;
    for (int i = 0; i < pattern.length(); i++) {
      char c = pattern.charAt(i);
      char code =
          c == '%' && i + 1 < pattern.length() ? Character.toLowerCase(pattern.charAt(i + 1)) : 0;
      switch (code) {
      case 't', 'h' ->
        path = new StringBuilder(System.getProperty(code == 't' ? "java.io.tmpdir" : "user.home") +
                                 "/");
      case 'g' -> path.append(generation);
      case 'u' -> path.append(uniqueNumber);
      default -> path.append(c);
      }
      needsGeneration &= code != 'g';
      needsUniqueNumber &= code != 'u';
      if ("thgu%".indexOf(code) >= 0)
        i++;
    }
    return new File(path + (needsGeneration ? "." + generation : "") +
                    (needsUniqueNumber ? "." + uniqueNumber : ""));
  }

  private void renameGenerations() {
    for (int generation = count - 1; generation > 0; generation--)
      getFile(generation - 1).renameTo(getFile(generation));
  }

  private void openFile(boolean append) throws IOException {
    byteCount = append ? getFile(0).length() : 0;
    setOutputStream(new FileOutputStream(getFile(0), append) {
      public void write(byte[] bytes, int from, int length) throws IOException {
        super.write(bytes, from, length);
        byteCount += length;
      }
    });
  }

  void finishRecord() {
    flush();
    if (limit == 0 || byteCount < limit)
      return;
    closeStream();
    renameGenerations();
    try {
      openFile(false);
    } catch (IOException failure) {
      reportError(null, failure, ErrorManager.OPEN_FAILURE);
    }
  }

  public synchronized void close() {
    super.close();
    if (lockChannel == null)
      return;
    try {
      lockChannel.close();
    } catch (IOException failure) {
      reportError(null, failure, ErrorManager.CLOSE_FAILURE);
    }
    lockChannel = null;
    lockedFiles.remove(getLockFile());
    getLockFile().delete();
  }
}

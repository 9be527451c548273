package java.util.zip;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.Objects;
import java.util.stream.Stream;
import mincc.Internal;
import mincc.Posix;

/** Reads the entries of a ZIP file in any order. */
public class ZipFile implements ZipConstants, Closeable {
  public static final int OPEN_READ = 1;
  public static final int OPEN_DELETE = 4;

  private static final int MAX_BUFFER_SIZE = 8192;

  private final String name;
  private final Charset charset;
  /** Its monitor guards its position, which the streams of all entries share. */
  private final RandomAccessFile file;
  private final CentralDirectory directory;
  private volatile boolean closed;

  public ZipFile(String name) throws IOException { this(new File(name)); }

  public ZipFile(File file) throws ZipException, IOException { this(file, OPEN_READ); }

  public ZipFile(File file, int mode) throws IOException {
    this(file, mode, StandardCharsets.UTF_8);
  }

  public ZipFile(String name, Charset charset) throws IOException { this(new File(name), charset); }

  public ZipFile(File file, Charset charset) throws IOException { this(file, OPEN_READ, charset); }

  public ZipFile(File path, int mode, Charset charset) throws IOException {
    if ((mode | OPEN_DELETE) != (OPEN_READ | OPEN_DELETE))
      throw new IllegalArgumentException("Illegal mode: 0x" + Integer.toHexString(mode));
    name = path.getPath();
    this.charset = Objects.requireNonNull(charset, "charset");
    if (Posix.access(Posix.encodePath(name), Posix.F_OK) == -Posix.ENOENT)
      throw new NoSuchFileException(name);
    file = new RandomAccessFile(path, "r");
    if ((mode & OPEN_DELETE) != 0)
      path.delete();
    try {
      directory = new CentralDirectory(file, charset);
    } catch (IOException failure) {
      file.close();
      throw failure;
    }
  }

  public String getName() { return name; }

  public String getComment() {
    byte[] comment = ensureOpen().comment;
    try {
      return comment.length == 0 ? null : charset.decodeStrictly(comment);
    } catch (CharacterCodingException failure) {
      return null;
    }
  }

  public int size() { return ensureOpen().headers.size(); }

  public ZipEntry getEntry(String name) {
    Objects.requireNonNull(name, "name");
    Integer header = ensureOpen().find(name);
    if (header == null && !name.endsWith("/"))
      header = directory.find(name + "/");
    return header == null ? null : createEntry(header);
  }

  public Enumeration<? extends ZipEntry> entries() {
    Iterator<Integer> headers = ensureOpen().headers.iterator();
    return new Enumeration<ZipEntry>() {
      public boolean hasMoreElements() { return headers.hasNext(); }

      public ZipEntry nextElement() { return createEntry(headers.next()); }
    };
  }

  public Stream<? extends ZipEntry> stream() {
    return ensureOpen().headers.stream().map(this::createEntry);
  }

  public InputStream getInputStream(ZipEntry entry) throws IOException {
    Objects.requireNonNull(entry, "entry");
    Integer header = ensureOpen().find(entry.name);
    if (header == null)
      return null;
    ZipEntry actual = directory.createEntry(header);
    InputStream data = new DataStream(header, actual.compressedSize);
    return actual.method == ZipEntry.STORED ? data : new InflatedStream(data, actual);
  }

  @Override
  public void close() throws IOException {
    closed = true;
    file.close();
  }

  @Override
  public String toString() {
    return new File(name).getName() + "@" + Integer.toHexString(System.identityHashCode(this));
  }

  /** Lets JarFile return its own class of entry. */
  @Internal
  protected ZipEntry convertEntry(ZipEntry entry) {
    return entry;
  }

  private ZipEntry createEntry(int header) {
    try {
      return convertEntry(ensureOpen().createEntry(header));
    } catch (ZipException failure) {
      throw new AssertionError("the central directory was validated", failure);
    }
  }

  private CentralDirectory ensureOpen() {
    if (closed)
      throw new IllegalStateException("zip file closed");
    return directory;
  }

  /** The bytes of an entry as they are in the file. */
  private final class DataStream extends InputStream {
    private final int header;
    /** -1 until the first read or skip. */
    private long position = -1;
    private long remainingCount;

    DataStream(int header, long size) {
      this.header = header;
      remainingCount = size;
    }

    @Override
    public int read() throws IOException {
      return ZipStreams.readByte(this, new byte[1]);
    }

    @Override
    public int read(byte[] destination, int offset, int count) throws IOException {
      findPosition();
      if (remainingCount == 0)
        return -1;
      int readCount;
      synchronized (file) {
        file.seek(position);
        readCount = file.read(destination, offset, (int)Math.min(count, remainingCount));
      }
      if (readCount > 0)
        skip(readCount);
      return readCount;
    }

    @Override
    public long skip(long count) throws IOException {
      findPosition();
      long actualCount = Math.max(Math.min(count, remainingCount), 0);
      position += actualCount;
      remainingCount -= actualCount;
      return actualCount;
    }

    @Override
    public int available() {
      return closed ? 0 : (int)Math.min(remainingCount, Integer.MAX_VALUE);
    }

    @Override
    public void close() {
      remainingCount = 0;
    }

    private void findPosition() throws IOException {
      if (closed)
        throw new ZipException("ZipFile closed");
      if (position >= 0)
        return;
      synchronized (file) { position = directory.findData(header); }
    }
  }

  private final class InflatedStream extends InflaterInputStream {
    private final long size;

    InflatedStream(InputStream data, ZipEntry entry) {
      super(data, new Inflater(true), Math.clamp(entry.compressedSize, 1, MAX_BUFFER_SIZE));
      ownsInflater = true;
      size = entry.size;
    }

    @Override
    public int read(byte[] destination, int offset, int count) throws IOException {
      ZipStreams.checkOpen(!ZipFile.this.closed);
      return super.read(destination, offset, count);
    }

    @Override
    public int available() {
      boolean isOpen = !this.closed && !ZipFile.this.closed;
      return isOpen ? Math.clamp(size - inf.getBytesWritten(), 0, Integer.MAX_VALUE) : 0;
    }
  }
}

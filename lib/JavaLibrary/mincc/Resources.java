package mincc;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * The files and directories that the compiler has embedded, each identified by an index. They are
 * sorted by name, and then by the position of their root on the resource path.
 */
public final class Resources {
  private Resources() {}

  /** Returns the first resource named {@code name}, which has no leading slash, or null. */
  public static InputStream open(String name) {
    int[] indices = findAll(name);
    return indices.length == 0 ? null : open(indices[0]);
  }

  /** Returns the indices of the resources named {@code name}, in the order of the resource path. */
  public static int[] findAll(String name) {
    String normalized = normalize(name);
    if (normalized == null)
      return new int[0];
    byte[] key =
        Encoding.encode(Encoding.UTF_8, normalized.getBackingArray(), 0, normalized.length());
    int first = findLowerBound(key, key.length);
    int end = first;
    while (end < getCount() && getName(end).equals(normalized))
      end++;
    int[] indices = new int[end - first];
    for (int i = 0; i < indices.length; i++)
      indices[i] = first + i;
    return indices;
  }

  /** Removes empty, "." and ".." segments. Returns null if {@code name} is not below the root. */
  private static String normalize(String name) {
    if (name.startsWith("/"))
      return null;
    StringBuilder out = new StringBuilder();
    for (int start = 0, end; start < name.length(); start = end + 1) {
      end = name.indexOf('/', start) < 0 ? name.length() : name.indexOf('/', start);
      String segment = name.substring(start, end);
      if (segment.equals("..") && out.isEmpty())
        return null;
      if (segment.equals(".."))
        out.setLength(Math.max(out.lastIndexOf("/"), 0));
      else if (!segment.isEmpty() && !segment.equals("."))
        out.append(out.isEmpty() ? "" : "/").append(segment);
    }
    return out.toString();
  }

  /** Returns the contents of a file, or the listing of a directory. */
  public static InputStream open(int index) {
    return isDirectory(index) ? openListing(listDirectory(index)) : new ResourceStream(index);
  }

  @Cold
  private static String[] listDirectory(int index) {
    String prefix = getName(index).isEmpty() ? "" : getName(index) + "/";
    String[] names = new String[getCount()];
    int count = 0;
    for (int child = index + 1; child < getCount(); child++) {
      String name = getName(child);
      if (getRootIndex(child) == getRootIndex(index) && name.startsWith(prefix) &&
          name.indexOf('/', prefix.length()) < 0)
        names[count++] = name.substring(prefix.length());
    }
    return Arrays.copyOf(names, count);
  }

  /**
   * Returns the contents of a directory's URL: a line for each of {@code names}, which are sorted.
   */
  @Cold
  public static InputStream openListing(String[] names) {
    StringBuilder lines = new StringBuilder();
    for (String name : names)
      lines.append(name).append('\n');
    return new ByteArrayInputStream(lines.toString().getBytes());
  }

  public static String getName(int index) {
    byte[] bytes = new byte[copyName(index, new byte[0], 0)];
    copyName(index, bytes, bytes.length);
    return Encoding.decode(Encoding.UTF_8, bytes, 0, bytes.length);
  }

  public static boolean isDirectory(int index) { return getSize(index) < 0; }

  @Symbol("mincc_java_resource_count") public static native int getCount();

  @Symbol("mincc_java_resource_root") public static native int getRootIndex(int index);

  /** The number of bytes in a file, or -1 for a directory. */
  @Symbol("mincc_java_resource_size") public static native int getSize(int index);

  @Symbol("mincc_java_resource_lower_bound")
  private static native int findLowerBound(byte[] name, int length);

  @Symbol("mincc_java_resource_name")
  private static native int copyName(int index, byte[] destination, int capacity);

  @Symbol("mincc_java_resource_byte") private static native int getByte(int index, int position);

  @Symbol("mincc_java_resource_copy")
  private static native void copyBytes(int index, int position, byte[] destination, int offset,
                                       int length);

  /** Reads a resource in place. It behaves as the JDK's buffered stream of a file does. */
  private static final class ResourceStream extends InputStream {
    private final int index;
    private final int size;
    private int position;
    private int markPosition = -1;
    private boolean isClosed;

    ResourceStream(int index) {
      this.index = index;
      size = getSize(index);
    }

    @Override
    public int available() throws IOException {
      if (isClosed)
        throw new IOException("Stream closed");
      return size - position;
    }

    @Override
    public int read() throws IOException {
      return available() == 0 ? -1 : getByte(index, position++);
    }

    @Override
    public int read(byte[] destination, int offset, int length) throws IOException {
      int count = Math.min(length, available());
      Checks.checkSlice(offset, length, destination.length);
      copyBytes(index, position, destination, offset, count);
      position += count;
      return count == 0 && length > 0 ? -1 : count;
    }

    @Override
    public byte[] readAllBytes() throws IOException {
      byte[] bytes = new byte[available()];
      read(bytes, 0, bytes.length);
      return bytes;
    }

    @Override
    public long skip(long length) throws IOException {
      int count = (int)Math.max(Math.min(length, available()), 0);
      position += count;
      return count;
    }

    @Override
    public boolean markSupported() {
      return true;
    }

    @Override
    public void mark(int readLimit) {
      markPosition = position;
    }

    @Override
    public void reset() throws IOException {
      available();
      if (markPosition < 0)
        throw new IOException("Resetting to invalid mark");
      position = markPosition;
    }

    @Override
    public void close() {
      isClosed = true;
    }
  }
}

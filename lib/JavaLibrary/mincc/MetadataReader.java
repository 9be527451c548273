package mincc;

/** Decodes one entry of a table of {@link Metadata}. */
public final class MetadataReader {
  // A key is a class index or a member number, times KEY_KIND_COUNT, plus one of these.
  public static final int CLASS_KEY = 0;
  public static final int PACKAGE_KEY = 2;
  public static final int ELEMENTS_KEY = 3;
  public static final int KEY_KIND_COUNT = 4;

  // A type starts with a kind of Primitives, one of these tags, or FIRST_CLASS plus a class index.
  public static final int ARRAY = 9;
  public static final int PARAMETERIZED = 10;
  public static final int VARIABLE = 11;
  public static final int WILDCARD = 12;
  public static final int NO_TYPE = 13;
  public static final int FIRST_CLASS = 14;

  private final String table;
  private int position;

  public MetadataReader(String table, int position) {
    this.table = table;
    this.position = position;
  }

  /** Returns a reader at the entry of {@code table} for {@code key}, or null if it has none. */
  public static MetadataReader findEntry(String table, int key) {
    int low = 0;
    int high = getInt(table, 0);
    while (low < high) {
      int middle = (low + high) >>> 1;
      int order = Integer.compareUnsigned(getInt(table, 2 + 4 * middle), key);
      if (order == 0)
        return new MetadataReader(table, getInt(table, 4 + 4 * middle));
      if (order < 0)
        low = middle + 1;
      else
        high = middle;
    }
    return null;
  }

  /** Returns the slot of the class or member with the given {@code key}, or -1 if it has none. */
  public static int findSlot(int key) {
    MetadataReader entry = findEntry(Metadata.getSlotTable(), key);
    return entry == null ? -1 : entry.readNumber();
  }

  private static int getInt(String table, int index) {
    return table.charAt(index) << 16 | table.charAt(index + 1);
  }

  /** Each character holds 15 bits, the lowest first. Its top bit is set unless it is the last. */
  public long readBits() {
    long bits = 0;
    for (int shift = 0;; shift += 15) {
      long unit = table.charAt(position++);
      bits |= (unit & 0x7FFF) << shift;
      if (unit < 0x8000)
        return bits;
    }
  }

  public int readNumber() { return (int)readBits(); }

  public String readString() {
    int length = readNumber();
    position += length;
    return table.substring(position - length, position);
  }

  /** Reads an erased type. Returns null for NO_TYPE. */
  public Class<?> readClass() { return readClass(readNumber()); }

  /** Reads the rest of an erased type that starts with {@code tag}. */
  public Class<?> readClass(int tag) {
    if (tag >= FIRST_CLASS)
      return ClassTable.getClass(tag - FIRST_CLASS);
    if (tag == ARRAY)
      return readClass().arrayType();
    return tag == NO_TYPE ? null : Primitives.getType(tag);
  }

  public Class<?>[] readClasses() {
    Class<?>[] classes = new Class<?>[readNumber()];
    for (int i = 0; i < classes.length; i++)
      classes[i] = readClass();
    return classes;
  }
}

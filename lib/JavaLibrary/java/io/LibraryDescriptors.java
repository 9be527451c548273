package java.io;

/** The class descriptors with which the JDK serializes its own classes. */
final class LibraryDescriptors {
  private LibraryDescriptors() {}

  /** Returns a new descriptor for the class {@code name}, or null if DescriptorTable lacks it. */
  static ObjectStreamClass find(String name) {
    String table = DescriptorTable.LINES;
    int start = table.indexOf("\n" + name + " ") + 1;
    if (start == 0)
      return null;
    String[] words = table.substring(start, table.indexOf('\n', start)).split(" ");
    ObjectStreamClass descriptor = new ObjectStreamClass();
    descriptor.name = name;
    descriptor.serialVersion = Long.parseLong(words[1]);
    descriptor.flags = Integer.parseInt(words[2]);
    descriptor.parent = find(words[3]);
    ObjectStreamField[] fields = new ObjectStreamField[(words.length - 4) / 2];
    for (int i = 0; i < fields.length; i++)
      fields[i] = new ObjectStreamField(words[5 + 2 * i], words[4 + 2 * i], null, false);
    descriptor.setFields(fields);
    return descriptor;
  }
}

package java.nio.charset;

import java.util.SortedMap;
import java.util.TreeMap;
import mincc.Atomic;
import mincc.Cold;
import mincc.Support;
import mincc.Symbol;

/** Looks up charsets by their names and aliases, in the table of Charsets.cpp. */
final class CharsetRegistry {
  private static final long UNSUPPORTED = 0;
  private static final int HISTORICAL_NAME = 0, CANONICAL_NAME = 1, FIRST_ALIAS = 2;

  /** The charset at each index of the table, or null until it is first requested. */
  private static final Charset[] charsets = new Charset[getCount()];

  static {
    Charset[] standard = {
        StandardCharsets.UTF_8,  StandardCharsets.ISO_8859_1, StandardCharsets.US_ASCII,
        StandardCharsets.UTF_16, StandardCharsets.UTF_16BE,   StandardCharsets.UTF_16LE,
        StandardCharsets.UTF_32, StandardCharsets.UTF_32BE,   StandardCharsets.UTF_32LE};
    for (int i = 0; i < standard.length; i++)
      charsets[i] = standard[i];
  }

  private CharsetRegistry() {}

  /** Returns null if the JDK has no such charset either. */
  static Charset find(String name) {
    int index = findIndex(name.getBackingArray(), name.length());
    if (index < 0)
      return null;
    if (charsets[index] == null && create(index) == null)
      Support.unsupported("the charset '" + name + "'");
    return charsets[index];
  }

  static SortedMap<String, Charset> getAll() {
    SortedMap<String, Charset> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (int i = 0; i < charsets.length; i++)
      if (charsets[i] != null || create(i) != null)
        all.put(charsets[i].name(), charsets[i]);
    return all;
  }

  static String getHistoricalName(String name) { return getName(getNames(name), HISTORICAL_NAME); }

  static String[] getAliases(String name) {
    String names = getNames(name);
    int nameCount = 0;
    for (char c : names.getBackingArray())
      nameCount += c == ' ' ? 1 : 0;
    String[] aliases = new String[nameCount - FIRST_ALIAS];
    for (int i = 0; i < aliases.length; i++)
      aliases[i] = getName(names, FIRST_ALIAS + i);
    return aliases;
  }

  /** Returns null if mincc lacks the charset. */
  @Cold
  private static Charset create(int index) {
    long encoding = getEncoding(index);
    if (encoding != UNSUPPORTED)
      Atomic.compareAndSet(charsets[index], null,
                           new BuiltinCharset(getName(getNames(index), CANONICAL_NAME), encoding));
    return charsets[index];
  }

  /** Returns the word at {@code position} of {@code names}, in which a space ends each word. */
  private static String getName(String names, int position) {
    int begin = 0;
    for (int i = 0; i < position; i++)
      begin = names.indexOf(' ', begin) + 1;
    return names.substring(begin, names.indexOf(' ', begin));
  }

  private static String getNames(String name) {
    return getNames(findIndex(name.getBackingArray(), name.length()));
  }

  private static String getNames(int index) {
    char[] names = new char[copyNames(index, new char[0], 0)];
    copyNames(index, names, names.length);
    return String.wrapArray(names);
  }

  @Symbol("mincc_java_get_charset_count") private static native int getCount();

  @Symbol("mincc_java_find_charset") private static native int findIndex(char[] name, int length);

  @Symbol("mincc_java_get_charset_encoding") private static native long getEncoding(int index);

  @Symbol("mincc_java_get_charset_names")
  private static native int copyNames(int index, char[] destination, int capacity);
}

package java.lang;

import java.util.Properties;
import mincc.Cold;
import mincc.Symbol;

/**
 * The system properties. A program that only reads them never creates the Properties object, and so
 * does not compile that class.
 */
final class SystemProperties {
  /** The initial properties, as entries {@code key=value} that each start with a NUL. */
  private static String initialEntries;
  private static volatile Properties table;

  private SystemProperties() {}

  static void checkKey(String key) {
    if (key == null)
      throw new NullPointerException("key can't be null");
    if (key.isEmpty())
      throw new IllegalArgumentException("key can't be empty");
  }

  static String get(String key) {
    checkKey(key);
    Properties current = table;
    if (current != null)
      return current.getProperty(key);
    String entries = getInitialEntries();
    int begin = key.indexOf('=') >= 0 ? -1 : entries.lastIndexOf("\0" + key + "=");
    return begin < 0 ? null : getTextUntilNul(entries, begin + key.length() + 2);
  }

  /** Returns null if {@code key} is null or empty. */
  static String getIfValid(String key) { return key == null || key.isEmpty() ? null : get(key); }

  @Cold
  static synchronized Properties getTable() {
    if (table != null)
      return table;
    Properties initial = new Properties();
    String entries = getInitialEntries();
    for (int begin = 1; begin < entries.length();) {
      String entry = getTextUntilNul(entries, begin);
      int equalsIndex = entry.indexOf('=');
      initial.put(entry.substring(0, equalsIndex), entry.substring(equalsIndex + 1));
      begin += entry.length() + 1;
    }
    return table = initial;
  }

  /** Null restores the initial properties. */
  static synchronized void setTable(Properties properties) { table = properties; }

  private static String getTextUntilNul(String entries, int begin) {
    int end = entries.indexOf(0, begin);
    return entries.substring(begin, end < 0 ? entries.length() : end);
  }

  @Cold
  private static String getInitialEntries() {
    for (int capacity = 2048; initialEntries == null;) {
      char[] text = new char[capacity];
      capacity = writeInitialEntries(text, capacity);
      if (capacity <= text.length)
        initialEntries = new String(text, 0, capacity);
    }
    return initialEntries;
  }

  @Symbol("mincc_java_system_properties")
  private static native int writeInitialEntries(char[] destination, int capacity);
}

package java.util.prefs;

/** A node in a persistent tree of settings, either the user's or the system's. */
public abstract class Preferences {
  public static final int MAX_KEY_LENGTH = 80, MAX_VALUE_LENGTH = 8192, MAX_NAME_LENGTH = 80;

  protected Preferences() {}

  public static Preferences userRoot() { return FilePreferences.getRoot(true); }

  public static Preferences systemRoot() { return FilePreferences.getRoot(false); }

  public static Preferences userNodeForPackage(Class<?> type) {
    return userRoot().node(getPackagePath(type));
  }

  public static Preferences systemNodeForPackage(Class<?> type) {
    return systemRoot().node(getPackagePath(type));
  }

  public abstract void put(String key, String value);

  public abstract String get(String key, String fallback);

  public abstract void remove(String key);

  public abstract void clear() throws BackingStoreException;

  public abstract void putInt(String key, int value);

  public abstract int getInt(String key, int fallback);

  public abstract void putLong(String key, long value);

  public abstract long getLong(String key, long fallback);

  public abstract void putFloat(String key, float value);

  public abstract float getFloat(String key, float fallback);

  public abstract void putDouble(String key, double value);

  public abstract double getDouble(String key, double fallback);

  public abstract void putBoolean(String key, boolean value);

  public abstract boolean getBoolean(String key, boolean fallback);

  public abstract void putByteArray(String key, byte[] value);

  public abstract byte[] getByteArray(String key, byte[] fallback);

  public abstract String[] keys() throws BackingStoreException;

  public abstract String[] childrenNames() throws BackingStoreException;

  public abstract Preferences parent();

  public abstract Preferences node(String path);

  public abstract boolean nodeExists(String path) throws BackingStoreException;

  public abstract void removeNode() throws BackingStoreException;

  public abstract String name();

  public abstract String absolutePath();

  public abstract boolean isUserNode();

  public abstract String toString();

  public abstract void flush() throws BackingStoreException;

  public abstract void sync() throws BackingStoreException;

  private static String getPackagePath(Class<?> type) {
    if (type.isArray())
      throw new IllegalArgumentException("Arrays have no associated preferences node.");
    int period = type.getName().lastIndexOf('.');
    return period < 0 ? "/<unnamed>" : "/" + type.getName().substring(0, period).replace('.', '/');
  }
}

package java.util.prefs;

import java.io.File;
import java.io.IOException;
import java.util.Base64;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.logging.Logger;
import mincc.ExitHook;
import mincc.ShownAs;
import mincc.Support;

/** A preference node that is stored in a directory. Changes are written by flush, and at exit. */
@ShownAs("java.util.prefs.FileSystemPreferences")
final class FilePreferences extends Preferences {
  private static FilePreferences userRoot, systemRoot;

  private final FilePreferences parent;
  /** Its monitor guards the whole tree. */
  private final FilePreferences root;
  private final String name;
  private final NodeDirectory directory;
  private final TreeMap<String, FilePreferences> children = new TreeMap<>();
  private volatile boolean isRemoved;

  private FilePreferences(FilePreferences parent, String name, NodeDirectory directory) {
    this.parent = parent;
    root = parent == null ? this : parent.root;
    this.name = name;
    this.directory = directory;
  }

  static synchronized FilePreferences getRoot(boolean isUser) {
    if (isUser && userRoot == null)
      userRoot = createRoot(
          new File(System.getProperty("java.util.prefs.userRoot", System.getProperty("user.home")),
                   ".java/.userPrefs"),
          "user");
    if (!isUser && systemRoot == null)
      systemRoot = createRoot(
          new File(System.getProperty("java.util.prefs.systemRoot", "/etc/.java"), ".systemPrefs"),
          "system");
    return isUser ? userRoot : systemRoot;
  }

  public void put(String key, String value) {
    synchronized (root) {
      Objects.requireNonNull(value);
      if (key.length() > MAX_KEY_LENGTH)
        throw new IllegalArgumentException("Key too long: " + key);
      if (value.length() > MAX_VALUE_LENGTH)
        throw new IllegalArgumentException("Value too long: " + value);
      checkKey(key);
      if (value.indexOf(0) >= 0)
        throw new IllegalArgumentException("Value contains code point U+0000");
      getDirectory().setValue(key, value);
    }
  }

  public String get(String key, String fallback) {
    synchronized (root) {
      checkKey(key);
      return getDirectory().getValues().getOrDefault(key, fallback);
    }
  }

  public void remove(String key) {
    synchronized (root) {
      checkKey(key);
      getDirectory().setValue(key, null);
    }
  }

  public void clear() {
    synchronized (root) {
      for (String key : keys())
        remove(key);
    }
  }

  public void putInt(String key, int value) { put(key, String.valueOf(value)); }

  public int getInt(String key, int fallback) { return getParsed(key, Integer::valueOf, fallback); }

  public void putLong(String key, long value) { put(key, String.valueOf(value)); }

  public long getLong(String key, long fallback) { return getParsed(key, Long::valueOf, fallback); }

  public void putFloat(String key, float value) { put(key, String.valueOf(value)); }

  public float getFloat(String key, float fallback) {
    return getParsed(key, Float::valueOf, fallback);
  }

  public void putDouble(String key, double value) { put(key, String.valueOf(value)); }

  public double getDouble(String key, double fallback) {
    return getParsed(key, Double::valueOf, fallback);
  }

  public void putBoolean(String key, boolean value) { put(key, String.valueOf(value)); }

  public boolean getBoolean(String key, boolean fallback) {
    return getParsed(key,
                     text
                     -> text.equalsIgnoreCase("true") ||
                            (fallback && !text.equalsIgnoreCase("false")),
                     fallback);
  }

  public void putByteArray(String key, byte[] value) {
    put(key, Base64.getEncoder().encodeToString(value));
  }

  public byte[] getByteArray(String key, byte[] fallback) {
    return getParsed(
        key,
        text -> text.length() % 4 == 0 ? Base64.getDecoder().decode(text) : fallback, fallback);
  }

  public String[] keys() {
    synchronized (root) { return getDirectory().getValues().keySet().toArray(new String[0]); }
  }

  public String[] childrenNames() {
    synchronized (root) {
      TreeSet<String> names = new TreeSet<>(children.keySet());
      names.addAll(getDirectory().listChildren());
      return names.toArray(new String[0]);
    }
  }

  public Preferences parent() {
    getDirectory();
    return parent;
  }

  public Preferences node(String path) { return findNode(path, true); }

  public boolean nodeExists(String path) {
    return path.isEmpty() ? !isRemoved : findNode(path, false) != null;
  }

  public void removeNode() throws BackingStoreException {
    synchronized (root) {
      if (parent == null)
        throw new UnsupportedOperationException("Can't remove the root!");
      if (isRemoved)
        throw new IllegalStateException("Node already removed.");
      for (String childName : childrenNames())
        findChild(childName, true).removeNode();
      directory.delete();
      isRemoved = true;
      parent.children.remove(name);
    }
  }

  public String name() { return name; }

  public String absolutePath() {
    return parent == null || parent.parent == null ? "/" + name
                                                   : parent.absolutePath() + "/" + name;
  }

  public boolean isUserNode() { return root == userRoot; }

  public String toString() {
    return (isUserNode() ? "User" : "System") + " Preference Node: " + absolutePath();
  }

  public void flush() throws BackingStoreException {
    synchronized (root) {
      if (!isRemoved)
        sync();
    }
  }

  public void sync() throws BackingStoreException {
    synchronized (root) {
      if (isRemoved)
        throw new IllegalStateException("Node has been removed");
      try {
        directory.synchronize();
      } catch (IOException cause) {
        throw new BackingStoreException(cause);
      }
      for (FilePreferences child : children.values())
        child.sync();
    }
  }

  private static FilePreferences createRoot(File path, String owner) {
    if (System.getProperty("java.util.prefs.PreferencesFactory") != null)
      Support.unsupported("the property 'java.util.prefs.PreferencesFactory'");
    FilePreferences root = new FilePreferences(
        null, "",
        new NodeDirectory(path, new File(path, owner.equals("user")
                                                   ? ".user.lock." + System.getProperty("user.name")
                                                   : ".system.lock")));
    if (path.mkdirs())
      Logger.getLogger("java.util.prefs").info("Created " + owner + " preferences directory.");
    ExitHook.add(new ExitHook() {
      protected void releaseResources() {
        try {
          root.flush();
        } catch (BackingStoreException failure) {
          Logger.getLogger("java.util.prefs")
              .warning("Couldn't flush " + owner + " prefs: " + failure);
        }
      }
    });
    return root;
  }

  private static void checkKey(String key) {
    if (Objects.requireNonNull(key, "Null key").indexOf(0) >= 0)
      throw new IllegalArgumentException("Key contains code point U+0000");
  }

  private NodeDirectory getDirectory() {
    if (isRemoved)
      throw new IllegalStateException("Node has been removed.");
    return directory;
  }

  private <T> T getParsed(String key, Function<String, T> parser, T fallback) {
    String text = get(key, null);
    try {
      return text == null ? fallback : parser.apply(text);
    } catch (IllegalArgumentException malformed) {
      return fallback;
    }
  }

  /** Returns null if the node does not exist, unless {@code creates} is true. */
  private FilePreferences findNode(String path, boolean creates) {
    synchronized (root) {
      getDirectory();
      boolean isAbsolute = path.startsWith("/");
      FilePreferences node = isAbsolute ? getRoot(isUserNode()) : this;
      String relativePath = isAbsolute ? path.substring(1) : path;
      String[] names = relativePath.isEmpty() ? new String[0] : relativePath.split("/", -1);
      for (int i = 0; node != null && i < names.length; i++) {
        if (names[i].isEmpty())
          throw new IllegalArgumentException(i == names.length - 1 ? "Path ends with slash"
                                                                   : "Consecutive slashes in path");
        node = node.findChild(names[i], creates);
      }
      return node;
    }
  }

  private FilePreferences findChild(String childName, boolean creates) {
    if (!children.containsKey(childName)) {
      if (creates && childName.length() > MAX_NAME_LENGTH)
        throw new IllegalArgumentException("Node name " + childName + " too long");
      NodeDirectory child = directory.getChild(childName);
      if (creates || child.exists())
        children.put(childName, new FilePreferences(this, childName, child));
    }
    return children.get(childName);
  }
}

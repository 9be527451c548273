package java.util.logging;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Locale;
import java.util.Objects;
import java.util.ResourceBundle;
import mincc.Internal;
import mincc.Support;

/** The importance of a log record. */
public class Level implements Serializable {
  private static final String DEFAULT_BUNDLE = "sun.util.logging.resources.logging";

  /** Every level that has been constructed, for {@code parse}. */
  private static final ArrayList<Level> knownLevels = new ArrayList<Level>();

  public static final Level OFF = new Level("OFF", Integer.MAX_VALUE, DEFAULT_BUNDLE);
  public static final Level SEVERE = new Level("SEVERE", 1000, DEFAULT_BUNDLE);
  public static final Level WARNING = new Level("WARNING", 900, DEFAULT_BUNDLE);
  public static final Level INFO = new Level("INFO", 800, DEFAULT_BUNDLE);
  public static final Level CONFIG = new Level("CONFIG", 700, DEFAULT_BUNDLE);
  public static final Level FINE = new Level("FINE", 500, DEFAULT_BUNDLE);
  public static final Level FINER = new Level("FINER", 400, DEFAULT_BUNDLE);
  public static final Level FINEST = new Level("FINEST", 300, DEFAULT_BUNDLE);
  public static final Level ALL = new Level("ALL", Integer.MIN_VALUE, DEFAULT_BUNDLE);

  private final String name;
  private final int value;
  private final String resourceBundleName;

  protected Level(String name, int value) { this(name, value, null); }

  protected Level(String name, int value, String resourceBundleName) {
    this.name = Objects.requireNonNull(name);
    this.value = value;
    this.resourceBundleName = resourceBundleName;
    synchronized (knownLevels) { knownLevels.add(this); }
  }

  public static Level parse(String name) throws IllegalArgumentException {
    Level level = findLevel(name);
    if (level == null)
      throw new IllegalArgumentException("Bad level \"" + name + "\"");
    return level;
  }

  /** Returns the level with this name or number, or null. A new number creates a level. */
  static Level findLevel(String name) {
    synchronized (knownLevels) {
      for (Level level : knownLevels)
        if (name.equals(level.name))
          return level;
      try {
        int value = Integer.parseInt(name);
        for (Level level : knownLevels)
          if (level.value == value)
            return level;
        return new Level(name, value);
      } catch (NumberFormatException notNumeric) {
        return null;
      }
    }
  }

  /** Returns the known level that has these properties, or else a new one, for deserialization. */
  @Internal
  public static Level $resolve(String name, int value, String resourceBundleName) {
    synchronized (knownLevels) {
      for (Level level : knownLevels)
        if (level.value == value && level.name.equals(name) &&
            Objects.equals(level.resourceBundleName, resourceBundleName))
          return level;
      return new Level(name, value, resourceBundleName);
    }
  }

  public String getName() { return name; }

  public String getResourceBundleName() { return resourceBundleName; }

  public String getLocalizedName() {
    if (DEFAULT_BUNDLE.equals(resourceBundleName)) {
      // The JDK translates the standard levels into these languages.
      if (" de es fr it ja ko pt sv zh ".contains(" " + Locale.getDefault().getLanguage() + " "))
        Support.unsupported("the names of logging levels in the locale " + Locale.getDefault());
      return name;
    }
    ResourceBundle bundle = Logger.findBundle(resourceBundleName);
    return bundle != null && bundle.containsKey(name) ? bundle.getString(name) : name;
  }

  public final int intValue() { return value; }

  public boolean equals(Object other) {
    return other instanceof Level level && level.value == value;
  }

  public int hashCode() { return value; }

  public final String toString() { return name; }
}

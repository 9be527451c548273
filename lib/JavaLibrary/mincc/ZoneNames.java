package mincc;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;

/** The display names of time zones, which exist for a few languages. */
public final class ZoneNames {
  // Indices in a zone's row, which starts with its ID. Each long name is followed by the short one.
  public static final int STANDARD = 1;
  public static final int DAYLIGHT = 3;
  public static final int GENERIC = 5;

  private record Rows(Locale locale, String[][] rows) {}

  // They are immutable, so a data race is harmless.
  private static LocaleData groups;
  private static LocaleData names;
  private static Rows allRows;

  private ZoneNames() {}

  /** Returns one name of the zone {@code id}, or null if it has none. */
  @Cold
  public static String get(String id, int kind, boolean isLong, Locale locale) {
    // Every locale abbreviates Coordinated Universal Time in the same way.
    if (!isLong && (id.equals("UTC") || id.equals("Etc/UTC")))
      return "UTC";
    String[] row = getRow(id, locale);
    return row == null ? null : row[isLong ? kind : kind + 1];
  }

  @Cold
  public static String[] getRow(String id, Locale locale) {
    String group = getGroups().get(id);
    if (group == null)
      return null;
    LocaleData data = names;
    if (!LocaleData.isFor(data, locale)) {
      LocaleData.requireLanguage(ZoneNames::findNames, "", locale, "the names of time zones");
      names = data = LocaleData.load(ZoneNames::findNames, "", locale);
    }
    return LocaleData.split(id + "|" + data.get(group) + "|", '|');
  }

  /**
   * Returns the row of each zone, which the caller must not modify. The zones that a shared name
   * usually means come first.
   */
  @Cold
  public static String[][] getRows(Locale locale) {
    Rows cached = allRows;
    if (cached != null && cached.locale.equals(locale))
      return cached.rows;
    String[] preferred = LocaleData.split(
        "UTC GMT America/Los_Angeles America/Denver America/Phoenix America/Chicago "
            + "America/New_York America/Halifax America/St_Johns America/Anchorage "
            + "Pacific/Honolulu Europe/Paris Europe/London Europe/Bucharest Asia/Jerusalem "
            + "Asia/Tokyo Asia/Shanghai Australia/Sydney Europe/Dublin ",
        ' ');
    Set<String> ids = new LinkedHashSet<>(Arrays.asList(preferred));
    Collections.addAll(ids, getGroups().getFieldNames());
    String[][] rows = new String[ids.size()][];
    int count = 0;
    for (String id : ids)
      rows[count++] = getRow(id, locale);
    allRows = new Rows(locale, rows);
    return rows;
  }

  private static LocaleData getGroups() {
    LocaleData data = groups;
    return data != null ? data : (groups = LocaleData.loadRoot(ZoneNames::findGroups));
  }

  @Symbol("mincc_java_find_zone_groups")
  private static native int findGroups(char[] key, int length, char[] destination, int capacity);

  @Symbol("mincc_java_find_zone_names")
  private static native int findNames(char[] key, int length, char[] destination, int capacity);
}

package java.text;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Locale;
import mincc.Checks;
import mincc.Cold;
import mincc.LocaleData;
import mincc.Machine;
import mincc.ZoneNames;

/** The names that a SimpleDateFormat uses. */
public class DateFormatSymbols implements Serializable, Cloneable {
  static final int ERAS = 0;
  static final int MONTHS = 1;
  static final int SHORT_MONTHS = 2;
  static final int WEEKDAYS = 3;
  static final int SHORT_WEEKDAYS = 4;
  static final int AM_PM = 5;

  final Locale locale;
  /**
   * The lists that the program has set or read, by the constants above. They are never modified.
   */
  private String[][] lists = new String[AM_PM + 1][];
  private String patternCharacters;
  /** Null unless the program has set it. */
  String[][] zoneStrings;

  public DateFormatSymbols() { this(Locale.getDefault(Locale.Category.FORMAT)); }

  public DateFormatSymbols(Locale locale) { this.locale = Checks.requireNonNull(locale); }

  public static final DateFormatSymbols getInstance() { return new DateFormatSymbols(); }

  public static final DateFormatSymbols getInstance(Locale locale) {
    return new DateFormatSymbols(locale);
  }

  public static Locale[] getAvailableLocales() { return Locale.getAvailableLocales(); }

  public String[] getEras() { return getList(ERAS).clone(); }

  public void setEras(String[] names) { lists[ERAS] = names.clone(); }

  public String[] getMonths() { return getList(MONTHS).clone(); }

  public void setMonths(String[] names) { lists[MONTHS] = names.clone(); }

  public String[] getShortMonths() { return getList(SHORT_MONTHS).clone(); }

  public void setShortMonths(String[] names) { lists[SHORT_MONTHS] = names.clone(); }

  public String[] getWeekdays() { return getList(WEEKDAYS).clone(); }

  public void setWeekdays(String[] names) { lists[WEEKDAYS] = names.clone(); }

  public String[] getShortWeekdays() { return getList(SHORT_WEEKDAYS).clone(); }

  public void setShortWeekdays(String[] names) { lists[SHORT_WEEKDAYS] = names.clone(); }

  public String[] getAmPmStrings() { return getList(AM_PM).clone(); }

  public void setAmPmStrings(String[] names) { lists[AM_PM] = names.clone(); }

  public String[][] getZoneStrings() {
    return copyZoneStrings(zoneStrings != null ? zoneStrings : ZoneNames.getRows(locale));
  }

  public void setZoneStrings(String[][] table) { zoneStrings = copyZoneStrings(table); }

  public String getLocalPatternChars() {
    return patternCharacters != null ? patternCharacters
                                     : LocaleData.forDates(locale).get("letters");
  }

  public void setLocalPatternChars(String characters) { patternCharacters = characters.toString(); }

  @Override
  public Object clone() {
    DateFormatSymbols copy = (DateFormatSymbols)Machine.copy(this);
    copy.lists = lists.clone();
    return copy;
  }

  @Override
  @Cold
  public boolean equals(Object other) {
    if (!(other instanceof DateFormatSymbols that) || getClass() != that.getClass())
      return false;
    for (int list = 0; list < lists.length; list++)
      if (!Arrays.equals(getList(list), that.getList(list)))
        return false;
    return getLocalPatternChars().equals(that.getLocalPatternChars()) &&
        (zoneStrings == null && that.zoneStrings == null && locale.equals(that.locale) ||
         Arrays.deepEquals(getZoneStrings(), that.getZoneStrings()));
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(getList(MONTHS)) ^ Arrays.hashCode(getList(WEEKDAYS));
  }

  String[] getList(int list) {
    if (lists[list] == null)
      lists[list] = loadList(list);
    return lists[list];
  }

  /** Returns {@code id} and then its names, or null if it has none. */
  @Cold
  String[] getZoneRow(String id) {
    if (zoneStrings != null) {
      for (String[] row : zoneStrings)
        if (row[0].equals(id))
          return row;
      return null;
    }
    return ZoneNames.getRow(id, locale);
  }

  /**
   * Months have an empty thirteenth name, and weekdays are indexed by the constants of Calendar.
   */
  @Cold
  private String[] loadList(int list) {
    LocaleData data = LocaleData.forDates(locale);
    if (list == ERAS || list == AM_PM)
      return data.getList(list == ERAS ? "eras" : "ampm2");
    boolean isMonth = list <= SHORT_MONTHS;
    String[] names =
        data.getNames(isMonth ? "month" : "day", list == MONTHS || list == WEEKDAYS ? 0 : 2);
    String[] padded = new String[names.length + 1];
    padded[isMonth ? names.length : 0] = "";
    for (int i = 0; i < names.length; i++)
      padded[isMonth ? i : (i + 1) % 7 + 1] = names[i];
    return padded;
  }

  private static String[][] copyZoneStrings(String[][] table) {
    String[][] copy = new String[table.length][];
    for (int i = 0; i < table.length; i++) {
      if (table[i].length < 5)
        throw new IllegalArgumentException();
      copy[i] = table[i].clone();
    }
    return copy;
  }
}

package java.time.chrono;

import java.time.DateTimeException;

/** The years before 1, and those from then on. */
public enum IsoEra implements Era {
  BCE,
  CE;

  public static IsoEra of(int era) {
    if (era != 0 && era != 1)
      throw new DateTimeException("Invalid era: " + era);
    return era == 0 ? BCE : CE;
  }

  public int getValue() { return ordinal(); }
}

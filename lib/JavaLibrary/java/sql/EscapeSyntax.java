package java.sql;

import java.time.LocalDate;

/** The JDBC escape syntax of dates and times, and the conversions that the three classes share. */
@SuppressWarnings("deprecation")
final class EscapeSyntax {
  private EscapeSyntax() {}

  /** Returns the year, month and day of {@code yyyy-[m]m-[d]d}, or null for another syntax. */
  static int[] parseDate(String text) {
    String[] parts = text.split("-", 3);
    if (parts.length < 3 || parts[0].length() != 4 || !isShortField(parts[1]) ||
        !isShortField(parts[2]))
      return null;
    int[] fields = parseFields(parts);
    return fields[1] >= 1 && fields[1] <= 12 && fields[2] >= 1 && fields[2] <= 31 ? fields : null;
  }

  /** Returns the hour, minute and second of {@code h:m:s}, or null for another syntax. */
  static int[] parseTime(String text) {
    String[] parts = text.split(":", 3);
    return parts.length < 3 || parts[0].isEmpty() || parts[2].isEmpty() ? null : parseFields(parts);
  }

  static String formatDate(java.util.Date date) {
    return padNumber(date.getYear() + 1900, 4) + "-" + padNumber(date.getMonth() + 1, 2) + "-" +
        padNumber(date.getDate(), 2);
  }

  static String formatTime(java.util.Date time) {
    return padNumber(time.getHours(), 2) + ":" + padNumber(time.getMinutes(), 2) + ":" +
        padNumber(time.getSeconds(), 2);
  }

  static String padNumber(int number, int width) {
    String digits = Integer.toString(number);
    return "0".repeat(Math.max(width - digits.length(), 0)) + digits;
  }

  static LocalDate toLocalDate(java.util.Date date) {
    return LocalDate.of(date.getYear() + 1900, date.getMonth() + 1, date.getDate());
  }

  private static boolean isShortField(String text) {
    return text.length() == 1 || text.length() == 2;
  }

  private static int[] parseFields(String[] parts) {
    int[] fields = new int[parts.length];
    for (int i = 0; i < parts.length; i++)
      fields[i] = Integer.parseInt(parts[i], 0, parts[i].length(), 10);
    return fields;
  }
}

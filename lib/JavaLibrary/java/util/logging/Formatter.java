package java.util.logging;

import java.text.MessageFormat;
import java.util.MissingResourceException;
import java.util.ResourceBundle;

/** Converts log records to text. */
public abstract class Formatter {
  protected Formatter() {}

  public abstract String format(LogRecord record);

  public String getHead(Handler handler) { return ""; }

  public String getTail(Handler handler) { return ""; }

  public String formatMessage(LogRecord record) {
    String pattern = findTranslation(record);
    if (pattern == null)
      pattern = record.getMessage();
    Object[] parameters = record.getParameters();
    try {
      return parameters != null && parameters.length > 0 && hasPlaceholder(pattern)
          ? MessageFormat.format(pattern, parameters)
          : pattern;
    } catch (Exception invalid) {
      return pattern;
    }
  }

  /** Returns the text for the record's message in its bundle, or null. */
  static String findTranslation(LogRecord record) {
    ResourceBundle bundle = record.getResourceBundle();
    try {
      return bundle == null || record.getMessage() == null ? null
                                                           : bundle.getString(record.getMessage());
    } catch (MissingResourceException missing) {
      return null;
    }
  }

  private static boolean hasPlaceholder(String pattern) {
    for (int i = 1; i < pattern.length(); i++)
      if (pattern.charAt(i - 1) == '{' && pattern.charAt(i) >= '0' && pattern.charAt(i) <= '9')
        return true;
    return false;
  }
}

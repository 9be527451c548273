package java.lang;

import java.util.ResourceBundle;
import java.util.logging.Logger;

/** A System.Logger that forwards to java.util.logging. */
final class LoggingAdapter implements System.Logger {
  private final Logger target;

  LoggingAdapter(String name) { target = Logger.getLogger(name); }

  public String getName() { return target.getName(); }

  public boolean isLoggable(Level level) { return target.isLoggable(convertLevel(level)); }

  public void log(Level level, ResourceBundle bundle, String message, Throwable thrown) {
    target.logrb(convertLevel(level), bundle, message, thrown);
  }

  public void log(Level level, ResourceBundle bundle, String format, Object... parameters) {
    target.logrb(convertLevel(level), bundle, format, parameters);
  }

  /** Each severity is the value of a standard level of java.util.logging. */
  private static java.util.logging.Level convertLevel(Level level) {
    return java.util.logging.Level.parse(Integer.toString(level.getSeverity()));
  }
}

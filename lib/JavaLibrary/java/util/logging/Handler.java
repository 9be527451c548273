package java.util.logging;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Objects;
import java.util.function.Supplier;

/** A destination for log records. */
public abstract class Handler {
  private volatile Level level = Level.ALL;
  private volatile Filter filter;
  private volatile Formatter formatter;
  private volatile String encoding;
  private volatile ErrorManager errorManager = new ErrorManager();

  protected Handler() {}

  /** Reads the properties of this handler's class. {@code formatter} overrides them unless null. */
  Handler(Level defaultLevel, Supplier<Formatter> defaultFormatter, Formatter formatter) {
    LogManager manager = LogManager.getLogManager();
    setLevel(manager.getLevel(getKey("level"), defaultLevel));
    setFilter(Components.createFilter(manager.getString(getKey("filter"), null)));
    if (formatter == null)
      formatter = Components.createFormatter(manager.getString(getKey("formatter"), null));
    setFormatter(formatter == null ? defaultFormatter.get() : formatter);
    try {
      setEncoding(manager.getString(getKey("encoding"), null));
    } catch (UnsupportedEncodingException invalid) {
      // An invalid property counts as none.
    }
  }

  final String getKey(String propertyName) { return getClass().getName() + "." + propertyName; }

  public abstract void publish(LogRecord record);

  public abstract void flush();

  public abstract void close();

  public Level getLevel() { return level; }

  public void setLevel(Level level) { this.level = Objects.requireNonNull(level); }

  public Filter getFilter() { return filter; }

  public void setFilter(Filter filter) { this.filter = filter; }

  public Formatter getFormatter() { return formatter; }

  public void setFormatter(Formatter formatter) {
    this.formatter = Objects.requireNonNull(formatter);
  }

  public ErrorManager getErrorManager() { return errorManager; }

  public void setErrorManager(ErrorManager errorManager) {
    this.errorManager = Objects.requireNonNull(errorManager);
  }

  public String getEncoding() { return encoding; }

  public void setEncoding(String encoding) throws UnsupportedEncodingException {
    try {
      if (encoding != null)
        Charset.forName(encoding);
    } catch (IllegalArgumentException invalid) {
      throw new UnsupportedEncodingException(encoding);
    }
    this.encoding = encoding;
  }

  public boolean isLoggable(LogRecord record) {
    int threshold = getLevel().intValue();
    if (record == null || record.getLevel().intValue() < threshold ||
        threshold == Integer.MAX_VALUE)
      return false;
    Filter selector = getFilter();
    return selector == null || selector.isLoggable(record);
  }

  protected void reportError(String message, Exception failure, int code) {
    try {
      errorManager.error(message, failure, code);
    } catch (Exception nested) {
      System.err.println("Handler.reportError caught:");
      nested.printStackTrace();
    }
  }
}

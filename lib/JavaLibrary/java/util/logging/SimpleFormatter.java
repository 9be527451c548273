package java.util.logging;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.ZoneId;
import java.time.ZonedDateTime;

/** Formats a record with printf, by default as two lines. */
public class SimpleFormatter extends Formatter {
  private static final String FORMAT_KEY = "java.util.logging.SimpleFormatter.format";
  private static final String DEFAULT_FORMAT =
      "%1$tb %1$td, %1$tY %1$tl:%1$tM:%1$tS %1$Tp %2$s%n%4$s: %5$s%6$s%n";

  private final String format = findFormat();

  public SimpleFormatter() {}

  private static String findFormat() {
    String format =
        System.getProperty(FORMAT_KEY, LogManager.getLogManager().getProperty(FORMAT_KEY));
    if (format == null)
      return DEFAULT_FORMAT;
    try {
      String.format(format, ZonedDateTime.now(), "", "", "", "", "");
      return format;
    } catch (IllegalArgumentException invalid) {
      return DEFAULT_FORMAT;
    }
  }

  public String format(LogRecord record) {
    String source = record.getSourceClassName();
    if (source == null)
      source = record.getLoggerName();
    else if (record.getSourceMethodName() != null)
      source += " " + record.getSourceMethodName();
    return String.format(format,
                         ZonedDateTime.ofInstant(record.getInstant(), ZoneId.systemDefault()),
                         source, record.getLoggerName(), record.getLevel().getLocalizedName(),
                         formatMessage(record), describeThrown(record.getThrown()));
  }

  private static String describeThrown(Throwable thrown) {
    if (thrown == null)
      return "";
    StringWriter text = new StringWriter();
    thrown.printStackTrace(new PrintWriter(text));
    return "\n" + text;
  }
}

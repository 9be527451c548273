package java.util.logging;

import java.nio.charset.Charset;
import java.time.Instant;
import java.util.Locale;
import java.util.Objects;

/** Formats records as the elements of an XML document of type logger.dtd. */
public class XMLFormatter extends Formatter {
  private final boolean usesInstant =
      LogManager.getLogManager().getBoolean(getClass().getName() + ".useInstant", true);

  public XMLFormatter() {}

  public String getHead(Handler handler) {
    String encoding = handler == null ? null : handler.getEncoding();
    Charset charset = encoding == null ? Charset.defaultCharset() : Charset.forName(encoding);
    return "<?xml version=\"1.0\" encoding=\"" + charset.name() +
        "\" standalone=\"no\"?>\n<!DOCTYPE log SYSTEM \"logger.dtd\">\n<log>\n";
  }

  public String getTail(Handler handler) { return "</log>\n"; }

  public String format(LogRecord record) {
    StringBuilder out = new StringBuilder("<record>\n");
    appendTime(out, record.getInstant());
    appendElement(out, 1, "sequence", record.getSequenceNumber());
    appendElement(out, 1, "logger", record.getLoggerName());
    appendElement(out, 1, "level", record.getLevel());
    appendElement(out, 1, "class", record.getSourceClassName());
    appendElement(out, 1, "method", record.getSourceMethodName());
    appendElement(out, 1, "thread", record.getLongThreadID());
    if (record.getMessage() != null)
      appendMessage(out, record);
    if (record.getThrown() != null)
      appendException(out, record.getThrown());
    return out.append("</record>\n").toString();
  }

  private void appendTime(StringBuilder out, Instant instant) {
    int nanoseconds = instant.getNano() % 1_000_000;
    appendElement(out, 1, "date",
                  usesInstant ? instant
                              : String.format((Locale)null, "%tFT%<tT", instant.toEpochMilli()));
    appendElement(out, 1, "millis", instant.toEpochMilli());
    if (usesInstant && nanoseconds > 0)
      appendElement(out, 1, "nanos", nanoseconds);
  }

  private void appendMessage(StringBuilder out, LogRecord record) {
    appendElement(out, 1, "message", formatMessage(record));
    if (findTranslation(record) != null) {
      appendElement(out, 1, "key", record.getMessage());
      appendElement(out, 1, "catalog",
                    Objects.requireNonNullElse(record.getResourceBundleName(), "<null>"));
    }
    if (record.getParameters() == null || record.getMessage().contains("{"))
      return;
    for (Object parameter : record.getParameters()) {
      try {
        appendElement(out, 1, "param", parameter.toString());
      } catch (Exception failure) {
        appendElement(out, 1, "param", "???");
      }
    }
  }

  private static void appendException(StringBuilder out, Throwable thrown) {
    out.append("  <exception>\n");
    appendElement(out, 2, "message", thrown);
    for (StackTraceElement frame : thrown.getStackTrace()) {
      out.append("    <frame>\n");
      appendElement(out, 3, "class", frame.getClassName());
      appendElement(out, 3, "method", frame.getMethodName());
      if (frame.getLineNumber() >= 0)
        appendElement(out, 3, "line", frame.getLineNumber());
      out.append("    </frame>\n");
    }
    out.append("  </exception>\n");
  }

  /** Appends nothing if {@code content} is null. */
  private static void appendElement(StringBuilder out, int depth, String name, Object content) {
    if (content == null)
      return;
    String escaped =
        content.toString().replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    out.append("  ".repeat(depth) + "<" + name + ">" + escaped + "</" + name + ">\n");
  }
}

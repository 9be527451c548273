package java.util.logging;

/** Writes each record to standard error at once. */
public class ConsoleHandler extends StreamHandler {
  public ConsoleHandler() { setOutputStream(System.err); }

  public void publish(LogRecord record) {
    super.publish(record);
    flush();
  }

  /** Leaves standard error open. */
  public void close() { flush(); }
}

package java.util.logging;

/** Selects the records that are logged. */
@FunctionalInterface
public interface Filter {
  boolean isLoggable(LogRecord record);
}

package java.time;

/** An invalid date or time, or an invalid operation on one. */
public class DateTimeException extends RuntimeException {
  public DateTimeException(String message) { super(message); }

  public DateTimeException(String message, Throwable cause) { super(message, cause); }
}

package java.time.temporal;

import java.time.DateTimeException;

/** A unit or field that a value does not have, such as the hours of a date. */
public class UnsupportedTemporalTypeException extends DateTimeException {
  public UnsupportedTemporalTypeException(String message) { super(message); }

  public UnsupportedTemporalTypeException(String message, Throwable cause) {
    super(message, cause);
  }
}

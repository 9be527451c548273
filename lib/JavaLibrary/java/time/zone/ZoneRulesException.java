package java.time.zone;

import java.time.DateTimeException;

/** An unknown time zone, or a missing database. */
public class ZoneRulesException extends DateTimeException {
  public ZoneRulesException(String message) { super(message); }

  public ZoneRulesException(String message, Throwable cause) { super(message, cause); }
}

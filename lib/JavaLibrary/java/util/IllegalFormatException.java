package java.util;

/** A format string that is malformed or incompatible with its arguments. */
public class IllegalFormatException extends IllegalArgumentException {
  IllegalFormatException(String message) { super(message); }
}

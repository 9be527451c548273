package java.util;

/** A second listener for an event source that allows one. */
public class TooManyListenersException extends Exception {
  public TooManyListenersException() {}

  public TooManyListenersException(String message) { super(message); }
}

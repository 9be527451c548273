package java.util;

/** Thrown when the top of an empty {@link Stack} is asked for. */
public class EmptyStackException extends RuntimeException {
  public EmptyStackException() {}
}

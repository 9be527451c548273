package java.nio;

/** A reset of a buffer that has no mark. */
public class InvalidMarkException extends IllegalStateException {
  public InvalidMarkException() {}
}
